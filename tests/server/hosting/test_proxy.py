"""Behind a real nginx, under a sub-path, set up as docs/hosting.md says."""

import re
import subprocess
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest

from tests.needs import program
from tests.serving import PATIENCE, Server, Site, accepted, eventually, free_port, refusal

HOSTING = Path(__file__).parents[3] / "docs" / "hosting.md"
CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
    scgi_temp_path t;
    server {{
        listen 127.0.0.1:{port};
        {documented}
        location /bare/ {{ proxy_pass {upstream}; }}
        location /bare11/ {{
            proxy_pass {upstream}; proxy_http_version 1.1; proxy_set_header Connection "";
        }}
    }}
}}
"""


@pytest.fixture
def proxy(server, tmp_path):
    nginx = program("nginx", hint="Install it with `apt install nginx`.", folders=["/usr/sbin"])
    documented = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.S)[1]
    documented = documented.replace("http://127.0.0.1:8765/", server.url)
    port, config = free_port(), tmp_path / "nginx.conf"
    config.write_text(CONFIG.format(port=port, documented=documented, upstream=server.url))
    process = subprocess.Popen([nginx, "-p", tmp_path, "-c", config, "-e", "stderr"])
    site = Site(f"http://127.0.0.1:{port}/battleship/")

    def is_up():
        assert process.poll() is None
        try:
            return site.http.get("api/about")
        except httpx.TransportError:
            return False

    try:
        eventually(is_up, "nginx")
        yield site
    finally:
        site.http.close()
        process.terminate()
        process.wait(PATIENCE)


def test_the_page_and_a_game_work_under_a_sub_path(proxy, tmp_path):
    page = proxy.http.get(proxy.url.rstrip("/"), follow_redirects=True)
    assert page.url == proxy.url
    linked = re.findall(r'(?:src|href)="([^"#]+)"', page.text)
    assert linked
    for link in linked:
        assert proxy.http.get(urljoin(proxy.url, link)).status_code == 200, link
    first, second = proxy.battle()
    with second.socket() as live:
        assert [first.play("A1")] == live.until(lambda view: view["number"])["reports"]
    log = (tmp_path / "access.log").read_text()
    assert first.id in log
    assert first.token not in log
    assert second.token not in log


@pytest.mark.parametrize("path", ["/battleship/", "/bare/", "/bare11/"])
def test_no_proxy_can_open_the_server_to_the_network(proxy, server, path):
    base = urljoin(proxy.url, path)
    told = accepted(proxy.http.get(f"{base}api/network"))
    assert told == {"base": None, "local_only": False, "can_open": False, "addresses": []}
    for origin in (urljoin(base, "/"), server.url):
        headers = {"Origin": origin.rstrip("/")}
        response = proxy.http.post(f"{base}api/network/open", json={}, headers=headers)
        assert refusal(response) == (403, "not-local")


def test_a_public_url_sets_the_links_and_its_path_need_not_be_stripped(tmp_path):
    with Server(tmp_path, "--public-url", "https://games.example/sea") as server:
        told = accepted(server.http.get("sea/api/network"))
        assert (told["base"], told["can_open"]) == ("https://games.example/sea/", False)
        assert server.http.get("sea/").text == server.http.get("").text
        with Site(f"{server.url}sea/").create().socket() as live:
            assert live.view["seat"] == 0
