"""How quickly the replay of a 30,000-event session jumps, as ratios to a step in the same run.

    python benchmarks/replay.py [SESSION.toml]

Each figure is from a key to the last byte of the repaint, on a pseudo-terminal. The exit status
is 1 if the median of any jump is over the limit.
"""

import statistics
import sys
import tempfile
from pathlib import Path
from random import Random

from long_session import write_session
from ptytime import Terminal

from sftui.rules.views.table_view import STORYTELLER
from sftui.session.telling.replay import Replay, load_timeline

EVENTS, ROUNDS, LIMIT = 30_000, 15, 3
RIGHT, LEFT, UP, DOWN, HOME, END = (f"\x1b[{letter}" for letter in "CDABHF")
STEP = "A step of one action"


def measure(path: Path, fights: int) -> tuple[float, dict[str, list[float]]]:
    """The kinds of key take turns, so that drift hits all alike."""
    times: dict[str, list[float]] = {}
    random = Random(1)
    with Terminal([sys.executable, "-m", "sftui", "replay", str(path)]) as terminal:

        def timed(what: str, *keys: str) -> None:
            times.setdefault(what, []).extend(terminal.press(key) for key in keys)

        opening = terminal.wait_for("REPLAY")
        terminal.settle()
        terminal.press("/takes")
        timed("The first search", "\r")
        for _ in range(ROUNDS):
            timed("To either end", HOME, END)
            terminal.press(f"gfight {random.randint(2, fights - 2)}:")
            timed("To a fight anywhere, from the list", "\r")
            timed("By a turn", DOWN, DOWN, UP)
            timed(STEP, RIGHT, RIGHT, RIGHT, LEFT)
            timed("To a knockout or a dizzy", "k", "d")
            timed("To a search hit", "n", "N")
            timed("By a fight", ">")
    return opening, times


def main(named: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(named[0] if named else f"{folder}/long.toml")
        if not named:
            write_session(path, EVENTS)
        replay = Replay(load_timeline(path)[0], STORYTELLER)
        opening, times = measure(path, len(replay.account.fights))
    (search,) = times.pop("The first search")
    step = statistics.median(times[STEP])
    print(f"{replay.length:,} events. First frame {opening:.2f} s, first search {search:.2f} s.\n")
    print("| Key | Median | Slowest | Ratio to a step | At most |\n|---|---|---|---|---|")
    for what, each in times.items():
        median, limit = statistics.median(each), "" if what == STEP else f"{LIMIT}×"
        figures = f"{median * 1000:.1f} ms | {max(each) * 1000:.1f} ms | {median / step:.2f}×"
        print(f"| {what} | {figures} | {limit} |")
    return any(statistics.median(each) > LIMIT * step for each in times.values())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
