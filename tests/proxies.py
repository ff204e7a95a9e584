"""For tests with a real TLS proxy in front of the server, always on loopback."""

import http.client
import json
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import closing

import pytest

from tests.server import PATIENCE, Client, Reply


def need(program):
    """A program's file. Without it the test is skipped, except in CI."""
    found = shutil.which(program) or shutil.which(program, path="/usr/sbin")
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {program}")


def certify(folder, name):
    """Write privkey.pem and fullchain.pem."""
    options = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout privkey.pem "
        f"-out fullchain.pem -subj /CN={name} -addext subjectAltName=DNS:{name}"
    )
    subprocess.run([need("openssl"), *options.split()], cwd=folder, check=True, capture_output=True)


class Visitor:
    """Someone for whom a public name always leads to a proxy on loopback. They call from `home`."""

    def __init__(self, name, port, folder, home="127.0.0.1"):
        self.name, self.port, self.home = name, port, home
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def connect(self, port=None):
        return socket.create_connection(("127.0.0.1", port or self.port), PATIENCE, (self.home, 0))

    def socket(self, code, token, **options):
        origin = f"https://{self.name}"
        return Client(
            origin, code, token, sock=self.connect(), ssl=self.tls, origin=origin, **options
        )

    def request(self, method, path, body=None, plain_port=None, **headers):
        with closing(http.client.HTTPConnection(self.name)) as connection:
            connection.sock = self.connect(plain_port)
            if not plain_port:
                connection.sock = self.tls.wrap_socket(connection.sock, server_hostname=self.name)
            headers = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path, json.dumps(body), headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
