"""Packs a rule file or a record for a link's fragment, and back. Nothing here is stored.

Format 1 is "1", the text's zlib stream in URL-safe Base64 with no padding, and "z". The last
letter is there since a messaging app may leave punctuation off the end of a link.
"""

import base64
import binascii
import re
import zlib
from contextlib import suppress

from rookhouse.errors import RookError
from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.links import Carried, LinkText
from rookhouse.routes.audience import IN_ROOM
from rookhouse.routes.router import Router

_TOO_LONG = "That is too much for a link: send it as a file"
_DAMAGED = "This link is damaged, or was cut short. Ask for it again, and copy all of it"

router = Router(needs=[IN_ROOM])


@router.post("/links/pack")
async def pack(body: LinkText) -> Carried:
    """The text of a rule file or of a record, packed for a link."""
    if len(data := body.text.encode()) <= limits.LINKED_BYTES:
        packed = f"1{base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}z"
        if len(packed) <= limits.LINK_LENGTH:
            return Carried(text=packed)
    raise RefusedError("limit", _TOO_LONG)


@router.post("/links/unpack")
async def unpack(body: LinkText) -> Carried:
    """The text that a link carries."""
    if len(body.text) > limits.LINK_LENGTH:
        raise RefusedError("limit", _TOO_LONG)
    if not (match := re.fullmatch(r"([1-9])([A-Za-z0-9_-]+)z", body.text)):
        raise RookError(_DAMAGED)
    if match[1] != "1":
        raise RookError("This link was made by a newer Rookhouse: update to open it")
    stream = zlib.decompressobj()
    with suppress(binascii.Error, UnicodeError, zlib.error):
        data = stream.decompress(base64.urlsafe_b64decode(f"{match[2]}=="), limits.LINKED_BYTES + 1)
        if len(data) > limits.LINKED_BYTES:
            raise RefusedError("limit", _TOO_LONG)
        if stream.eof and not stream.unused_data:
            return Carried(text=data.decode())
    raise RookError(_DAMAGED)
