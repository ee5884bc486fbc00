"""A character's prelude: asking its questions, and changing the answers later."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.rules.model.sheet import Sheet
from sftui.store.roster import Roster, told_apart
from sftui.store.sheet_writer import change_sheet
from sftui.store.sheets import load_sheet
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.kit.prelude import WORD, answers_given, ask_prelude
from sftui.tui.table.table import Table
from sftui.words.message import joined, msg


def prelude(table: Table) -> None:
    table.need_a_chronicle()
    table.ledger.need_for_keeps()
    here = {fighter.name for fighter in table.fight.state.party()}
    files = [file for file in table.roster.own() if not file.sheet.retired]
    files.sort(key=lambda file: (file.sheet.name not in here, file.is_opponent))
    if not files:
        raise InputError(msg("This chronicle has no characters of its own yet."))
    items = []
    for file, style in told_apart(files):
        detail = joined(" · ", [style, answers_given(file.sheet)])
        write = partial(write_prelude, table, table.roster, file.path)
        items.append(Item(file.sheet.name, write, detail=detail))
    table.ask(Finder(table, WORD, msg("Whose prelude?"), items))


def write_prelude(
    controller: Controller, roster: Roster, path: Path, after: Callable[[], object] = lambda: None
) -> None:
    """Each answer goes into the sheet's file at once, and then `after` is called."""

    def read() -> Sheet:
        return load_sheet(path, roster.packs).sheet

    def save(sheet: Sheet) -> None:
        change_sheet(path, roster.packs, lambda _: sheet)
        controller.say(msg("Saved in {file}.", file=path.name), "good")
        after()

    if not roster.is_own(file := load_sheet(path, roster.packs)):
        raise InputError(
            msg("{name} has no sheet of this table's to write in.", name=file.sheet.name)
        )
    ask_prelude(controller, read, save)
