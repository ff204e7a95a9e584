"""`rookhouse serve`: the table in a browser."""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept. By default, your own data folder."),
]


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
    if share:
        machine = socket.gethostname().lower()
        names |= {machine, machine.partition(".")[0] + ".local"}

    folder = DataFolder(data)
    with folder.locked(), addresses.listen(port, everywhere=share) as listener:
        port = listener.getsockname()[1]
        own_url = f"http://127.0.0.1:{port}"
        folder.announce(own_url)
        shared = [public_url] if public_url else []
        if share:
            shared += [f"http://{address}:{port}" for address in addresses.home_addresses()]

        def ready() -> None:
            # A terminal that cannot show the greeting is no reason to stop the game.
            with suppress(OSError, UnicodeError):
                _greet(own_url, shared, share, folder.path)
            if browser:
                threading.Thread(target=_open_browser, args=[own_url], daemon=True).start()

        from rookhouse.runtime.threads import open_registry
        from rookhouse.web.serving import run

        share_url = shared[0] if shared else None
        settings = Settings(share_url, public_url, frozenset(names), passphrase, first_rules)
        run(open_registry(folder.database), settings, [listener], ready)


def _greet(own_url: str, shared: list[str], share: bool, folder: Path) -> None:
    print(f"Rookhouse is at {own_url}", flush=True)
    if shared:
        print(f"Others can join at {shared[0]}")
        _print_qr_code(shared[0])
        if shared[1:]:
            print(f"If that does not answer, try {' or '.join(shared[1:])}")
    elif share:
        print("This computer is on no network, so others cannot join. Connect it and start again.")
    else:
        print("To let phones on your network join, start it with: rookhouse serve --share")
    print("Press Ctrl+C to stop.", flush=True)
    print(f"Games are saved in {folder}", flush=True)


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
