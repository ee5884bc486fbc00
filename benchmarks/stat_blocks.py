"""Whether the time to read stat blocks grows in line with the text, up to the file limit.

    python -m benchmarks.stat_blocks [BYTES]

Prints a Markdown table, and exits with status 1 if a byte of the larger text takes more than
twice as long as one of a text an eighth of its size.
"""

import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from sftui.exchange.imports.stat_blocks.reading import read_characters
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.store.packs import Packs

SAMPLES = Path(__file__).parents[1] / "tests" / "samples" / "stat-blocks"
OPENING = "Name: Ana\nStr 3, Dex 2\n"
TIMES, WORST = 8, 2.0


def texts() -> dict[str, tuple[str, str]]:
    """How each kind of text opens, and what it then repeats."""
    blocks = "\n\n".join(path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob("*.txt")))
    words = blocks.split(" ")
    return {
        "Stat blocks": ("", blocks + "\n\n"),
        "Their words, shuffled": ("", " ".join(Random(1).choices(words, k=5000))),
        "Prose": (OPENING, "She lost 2 teeth, and her Strength is a legend in the docks.\n"),
        "Short lines": (OPENING, "Ana Reis\n"),
        "One line of ratings": (OPENING, "Punch 3, Juggling 2 "),
        "One line of labels": (OPENING, "Str Dex Kick "),
        "One line of maneuvers": (OPENING + "Maneuvers: ", "Jump, Beacon Palm (1 Chi) - "),
        "One combo": (OPENING + "Combos: ", "Jab to\n"),
        "Brackets and stars": (OPENING, "(*[**_<"),
        "Dots": (OPENING + "Health ", "●●●●●  "),
        "Spaces": (OPENING, " "),
    }


def seconds(opening: str, repeated: str, size: int) -> float:
    text, library = (opening + repeated * (size // len(repeated) + 1))[:size], Packs().library()
    read_characters(OPENING, library)
    started = time.process_time()
    with suppress(InputError):
        read_characters(text, library)
    return time.process_time() - started


def main(size: int) -> bool:
    print(f"| Text | {size // TIMES:,} bytes | {size:,} bytes | Time for a byte, as a ratio |")
    print("|---|---|---|---|")
    worst = 0.0
    for label, text in texts().items():
        small, large = seconds(*text, size // TIMES), seconds(*text, size)
        ratio = large / (TIMES * max(small, 0.01))
        worst = max(worst, ratio)
        print(f"| {label} | {small:.2f} s | {large:.2f} s | {ratio:.2f} |", flush=True)
    return worst <= WORST


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else limits.FILE_BYTES) else 1)
