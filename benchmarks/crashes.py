"""Kill the real program at random points, and see that nothing is lost (POSIX).

    python -m benchmarks.crashes [KILLS]

Half of the kills fall in a fight, and half while results are being written to the sheets.
"""

import os
import re
import sys
import termios
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.ptytime import TIMEOUT, Terminal
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.seating import Seating
from sftui.chronicle.waiting import waiting
from sftui.rules.model.events import Earned
from sftui.session.play.driver import Session
from sftui.session.play.starting import quick_bout, start_fight
from sftui.store.chronicle import Chronicle
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sessions.journal import read_session
from sftui.store.sheets import load_sheet
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table

PLAY = (sys.executable, "-m", "sftui", "play")
ROSTER = Roster(Packs())
SHEET = '# Kept by hand.\nname = "{}"\nexperience = 0\n'
NAMES = tuple(f"Fighter {number}" for number in range(12))
NIGHTS = 4


class Victim(Terminal):
    def send(self, keys: str) -> None:
        os.write(self._master, keys.encode())

    def watch(self, seconds: float) -> str:
        """All that it shows in so long."""
        seen, until = b"", time.perf_counter() + seconds
        while (left := until - time.perf_counter()) > 0:
            seen += self._read(left)
        return re.sub(rb"\x1b\[[0-9;?]*[A-Za-z]", b"", seen).decode(errors="replace")

    def last_words(self) -> tuple[str, bool]:
        """All that it writes until it ends, and whether the terminal then echoes lines again."""
        seen = b""
        with suppress(EOFError):
            while True:
                seen += self._read_some()
        modes = termios.tcgetattr(self._master)[3]
        return seen.decode(), bool(modes & termios.ECHO and modes & termios.ICANON)


def kill_in_a_fight(folder: Path, random: Random) -> str:
    """The file must be the start of what the same keys give unharmed, up to all that was shown."""
    path, unharmed = folder / "killed.toml", Session.open(folder / "unharmed.toml")
    start_fight(unharmed, quick_bout(ROSTER, random.randrange(10**6)))
    path.write_bytes((folder / "unharmed.toml").read_bytes())
    rounds, steps = _play(unharmed, random, random.randint(3, 8))
    unharmed.close()
    calm = max(1, len(rounds) - 2)

    with Victim([*PLAY, str(path)]) as victim:
        victim.wait_for("Marisol")
        victim.send("".join(rounds[:calm]))
        victim.wait_for(f"note: mark{calm}")
        shown = ""
        for key in "".join(rounds[calm:])[: random.randint(1, 40)]:
            victim.send(key)
            shown += victim.watch(random.uniform(0, 0.02))

    last_shown = max([calm, *map(int, re.findall(r"note: mark(\d)", shown))])
    kept = read_session(path)
    assert (folder / "unharmed.toml").read_bytes().startswith(path.read_bytes())
    assert len(kept.entries) >= steps[last_shown - 1], "something that was shown is gone"
    is_torn = kept.length < path.stat().st_size
    again = Session.open(path)
    again.override([Earned("Marisol", "glory", 1, "playing on")])
    again.close()
    assert read_session(path).entries[: len(kept.entries)] == kept.entries
    assert len(read_session(path).entries) > len(kept.entries)
    return "in a fight" + ", inside a write" * is_torn


def _play(session: Session, random: Random, count: int) -> tuple[list[str], list[int]]:
    """Rounds of keys that each end in a note, and how many entries the file has after each."""
    table, rounds, steps = open_table(session, ROSTER, Keymap()), [], []
    assert session.journal
    for number in range(1, count + 1):
        keys = ""
        for key in [*random.choices("123\r\r\r\ru", k=6), *f"tmark{number}\r"]:
            if key == "u" and len(session.timeline.steps) < 5:
                continue  # it would take back the fight itself
            table.press("enter" if key == "\r" else key)
            keys += key
            while table.dialogs and "t" not in keys:
                table.press("enter")
                keys += "\r"
        rounds.append(keys)
        steps.append(len(read_session(session.journal.path).entries))
    return rounds, steps


def kill_in_a_write_back(folder: Path, random: Random) -> str:
    """Each sheet must be whole, and after the session is opened again have each award once."""
    path, sheets = folder / "night.toml", [folder / f"{name}.toml" for name in NAMES]
    _leave_results_unwritten(path, sheets)

    def written() -> int:
        return sum(len(load_sheet(sheet, ROSTER.packs).sheet.applied) for sheet in sheets)

    with Victim([*PLAY, str(path)]):
        enough, until = random.randint(1, NIGHTS * (len(NAMES) - 3)), time.monotonic() + TIMEOUT
        while written() < enough:
            assert time.monotonic() < until, "the results are not being written"
            time.sleep(0.01)
        time.sleep(random.uniform(0, 0.005))

    is_partial = written() < NIGHTS * len(NAMES)
    again = Session.open(path)
    ledger = Ledger(Chronicle(folder), ROSTER.packs, again)
    assert waiting(ledger, ledger.deliver()) == []
    again.close()
    for sheet in sheets:
        experience = load_sheet(sheet, ROSTER.packs).sheet.tallies["experience"]
        assert experience == 2**NIGHTS - 1, "an award was lost or doubled"
        assert sheet.read_text(encoding="utf-8").startswith("# Kept by hand.")
    return "in a write-back" if is_partial else "just after a write-back"


def _leave_results_unwritten(path: Path, sheets: list[Path]) -> None:
    """A session that has journalled awards of 1, 2, 4 … which no sheet has yet."""

    def write_sheets() -> None:
        for name, sheet in zip(NAMES, sheets, strict=True):
            sheet.write_text(SHEET.format(name), encoding="utf-8")

    write_sheets()
    session = Session.open(path)
    ledger = Ledger(Chronicle(path.parent), ROSTER.packs, session)
    Seating(ledger).bring_in(*(load_sheet(sheet, ROSTER.packs).entrant for sheet in sheets))
    for sheet in sheets:
        sheet.unlink()
    for night in range(NIGHTS):
        ledger.write_back([Earned(n, "experience", 2**night, "") for n in NAMES])
    session.close()
    write_sheets()


def main(kills: int) -> None:
    tally: Counter[str] = Counter()
    for seed in range(kills):
        with TemporaryDirectory() as folder:
            os.environ["SFTUI_CHRONICLE"] = folder
            os.environ["XDG_CACHE_HOME"] = str(Path(folder) / "cache")
            os.environ["SFTUI_SETTINGS"] = str(Path(folder) / "settings.toml")
            kill = kill_in_a_write_back if seed % 2 else kill_in_a_fight
            try:
                tally[kill(Path(folder), Random(seed))] += 1
            except Exception as error:
                error.add_note(f"This was kill {seed}.")
                raise
    for when, count in sorted(tally.items()):
        print(f"{count:4} {when}")
    print(f"Nothing was lost in {kills} kills.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
