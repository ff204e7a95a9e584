"""Opening, watching and closing a tunnel, against stand-ins."""

import os
import sys

import psutil
import pytest

from rookhouse import RookError
from rookhouse.tunnel import watch
from rookhouse.tunnel.carriers import CARRIERS
from rookhouse.tunnel.watch import Tunnel
from tests.tunnel.stand_ins import StandIn, all_end, eventually

AT = "2026-01-01T00:00:00Z"
NOT_ENABLED = (
    "\nFunnel is not enabled.\nTo enable, visit:\n\n         https://login.example/f?node=n\n"
)


class Host:
    """Opens tunnels to a port that nothing here connects to, and keeps what it is told."""

    def __init__(self):
        self.heard, self.tunnels = [], []

    def open(self, choice=None):
        self.tunnels.append(tunnel := Tunnel(1, choice, self.hear))
        tunnel.watch(lambda: self.hear(f"Moved to {tunnel.url}"))
        return tunnel

    def hear(self, text):
        self.heard.append(text)

    def hears(self, words):
        return eventually(lambda: [text for text in self.heard if words in text])


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOKHOUSE_TUNNEL_PATH", str(tmp_path))
    monkeypatch.setattr(watch, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(watch, "_TICK", 0.02)
    yield (host := Host())
    for tunnel in host.tunnels:
        tunnel.close()


def test_no_test_can_find_a_program_on_the_path(tmp_path, monkeypatch):
    for name in ("tailscale", "cloudflared"):
        StandIn(tmp_path, name)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert [carrier.find() for carrier in CARRIERS.values()] == [None, None]
    monkeypatch.delenv("ROOKHOUSE_TUNNEL_PATH")
    assert all(carrier.find().startswith(str(tmp_path)) for carrier in CARRIERS.values())


def test_on_windows_it_is_found_where_its_installer_puts_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "win32")
    assert str(tmp_path / "cloudflared") in CARRIERS["cloudflare"]._usual_folders()


def test_with_neither_it_says_what_to_install(host, tmp_path):
    with pytest.raises(RookError, match=r"(?s)one of these.*tailscale.com/download.*cloudflared"):
        host.open()
    cloudflared = StandIn(tmp_path, "cloudflared")
    with pytest.raises(RookError, match="install this:\n  - Tailscale"):
        host.open("tailscale")
    assert cloudflared.runs == []


def test_tailscale_comes_first_and_returns_with_the_same_link(host, tmp_path):
    tailscale, cloudflared = StandIn(tmp_path, "tailscale"), StandIn(tmp_path, "cloudflared")
    tunnel = host.open()
    assert tunnel.url == "https://home.rookhouse.test"
    assert tailscale.runs[0]["arguments"] == ["funnel", "http://127.0.0.1:1"]

    tailscale.plan(first="Tailscale is stopped.", then="exit")
    tailscale.processes[0].kill()
    eventually(lambda: len(tailscale.runs) >= 3)
    tailscale.plan()
    host.hears("open again, with the same link")
    assert len(host.hears("Tailscale is stopped.")) == 1
    assert cloudflared.runs == []

    running = tailscale.processes
    tunnel.close()
    assert all_end(running)
    assert "same link" in host.heard[-1]


@pytest.mark.parametrize(
    ("plan", "news"), [({"state": "Stopped"}, "is stopped"), ({"reset": True}, "dropped")]
)
def test_a_funnel_that_fails_in_silence_is_noticed(host, tmp_path, monkeypatch, plan, news):
    tailscale = StandIn(tmp_path, "tailscale")
    tunnel = host.open()
    assert tunnel.carrier.fault(tunnel.carrier.find(), "http://127.0.0.1:1") is None
    first = tailscale.processes
    tailscale.plan(**plan)
    monkeypatch.setattr(watch, "CHECK_EVERY", 0)
    host.hears(news)
    assert all_end(first)


