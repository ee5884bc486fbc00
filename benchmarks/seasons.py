"""A month of the circuit in the real program: timed, cancelled, and killed (POSIX).

    python -m benchmarks.seasons [--rivals 100] [--months 60] [--runs 7] [--kills 40]

Exits with status 1 if a ratio to a bare Textual app, started in the same run, is over its limit.
"""

import argparse
import os
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.crashes import Victim
from sftui.chronicle.circuit import Circuit
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.waiting import waiting
from sftui.rules.career.dates import MONTH
from sftui.session.play.driver import Session
from sftui.store.calendars import load_calendar
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import toml_files
from sftui.store.sheets import load_sheet

SFTUI = (sys.executable, "-m", "sftui")
BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
CALENDAR = 'day = 1\nseed = 1\ncircuit = true\nid = "benchmark"\n'
A_MONTH, ACCEPT, UNDO, REDO, ESCAPE = f"Kd{MONTH}\r", "a", "u", "U", "\x1b"
READY, WORKING, PROPOSED, DELIVERED = (
    "No fight is on",
    "on the circuit.",
    "Proposed",
    "takes it all back",
)
MONTH_LIMIT, REOPENING_LIMIT = 10, 5
PATIENCE = 3
"""Seconds to wait for sheets to be written. A small circuit may not have so many."""


class Circuited:
    """A chronicle with a circuit, and one session that has all of its seasons."""

    def __init__(self, folder: Path) -> None:
        self.chronicle = Chronicle(folder)
        self.night = self.chronicle.sessions_folder / "night.toml"
        self.play = [*SFTUI, "--chronicle", str(folder), "play", str(self.night)]

    @classmethod
    def made(cls, folder: Path, rivals: int) -> "Circuited":
        new = cls(folder)
        new.chronicle.make()
        new.chronicle.calendar.write_text(CALENDAR, encoding="utf-8")
        new.carry_on(rivals=rivals)
        return new

    def carry_on(self, *, rivals: int = 0, months: int = 0) -> None:
        session, roster = Session.open(self.night), self.chronicle.roster()
        ledger = Ledger(self.chronicle, roster.packs, session)
        session.next_sitting = ledger.next_sitting
        for _ in range(1 if rivals else months):
            circuit = Circuit(ledger, roster)
            season = (circuit.seed(rivals) if rivals else circuit.propose(MONTH)).wait()
            assert season
            circuit.accept(season)
        session.close()

    def copy(self, folder: Path) -> "Circuited":
        shutil.rmtree(folder, ignore_errors=True)
        return Circuited(Path(shutil.copytree(self.chronicle.folder, folder)))

    def files(self) -> dict[Path, bytes]:
        paths = self.chronicle.folder.rglob("[!.]*")  # the others are locks
        return {path: path.read_bytes() for path in paths if path.is_file()}

    def stamps(self) -> set[tuple[str, int]]:
        """They change whenever a sheet is written, made or binned."""
        with os.scandir(self.chronicle.characters) as entries:
            return {(each.name, each.inode()) for each in entries if each.name.endswith(".toml")}

    def as_it_opens(self) -> object:
        """The day and every sheet, once the home screen has delivered what it would."""
        packs = self.chronicle.roster().packs
        ledger = Ledger(self.chronicle, packs)
        left = [each for each in waiting(ledger, ledger.deliver()) if each.reason != "damaged"]
        assert left == [], left  # half an entry is told of, and counts as none
        sheets = {
            path.name: load_sheet(path, packs).sheet
            for path in toml_files(self.chronicle.characters)
        }
        for sheet in sheets.values():  # undo leaves a 0 where there was no line
            for name in [name for name, points in sheet.tallies.items() if not points]:
                del sheet.tallies[name]
        return load_calendar(self.chronicle.calendar).day, sheets


def opened(circuited: Circuited) -> tuple[Victim, float]:
    victim = Victim(circuited.play)
    seconds = victim.wait_for(READY)
    victim.settle(0.2)
    return victim, seconds


def a_month(circuited: Circuited) -> tuple[float, float]:
    """Seconds to reopen the session, and from the key to the last sheet written and told of."""
    victim, opening = opened(circuited)
    with victim:
        seconds = victim.press_for(A_MONTH, PROPOSED) + victim.press_for(ACCEPT, DELIVERED)
    return opening, seconds


