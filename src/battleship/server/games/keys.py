"""Ids and secrets. Only a secret's digest is ever stored."""

import base64
import hashlib
import hmac
import re
import secrets

from battleship.match import Seat

CHANCE = secrets.SystemRandom()
"""For ids, salts and lots."""

_ID = re.compile(r"[A-Za-z0-9]{1,32}")


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def seat_for(name: str, token: str) -> Seat:
    return Seat(name=name, token=digest(token), watch=digest(watch_key(token)))


def invite_key(token: str, game: str = "", earlier: int = 0) -> str:
    """Derived, so that the host can be told it again although it is not stored.

    `earlier` is how many guests the game has had before. A token lasts through rematches, so an
    invitation after the first names its game.
    """
    return _derive(token, f"invite {game} {earlier}" if earlier else "invite")


def watch_key(token: str) -> str:
    return _derive(token, "watch")


def guest_token(invite: str, retry: str) -> str:
    """The same for the same `retry`, so that a guest whose answer was lost can ask again."""
    return _derive(retry, f"guest {invite}")


def digest(secret: str) -> str:
    """The secrets are long and random, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _derive(secret: str, purpose: str) -> str:
    derived = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(derived[:24]).decode()
