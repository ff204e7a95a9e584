"""Hosting behind nginx, from the very command and configuration in docs/host/always-on.md."""

import re
import shlex
import subprocess
import time
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.proxies import Visitor, certify, need
from tests.server import PATIENCE, Server, free_port
from tests.tables.family import play_hand_with_bots
from tests.web.test_serve import listening_on

DOC = (Path(__file__).parents[2] / "docs" / "host/always-on.md").read_text("utf-8")
NAME = "rook.example.org"
PASSPHRASE = re.search(r"export ROOKHOUSE_PASSPHRASE='(.+)'", DOC)[1]


class Site(Visitor):
    def __init__(self, server, folder):
        super().__init__(NAME, free_port(), folder)
        self.server, self.folder, self.plain_port = server, folder, free_port()

    def open_table(self, passphrase, **headers):
        body = {"rules": "alabama", "level": "easy", "speed": "instant", "start": True}
        headers |= {"Origin": f"https://{NAME}", "X_Passphrase": quote(passphrase)}
        return self.request("POST", "/api/v1/tables", body, **headers)

    def configuration(self):
        text = re.search(r"```nginx\n(.+?)```", DOC, re.DOTALL)[1]
        for old, new in {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "127.0.0.1:7665": f"127.0.0.1:{self.server.port}",
            f"/etc/letsencrypt/live/{NAME}": str(self.folder),
        }.items():
            assert old in text
            text = text.replace(old, new)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        return (
            "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}\n"
            f"http {{ access_log access.log; {scratch}\n{text}}}"
        )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    nginx, folder = need("nginx"), tmp_path_factory.mktemp("nginx")
    certify(folder, NAME)
    options = shlex.split(re.search(r"rookhouse serve --no-browser --port 7665 (.+)", DOC)[1])
    with Server(folder / "data", *options, env={"ROOKHOUSE_PASSPHRASE": PASSPHRASE}) as server:
        site = Site(server, folder)
        (folder / "nginx.conf").write_text(site.configuration())
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf"]) as proxy:
            try:
                deadline = time.monotonic() + PATIENCE
                while not (folder / "nginx.pid").exists():  # Written once it listens.
                    assert proxy.poll() is None
                    assert time.monotonic() < deadline
                    time.sleep(0.02)
                yield site
            finally:
                proxy.terminate()


def test_the_page_is_served_only_over_tls(site):
    assert listening_on(site.server) == {"127.0.0.1"}
    plain = site.request("GET", "/t/x", plain_port=site.plain_port)
    assert plain.headers["location"] == f"https://{NAME}/t/x"
    page = site.request("GET", "/")
    assert (page.status, b"<html" in page.body) == (200, True)
    assert f"wss://{NAME}" in page.headers["content-security-policy"]
    assert site.request("GET", "/api/v1/info").json["share_url"] == f"https://{NAME}"


def test_a_hand_is_played_through_it_and_no_secret_is_logged(site):
    code, token = site.open_table(PASSPHRASE).json.values()
    with site.socket(code, token) as client:
        client.until(lambda: client.state)
        play_hand_with_bots(client)
    assert len(site.request("GET", f"/api/v1/tables/{code}/record").json["hands"]) == 1
    logs = site.server.output + "".join(log.read_text() for log in site.folder.glob("*.log"))
    assert [secret for secret in (code, token, PASSPHRASE) if secret in logs] == []


def test_nobody_passes_for_the_servers_own_machine(site):
    code = site.open_table(PASSPHRASE).json["code"]
    disguise = {"Host": "localhost", "X_Forwarded_For": "127.0.0.1"}
    assert site.request("POST", "/api/v1/my-games", {}, **disguise).json == []
    assert site.request("DELETE", f"/api/v1/tables/{code}", **disguise).status == 403


def test_the_passphrase_is_needed_and_cannot_be_guessed_from_made_up_addresses(site):
    assert site.open_table("").error == (401, "passphrase")
    assert site.request("GET", "/api/v1/stats").error == (401, "passphrase")
    statuses = [
        site.open_table("guess", X_Forwarded_For=f"203.0.113.{n}").status for n in range(30)
    ]
    assert (statuses[0], 429 in statuses) == (401, True)
    site.server.stop()  # To forget the guesses.
    site.server.start()
