"""Ids and secrets. A secret is stored only as its digest, or sealed with another."""

import base64
import hashlib
import hmac
import re
import secrets

from battleship.match import Seat

CHANCE = secrets.SystemRandom()
"""For ids, salts and lots."""

_ID = re.compile(r"[A-Za-z0-9]{1,32}")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    """No key may be over 64 bytes: HMAC would then use its SHA-256, which is what is stored."""
    return _TOKEN.fullmatch(text) is not None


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


def daily_seat(key: str, day: str) -> tuple[str, str]:
    """The id and the token of a player's one game on that date."""
    token = _derive(key, f"daily {day}")
    return digest(_derive(token, "game"))[:16], token


def seal(key: str, name: str, text: str) -> str:
    """Text that only the key can read, since it may hold a token. This is a stored format.

    It is a stream cipher, SHAKE-256 seeded by an HMAC, in which the name is the nonce: so one key
    must never store two texts under one name. It guards against reading the database, not writing
    it: whoever can write there can take any seat by changing its digest.
    """
    return base64.b64encode(_masked(key, name, text.encode())).decode()


def unseal(key: str, name: str, sealed: str) -> str:
    return _masked(key, name, base64.b64decode(sealed)).decode()


def digest(secret: str) -> str:
    """The secrets are long and random, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _masked(key: str, name: str, data: bytes) -> bytes:
    mask = hashlib.shake_256(_derive(key, f"seal {name}").encode()).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))


def _derive(secret: str, purpose: str) -> str:
    derived = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(derived[:24]).decode()
