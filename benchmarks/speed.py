"""How quick sftui is in a pseudo-terminal, as ratios to a bare Textual app in the same run.

Prints a Markdown table, and exits with status 1 if a ratio is over its limit.
"""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

from long_adventure import write_adventure
from ptytime import Terminal

import sftui

HERE = Path(__file__).parent
BARE = [sys.executable, str(HERE / "bare_app.py")]
SFTUI = [sys.executable, "-m", "sftui"]
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
LENGTHS = (3_000, 30_000)
DUELS = 4_000
IDLE = 5
Measure = Callable[[], float]


class Row(NamedTuple):
    what: str
    figures: Sequence[float]
    beside: Sequence[float]
    """One for each figure, measured next to it."""
    limit: float
    unit: str = "ms"

    @property
    def ratio(self) -> float:
        """Taken pair by pair, so that a machine whose speed drifts does not tilt it."""
        return median(a / b for a, b in zip(self.figures, self.beside, strict=True))

    @property
    def holds(self) -> bool:
        return self.ratio <= self.limit

    def __str__(self) -> str:
        scale = {"ms": 1000, "MB": 1e-6}[self.unit]
        amounts = (median(each) * scale for each in (self.figures, self.beside))
        figure, beside = (f"{each:,.{int(each < 100)}f} {self.unit}" for each in amounts)
        ratio = f"{self.ratio:.{2 if self.limit > 0.1 else 4}f}×" + ("" if self.holds else " OVER")
        return f"| {self.what} | {figure} | {beside} | {ratio} | {self.limit}× |"


def first_frame(argv: list[str], marker: str) -> float:
    with Terminal(argv) as terminal:
        return terminal.wait_for(marker)


def whole_run(*arguments: str) -> float:
    with Terminal([*SFTUI, *arguments]) as terminal:
        return terminal.wait_for_end()


bare_start = partial(first_frame, BARE, "keys:")


def in_turns(runs: int, *measures: Measure) -> list[tuple[float, ...]]:
    """So many figures of each, after a warm-up. They take turns."""
    rounds = [[measure() for measure in measures] for _ in range(runs + 1)]
    return list(zip(*rounds[1:], strict=True))


def made(name: str, *sizes: int) -> str:
    """A session or a chronicle. Another process makes it, so that this one stays small."""
    if not Path(name).exists():
        maker = [sys.executable, str(HERE / "long_session.py"), name, *map(str, sizes)]
        subprocess.run(maker, check=True)
    return name


def play(events: int) -> list[str]:
    """The command that reopens a fresh copy of a long session."""
    return [*SFTUI, "play", shutil.copy(made(f"{events}.toml", events), f"play-{events}.toml")]


def start(runs: int) -> Iterator[Row]:
    bare, english, portuguese = in_turns(
        runs,
        bare_start,
        partial(first_frame, [*SFTUI, "demo"], "CARD"),
        partial(first_frame, [*SFTUI, "--language", "pt_BR", "demo"], "CARTA"),
    )
    yield Row("First frame of the demo", english, bare, 1.4)
    yield Row("The same in Portuguese", portuguese, bare, 1.4)


def reopen(runs: int) -> Iterator[Row]:
    sessions = (partial(first_frame, play(events), "CARD") for events in LENGTHS)
    bare, short, long = in_turns(runs, bare_start, *sessions)
    yield Row("Reopening a session of 3,000 events", short, bare, 1.5)
    yield Row("Reopening a session of 30,000 events", long, bare, 2)


def adventure(runs: int) -> Iterator[Row]:
    def opening() -> float:
        Path("night.toml").unlink(missing_ok=True)
        return first_frame([*SFTUI, "play", "night.toml", "long.md"], "Scene 1")

    write_adventure(Path("long.md"), 200)
    bare, opened = in_turns(runs, bare_start, opening)
    yield Row("Opening an adventure of 200 scenes", opened, bare, 2)


def commands(runs: int) -> Iterator[Row]:
    limits = {"--help": 0.4, "roll 6": 0.4, "cards marisol": 0.6}
    bare, *times = in_turns(runs, bare_start, *(partial(whole_run, *c.split()) for c in limits))
    for (command, limit), seconds in zip(limits.items(), times, strict=True):
        yield Row(f"`sftui {command}`", seconds, bare, limit)


