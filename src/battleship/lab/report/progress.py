"""Watching a run from a terminal, or through a pipe, until it ends or Ctrl-C is pressed."""

import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from battleship.lab.report.terminal import plain
from battleship.lab.run.schedule import Run, Runner
from battleship.text import percent, t

_REDRAW_SECONDS = 0.5
_FIRST_LOG_SECONDS, _LONGEST_SILENCE = 2, 60
_UNBROKEN = 1000


def console(*, stderr: bool = False) -> Console:
    """Through a pipe no line is broken, so that a name or a reason can be searched for."""
    made = Console(stderr=stderr, highlight=False)
    if not made.is_terminal and "COLUMNS" not in os.environ:
        made.width = _UNBROKEN
    return made


def watch(
    run: Run, runner: Runner, so_far: Callable[[], RenderableType], interrupted: list[int]
) -> None:
    """Play the run, showing a bar and `so_far` on standard error."""
    screen = console(stderr=True)
    bar = Progress(BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    starting = plain(t("Starting. The very first run takes longer, to compile the computer."))
    task = bar.add_task("", total=run.total)
    due = time.monotonic() + (0 if screen.is_interactive else _FIRST_LOG_SECONDS)
    pause: float = _FIRST_LOG_SECONDS

    def go_on() -> bool:
        nonlocal due, pause
        if (now := time.monotonic()) >= due:
            bar.update(task, completed=run.done)
            if screen.is_interactive:
                live.update(Group(bar, so_far() if run.done else starting), refresh=True)
                due = now + _REDRAW_SECONDS
            elif run.done:
                played = plain(
                    t("{share} played", share=percent(100 * run.done // run.total / 100))
                )
                screen.print(played, so_far(), "", sep="\n")
                pause = min(2 * pause, _LONGEST_SILENCE)
                due = now + pause
        return not interrupted

    if not screen.is_interactive:
        screen.print(starting)
    live = Live(console=screen, auto_refresh=False, transient=True, redirect_stdout=False)
    with live:
        run.play(runner, go_on)


@contextmanager
def noting_interrupts() -> Iterator[list[int]]:
    """A signal is only noted, since an exception could leave a game half counted."""
    noted: list[int] = []
    handled = (signal.SIGINT, signal.SIGTERM) if current_thread() is main_thread() else ()
    before = [signal.signal(each, lambda number, _: noted.append(number)) for each in handled]
    try:
        yield noted
    finally:
        for each, handler in zip(handled, before, strict=True):
            signal.signal(each, handler)