def cancel_a_month(circuited: Circuited) -> None:
    """Once under the bar, and once at the proposal."""
    with opened(circuited)[0] as victim:
        before = circuited.files()
        victim.press_for(A_MONTH, WORKING)
        victim.press_for(ESCAPE, "Stopped")
        victim.press_for(A_MONTH, PROPOSED)
        victim.press_for(ESCAPE, "nothing has changed")
    assert circuited.files() == before, "a file has changed"


class Kills:
    """Each is on a copy, which must then be just as it was before the season or after it."""

    def __init__(self, seeded: Circuited, scratch: Path) -> None:
        self.seeded, self.scratch = seeded, scratch / "killed"
        self.passed = seeded.copy(scratch / "passed")
        self.passed.carry_on(months=1)
        self.unseeded = seeded.copy(scratch / "unseeded")
        session = Session.open(self.unseeded.night)
        session.undo()
        session.close()
        self.nobody, self.before, self.after = (
            each.as_it_opens() for each in (self.unseeded, seeded, self.passed)
        )
        shutil.rmtree(self.unseeded.chronicle.characters / "bin")  # so that redo has to write them

    def in_a_month(self, random: Random) -> str:
        return self._kill(self.seeded, ACCEPT, self.before, self.after, random)

    def in_an_undo(self, random: Random) -> str:
        return self._kill(self.passed, UNDO, self.after, self.before, random)

    def in_a_seeding(self, random: Random) -> str:
        return self._kill(self.unseeded, REDO, self.nobody, self.before, random)

    def in_an_undone_seeding(self, random: Random) -> str:
        return self._kill(self.seeded, UNDO, self.before, self.nobody, random)

    def _kill(
        self, start: Circuited, key: str, absent: object, whole: object, random: Random
    ) -> str:
        """Two in three wait for some sheets to be written, since that is over so soon."""
        copy = start.copy(self.scratch)
        was = copy.stamps()
        with opened(copy)[0] as victim:
            if key == ACCEPT:
                victim.press_for(A_MONTH, PROPOSED)
            victim.send(key)
            enough, until = (
                random.choice((0, 1, random.randint(2, 20))),
                time.monotonic() + PATIENCE,
            )
            while len(copy.stamps() ^ was) < enough and time.monotonic() < until:
                time.sleep(0.001)
            victim.watch(random.uniform(0, 0.003 if enough else 0.1))
        left = copy.stamps()
        found = copy.as_it_opens()
        assert found in (absent, whole), "it is neither whole nor absent"
        return "absent" if found == absent else "whole" + ", once mended" * (copy.stamps() != left)


def timed(what: str, circuited: Circuited, scratch: Path, runs: int) -> Iterator[bool]:
    bare, openings, months = [], [], []
    for _ in range(runs + 1):
        with Victim(BARE) as app:
            bare.append(app.wait_for("keys:"))
        opening, month = a_month(circuited.copy(scratch / "timed"))
        openings.append(opening)
        months.append(month)
    for doing, times, limit in (
        ("A month", months, MONTH_LIMIT),
        ("Reopening", openings, REOPENING_LIMIT),
    ):
        ratio = median(a / b for a, b in zip(times[1:], bare[1:], strict=True))
        figures = " | ".join(f"{median(each[1:]) * 1000:,.0f} ms" for each in (times, bare))
        print(f"| {doing}, {what} | {figures} | {ratio:.2f}× | {limit}× |", flush=True)
        yield ratio <= limit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"rivals": 100, "months": 60, "runs": 7, "kills": 40}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        for name in ("SFTUI_CHRONICLE", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"):
            os.environ[name] = str(scratch / name.lower())
        seeded = Circuited.made(scratch / "seeded", asked.rivals)
        print("| What | sftui | Beside | Ratio | At most |\n|---|---|---|---|---|")
        held = [*timed(f"with {asked.rivals} new rivals", seeded, scratch, asked.runs)]
        if asked.months:
            old = seeded.copy(scratch / "old")
            old.carry_on(months=asked.months)
            held += timed(f"after {asked.months} months in one session", old, scratch, asked.runs)
        cancel_a_month(seeded.copy(scratch / "cancelled"))
        print("Cancelled twice, and no file differs.")
        kills, tally = Kills(seeded, scratch), Counter[tuple[str, str]]()
        ways = kills.in_a_month, kills.in_an_undo, kills.in_a_seeding, kills.in_an_undone_seeding
        for seed in range(asked.kills):
            way = ways[seed % len(ways)]
            tally[way.__name__.replace("_", " "), way(Random(seed))] += 1
        for (when, outcome), count in sorted(tally.items()):
            print(f"{count:4} killed {when}: {outcome}")
    sys.exit(not all(held))


if __name__ == "__main__":
    main()
