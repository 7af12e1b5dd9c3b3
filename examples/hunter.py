"""A bot: it bombs beside its hits, and at random when there is nothing to follow up.

battleship arena examples.hunter:Hunter easy --rules classic
"""

from random import Random


class Hunter:
    def __init__(self, seed=None):
        self.rng = Random(seed)

    def deploy(self, rules):
        return rules.random_fleet(self.rng)

    def choose(self, view):
        hits = [place(name) for name in view.to_dict()["sides"][1 - view.you]["hits"]]

        def promise(name):
            x, y = place(name)
            return any(abs(x - u) + abs(y - v) == 1 for u, v in hits), self.rng.random()

        best = sorted(view.unbombed, key=promise, reverse=True)
        return "bomb " + " ".join(best[: view.bombs])  # more than one in a salvo


def place(name):
    """B7 is (1, 6)."""
    return ord(name[0]) - ord("A"), int(name[1:]) - 1