class Table:
    """A long session, open at the first card of a fight of eleven."""

    def __init__(self, stack: ExitStack, argv: list[str]) -> None:
        self.file, self.terminal = Path(argv[-1]), opened(stack, argv, "CARD")

    def saved(self, *keys: str) -> float:
        """The time of the first of these keys to add to the session file."""
        for key in keys:
            before = self.file.stat().st_size
            seconds = self.terminal.press_to_first_frame(key)
            if self.file.stat().st_size > before:
                return seconds
        raise RuntimeError(f"none of {keys} was saved")

    def answer(self) -> float:
        """The default, or at a card, Fierce."""
        return self.saved("\r", "d")

    def undo(self) -> float:
        seconds = self.saved("u")
        self.saved("U")
        return seconds


def opened(stack: ExitStack, argv: list[str], marker: str) -> Terminal:
    terminal = stack.enter_context(Terminal(argv))
    terminal.wait_for(marker)
    terminal.settle()
    return terminal


def cursor(runs: int) -> Iterator[Row]:
    with ExitStack() as stack:
        key = partial(opened(stack, BARE, "keys:").press, "x")
        table = Table(stack, play(LENGTHS[0]))
        press = table.terminal.press
        bare, hand = in_turns(4 * runs, key, partial(press, DOWN))
        yield Row("Moving the cursor in the hand", hand, bare, 2)
        for _ in range(6):  # five fighters' cards and the thugs' lead to the first move
            table.saved("d")
        arrows = cycle((UP, RIGHT, DOWN, LEFT))
        bare, step = in_turns(4 * runs, key, lambda: press(next(arrows)))
        yield Row("Moving the cursor on the map", step, bare, 2)


def answers(runs: int) -> Iterator[Row]:
    with ExitStack() as stack:
        key = partial(opened(stack, BARE, "keys:").press, "x")
        short, long = (Table(stack, play(events)) for events in LENGTHS)
        bare, answer, late_answer, undo, late_undo = in_turns(
            4 * runs, key, short.answer, long.answer, short.undo, long.undo
        )
    yield Row("An answer with eleven fighters, synced and redrawn", answer, bare, 3.5)
    yield Row("An undo, likewise", undo, bare, 3.5)
    # "No slower", give or take what two runs of the same thing differ by.
    yield Row("An answer at 30,000 events, beside one at 3,000", late_answer, answer, 1.1)
    yield Row("An undo at 30,000 events, beside one at 3,000", late_undo, undo, 1.1)


def against(revision: str, runs: int) -> Iterator[Row]:
    """The same answers, in turns, here and in an earlier version, which also makes the session."""
    Path("then").mkdir()
    tree = subprocess.check_output(["git", "-C", str(HERE.parent), "archive", revision])
    subprocess.run(["tar", "-xC", "then"], input=tree, check=True)
    compileall.compile_dir("then/sftui", quiet=1)
    in_then = ["env", f"PYTHONPATH={Path('then').resolve()}"]
    maker = [sys.executable, "then/benchmarks/long_session.py", "then.toml", str(LENGTHS[0])]
    subprocess.run([*in_then, *maker], check=True)
    shutil.copy("then.toml", "now.toml")
    with ExitStack() as stack:
        then = Table(stack, [*in_then, *SFTUI, "play", "then.toml"])
        now = Table(stack, [*SFTUI, "play", "now.toml"])
        before, answer = in_turns(4 * runs, then.answer, now.answer)
    yield Row(f"An answer with eleven fighters, beside the same at {revision}", answer, before, 1.1)


def idle(_runs: int) -> Iterator[Row]:
    """Textual itself wakes now and then, so "none" is given as a share of the time that passes."""
    write_adventure(Path("short.md"), 5)
    screens = {
        "the demo": ([*SFTUI, "demo"], "CARD"),
        "a fight of eleven": (play(LENGTHS[0]), "CARD"),
        "home": (SFTUI, "What now?"),
        "a scene, which follows its file": ([*SFTUI, "play", "idle.toml", "short.md"], "Scene 1"),
        "`sftui watch`, which follows its file": ([*SFTUI, "watch", play(LENGTHS[0])[-1]], "LIVE"),
    }
    for name, program in {"the bare app": (BARE, "keys:"), **screens}.items():
        with ExitStack() as stack:
            terminal = opened(stack, *program)
            terminal.settle(3)
            used = terminal.processor_time(IDLE)
        yield Row(f"Processor time of {name}, beside the wait", [used], [IDLE], 0.01)


