"""Entering a fixture: an ordinary tournament file, with the party and a field of its class."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random

from msgspec import structs

from sftui.analysis.entrants import field_for
from sftui.analysis.generator import generate
from sftui.analysis.rivals import World, newcomer
from sftui.chronicle.bouts import Bouts
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.people import file_of
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.basics import limits
from sftui.rules.basics.names import key
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.classes import FIELDS
from sftui.rules.career.dates import date_of
from sftui.rules.career.rank import DIVISIONS, MIXED, rank_in
from sftui.rules.career.tournament import Entry, Tournament, team_rank
from sftui.rules.creation.builder import Builder
from sftui.rules.model.sheet import OPPONENT, Sheet
from sftui.rules.rulings.lineup import free_name
from sftui.store.countries import countries_of
from sftui.store.disk.ids import fresh_id, with_an_id
from sftui.store.roster import Roster
from sftui.store.sheet_writer import create_sheet, file_for
from sftui.store.sheets import SheetFile
from sftui.store.tournaments import save_tournament


def enter(
    ledger: Ledger, roster: Roster, fixture: Fixture, party: Sequence[Sheet], seed: int
) -> Path:
    """Seeded by Rank. Someone of the party who has no file enters as a guest."""
    ledger.need_for_keeps()
    everyone, terms = roster.everyone()[0], fixture.terms
    files = {sheet.name: None if sheet.guest else file_of(everyone, sheet) for sheet in party}
    guests = [Entry(name, (), is_guest=True) for name, file in files.items() if file is None]
    ours = list(filter(None, files.values()))
    teams = _teams(ours, fixture.team)
    wanted = max(0, fixture.size - len(teams) - len(guests)) * fixture.team
    teams += _teams(list(islice(_field(roster, fixture, ours, seed), wanted)), fixture.team)
    teams.sort(key=lambda team: -team_rank((file.sheet for file in team), terms.division))

    year, month, _ = date_of(fixture.day)
    path = file_for(ledger.chronicle.tournaments, f"{year} {month} {terms.name}")
    fielded = terms.fielded or (fixture.team if fixture.team > 1 else 0)
    save_tournament(path, structs.replace(terms, id=fresh_id(), fielded=fielded))
    bouts, entries = Bouts(path, ledger, roster), list[Entry]()
    for team in teams:
        name = name_among(entry_name(team), (*entries, *guests))
        entries.append(bouts.entry_of(name, team))
    bouts.change(entries=(*entries, *guests)[: limits.ENTRIES])
    return path


def _teams(files: list[SheetFile], size: int) -> list[list[SheetFile]]:
    """Any who are left over join the last, as substitutes."""
    whole = max(1, len(files) // size) if files else 0
    return [files[n * size : (n + 1) * size if n + 1 < whole else None] for n in range(whole)]


def name_among(name: str, entries: Sequence[Entry]) -> str:
    """One that is free, and short enough for the tournament's file to be read back."""
    taken = [entry.name for entry in entries]
    free = free_name(name, taken)
    return free if len(free) <= limits.NAME else free_name(name[: limits.NAME - 4].strip(), taken)


def entry_name(team: list[SheetFile]) -> str:
    """It is stored as the entry's id, so one that is made up has no word of any language."""
    leader, *others = (file.sheet for file in team)
    if not others:
        return leader.name
    pair = f"{leader.name} & {others[0].name}"
    is_a_pair = len(others) == 1 and len(pair) <= limits.NAME
    return leader.details.get("team") or (pair if is_a_pair else f"{leader.name} +{len(others)}")


def _field(
    roster: Roster, fixture: Fixture, ours: list[SheetFile], seed: int
) -> Iterator[SheetFile]:
    """The rivals whom the circuit would send, then opponents of its class, then new ones."""
    builder, division = builder_for(roster.ruleset, roster.packs), fixture.terms.division
    lowest, highest = FIELDS[fixture.terms.grade]
    own = {file.sheet.id: file for file in roster.own() if file not in ours}
    sheets = [file.sheet for file in own.values()]
    others = [
        structs.replace(sheet, rival=True)
        for sheet in sheets
        if not sheet.rival and sheet.part == OPPONENT and "division" in sheet.details
        if lowest <= rank_in(sheet, division) <= highest
    ]
    for known in (sheets, others):
        yield from (own[sheet.id] for sheet in field_for(builder, known, fixture, seed, len(known)))
    yield from strangers(roster, fixture.terms, lowest, highest, f"{seed} {fixture.id}")


def strangers(
    roster: Roster, terms: Tournament, lowest: int, highest: int, seed: str
) -> Iterator[SheetFile]:
    """New opponents of those Ranks, fit to enter. Each is saved in the chronicle when taken."""
    builder, division = builder_for(roster.ruleset, roster.packs), terms.division
    taken, random = {key(file.sheet.name) for file in roster.own()}, Random(seed)
    assert roster.home
    for number in count():
        home = DIVISIONS[number % len(DIVISIONS)] if division == MIXED else division
        sheet = _stranger(roster, builder, home, random.randint(lowest, highest), random, taken)
        if key(sheet.name) not in taken:
            taken.add(key(sheet.name))
            if "glory" in sheet.tallies and sheet.tallies["glory"] < terms.glory:
                sheet = builder.rated(sheet, "glory", terms.glory)
            create_sheet(path := file_for(roster.home, sheet.name), sheet, builder.library)
            yield roster.find(str(path))


def _stranger(
    roster: Roster, builder: Builder, division: str, rank: int, random: Random, taken: set[str]
) -> Sheet:
    """Made as a rival is, in a game that has those, but not put on the circuit."""
    seed = random.getrandbits(32)
    if "rank" not in builder.ruleset.career.tallies:
        sheet = generate(builder, seed, rank=rank)
        return with_an_id(sheet.described(part=OPPONENT, division=division))
    world = World(builder, countries_of(roster.packs, roster.ruleset), seed)
    return structs.replace(newcomer(world, division, "", taken, rank), rival=False)
