"""What is sealed in a database must open for ever, and only with its key."""

import pytest

from battleship.server.games import keys

KEY, TEXT = "k" * 43, '{"name": "Крейсер"}'
SEALED = "C37PDOac0IzDwYlxlvBq1duOqUoUbBlpCv4="


def test_a_stored_seal_still_opens():
    assert keys.unseal(KEY, "heir", SEALED) == TEXT


@pytest.mark.parametrize(
    ("key", "name"), [("j" * 43, "heir"), (keys.digest(KEY), "heir"), (KEY, keys.digest(TEXT))]
)
def test_another_key_or_name_gives_another_mask(key, name):
    sealed = keys.seal(key, name, TEXT)
    assert sealed != SEALED
    assert keys.unseal(key, name, sealed) == TEXT


def test_no_key_is_long_enough_for_hmac_to_use_its_stored_digest():
    assert keys.is_token(keys.new_token())
    assert not keys.is_token("k" * 65)
