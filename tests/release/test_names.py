"""The public names, and every call that their signatures allowed."""

import inspect
from pkgutil import resolve_name

import pytest

from battleship import Computer, Game, Record, Refusal, Rules
from tests.release.support import frozen

CALLABLES = {
    "battleship:Rules": ".load .from_toml .from_dict .to_toml .to_dict .check_fleet .random_fleet",
    "battleship:Fleet": ".parse",
    "battleship:Game": "() .play .read .view .copy",
    "battleship:View": ".options .read .to_dict .from_dict",
    "battleship:Computer": "() .deploy .choose",
    "battleship:Record": "() .load .parse",
    "battleship.env:env": "()",
    "battleship.env:BattleshipEnv": "() .reset .step .observe .render .notation .split .view",
}
UNDOCUMENTED = {"search", "without"}
FLEET = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"


def parameters(path):
    """Each one's name, kind and default, in order."""
    return [
        [
            each.name,
            each.kind.name,
            "required" if each.default is each.empty else repr(each.default),
        ]
        for each in inspect.signature(resolve_name(path)).parameters.values()
        if each.name not in UNDOCUMENTED
    ]


def paths():
    return [
        home + member.removeprefix("()")
        for home, members in CALLABLES.items()
        for member in members.split()
    ]


def freeze(_server):
    return {path: parameters(path) for path in paths()}


@pytest.mark.parametrize("path", paths())
def test_a_signature_has_only_gained_optional_parameters(path):
    release, today = frozen("names")[path], parameters(path)
    assert today[: len(release)] == release
    assert all(default != "required" for _, _, default in today[len(release) :])


def test_the_exported_names():
    import battleship
    import battleship.env

    names = {"Action", "Computer", "Fleet", "Game", "Record", "Refusal", "Report", "Rules", "View"}
    assert names <= set(battleship.__all__)
    assert all(getattr(battleship, name) for name in names)
    assert {"BattleshipEnv", "env"} <= set(battleship.env.__all__)


def test_values_have_their_public_types():
    from battleship import Action, Fleet, Report, View

    rules, computer = Rules.load("classic"), Computer("easy", 1)
    game = Game(rules, computer.deploy(rules), Fleet.parse(FLEET))
    report = game.play(computer.choose(game.view(0)))
    assert isinstance(report, Report)
    assert isinstance(report.action, Action)
    assert isinstance(game.read("B2"), Action)
    assert isinstance(game.view(None), View)
    assert all(isinstance(fleet, Fleet) for fleet in game.fleets)
    record = Record(game, ("Ana", "Ben"), ("salt", "pepper"))
    assert (record.game, record.names, record.salts) == (game, ("Ana", "Ben"), ("salt", "pepper"))


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("bad-rules", lambda: Rules.load("no such preset")),
        ("bad-rules", lambda: Rules.from_toml("[board]\nwidht = 12")),
        ("bad-fleet", lambda: Rules.load("classic").check_fleet("A1-B1")),
        ("bad-record", lambda: Record.parse("Dear diary")),
        ("bad-view", lambda: resolve_name("battleship:View").from_dict({})),
        ("bad-level", lambda: Computer("grandmaster")),
    ],
)
def test_a_refusal_is_a_value_error_with_a_code(code, attempt):
    with pytest.raises(ValueError, match=r"\w") as raised:
        attempt()
    refusal = raised.value
    assert isinstance(refusal, Refusal)
    assert (refusal.code, refusal.message) == (code, str(refusal))
    assert all(isinstance(each, str) for each in refusal.suggestions)
