"""Links that carry a rule file or a record in themselves, so that no server has to keep it."""

from rookhouse.protocol.base import Incoming, Outgoing


class LinkText(Incoming):
    text: str


class Carried(Outgoing):
    text: str
