"""Loading, compiling and caching the kernels."""

import os
import shutil
import subprocess
import sys

from numba.core.dispatcher import Dispatcher

from battleship import Computer, Game
from battleship.computer import coach, ready, warm_up
from battleship.computer.kernels import jit, narrow, outcomes, sampler, ships, truth
from battleship.computer.kernels.endgame import listing, playout, solver
from tests.house_rules import house_rules

CALLER = """
from callee import number
from jit import kernel

@kernel
def call():
    return number()

print(call(), len(call.stats.cache_hits))
"""
CALLEE = "from jit import helper\n\n@helper\ndef number():\n    return {}\n"


def python(*arguments, **environment):
    environment = {k: v for k, v in os.environ.items() if k != "NUMBA_CACHE_DIR"} | environment
    done = subprocess.run(
        [sys.executable, "-B", *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def toy_kernels(folder, number):
    if not (folder / "caller.py").exists():
        shutil.copy(jit.__file__, folder)
        (folder / "caller.py").write_text(CALLER)
    (folder / "callee.py").write_text(CALLEE.format(number))
    return str(folder / "caller.py")


def test_deploying_and_quick_moves_do_not_load_numba():
    script = """
import sys
from battleship import Computer, Game, Rules
from battleship.computer import LEVELS, ready
rules, computer = Rules.load("tactical"), Computer(LEVELS[-1])
game = Game(rules, computer.deploy(rules), computer.deploy(rules))
game.play(computer.choose_quickly(game.view(0)))
game.play(Computer("easy").choose(game.view(1)))
print(ready(), "numba" in sys.modules)
"""
    assert python("-c", script) == ["False", "False"]


def test_after_warming_up_nothing_is_left_to_compile():
    def compiled():
        modules = (narrow, outcomes, sampler, ships, truth, listing, playout, solver)
        found = [each for module in modules for each in vars(module).values()]
        kernels = [each for each in found if isinstance(each, Dispatcher)]
        return {k.__name__: len(k.signatures) for k in kernels if k.targetoptions.get("nogil")}

    warm_up()
    assert ready()
    before = compiled()
    for seed in range(12):
        rules, computer = house_rules(seed), Computer("hard", seed)
        game = Game(rules, *(computer.deploy(rules.side(player)) for player in (0, 1)))
        coach.advise(game.view(0))
        while not game.over:
            game.play(computer.choose(game.view(game.turn)))
    assert compiled() == before
    assert max(before.values()) == 1


def test_the_cache_is_used_until_a_callee_in_another_file_changes(tmp_path):
    assert python(toy_kernels(tmp_path, 1)) == ["1", "0"]
    assert python(toy_kernels(tmp_path, 1)) == ["1", "1"]
    assert python(toy_kernels(tmp_path, 2)) == ["2", "0"]


def test_kernels_work_with_nowhere_to_write_a_cache(tmp_path):
    # A file in the way stops a folder being made, even by root.
    blocked = tmp_path / "__pycache__"
    blocked.touch()
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"], str(blocked))
    assert python(toy_kernels(tmp_path, 3), **homes) == ["3", "0"]
