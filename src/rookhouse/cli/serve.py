"""`rookhouse serve`: the table in a browser."""

import os
import signal
import sys
import threading
from contextlib import ExitStack, closing, suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rookhouse.cli.shared import say
from rookhouse.errors import RookError

if TYPE_CHECKING:
    from rookhouse.store.folder import DataFolder
    from rookhouse.tunnel.watch import Tunnel

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept. By default, your own data folder."),
]
#: A terminal that cannot show a message is no reason to stop the game.
_MAY_NOT_SHOW = suppress(OSError, UnicodeError)


class CarrierName(StrEnum):
    TAILSCALE = "tailscale"
    CLOUDFLARE = "cloudflare"


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default 7665, or the next that is free."),
    ] = None,
    data: Data = None,
    browser: Annotated[bool, typer.Option(help="Open the table in a browser.")] = True,
    share: Annotated[
        bool, typer.Option("--share", help="Let phones on your home network join.")
    ] = False,
    online: Annotated[
        bool,
        typer.Option("--online", help="Let relatives far away join a private room, by one link."),
    ] = False,
    carrier: Annotated[
        CarrierName | None,
        typer.Option("--tunnel", help="Who carries --online. By default, the first that works."),
    ] = None,
    host_name: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Another name to answer to. May be repeated."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy in front of this.")
    ] = None,
    passphrase: Annotated[
        str | None,
        typer.Option(
            envvar="ROOKHOUSE_PASSPHRASE",
            help="Needed to open tables, save rules and see statistics, but not to join.",
        ),
    ] = None,
    rules: Annotated[
        str | None, typer.Option(help="A preset or a rule file, to offer first.")
    ] = None,
) -> None:
    """Open the table in a browser. Stop it with Ctrl+C: every game is saved as it is played."""
    import socket

    from rookhouse.rules import load_rules
    from rookhouse.store.folder import DataFolder
    from rookhouse.web import addresses
    from rookhouse.web.settings import Settings, check_host_name, check_public_url

    first_rules = None if rules is None else load_rules(rules)
    names = {check_host_name(name) for name in host_name or ()}
    if public_url is not None:
        public_url = check_public_url(public_url)
        names.add(check_host_name(public_url.partition("://")[2]))
    _check_online(online, carrier, public_url)
    if share:
        machine = socket.gethostname().lower()
        names |= {machine, machine.partition(".")[0] + ".local"}

    folder = DataFolder(data)
    with folder.locked(), ExitStack() as held:
        listeners = [held.enter_context(addresses.listen(port, everywhere=share))]
        port = listeners[0].getsockname()[1]
        own_url = f"http://127.0.0.1:{port}"
        shared = [public_url] if public_url else []
        if share:
            shared += [f"http://{address}:{port}" for address in addresses.home_addresses()]
        folder.announce(own_url, shared[0] if shared else None)
        tunnel = None
        if online and not public_url:
            listeners.append(held.enter_context(addresses.listen(0, everywhere=False)))
            tunnel = held.enter_context(_open_tunnel(listeners[1].getsockname()[1], carrier))

        def ready() -> None:
            with _MAY_NOT_SHOW:
                print(f"Rookhouse is at {own_url}", flush=True)
                if tunnel:
                    _invite(tunnel, folder, own_url)
                    print(f"To look after the room and let people in, open {own_url}/r/first")
                    if shared:
                        print(f"On your home network, the link may also start with {shared[0]}")
                elif online:
                    # Not the room's link, since a service's output is kept in a log.
                    print(f"Members can come in at {public_url}")
                    print("For the first keeper's link, run: rookhouse rooms keeper NAME")
                else:
                    _show_addresses(shared, share)
                print("Press Ctrl+C to stop.", flush=True)
                print(f"Games are saved in {folder.path}", flush=True)
            if tunnel:
                tunnel.watch(moved=partial(_invite, tunnel, folder, own_url))
            if browser:
                page = f"{own_url}/r/first" if tunnel else own_url
                threading.Thread(target=_open_browser, args=[page], daemon=True).start()

        from rookhouse.runtime.threads import open_registry
        from rookhouse.web.serving import run

        settings = Settings(
            fixed_url=shared[0] if shared else None,
            public_url=public_url,
            host_names=frozenset(names),
            passphrase=passphrase,
            rules=first_rules,
            online=online,
            tunnel=tunnel,
        )
        run(open_registry(folder.database), settings, listeners, ready)


def _check_online(online: bool, carrier: CarrierName | None, public_url: str | None) -> None:
    if carrier and public_url:
        raise RookError("Give --tunnel or --public-url, not both: each is a way in from outside")
    if carrier and not online:
        raise RookError("--tunnel goes with --online, which opens the server to the internet")
    if online and public_url and not public_url.startswith("https:"):
        raise RookError("With --online, the public address must start with https://")


def _open_tunnel(port: int, carrier: CarrierName | None) -> "closing[Tunnel]":
    from rookhouse.tunnel.watch import Tunnel

    # So that a server that is asked to stop has closed its tunnel by the time it ends.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    return closing(Tunnel(port, carrier, _tell))


def _tell(news: str) -> None:
    with _MAY_NOT_SHOW:
        say(news)


def _invite(tunnel: "Tunnel", folder: "DataFolder", own_url: str) -> None:
    from rookhouse.store.rooms import first_link

    folder.announce(own_url, tunnel.url)
    link = tunnel.url + first_link(folder.database)
    _tell(f"Send your family this link: {link}")
    with _MAY_NOT_SHOW:
        _print_qr_code(link)
    _tell(tunnel.carrier.about)


def _show_addresses(shared: list[str], share: bool) -> None:
    if shared:
        print(f"Others can join at {shared[0]}")
        _print_qr_code(shared[0])
        if shared[1:]:
            print(f"If that does not answer, try {' or '.join(shared[1:])}")
    elif share:
        print("This computer is on no network, so others cannot join. Connect it and start again.")
    else:
        print("To let phones on your network join, start it with: rookhouse serve --share")
        print("For relatives far away: rookhouse serve --online")


def _print_qr_code(url: str) -> None:
    """Black on white, whatever the terminal's own colours: many phones cannot scan a negative."""
    import segno
    from rich.console import Console
    from rich.text import Text

    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=3)]
    console = Console(force_terminal=True, color_system="256", no_color=False, soft_wrap=True)
    if console.options.ascii_only:
        colours = "on grey100", "on grey0"
        lines = [Text.assemble(*(("  ", colours[dark]) for dark in row)) for row in rows]
    else:
        halves = zip(rows[::2], [*rows[1::2], rows[0]], strict=True)
        drawn = (
            "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(*pair, strict=True))
            for pair in halves
        )
        lines = [Text.assemble((line, "grey0 on grey100")) for line in drawn]
    console.print(*lines, sep="\n")


def _open_browser(url: str) -> None:
    import webbrowser

    # With no desktop, a text browser would take over the terminal.
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform != "linux" or any(map(os.environ.get, wanted)):
        webbrowser.open(url)
