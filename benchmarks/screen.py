"""How quickly the screen starts and answers, as ratios to a bare Textual app in the same run.

python benchmarks/screen.py
"""

import compileall
import itertools
import os
import statistics
import sys
import tempfile
from pathlib import Path

from ptytime import first_frame, key_latency

import sftui

STARTS = 11
BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
SFTUI = [sys.executable, "-m", "sftui"]
# Two turns of a duel in the ring, an undo, and a redo. Nobody is hurt, so it repeats.
DUEL = ["m", "m", "n", "n", "b", "b", "u", "U"] * 4


def starts(commands: dict[str, tuple[list[str], str]]) -> dict[str, float]:
    """Median seconds to the first frame. The commands take turns, so that drift hits all alike."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _, (name, (argv, marker)) in itertools.product(range(STARTS + 1), commands.items()):
        times[name].append(first_frame(argv, marker))
    return {name: statistics.median(each[1:]) for name, each in times.items()}


def row(what: str, seconds: float, bare: float, limit: float) -> None:
    print(f"| {what} | {seconds * 1000:.1f} ms | {seconds / bare:.2f}× | {limit}× |")


def main() -> None:
    compileall.compile_dir(Path(sftui.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SFTUI_CHRONICLE": folder, "XDG_CONFIG_HOME": folder}
        start = starts({"bare": (BARE, "keys:"), "demo": ([*SFTUI, "demo"], "CARD")})
        bare_key = statistics.median(key_latency(BARE, "keys:", "x" * 30))

        def keys(name: str, fighters: list[str], pressed: list[str]) -> float:
            play = [*SFTUI, "play", f"{folder}/{name}.toml", *fighters, "--seed", "1"]
            return statistics.median(key_latency(play, "CARD", pressed))

        answer = keys("duel", ["marisol", "bogdan"], DUEL)
    print(f"Bare app: first frame {start['bare'] * 1000:.0f} ms, a key {bare_key * 1000:.2f} ms\n")
    print("| What | Median | Ratio | At most |\n|---|---|---|---|")
    row("First frame of the demo", start["demo"], start["bare"], 1.5)
    row("An answer in a duel, synced and redrawn", answer, bare_key, 8)


if __name__ == "__main__":
    main()
