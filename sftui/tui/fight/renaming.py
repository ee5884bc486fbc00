"""Giving a fighter another name."""

from functools import partial

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulings import naming
from sftui.tui.kit.dialogs import TextField
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.table.table import Table
from sftui.tui.table.who import for_whom
from sftui.words.message import keyword, msg, sentences

WORD = keyword("NAME")


def rename_someone(table: Table) -> None:
    for_whom(table, WORD, partial(ask_name, table), msg("Rename whom?"))


def ask_name(table: Table, name: str) -> None:
    def done(typed: str) -> None:
        to = whole_name(typed)
        if events := naming.rename(table.fight, name, to):
            table.override(events)
            table.say(msg("{old} is now {new}.", old=name, new=to), "good")

    question = msg("{name}'s new name:", name=name)
    table.ask(TextField(table, WORD, question, done, limit=limits.NAME))


def follow_the_sheet(table: Table, sheet: Sheet, was: str) -> None:
    """Whoever goes by the name that a sheet had takes its new one."""
    fighter = table.fight.state.fighters.get(was)
    if fighter is None or not fighter.source or fighter.character not in ("", sheet.id):
        return
    try:
        table.override(naming.rename(table.fight, was, sheet.name))
    except InputError as error:
        table.say(sentences(error.words, msg("{name} keeps that name tonight.", name=was)))
