"""How the host has asked for the server to be run."""

from typing import NamedTuple


class Options(NamedTuple):
    lan: bool = False
    lan_address: str | None = None
    online: bool = False
    public_url: str | None = None
    lobby: bool = False
    browser: bool = True
    rate_limit: bool = True
