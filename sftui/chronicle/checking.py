"""Finding the problems in any kind of file, by using it as the program would."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

from msgspec import structs

from sftui.analysis.temperaments import TEMPERAMENTS
from sftui.chronicle.encounters import with_party
from sftui.chronicle.entrants import members_of
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.sheet_editor import builder_for
from sftui.chronicle.tournament_files import ruleset_among, uncounted
from sftui.chronicle.waiting import waiting
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError, Unreadable
from sftui.rules.basics.names import match
from sftui.rules.core.budgets import Remark
from sftui.rules.core.house_rules import DROP_IT, barred_traits
from sftui.rules.creation.advancement import as_created
from sftui.rules.creation.audit import Audit, audit_new
from sftui.rules.model.natures import companion
from sftui.rules.model.state import State
from sftui.rules.rulings.lineup import Entrant
from sftui.session.orders.referee import referee
from sftui.session.play.starting import Bout, beginning, bout_of_file
from sftui.session.telling.replay import load_timeline
from sftui.store.adventures.files import adventure_files, is_adventure
from sftui.store.calendars import load_calendar
from sftui.store.chronicle import CALENDAR, FOLDERS, LEDGER, MARKER, NOTES, Chronicle, read_rules
from sftui.store.decisions import load_decisions
from sftui.store.disk.fields import Fields, at
from sftui.store.disk.files import in_file, read_bytes, toml_files
from sftui.store.disk.kinds import FileKind, expect, kind_of
from sftui.store.fight_files import load_fight
from sftui.store.notes import load_notes
from sftui.store.pack_checks import pack_problems
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sessions.entries import is_session
from sftui.store.settings import load_settings
from sftui.store.settings_file import settings_path
from sftui.store.sheet_checks import mistakes_in
from sftui.store.sheets import load_sheet
from sftui.store.themes import load_theme, theme_named
from sftui.store.tournaments import check_division, load_tournament
from sftui.words.message import Words, either, keyword, msg

_STAND_IN = keyword("The party")
_SETTINGS = cast(FileKind, keyword("settings file"))
_TELLING_KEYS = {
    CALENDAR: ("day", "circuit", "struck"),
    LEDGER: ("newcomers", "dropped", "sessions", "sent"),
    MARKER: ("house_rules",),
}


def problems_in(
    path: Path, roster: Callable[[], Roster], packs: Sequence[Path] = ()
) -> list[Words]:
    """A file that cannot be read at all is an error, and not a problem."""
    if is_adventure(path):
        from sftui.chronicle.links import check_adventure  # Markdown's parser is slow to load

        return check_adventure(path, roster())
    data = read_bytes(path)
    if data and is_session(data):
        return load_timeline(path)[1]
    file = Fields.of_file(path)
    kind, name = _taken_for(path, file)
    try:
        if kind is None and name == MARKER:
            read_rules(path)
            return [in_file(path, message) for message in file.unknown("ruleset", "house_rules")]
        if kind is None and name == LEDGER:
            load_decisions(path)
            return []
        if name == CALENDAR:
            load_calendar(path)
            return []
        if kind == "notebook" or (kind is None and name == NOTES):
            load_notes(path)
            return []
        if kind == _SETTINGS or (kind is None and path.name == settings_path().name):
            if theme := load_settings(path).theme:
                theme_named(theme)
            return []
        if kind == "theme":
            load_theme(path)
            return []
        if kind == "tournament":
            books = Ledger(Chronicle(path.resolve().parent.parent), roster().packs).books()
            tournament = load_tournament(path)
            with at(str(path)):
                sheets = [
                    member
                    for entry in tournament.entries
                    for member in members_of(entry, path, roster(), books)
                ]
            check_division(path, tournament, ruleset_among(sheets, roster()))
            return uncounted(path, tournament)
        if kind == keyword("fight file"):
            fight = load_fight(path, roster())
            if fight.turns:
                return referee(fight, roster())[1]
            with at(str(path)):
                beginning(State(), _with_a_stand_in(bout_of_file(fight)))
            return list(fight.warnings)
        if kind == "pack":
            return pack_problems(path, packs)
        return _sheet_problems(path, roster())
    except InputError as error:
        return [error.words]


def _taken_for(path: Path, file: Fields) -> tuple[FileKind | None, str]:
    """Its kind, and which of a chronicle's own files it is, or is a copy of.

    One that lacks the tables of its kind is known by its keys. Only a sheet is left over.
    """

    def has(*keys: str) -> bool:
        return any(file.peek(each) is not None for each in keys)

    kind, name, folder = kind_of(file), path.name.lower(), path.resolve().parent.name
    if folder in FOLDERS and name in (CALENDAR, NOTES):
        name = ""
    if kind is None and folder != "characters":
        if has("based_on"):
            kind = "theme"
        elif has("best_of", "third_place") or folder == "tournaments":
            kind = "tournament"
        elif has("theme", "ascii", "pace", "language") and not has("name"):
            kind = _SETTINGS
    if folder not in FOLDERS and not has("name") and name not in _TELLING_KEYS:
        name = next((usual for usual, keys in _TELLING_KEYS.items() if has(*keys)), name)
    return kind, name


def files_of(chronicle: Chronicle) -> list[Path]:
    """All but its sessions, which the ledger reads."""
    if not (chronicle.folder / MARKER).is_file():
        raise Unreadable(
            in_file(
                chronicle.folder,
                msg("it is a folder, and no chronicle: it has no {file}.", file=MARKER),
            )
        )
    usual = chronicle.folder / MARKER, chronicle.notes, chronicle.calendar
    own = list(filter(Path.exists, usual))
    folders = (chronicle.folder / name for name in FOLDERS if name != "sessions")
    tomls = [path for folder in folders for path in toml_files(folder)]
    return own + tomls + adventure_files(chronicle)


def problems_of(chronicle: Chronicle, packs: Sequence[Path] = ()) -> list[tuple[Path, Words]]:
    """Those of each file, and every result that has not reached its own. Nothing is changed."""
    try:
        roster = chronicle.roster(packs)
    except InputError:  # the pack, or the chronicle's own file, is named below
        roster = Roster(Packs(), [chronicle.characters])
    all_packs = [*toml_files(chronicle.folder / "packs"), *packs]
    found: list[tuple[Path, Words]] = []
    for path in files_of(chronicle):
        try:
            found += [(path, problem) for problem in problems_in(path, lambda: roster, all_packs)]
        except InputError as error:
            found.append((path, error.words))
    return found + [(each.file, each.words) for each in waiting(Ledger(chronicle, roster.packs))]


def _with_a_stand_in(bout: Bout) -> Bout:
    """A prepared encounter need not list the party that will meet it."""
    if sum(entrant.count for entrant in bout.entrants) >= limits.FIGHTERS:
        return bout
    party = [
        Entrant(structs.replace(e.sheet, id=""), e.records, _STAND_IN, party=True)
        for e in bout.entrants[:1]
    ]
    return with_party(bout, party)


def _sheet_problems(path: Path, roster: Roster) -> list[Words]:
    expect(Fields.of_file(path), "sheet")
    try:
        file = load_sheet(path, roster.packs)
    except InputError as error:
        return mistakes_in(path, roster.packs) or [error.words]
    problems = file.warnings
    library = roster.packs.library(file.sheet.ruleset)
    barred = [why for _, why in barred_traits(file.sheet, file.ruleset, library.house_rules)]
    known = filter(None, map(library.maneuver, file.sheet.maneuvers))
    barred += [why for m in known if m.barred_by and (why := m.absence(library.house_rules))]
    problems += [in_file(path, Remark(why, DROP_IT).words) for why in barred]
    if (typed := file.sheet.details.get("temperament")) and not match(typed, TEMPERAMENTS):
        problem = msg(
            'temperament must be {choices}, not "{typed}".',
            choices=either(TEMPERAMENTS),
            typed=typed,
        )
        problems.append(in_file(path, problem))
    try:
        if animal := companion(file.sheet)[1]:
            roster.find(animal, path.parent)
    except InputError as error:
        problems.append(in_file(path, in_file("companion", error.words)))
    return problems


def check_new(path: Path, packs: Packs) -> Audit | None:
    """Hold a sheet to the creation budgets, as it was before its ledger. None if it is no sheet."""
    if is_adventure(path) or is_session(read_bytes(path)):
        return None
    if _taken_for(path, Fields.of_file(path))[0] not in ("sheet", None):
        return None
    try:
        sheet = load_sheet(path, packs).sheet
    except InputError:  # `problems_in` names it
        return None
    if sheet.needs_stats:
        return None
    with at(str(path)):
        builder = builder_for(sheet.ruleset, packs)
    return audit_new(builder, as_created(builder, sheet))
