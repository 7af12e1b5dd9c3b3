"""Proof that no ship moved: a fleet's salted hash, shown before the first move."""

from hashlib import sha256

from battleship.board import Fleet


def fleet_hash(fleet: Fleet, salt: str) -> str:
    """SHA-256, in hex, of `<salt>:<fleet's notation>` as UTF-8."""
    return sha256(f"{salt}:{fleet}".encode()).hexdigest()
