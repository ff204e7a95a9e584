"""Plays the part of tailscale or cloudflared, on loopback. Run as: stand_in.py FOLDER NAME ARGS.

What it prints, and what its nginx does to headers, follow the sources in tunnel/carriers.py.
It does what FOLDER/NAME.json says, and prints whatever is put in FOLDER/NAME.say.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

folder, name, *arguments = Path(sys.argv[1]), *sys.argv[2:]
runs = folder / f"{name}.runs"
plan = json.loads((folder / f"{name}.json").read_text())

HEADERS = {
    "tailscale": {"X-Forwarded-For": "$remote_addr", "Tailscale-Funnel-Request": "?1"},
    "cloudflared": {
        "CF-Connecting-IP": "$remote_addr",
        "X-Forwarded-For": "$proxy_add_x_forwarded_for",
    },
}[name] | {
    # The visitor chooses the Host: Tailscale routes by the name in the TLS handshake.
    "Host": "$http_host",
    "X-Forwarded-Proto": "$scheme",
    "Upgrade": "$http_upgrade",
    "Connection": "$http_connection",
}


def say(text):
    print(text, file=sys.stdout if name == "tailscale" else sys.stderr, flush=True)


def log(text):
    say(f"2026-01-01T00:00:00Z INF {text}")


def start_proxy(target):
    headers = "".join(f'proxy_set_header {header} "{value}";' for header, value in HEADERS.items())
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log; events {} http {"
        f"access_log off; {''.join(f'{kind}_temp_path {kind};' for kind in kinds)} server {{"
        f"listen 127.0.0.1:{plan['port']} ssl; listen 127.0.0.1:{plan['plain_port']};"
        "ssl_certificate fullchain.pem; ssl_certificate_key privkey.pem;"
        f"location / {{ proxy_pass {target}; proxy_http_version 1.1; {headers} }} }} }}"
    )
    (folder / "nginx.pid").unlink(missing_ok=True)
    proxy = subprocess.Popen([plan["nginx"], "-p", folder, "-c", "nginx.conf"])
    while not (folder / "nginx.pid").exists():  # Written once it listens.
        assert proxy.poll() is None
        time.sleep(0.01)


def answer_status():
    if arguments[0] == "status":
        return {"BackendState": plan.get("state", "Running")}
    handlers = {"/": {"Proxy": json.loads(runs.read_text().splitlines()[-1])["target"]}}
    web = {"Web": {"home.rookhouse.test:443": {"Handlers": handlers}}}
    return {} if plan.get("reset") else {"Foreground": {"session": web}}


def hear():
    """Pass on what a test wants said, and return whether there was any."""
    try:
        file = (folder / f"{name}.say").replace(folder / f"{name}.said")
    except OSError:
        time.sleep(0.01)
        return False
    say(file.read_text())
    return True


if "status" in arguments:
    print(json.dumps(answer_status()))
    sys.exit()

if name == "tailscale":
    verb, target = arguments
    assert verb == "funnel"
else:
    assert arguments[0] == "tunnel"
    target = arguments[arguments.index("--url") + 1]
with runs.open("a") as file:
    run = {"pid": os.getpid(), "target": target, "arguments": arguments, "env": list(os.environ)}
    print(json.dumps(run), file=file)

say(plan.get("first", ""))
if plan.get("then") == "exit":
    sys.exit(plan.get("status", 1))
while plan.get("then") == "wait" and not hear():
    pass
if plan.get("nginx"):
    start_proxy(target)
port = f":{plan['port']}" if "port" in plan else ""
if name == "tailscale":
    say(f"Available on the internet:\n\nhttps://home.rookhouse.test{port}/\n|-- proxy {target}\n")
else:
    log("Account-less tunnels have terms (https://www.example.org/website-terms/)")
    log("|  Your quick Tunnel has been created!  |")
    log(f"|  https://quick-{len(runs.read_text().splitlines())}.rookhouse.test{port}      |")
    log("Registered tunnel connection connIndex=0 protocol=http2")
deadline = time.monotonic() + 600
while time.monotonic() < deadline:
    hear()
