"""Installs stand-ins for the tunnel programs, where Rookhouse is told to look and nowhere else."""

import json
import re
import shlex
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.proxies import certify, need
from tests.server import PATIENCE, free_port


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def all_end(processes):
    def running(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return eventually(lambda: not any(map(running, processes)))


def links(server, count=1):
    """The links that a server has printed, once there are so many."""

    def printed():
        found = re.findall(r"(?s)Send your family this link: (\S+).*?carries the", server.output)
        return found if len(found) >= count else None

    return eventually(printed)


class StandIn:
    """With `proxy`, it puts nginx and TLS in front of the server, at `port`."""

    def __init__(self, folder, name, proxy=False, **plan):
        self.folder, self.name, self._always = folder, name, {}
        self.env = {"ROOKHOUSE_TUNNEL_PATH": str(folder)}
        if proxy:
            self.port, self.plain_port = free_port(), free_port()
            self._always = {"nginx": need("nginx"), "port": self.port}
            self._always["plain_port"] = self.plain_port
            certify(folder, "*.rookhouse.test")
        self.plan(**plan)
        # A script that starts the program as its child, as Tailscale's own does on a Mac.
        words = [sys.executable, "-IS", Path(__file__).with_name("stand_in.py"), folder, name]
        if sys.platform == "win32":
            command = " ".join(f'"{word}"' for word in words)
            (folder / f"{name}.bat").write_text(f"@{command} %*")
        else:
            (folder / name).write_text(f'#!/bin/sh\n{shlex.join(map(str, words))} "$@"\nexit $?')
            (folder / name).chmod(0o755)

    def _write(self, suffix, text):
        (self.folder / "draft").write_text(text)
        (self.folder / "draft").replace(self.folder / f"{self.name}.{suffix}")

    def plan(self, **plan):
        """What it does from now on: print `first`, `then` "exit" or "wait", or open."""
        self._write("json", json.dumps(self._always | plan))

    def say(self, text):
        self._write("say", text)

    @property
    def runs(self):
        file = self.folder / f"{self.name}.runs"
        return list(map(json.loads, file.read_text().split("\n")[:-1])) if file.exists() else []

    @property
    def processes(self):
        """Of the latest run: the program, and its proxy."""
        program = psutil.Process(self.runs[-1]["pid"])
        return [program, *program.children()]
