"""Firefox and WebKitGTK as they are packaged, which Playwright cannot drive.

Both take WebDriver's commands: Firefox over its own socket, Marionette, and WebKit over HTTP.
"""

import base64
import json
import os
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psutil

from tests.serving import PATIENCE, eventually, free_port

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
LOOPBACK_ONLY = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.startup.page": 0,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
_ROUTES = {
    "Navigate": "POST url",
    "SetWindowRect": "POST window/rect",
    "ExecuteScript": "POST execute/sync",
    "ElementClick": "POST element/{id}/click",
    "ElementSendKeys": "POST element/{id}/value",
    "TakeScreenshot": "GET screenshot",
}


class Refused(Exception):
    """The browser would not carry out a command."""


class Window:
    def __init__(self, command):
        self.command = command

    def run(self, script, *arguments):
        return self.command("ExecuteScript", script=script, args=arguments)

    def find(self, selector, text=""):
        """Wait for an element in sight that holds `text`, and give its id."""
        script = """return [...document.querySelectorAll(arguments[0])].find(
            (each) => each.getClientRects().length && each.textContent.includes(arguments[1]))"""
        return eventually(lambda: self.run(script, selector, text), f"{selector} {text}")[ELEMENT]

    def click(self, selector, text=""):
        """A control that has only just arrived takes no press, so it is tried until it does."""

        def clicked():
            with suppress(Refused):
                self.command("ElementClick", id=self.find(f"{selector}:not([data-settling])", text))
                return True

        eventually(clicked, f"a click on {selector} {text}")

    def type(self, selector, keys):
        self.command("ElementSendKeys", id=self.find(selector), text=keys)

    def screenshot(self):
        return base64.b64decode(self.command("TakeScreenshot", full=False))


@contextmanager
def _running(command, port, **environment):
    def connect():
        assert process.poll() is None, f"{command[0]} stopped"
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE)

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | environment, **quiet) as process:
        try:
            with eventually(connect, f"{command[0]} to start") as connection:
                yield connection
        finally:
            # The program may be only a script that starts the browser.
            with suppress(psutil.NoSuchProcess):
                for child in psutil.Process(process.pid).children():
                    child.terminate()
            process.terminate()


@contextmanager
def firefox(program, profile):
    port = free_port()
    preferences = {**LOOPBACK_ONLY, "marionette.port": port, "ui.prefersReducedMotion": 1}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (profile / "user.js").write_text("\n".join(lines))
    start = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with (
        _running(start, port, HOME=str(profile), MOZ_DISABLE_NONLOCAL_CONNECTIONS="1") as link,
        link.makefile("rb") as answers,
    ):

        def read():
            length = b""
            while (byte := answers.read(1)) != b":":
                assert byte, "Firefox hung up"
                length += byte
            return json.loads(answers.read(int(length)))

        def command(name, **body):
            message = json.dumps([0, 0, f"WebDriver:{name}", body]).encode()
            link.sendall(b"%d:%s" % (len(message), message))
            _, _, error, answer = read()
            if error:
                raise Refused(error["message"])
            return answer.get("value")

        read()
        command("NewSession")
        yield Window(command)


@contextmanager
def webkit(program, profile):
    """It needs a screen, such as `xvfb-run` gives."""
    port = free_port()
    with (
        _running([program, f"--port={port}"], port, HOME=str(profile)),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        ) as http,
    ):
        session = http.post("session", json={"capabilities": {}}).json()["value"]["sessionId"]

        def command(name, **body):
            method, route = _ROUTES[name].format(**body).split()
            answer = http.request(method, f"session/{session}/{route}", json=body)
            if answer.is_error:
                raise Refused(answer.text)
            return answer.json()["value"]

        try:
            yield Window(command)
        finally:
            http.delete(f"session/{session}")
