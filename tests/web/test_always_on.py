"""The always-on host, from the very files in deploy, with the real Caddy on loopback."""

import re
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from typer.testing import CliRunner

from rookhouse.cli import app
from tests.families.people import secrets_of
from tests.proxies import Visitor, certify, need
from tests.server import NO_EXPERT, Server, free_port
from tests.tables.family import play_hand_with_bots
from tests.tunnel.stand_ins import eventually
from tests.web.test_serve import listening_on

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It is for Linux")
DEPLOY = Path(__file__).parents[2] / "deploy"
NAME = "rook.example.org"


def command_of(unit):
    return re.search(r"ExecStart=\S+/rookhouse (.+)", (DEPLOY / unit).read_text())[1]


def replaced(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def rookhouse(server, command):
    done = CliRunner().invoke(app, [*shlex.split(command), "--data", str(server.data)])
    assert done.exit_code == 0, done.exception
    return done.stdout


@pytest.fixture
def hosted(tmp_path):
    """The server, and a way to visit it. Caddy asks nobody for a certificate."""
    caddy, port = need("caddy"), free_port()
    certify(tmp_path, NAME)
    options = replaced(command_of("rookhouse.service"), {"serve --no-browser --port 7665": ""})
    with Server(tmp_path / "data", *options.split(), prelude=NO_EXPERT) as server:
        changes = {
            "admin off": "admin off\nauto_https off\nocsp_stapling off",
            "\treverse_proxy 127.0.0.1:7665": "bind 127.0.0.1\ntls fullchain.pem privkey.pem\n"
            f"reverse_proxy 127.0.0.1:{server.port}",
        }
        (tmp_path / "Caddyfile").write_text(replaced((DEPLOY / "Caddyfile").read_text(), changes))
        env = {"HOME": str(tmp_path), "ROOKHOUSE_NAME": f"https://{NAME}:{port}"}
        with (
            (tmp_path / "caddy.log").open("w") as log,
            subprocess.Popen([caddy, "run"], cwd=tmp_path, env=env, stderr=log) as proxy,
        ):

            def answers():
                assert proxy.poll() is None, (tmp_path / "caddy.log").read_text()
                with suppress(OSError):
                    return Visitor(NAME, port, tmp_path).request("GET", "/healthz")

            try:
                eventually(answers)
                sockets = psutil.Process(proxy.pid).net_connections()
                assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
                yield server, lambda home="127.0.0.1": Visitor(NAME, port, tmp_path, home)
            finally:
                proxy.kill()


def test_a_keeper_comes_in_through_caddy_and_plays_and_is_backed_up(hosted, tmp_path):
    server, visitor = hosted
    ada, eve = visitor(), visitor("127.0.0.2")
    assert listening_on(server) == {"127.0.0.1"}
    assert "max-age" in ada.request("GET", "/").headers["strict-transport-security"]
    assert server.request("GET", "rooms/first").error == (403, "closed")
    home = {"X_Forwarded_For": "127.0.0.1"}
    assert eve.request("GET", "/api/v1/stats", **home).error == (403, "closed")
    guesses = [
        eve.request("POST", "/api/v1/door/personal", {}, X_Forwarded_For=f"203.0.113.{n}").status
        for n in range(50)
    ]
    assert (guesses[0], 429 in guesses) == (403, True)

    link = re.search(rf"https://{NAME}/r/\S+", rookhouse(server, "rooms keeper Ada"))[0]
    entered = ada.request("POST", "/api/v1/door/personal", secrets_of(link))
    cookie = {"Cookie": entered.headers["set-cookie"].partition(";")[0]}
    assert ada.request("GET", "/api/v1/rooms/first", **cookie).json["keeper"]
    table = {"rules": "alabama", "level": "easy", "speed": "instant", "start": True}
    code, token = ada.request("POST", "/api/v1/tables", table, **cookie).json.values()
    with ada.socket(code, token, additional_headers=cookie) as client:
        client.until(lambda: client.state)
        play_hand_with_bots(client)

    backup = command_of("rookhouse-backup.service")
    said = rookhouse(server, replaced(backup, {"/var/backups/rookhouse": str(tmp_path)}))
    assert said.startswith("Backed up 1 game")

    server.stop()
    assert ada.request("GET", f"/t/{code}", X_Passphrase="swordfish", **cookie).status == 502
    logs = server.output + (tmp_path / "caddy.log").read_text()
    secrets = [code, token, entered.json["token"], "swordfish", *secrets_of(link).values()]
    assert [secret for secret in secrets if secret in logs] == []


def test_the_compose_file_runs_the_same_commands_as_the_units():
    compose = re.sub(r"\$\{ROOKHOUSE_NAME.*?\}", NAME, (DEPLOY / "compose.yaml").read_text())
    assert f"command: {command_of('rookhouse.service')}\n" in compose
    assert f"rookhouse {command_of('rookhouse-backup.service')} &&" in compose


def test_systemd_accepts_the_units(tmp_path):
    units = [*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")]
    for unit in units:
        text = unit.read_text().replace("/opt/rookhouse/bin/rookhouse", sys.executable)
        (tmp_path / unit.name).write_text(text)
    command = [need("systemd-analyze"), "verify", *(tmp_path / unit.name for unit in units)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (len(units), done.returncode) == (3, 0)
    assert "rookhouse" not in done.stderr
