"""How quick the search and the histories are, over sessions of 3,000 events each.

The method and the table are those of speed.py. It exits with status 1 if a ratio is over its limit.
"""

import argparse
import compileall
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

from ptytime import Terminal
from speed import SFTUI, Row, bare_start, in_turns, made, whole_run

import sftui

CHARACTERS = 40
COMMANDS = (
    ("search", "dizzy"),
    ("search", "marisol", "--json"),
    ("history", "Marisol"),
)
"""Marisol is in a brawl in every session, and in a tenth of the lines."""
RUB_OUT = "\x7f"
BETWEEN_KEYS = 0.05
PATIENCE = 10
"""Seconds allowed for each session to be read."""


def no_index() -> None:
    shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)


def searching(terminal: Terminal) -> Terminal:
    terminal.wait_for("What now?")
    terminal.press_for("/", "any words:")
    return terminal


def first_time(folder: str, sessions: int) -> tuple[float, list[float]]:
    """How long the index takes to build behind the search, and each key that is typed meanwhile."""
    no_index()
    keys, waits = cycle((("q", ": zq▏"), (RUB_OUT, ": z▏"))), []
    cache, began = Path(os.environ["XDG_CACHE_HOME"]), time.perf_counter()
    with Terminal([*SFTUI, "--chronicle", folder]) as terminal:
        searching(terminal).press_for("z", ": z▏")
        while len([*cache.glob("*/memory-*/[!.]*")]) < sessions:
            if time.perf_counter() - began > PATIENCE * sessions:
                raise TimeoutError("the index is not being built")
            waits.append(terminal.press_for(*next(keys)))
            time.sleep(BETWEEN_KEYS)
    return time.perf_counter() - began, waits


def on_screen(folder: str) -> float:
    """From `/`, in a program that has just started, to when someone was last seen."""
    with Terminal([*SFTUI, "--chronicle", folder]) as terminal:
        terminal.wait_for("What now?")
        terminal.settle(0.2)
        return terminal.press_for("/marisol", "Last seen in session")


def rows(sessions: int, runs: int) -> Iterator[Row]:
    tenth = sessions // 10
    few, many = (made(f"nights-{number}", CHARACTERS, number) for number in (tenth, sessions))
    beside_a_tenth = f"{sessions:,} sessions, beside {tenth:,}"
    (short, _), (long, waits) = first_time(few, tenth), first_time(many, sessions)
    bare = median(*in_turns(runs, bare_start))
    yield Row(f"Building the index while typing: {beside_a_tenth}", [long], [short], 10)
    yield Row(f"The longest wait for any of those {len(waits)} keys", [max(waits)], [bare], 1)
    yield Row("The usual wait", [median(waits)], [bare], 0.25)
    for command in COMMANDS:
        measures = (partial(whole_run, "--chronicle", folder, *command) for folder in (few, many))
        starts, small, large = in_turns(runs, bare_start, *measures)
        yield Row(f"`sftui {' '.join(command)}`, {sessions:,} sessions", large, starts, 3)
        yield Row(f"The same: {beside_a_tenth}", large, small, 10)
    starts, large = in_turns(runs, bare_start, partial(on_screen, many))
    yield Row("On screen, from `/` to the hits of the first search", large, starts, 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=100, help="the limits are for 100")
    parser.add_argument("--runs", type=int, default=7, help="starts to take the median of")
    asked = parser.parse_args()
    if asked.runs < 1 or asked.sessions < 20:
        parser.error("--runs is at least 1, and --sessions at least 20")
    compileall.compile_dir(Path(sftui.__file__).parent, quiet=1)  # as an install does
    print("| What | sftui | Beside | Ratio | At most |\n|---|---|---|---|---|")
    all_hold = True
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in ("SFTUI_CHRONICLE", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"):
            os.environ[name] = str(Path(folder, name.lower()))
        for row in rows(asked.sessions, asked.runs):
            print(row, flush=True)
            all_hold &= row.holds
    sys.exit(not all_hold)


if __name__ == "__main__":
    main()
