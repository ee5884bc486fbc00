"""How quick the standings, the roster and the news are, with a circuit of 300 people.

The method and the table are those of speed.py. It exits with status 1 if a ratio is over its limit.
"""

import argparse
import compileall
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ptytime import Terminal
from speed import DOWN, SFTUI, Row, bare_start, in_turns

import sftui
from sftui.chronicle.circuit import Circuit
from sftui.chronicle.days import begin_calendar, due
from sftui.chronicle.ledger import Ledger
from sftui.rules.career.dates import MONTH
from sftui.rules.model.season import Wishes
from sftui.session.play.driver import Session
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import bundled

PEOPLE = 300
PAUSE = 4
"""In starts of the bare app."""
PARTY = ("marisol", "bogdan", "kestrel", "odile")
OPENINGS = (
    ("The standings", "s", "The party"),
    ("The roster", "v", "Rivals"),
    ("The news", "#", "Unfinished business"),
)


def write_circuit(folder: Path, months: int) -> None:
    """Four characters, who are sent to each month's first tournament, and their rivals."""
    chronicle = Chronicle(folder)
    chronicle.make()
    for name in PARTY:
        shutil.copy(bundled("content") / "fighters" / f"{name}.toml", chronicle.characters)
    roster, session = chronicle.roster(), Session.open(chronicle.new_session())
    ledger = Ledger(chronicle, roster.packs, session)
    begin_calendar(ledger)
    for month in range(months + 1):
        circuit = Circuit(ledger, roster)
        if month:
            party = tuple(who for who, sheet in circuit.sheets.items() if sheet.is_played)
            sent = {due(ledger, roster, MONTH)[0].id: party}
            season = circuit.propose(MONTH, Wishes(sent=sent)).wait()
        else:
            season = circuit.seed(PEOPLE - len(PARTY)).wait()
        assert season
        circuit.accept(season)
    session.close()


def opening(folder: Path, key: str, marker: str, pause: float, moves: list[float]) -> float:
    """In a program that has just started. Home reads the sheets during the pause."""
    with Terminal([*SFTUI, "--chronicle", str(folder)]) as terminal:
        terminal.wait_for("What now?")
        terminal.settle(pause)
        seconds = terminal.press_for(key, marker)
        terminal.settle(0.2)
        moves.append(terminal.press(DOWN))
    return seconds


def rows(folder: Path, runs: int) -> Iterator[Row]:
    pause = PAUSE * bare_start()
    for name, key, marker in OPENINGS:
        moves: list[float] = []
        at_once = partial(opening, folder, key, marker, 0.05, [])
        later = partial(opening, folder, key, marker, pause, moves)
        bare, cold, warm = in_turns(runs, bare_start, at_once, later)
        yield Row(f"{name}, as soon as home is drawn", cold, bare, 4)
        yield Row(f"{name}, after a pause at home", warm, bare, 1.5)
        yield Row(f"{name}: moving the cursor", moves[1:], bare, 0.25)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--months", type=int, default=12, help="that the circuit has run for")
    parser.add_argument("--runs", type=int, default=7, help="starts to take the median of")
    parser.add_argument("--keep", type=Path, help="a folder for the chronicle, to use it again")
    asked = parser.parse_args()
    if asked.runs < 1 or asked.months < 1:
        parser.error("--runs and --months are at least 1")
    compileall.compile_dir(Path(sftui.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as temporary:
        for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"):
            os.environ[name] = str(Path(temporary, name.lower()))
        folder = (asked.keep or Path(temporary, "chronicle")).resolve()
        if not folder.exists():
            write_circuit(folder, asked.months)
        print("| What | sftui | Beside | Ratio | At most |\n|---|---|---|---|---|")
        all_hold = True
        for row in rows(folder, asked.runs):
            print(row, flush=True)
            all_hold &= row.holds
    sys.exit(not all_hold)


if __name__ == "__main__":
    main()
