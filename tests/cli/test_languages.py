"""Which language a command speaks. Commands run in this process, which is far quicker."""

import io
import plistlib
import re
import sys
from types import SimpleNamespace

import pytest
from rich.cells import cell_len
from typer.main import get_command

from battleship.cli import app, main, usage
from battleship.stdio import chosen_language, system
from battleship.text.languages import PSEUDO, available, load
from tests.disguises import english_in, ideographic

COMMANDS = list(get_command(app).commands)


@pytest.fixture
def command(monkeypatch, speak):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")

    def run(line, encoding="utf-8", **environment):
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in "12")
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            for name, value in environment.items():
                patch.setenv(name, value)
            patch.setattr(sys, "argv", ["battleship", *line.split()])
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            main()
        said, warned = (stream.buffer.getvalue().decode(encoding) for stream in (out, err))
        return SimpleNamespace(code=ended.value.code or 0, out=said, err=warned)

    return run


@pytest.mark.parametrize(
    ("line", "environment", "tag"),
    [
        ("rules", {}, "en"),
        ("rules", {"LANG": "ru_RU.UTF-8"}, "ru"),
        ("rules", {"LANG": "ru_RU.UTF-8", "LC_MESSAGES": "en_GB"}, "en"),
        ("rules", {"LC_ALL": "ru_UA", "LC_MESSAGES": "en_GB"}, "ru"),
        ("rules", {"LANGUAGE": "tlh:ru:en", "LC_ALL": "en_US"}, "ru"),
        ("rules", {"LANGUAGE": "tlh", "LANG": "ru_RU"}, "ru"),
        ("rules", {"LANGUAGE": "ru", "LC_ALL": "C"}, "en"),
        ("--language ru rules", {}, "ru"),
        ("rules --language=ru_RU list", {}, "ru"),
        ("rules --language русский", {}, "ru"),
        ("rules --language en", {"LANGUAGE": "ru"}, "en"),
        ("rules --cyrillic", {"LANGUAGE": "ru"}, "ru-x-letters"),
    ],
)
def test_the_flag_and_then_the_environment_choose(command, line, environment, tag):
    done = command(line, **environment)
    assert (done.code, chosen_language().tag) == (0, tag)
    assert ("secret navy" in done.out) == (tag == "en")


def test_with_nothing_in_the_environment_a_mac_s_own_setting_is_read(
    command, monkeypatch, tmp_path
):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(system.Path, "home", lambda: tmp_path)
    assert system.preferences() == []
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    settings = plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "en"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(settings)
    assert system.preferences() == ["zh-Hans-CN", "en"]


def test_and_so_is_that_of_windows(command, monkeypatch):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="win32"))
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0416)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system.preferences() == ["pt_BR"]


@pytest.mark.parametrize("line", ["rules --language klingon", "rules --language"])
def test_an_unknown_language_is_refused_with_the_known(command, line):
    done = command(line)
    assert (done.code, done.out) == (1, "")
    assert "ru (Русский)" in done.err and all(f"{code} (" in done.err for code in available())


def test_cyrillic_needs_russian(command):
    assert "--language ru" in command("rules --cyrillic").err


def test_a_rule_file_is_the_same_in_any_language(command):
    english = command("rules admiral --toml").out
    assert "[fleet" in english and command("rules admiral --toml --language ru").out == english


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_no_help_is_left_in_english(command, name):
    _usage, rest = command(f"{name} --help --language {PSEUDO}").out.split("\n\n", 1)
    rest = rest.splitlines()
    described = (re.sub(r"^  \S.*?  ", "", line) for line in rest)
    typed = {*available(), "hard"}
    assert "--language CODE" in "".join(rest) and english_in("\n".join(described)) <= typed


def test_help_in_chinese_fits_the_screen(command, monkeypatch, speak):
    speak(ideographic())
    monkeypatch.setattr(usage, "take_language", list)
    lines = command("lab --help", COLUMNS="60").out.splitlines()
    assert 50 < max(map(cell_len, lines)) <= 60
    assert not [line for line in lines if line.lstrip().startswith(("。", "，"))]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("pla", "There is no command pla. Did you mean “play”?"),
        ("--lam", "There is no option --lam. Did you mean “--lan”?"),
        ("play --sed 1", "There is no option --sed. Did you mean “--seed”?"),
        ("prune", "The command needs --older-than."),
        ("play --seed", "--seed needs a value."),
        ("play --resume=3", "--resume takes no value."),
        ("play a b", "This is more than it takes: b"),
        ("play --seed x", "--seed takes a whole number."),
        ("arena a --move-seconds x", "--move-seconds takes a number."),
        ("play --head-start 4", "--head-start can be at most 3."),
        ("play --head-start 0", "--head-start must be at least 1."),
        ("play --side z", "--side takes one of these: 'first', 'second'."),
        ("play --name Bo", "--name goes with --join."),
    ],
)
def test_a_mistake_on_the_line_is_told_in_the_reader_s_language(command, line, told):
    done = command(line)
    assert (done.code, done.err.splitlines()[0]) == (2, told)
    disguised = command(f"--language {PSEUDO} {line}").err.splitlines()[0]
    assert english_in(disguised) <= english_in(f"{line} play lan seed older-than first second join")


def test_a_console_without_the_alphabet_gets_english_and_files_do_not(command):
    done = command("rules tactical --language ru", encoding="cp1252")
    assert "cannot show the language ru" in done.err
    assert done.out == command("rules tactical", encoding="cp1252").out
    command("rules --language ru", encoding="cp1252")
    assert chosen_language() is load("ru")
    assert "флот" in command("rules tactical --language ru", encoding="koi8-r").out.lower()


def test_a_console_without_accents_gets_the_bare_letters(command, tmp_path):
    (file := tmp_path / "a.toml").write_text('name = "Große Bataille, été 海"', "utf-8")
    assert '"Grosse Bataille, ete ?" is valid.' in command(f"rules check {file}", "ascii").out
