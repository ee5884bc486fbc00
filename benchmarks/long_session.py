"""Long sessions and a large chronicle, to measure against.

python benchmarks/long_session.py OUT.toml EVENTS
python benchmarks/long_session.py FOLDER CHARACTERS SESSIONS
"""

import sys
from itertools import count, cycle
from pathlib import Path

from msgspec import structs

from sftui.analysis.autopilot import answer_for_all
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.waiting import waiting
from sftui.rules.career.changes import awarded
from sftui.rules.career.settlement import Settlement
from sftui.rules.model.events import NightClosed, WrittenBack
from sftui.rules.model.state import Terms
from sftui.rules.rulings.overruling import end_fight
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.arenas import default_arena
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import bundled
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sessions.entries import Entry
from sftui.store.sheets import SheetFile

HEROES = ("marisol", "bogdan", "kestrel", "odile")


def brawl(seed: int) -> Bout:
    """Eleven fighters on a map: four heroes against a boss and six thugs."""
    roster = Roster(Packs())
    heroes = [structs.replace(roster.find(name).entrant, side="Heroes") for name in HEROES]
    boss = structs.replace(roster.find("gang boss").entrant, side="Gang")
    thugs = structs.replace(roster.find("thug").entrant, side="Gang", count=6)
    return Bout((*heroes, boss, thugs), default_arena(2), Terms(), seed)


def long_session(events: int) -> Session:
    """At least so many events of brawls, one after another, answered as if from the keyboard.

    However long it is, it stops at the first card of the same last brawl.
    """
    session = Session()
    for seed in count(1):
        if len(session.timeline.events) >= events:
            break
        start_fight(session, brawl(seed))
        while session.question is not None:
            session.answer(answer_for_all(session.fight, session.question))
    start_fight(session, brawl(0))
    return session


def write_session(path: Path, events: int) -> None:
    session = long_session(events)
    session.save_as(path)
    session.close()


def write_chronicle(folder: Path, characters: int, sessions: int) -> None:
    """The characters are bundled fighters under new names. All results have been delivered."""
    chronicle = Chronicle(folder)
    chronicle.make()
    for number in range(characters):
        hero = HEROES[number % len(HEROES)]
        sheet = (bundled("content") / "fighters" / f"{hero}.toml").read_text("utf-8")
        sheet = sheet.replace('\nname = "', f'\nid = "{number:010}"\nname = "No. {number} ', 1)
        (chronicle.characters / f"{hero}-{number}.toml").write_text(sheet, "utf-8")
    roster = chronicle.roster()
    everyone, brawls = cycle(roster.own()), long_session(3_000 if sessions else 0).timeline.steps
    for sitting in range(1, sessions + 1):
        night = a_night(brawls, sitting, [next(everyone) for _ in range(4)])
        night.save_as(chronicle.folder / "sessions" / f"night-{sitting}.toml")
        night.close()
    ledger = Ledger(chronicle, roster.packs)
    assert not waiting(ledger, ledger.deliver())


def a_night(brawls: list[Entry], sitting: int, files: list[SheetFile]) -> Session:
    """After the brawls, four characters fight two matches, and each gets experience."""
    session = Session(entries=[structs.replace(brawls[0], sitting=sitting), *brawls[1:]])
    party = [
        structs.replace(f.entrant, source=f"../characters/{f.path.name}", character=f.sheet.id)
        for f in files
    ]
    for pair in party[:2], party[2:]:
        start_fight(session, Bout(tuple(pair), None))
        session.override(end_fight(session.fight, pair[0].sheet.name))
        session.override(Settlement(session.fight, "freestyle").accepted())
    awards = awarded({file.sheet.name: ["being there"] for file in files})
    session.override([*awards, NightClosed("", is_first=True), WrittenBack(())])
    return session


if __name__ == "__main__":
    match sys.argv[1:]:
        case [path, events]:
            write_session(Path(path), int(events))
        case [folder, characters, sessions]:
            write_chronicle(Path(folder), int(characters), int(sessions))
        case _:
            sys.exit(__doc__)
