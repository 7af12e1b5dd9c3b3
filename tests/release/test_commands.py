"""The commands, their flags, and the keys of the files that they write."""

import csv
import json
import re

import pytest

from tests.command import run
from tests.release.support import RULE_SETS, assert_kept, frozen, printed

COMMANDS = ["", "serve", "play", "rules", "replay", "verify", "sheet", "lab", "arena", "prune"]


def flags(command):
    """For each flag in its help, whether it takes a value."""
    options = printed(*command.split(), "--help").partition("Options:")[2]
    rows = re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*)( \S+)?", options, re.MULTILINE)
    return {flag: bool(value) for names, value in rows for flag in re.findall(r"-[\w-]+", names)}


def shape(value):
    """Its keys and types. The figures themselves follow the computer's strength."""
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items()}
    if isinstance(value, list):
        return [shape(item) for item in value[:1]]
    return "number" if type(value) in (int, float) else type(value).__name__


def files_written(folder):
    rules, small = RULE_SETS["last-chance"], ("--games", 2, "--workers", 1)
    study = "--level", "easy", "--worth", "--fleets", "--json", "lab.json", "--csv", "lab.csv"
    assert run(folder, "lab", rules, *small, *study).returncode == 0
    contest = "easy", "easy", "--rules", rules, "--json", "arena.json"
    assert run(folder, "arena", *contest, *small).returncode == 0
    lab, arena, sheet = (
        (folder / name).read_text(encoding="utf-8")
        for name in ("lab.json", "arena.json", "lab.csv")
    )
    return {
        "lab": shape([each | {"turn_counts": {}} for each in json.loads(lab)]),
        "arena": shape([each | {"against": {}} for each in json.loads(arena)]),
        "columns": dict.fromkeys(next(csv.reader(sheet.splitlines()))),
    }


def freeze(server):
    return {name: flags(name) for name in COMMANDS} | {"files": files_written(server.folder)}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_keeps_its_flags(command):
    assert_kept(flags(command), frozen("commands")[command], f"battleship {command}")


def test_the_lab_and_the_arena_write_the_same_keys(tmp_path):
    assert_kept(files_written(tmp_path), frozen("commands")["files"])
