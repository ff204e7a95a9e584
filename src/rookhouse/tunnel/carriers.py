"""The two programs that can carry a tunnel: where each is, how it is run and what it prints.

This follows their source, since neither has been run with it:

- Tailscale 1.103: cmd/tailscale/cli/serve_v2.go, serve_legacy.go and status.go for the command
  and its output, and ipn/ipnlocal/serve.go for headers.
- cloudflared 2026.8: cmd/cloudflared/tunnel/cmd.go and quick_tunnel.go for the command, and
  connection/observer.go and supervisor/ for its output. Cloudflare's docs, "HTTP headers".
"""

import json
import os
import re
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path

_ORIGIN = r"https://[a-z0-9.-]+(?::[0-9]+)?"


@dataclass
class Report:
    """What a program has said so far."""

    url: str | None = None
    connected: bool = False
    #: It waits for the host to do something, which `words` say.
    asking: bool = False
    #: It still runs, but will never carry anything again.
    hopeless: bool = False
    #: Its lines that are meant for people.
    words: list[str] = field(default_factory=list)


class Carrier(ABC):
    """A firm that passes visitors on to this computer, and its program."""

    name: str
    program: str
    #: Has the visitor's address, and replaces any that the visitor sent.
    caller_header: str
    #: For the host: who carries the traffic, and whether the address lasts.
    about: str
    how_to_get: str

    def find(self) -> str | None:
        """The program's file. A window opened before it was installed has an older PATH."""
        folders = os.environ.get("ROOKHOUSE_TUNNEL_PATH")
        if folders is None:
            folders = os.pathsep.join([*os.get_exec_path(), *self._usual_folders()])
        found = shutil.which(self.program, path=folders)
        return found and str(Path(found).absolute())

    def _usual_folders(self) -> list[str]:
        if sys.platform == "win32":
            roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
            return [str(Path(root, self.program)) for root in roots]
        return ["/usr/local/bin", "/opt/homebrew/bin", "/Applications/Tailscale.app/Contents/MacOS"]

    @abstractmethod
    def arguments(self, target: str) -> list[str]:
        """To carry visitors to a local address, for as long as the program runs."""

    @abstractmethod
    def read(self, line: str, report: Report) -> None:
        """Take in one line of the program's output."""

    @abstractmethod
    def fault(self, file: str, target: str) -> str | None:
        """Why an open tunnel carries nothing, where the running program would not say."""


def environment() -> dict[str, str]:
    """For either program. cloudflared takes any of its flags from a TUNNEL_ variable."""
    ours = ("TUNNEL_", "ROOKHOUSE_PASSPHRASE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    # Without a terminal, the Mac's app would open its window instead.
    return kept | {"TAILSCALE_BE_CLI": "1"}


class Tailscale(Carrier):
    name = "Tailscale Funnel"
    program = "tailscale"
    caller_header = "x-forwarded-for"
    about = (
        "Tailscale carries the traffic, which stays encrypted until it reaches this computer.\n"
        "The link will be the same next time."
    )
    how_to_get = (
        "Tailscale, for a link that lasts. Get it from https://tailscale.com/download and log in."
    )

    def arguments(self, target: str) -> list[str]:
        # Without --bg, Tailscale's daemon forgets the funnel however the program ends.
        return ["funnel", target]

    def read(self, line: str, report: Report) -> None:
        if match := re.fullmatch(rf"({_ORIGIN})/?", line.rstrip()):
            report.url, report.connected, report.asking = match[1], True, False
            report.words.clear()
        elif line.strip() and not report.url:
            report.words.append(line.strip())
            # The page that turns Funnel on is indented, on a line of its own.
            report.asking |= line.strip().startswith("https://")

    def fault(self, file: str, target: str) -> str | None:
        status = self._ask(file, "status", "--json", "--peers=false")
        state = status.get("BackendState") if status else None
        if state not in (None, "Running", "Starting"):
            return "Tailscale is stopped or logged out."
        funnels = self._ask(file, "funnel", "status", "--json")
        if funnels is not None and f'"{target}"' not in json.dumps(funnels):
            return "Tailscale has dropped the funnel."
        return None

    def _ask(self, *command: str) -> dict[str, object] | None:
        """None if there is no clear answer, which is no reason to cut anyone off."""
        try:
            done = subprocess.run(
                command, input=b"", capture_output=True, env=environment(), timeout=10, check=True
            )
            answer = json.loads(done.stdout) or {}
        except (OSError, ValueError, subprocess.SubprocessError):
            return None
        return answer if isinstance(answer, dict) else None


class Cloudflare(Carrier):
    name = "Cloudflare's quick tunnel"
    program = "cloudflared"
    caller_header = "cf-connecting-ip"
    about = (
        "Cloudflare carries the traffic, and could read it.\n"
        "The link changes each time the tunnel opens, so send it each time. "
        "Tailscale gives one that lasts."
    )
    how_to_get = (
        "cloudflared, which needs no account, for a link that changes each time. "
        "Get it from https://github.com/cloudflare/cloudflared/releases"
    )

    def arguments(self, target: str) -> list[str]:
        return [
            "tunnel",
            *("--url", target),
            # The host's own file could name other services, and would win over --url.
            *("--config", os.devnull),
            # A quick tunnel would try only QUIC, which some networks block.
            *("--protocol", "http2"),
            *("--metrics", "127.0.0.1:0"),
            *("--grace-period", "0s"),
            "--no-autoupdate",
        ]

    def read(self, line: str, report: Report) -> None:
        level, text = "ERR", line.strip()
        if logged := re.fullmatch(r"\S+ ([A-Z]{3}) (.*)", text):
            level, text = logged.groups()
        if match := re.fullmatch(rf"\|\s+({_ORIGIN})\s+\|", text):
            report.url = match[1]
        elif text.startswith("Registered tunnel connection"):
            report.connected = True
            report.words.clear()
        elif text.startswith(("Retrying connection", "Connection terminated", "Lost connection")):
            report.connected = False
        elif level in ("ERR", "FTL") and text and not text.endswith("was empty"):
            if text.startswith("Register tunnel error") and "Unauthorized" in text:
                report.connected, report.hopeless = False, True
            # An error about a request quotes its address, which can hold a room's link.
            if not report.connected and "dest=" not in text:
                report.words.append(text)

    def fault(self, file: str, target: str) -> None:
        return None


#: By their names for --tunnel, the best first.
CARRIERS = {"tailscale": Tailscale(), "cloudflare": Cloudflare()}
