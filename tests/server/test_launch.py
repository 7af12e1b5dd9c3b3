"""`battleship` alone, `serve` and `prune`, as a user runs them."""

import os
import re
import signal
import socket
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from battleship import Refusal
from battleship.server import launch
from battleship.server.hosting import data_folder
from battleship.server.hosting.options import Options
from tests.command import COMMAND, environment_for, run
from tests.serving import PATIENCE, Site, eventually, free_port, refusal


def remember(home, port):
    """So that no test goes near the default port."""
    (home / "data").mkdir(exist_ok=True)
    (home / "data" / "port").write_text(str(port))


@contextmanager
def playing(home, *flags, **environment):
    with subprocess.Popen(
        [*COMMAND, *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=environment_for(home, **environment),
    ) as process:
        try:
            url = next(line for line in process.stdout if "running at" in line).split()[-1]
            yield Site(url)
        finally:
            process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
            said = process.communicate(timeout=PATIENCE)[0]
    assert "Traceback" not in said
    assert process.returncode == 0 or os.name == "nt"


@pytest.mark.skipif(os.name == "nt", reason="the stand-in browser is a shell script")
def test_one_command_opens_the_browser_and_a_second_reuses_the_first(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o755)
    opened.touch()
    remember(tmp_path, port := free_port())
    with playing(tmp_path, BROWSER=str(browser)) as site:
        assert site.url == f"http://127.0.0.1:{port}/"
        site.create()
        again = run(tmp_path, BROWSER=str(browser))
        assert (again.returncode, again.stdout) == (
            0,
            f"Battleship is already running at {site.url}\n",
        )
        eventually(lambda: opened.read_text().split() == [site.url] * 2)


def test_a_port_that_another_program_holds_is_left_for_good(tmp_path):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        remember(tmp_path, other.server_port)
        with playing(tmp_path, "--no-browser") as site:
            assert f":{other.server_port}/" not in site.url
            seat = site.create()
        other.shutdown()
    with playing(tmp_path, "--no-browser") as again:
        assert again.url == site.url
        assert seat.at(again).view()["seat"] == 0


def test_a_copy_that_is_slow_to_answer_never_moves_the_port(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLESHIP_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(launch, "_ANSWER_SECONDS", 0.05)
    monkeypatch.setattr(launch, "_START_SECONDS", 0)
    with data_folder.first_copy(), socket.create_server(("127.0.0.1", 0)) as silent:
        remember(tmp_path, port := silent.getsockname()[1])
        with pytest.raises(Refusal, match="does not answer"):
            launch.play(Options(browser=False))
    assert data_folder.remembered_port() == port


def test_a_server_on_other_games_is_no_copy(server, tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLESHIP_DATA", str(tmp_path))
    assert not launch._is_our_copy(server.port)
    monkeypatch.setenv("BATTLESHIP_DATA", str(server.folder))
    assert launch._is_our_copy(server.port)


def test_serve_says_when_its_port_is_taken(server, tmp_path):
    done = run(tmp_path, "serve", "--no-browser", "--port", server.port)
    assert done.returncode == 1
    assert f"Port {server.port} is in use" in done.stderr


@pytest.mark.parametrize("url", ["example.org", "ftp://x", "http://", "http://x:y", "http://x/#a"])
def test_a_public_url_must_be_a_pages_address(url):
    with pytest.raises(Refusal, match="not a page's address"):
        launch.play(Options(public_url=url, browser=False))


def test_prune_takes_only_what_it_is_told_to_even_from_a_running_server(own_server, tmp_path):
    (over, _), (unfinished, _) = own_server.battle(), own_server.battle()
    over.play("resign")

    def prune(*flags):
        said = run(tmp_path, "prune", "--database", own_server.database, "--older-than", *flags)
        return [int(count) for count in re.findall(r"\d+", said.stdout)]

    assert prune(1, "--yes", "--unfinished") == [0]
    assert prune(0, "--unfinished") == [2]
    assert over.view()["over"]
    assert prune(0, "--yes") == [1, 1]
    eventually(lambda: over.request("GET").is_error)
    assert refusal(over.request("GET")) == (404, "no-game")
    assert unfinished.play("A1")["player"] == 0