def memory(_runs: int) -> Iterator[Row]:
    def peak(argv: list[str], marker: str) -> list[int]:
        with ExitStack() as stack:
            terminal = opened(stack, argv, marker)
            for key in "dduU":
                terminal.press(key)
        return [terminal.peak_bytes]

    first_frame(SFTUI, "What now?")  # home makes a chronicle, and reading one takes memory
    bare = peak(BARE, "keys:")
    for events in LENGTHS:
        yield Row(f"Peak memory at {events:,} events", peak(play(events), "CARD"), bare, 1.75, "MB")


def chronicle(runs: int) -> Iterator[Row]:
    def to_the_roster(folder: str) -> float:
        with Terminal([*SFTUI, "--chronicle", folder]) as terminal:
            opening = terminal.wait_for("What now?")
            terminal.settle(0.2)
            return opening + terminal.press("v")

    folders = made("empty", 0, 0), made("full", 300, 100)
    homes = (partial(first_frame, [*SFTUI, "--chronicle", f], "What now?") for f in folders)
    empty, full = in_turns(runs, *homes)
    yield Row("Opening 300 characters and 100 sessions, beside an empty chronicle", full, empty, 2)
    empty, full = in_turns(runs, *(partial(to_the_roster, folder) for folder in folders))
    yield Row("The same, and on to the roster, which reads every sheet", full, empty, 2)


def long_chronicle(runs: int) -> Iterator[Row]:
    def opening(folder: str, *, has_index: bool = True) -> float:
        if not has_index:
            shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)
        return first_frame([*SFTUI, "--chronicle", folder], "What now?")

    empty, long = made("empty", 0, 0), made("long", 300, 1000)
    bare, full = in_turns(runs, partial(opening, empty), partial(opening, long))
    yield Row("Opening 300 characters and 1,000 sessions, beside an empty chronicle", full, bare, 3)
    cold = partial(opening, long, has_index=False)
    bare, full = in_turns(runs, partial(opening, empty), cold)
    yield Row("The same with no index, which is then built behind the menu", full, bare, 3)


def duels(runs: int) -> Iterator[Row]:
    for pair in ("Marisol", "Bogdan"), ("Kestrel", "Odile"), ("Ansa", "Halloo"):
        bare, times = [], []
        for _ in range(max(1, runs // 3)):
            bare += [median(*in_turns(3, bare_start))]
            times += [whole_run("simulate", *pair, "--fights", str(DUELS), "--seed", "1")]
        what = f"{DUELS:,} duels of {' and '.join(pair)}, on {os.cpu_count()} cores"
        yield Row(what, times, bare, 15)


GROUPS = {
    group.__name__: group
    for group in (
        start,
        reopen,
        adventure,
        commands,
        cursor,
        answers,
        idle,
        memory,
        chronicle,
        long_chronicle,
        duels,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)} (default: all)")
    parser.add_argument("--runs", type=int, default=11, help="starts to take the median of")
    parser.add_argument("--against", metavar="REVISION", help="compare an answer with git's")
    asked = parser.parse_args()
    if unknown := [name for name in asked.groups if name not in GROUPS]:
        parser.error(f"there is no group {unknown[0]}; there are {', '.join(GROUPS)}")
    if asked.runs < 1:
        parser.error("--runs is at least 1")
    compileall.compile_dir(Path(sftui.__file__).parent, quiet=1)  # as an install does
    print("| What | sftui | Beside | Ratio | At most |\n|---|---|---|---|---|")
    all_hold = True
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in ("SFTUI_CHRONICLE", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"):
            os.environ[name] = str(Path(folder, name.lower()))
        os.environ["SFTUI_LANGUAGE"] = "en"  # the screens are known by their words
        groups = [GROUPS[name] for name in asked.groups or ([] if asked.against else GROUPS)]
        for group in [*groups, *([partial(against, asked.against)] if asked.against else [])]:
            for row in group(asked.runs):
                print(row, flush=True)
                all_hold &= row.holds
    sys.exit(not all_hold)


if __name__ == "__main__":
    main()
