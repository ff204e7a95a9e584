"""Host, Origin and the safety headers."""

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.tables.family import dealt


@pytest.mark.parametrize("name", ["localhost", "192.0.2.20", "[::1]", "rook.home.arpa."])
def test_its_own_names_are_answered(server, name):
    host = f"{name}:{server.port}"
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert server.request("POST", "my-games", {}, headers=headers).status == 200


@pytest.mark.parametrize("host", ["evil.example", "localhost.evil.example", "127.0.0.1.x", "a; b"])
def test_another_name_is_refused(server, host):
    for path in ("/", "info"):
        reply = server.request("GET", path, headers={"Host": host})
        assert reply.error == (403, "forbidden")
        assert host not in reply.headers["content-security-policy"]


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://127.0.0.1:1"])
def test_another_site_can_neither_post_nor_open_a_socket(family, origin):
    (ada,) = family.gather(1, dealt())
    reply = family.server.request("DELETE", f"tables/{ada.code}", headers={"Origin": origin})
    assert reply.error == (403, "forbidden")
    with pytest.raises(InvalidStatus, match="403"):
        family.join(ada.code, ada.token, origin=origin)
    assert family.join(ada.code, ada.token, origin=family.server.url).state["you"] == 0


@pytest.mark.parametrize(
    "headers", [{"Host": "rook.home.arpa"}, {"X-Forwarded-For": "127.0.0.1"}, {"Forwarded": "x"}]
)
def test_only_a_browser_on_the_servers_own_machine_lists_every_game(server, headers):
    server.open_table(start=False)
    assert server.request("POST", "my-games", {}).json
    assert server.request("POST", "my-games", {}, headers=headers).json == []


@pytest.mark.parametrize("path", ["/", "/t/abc", "/static/js/main.js", "info", "/nothing"])
def test_every_answer_carries_a_strict_policy(server, path):
    headers = server.request("GET", path).headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert "*" not in policy
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "same-origin"


@pytest.mark.parametrize("path", ["/static/../app.py", "/static/%2e%2e/app.py", "/static/%00"])
def test_only_the_pages_own_files_are_served(server, path):
    assert server.request("GET", path).error == (404, "not_found")


def test_a_table_cannot_be_opened_with_a_file_on_the_server(server, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text('extends = "alabama"\n')
    assert server.request("POST", "tables", {"rules": str(file)}).error == (400, "bad_rules")


def test_the_pages_files_are_sent_compressed(server):
    answer = httpx.get(f"{server.url}/static/css/base.css", trust_env=False)
    assert answer.headers["content-encoding"] == "gzip"
    assert answer.num_bytes_downloaded < len(answer.content) / 2
