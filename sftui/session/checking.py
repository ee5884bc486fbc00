"""Finding the problems in any kind of file, by using it as the program would."""

from collections.abc import Callable
from pathlib import Path

from sftui.rules.creation.advancement import as_created
from sftui.rules.creation.audit import Audit, audit_new
from sftui.rules.errors import InputError
from sftui.session.referee import referee
from sftui.session.replay import load_timeline
from sftui.session.workbench import builder_for
from sftui.store.chronicle import MARKER
from sftui.store.entries import is_session
from sftui.store.fields import Fields, at
from sftui.store.fight_files import load_fight
from sftui.store.files import read_bytes
from sftui.store.kinds import kind_of
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sheets import load_sheet


def problems_in(path: Path, roster: Callable[[], Roster]) -> list[str]:
    """A file that cannot be read at all is an error, and not a problem."""
    data = read_bytes(path)
    if data and is_session(data):
        return load_timeline(path)[1]
    file = Fields.of_file(path)
    kind = kind_of(file)
    if kind is None and path.name == MARKER:
        return []
    try:
        if kind == "fight file":
            fight = load_fight(path, roster())
            warnings = referee(fight, roster().packs)[1]
            return warnings if fight.turns else list(fight.warnings)
        if kind == "pack":
            Packs([path])
            return []
        return load_sheet(path, roster().packs).warnings
    except InputError as error:
        return [str(error)]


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
