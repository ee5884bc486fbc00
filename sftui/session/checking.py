"""Finding the problems in any kind of file, by using it as the program would."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sftui.rules import limits
from sftui.rules.creation.advancement import as_created
from sftui.rules.creation.audit import Audit, audit_new
from sftui.rules.errors import InputError
from sftui.rules.lineup import Entrant
from sftui.rules.state import State
from sftui.rules.weapons import named_on
from sftui.session.encounters import with_party
from sftui.session.referee import referee
from sftui.session.replay import load_timeline
from sftui.session.starting import Bout, beginning, bout_of_file
from sftui.session.workbench import builder_for
from sftui.store.chronicle import MARKER, read_rules
from sftui.store.entries import is_session
from sftui.store.fields import Fields, at
from sftui.store.fight_files import load_fight
from sftui.store.files import read_bytes
from sftui.store.kinds import kind_of
from sftui.store.notes import load_notes
from sftui.store.pack_checks import pack_problems
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sheets import load_sheet
from sftui.store.themes import load_theme
from sftui.store.tournaments import load_tournament


def problems_in(path: Path, roster: Callable[[], Roster], packs: Sequence[Path] = ()) -> list[str]:
    """A file that cannot be read at all is an error, and not a problem."""
    data = read_bytes(path)
    if data and is_session(data):
        return load_timeline(path)[1]
    file = Fields.of_file(path)
    kind = kind_of(file)
    try:
        if kind is None and path.name.lower() == MARKER:
            read_rules(path)
            return [f"{path}: {message}" for message in file.unknown("ruleset", "house_rules")]
        if kind == "notebook":
            load_notes(path)
            return []
        if kind == "theme":
            load_theme(path)
            return []
        if kind == "tournament":
            for entry in load_tournament(path).entries:
                for member in entry.members:
                    with at(str(path)):
                        roster().find(member, path.parent)
            return []
        if kind == "fight file":
            fight = load_fight(path, roster())
            if fight.turns:
                return referee(fight, roster().packs)[1]
            with at(str(path)):
                beginning(State(), _with_a_stand_in(bout_of_file(fight)))
            return list(fight.warnings)
        if kind == "pack":
            return pack_problems(path, packs)
        return _sheet_problems(path, roster().packs)
    except InputError as error:
        return [str(error)]


def _with_a_stand_in(bout: Bout) -> Bout:
    """A prepared encounter need not list the party that will meet it."""
    if sum(entrant.count for entrant in bout.entrants) >= limits.FIGHTERS:
        return bout
    party = [Entrant(e.sheet, e.records, "The party", party=True) for e in bout.entrants[:1]]
    return with_party(bout, party)


def _sheet_problems(path: Path, packs: Packs) -> list[str]:
    file = load_sheet(path, packs)
    try:
        if weapon := named_on(file.sheet):
            packs.library(file.sheet.ruleset).known_weapon(weapon)
    except InputError as error:
        return [*file.warnings, f"{path}: {error}"]
    return file.warnings


def check_new(path: Path, packs: Packs) -> Audit | None:
    """Hold a sheet to the creation budgets, as it was before its ledger. None if it is no sheet."""
    if is_session(read_bytes(path)) or kind_of(Fields.of_file(path)) not in ("sheet", None):
        return None
    try:
        sheet = load_sheet(path, packs).sheet
    except InputError:  # `problems_in` names it
        return None
    with at(str(path)):
        builder = builder_for(sheet.ruleset, packs)
    return audit_new(builder, as_created(builder, sheet))
