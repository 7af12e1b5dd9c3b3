"""A stand-in for Cloudflare's `cloudflared`, on loopback. No test runs the real program.

It takes the same arguments, answers on the metrics port, has a new name at each start, and drops
server-sent events. It forwards bytes and adds no header, which is the worst case for the guards.
"""

import asyncio
import json
import os
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit


class StandIn:
    """Puts it alone on PATH, for this process and those that it starts."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        folder.mkdir()
        command = f'"{sys.executable}" -I "{__file__}" "{folder}"'
        if os.name == "nt":
            (folder / "cloudflared.cmd").write_text(f"@{command} %*\n")
        else:
            (folder / "cloudflared").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            (folder / "cloudflared").chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))

    def uninstall(self):
        for program in self.folder.glob("cloudflared*"):
            program.unlink()

    def behave(self, how):
        """`well`; `unready`, which can be changed as it runs; or `refuse`, to exit at its start."""
        (self.folder / "how.new").write_text(how)
        (self.folder / "how.new").replace(self.folder / "how")

    @property
    def runs(self):
        """The `pid`, `arguments`, `port` and `hostname` of each start."""
        with suppress(FileNotFoundError):
            return [json.loads(run) for run in (self.folder / "runs").read_text().splitlines()]
        return []


async def _pump(reader, writer):
    with suppress(OSError):
        while (data := await reader.read(65536)) and b"type: text/event-stream" not in data:
            writer.write(data)
            await writer.drain()
    writer.close()


async def _main(folder, arguments):
    def how():
        return (folder / "how").read_text() if (folder / "how").exists() else "well"

    async def forward(reader, writer):
        from_origin, to_origin = await asyncio.open_connection("127.0.0.1", origin.port)
        await asyncio.gather(_pump(reader, to_origin), _pump(from_origin, writer))

    async def report(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        status = 503 if path == b"/ready" and how() == "unready" else 200
        body = json.dumps({"hostname": hostname} if path == b"/quicktunnel" else {})
        writer.write(f"HTTP/1.0 {status} -\r\n\r\n{body}".encode())
        writer.close()

    if how() == "refuse":
        sys.exit("failed to request quick Tunnel: no such host")
    origin = urlsplit(arguments[arguments.index("--url") + 1])
    metrics = urlsplit(f"//{arguments[arguments.index('--metrics') + 1]}")
    secure = None
    if (folder / "edge.pem").exists():
        secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        secure.load_cert_chain(folder / "edge.pem")
    edge = await asyncio.start_server(forward, "127.0.0.1", 0, ssl=secure)
    port = edge.sockets[0].getsockname()[1]
    hostname = f"stand-in-{os.getpid()}.localhost:{port}"
    run = {"pid": os.getpid(), "arguments": arguments, "port": port, "hostname": hostname}
    with (folder / "runs").open("a") as runs:
        runs.write(json.dumps(run) + "\n")
    await (await asyncio.start_server(report, "127.0.0.1", metrics.port)).serve_forever()


if __name__ == "__main__":
    asyncio.run(_main(Path(sys.argv[1]), sys.argv[2:]))
