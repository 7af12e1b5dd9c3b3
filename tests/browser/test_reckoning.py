"""What the page works out for itself, against Python's answer."""

import hashlib


def test_sha256_is_right_at_every_block_boundary(visit):
    texts = ["x" * length for length in range(200)] + ["añil ⚓ 海"]
    digests = visit().evaluate(
        "async texts => texts.map((await import('./screens/game/sha256.js')).sha256)", texts
    )
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]