@pytest.mark.parametrize(
    "plan",
    [
        {"first": "Logged out.\nLog in at: https://login.example/a/1"},
        {"first": "Access denied\n\nUse 'sudo tailscale set --operator=$USER' once."},
        {"first": "sending serve config: listener already exists for port 443"},
        {"first": NOT_ENABLED, "status": 0},
    ],
)
def test_tailscales_refusal_is_passed_on_and_cloudflare_is_tried(host, tmp_path, plan):
    StandIn(tmp_path, "tailscale", then="exit", **plan)
    StandIn(tmp_path, "cloudflared")
    assert host.open().url == "https://quick-1.rookhouse.test"
    (refusal,) = host.hears("Tailscale Funnel did not open")
    assert all(line.strip() in refusal for line in plan["first"].splitlines())


def test_it_waits_while_the_host_turns_funnel_on(host, tmp_path):
    tailscale = StandIn(tmp_path, "tailscale", first=NOT_ENABLED, then="wait")

    def hear(text):
        if "https://login.example/f?node=n" in text:
            tailscale.say("Success.")

    host.hear = hear
    assert host.open().url == "https://home.rookhouse.test"


def test_an_address_in_an_error_is_not_taken_for_the_link(host, tmp_path):
    error = 'failed to request quick Tunnel: Post "https://api.example/tunnel": no such host'
    StandIn(tmp_path, "cloudflared", first=f"{AT} INF Requesting\n\x1b[2J{error}", then="exit")
    with pytest.raises(RookError) as refusal:
        host.open()
    assert str(refusal.value) == f"Cloudflare's quick tunnel did not open.\n    [2J{error}"


def test_a_program_that_hangs_or_cannot_run_is_given_up(host, tmp_path, monkeypatch):
    others = set(psutil.Process().children(recursive=True))
    StandIn(tmp_path, "cloudflared", then="wait")
    with monkeypatch.context() as hurry:
        hurry.setattr(watch, "OPENING_PATIENCE", 0.2)
        with pytest.raises(RookError, match="did not open in time"):
            host.open()
    assert set(psutil.Process().children(recursive=True)) <= others
    if sys.platform != "win32":
        (tmp_path / "cloudflared").write_bytes(b"For another system")
        with pytest.raises(RookError, match=r"Cannot run .*cloudflared: Exec format error"):
            host.open()


def test_cloudflared_gets_none_of_the_hosts_settings_or_secrets(host, tmp_path, monkeypatch):
    cloudflared = StandIn(tmp_path, "cloudflared")
    monkeypatch.setenv("TUNNEL_NAME", "work")
    monkeypatch.setenv("ROOKHOUSE_PASSPHRASE", "secret")
    host.open()
    (run,) = cloudflared.runs
    assert not {"TUNNEL_NAME", "ROOKHOUSE_PASSPHRASE"} & set(run["env"])
    assert f"--config {os.devnull}" in " ".join(run["arguments"])


def test_a_quick_tunnel_is_replaced_only_when_it_is_beyond_hope(host, tmp_path, monkeypatch):
    cloudflared = StandIn(tmp_path, "cloudflared")
    host.open()
    lost = f"{AT} INF Retrying connection in up to 1s connIndex=0"
    visitors = f'{AT} ERR Request failed error="EOF" dest=https://a/Unauthorized/Lost connection'
    cloudflared.say(f"{visitors}\n{lost}")
    host.hears("lost its connection")
    cloudflared.say(f"{AT} INF Registered tunnel connection connIndex=0")
    host.hears("connected again")
    assert len(cloudflared.runs) == 1

    first = cloudflared.processes
    cloudflared.say(f'{AT} ERR Register tunnel error from server side error="Unauthorized: gone"')
    host.hears("Moved to https://quick-2.rookhouse.test")
    assert all_end(first)

    monkeypatch.setattr(watch, "OUTAGE_PATIENCE", 0)
    cloudflared.say(lost)
    host.hears("Moved to https://quick-3.rookhouse.test")
    assert len(host.hears("NO LONGER WORKS")) == 2
