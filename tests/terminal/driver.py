"""A pseudo-terminal, and the screen that a person would see in it."""

import sys
import time

import pexpect
import pyte
import pytest

from tests.command import COMMAND, environment_for


class Terminal:
    def __init__(self, folder, arguments, environment):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals.")
        colours = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self.screen)
        self.process = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *map(str, arguments)],
            env=environment_for(folder, **colours | environment),
            dimensions=(24, 80),
            encoding="utf-8",
        )

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    @property
    def cursor_line(self):
        return self.screen.display[self.screen.cursor.y].rstrip()

    def sees(self, text="", prompt=None):
        """Wait for this text on the screen and, if given, for exactly this on the cursor's line."""
        deadline = time.monotonic() + 60
        while text not in self.text or prompt not in (None, self.cursor_line):
            assert time.monotonic() < deadline, self.text
            try:
                self._stream.feed(self.process.read_nonblocking(65536, timeout=0.2))
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                pytest.fail(f"It ended before showing {text or prompt!r}:\n{self.text}")

    def types(self, keys):
        self.process.send(keys)

    def enters(self, line, then="", prompt="Your turn>"):
        self.types(f"{line}\r")
        self.sees(then, prompt)

    def square(self, name):
        """The three characters of an enemy square on the latest boards."""
        top = max(y for y, line in enumerate(self.screen.display) if line.startswith("Enemy wat"))
        x = 2 + 3 * (ord(name[0]) - ord("A"))
        return [self.screen.buffer[top + 1 + int(name[1:])][x + i] for i in range(3)]

    def exit_code(self):
        self.process.expect(pexpect.EOF, timeout=60)
        return self.process.wait()

    def close(self):
        self.process.close(force=True)
