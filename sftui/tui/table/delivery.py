"""Delivering results from the table, and telling of those that have to wait."""

from collections.abc import Sequence

from sftui.chronicle.books import Books
from sftui.chronicle.claims import owner_of
from sftui.chronicle.waiting import Waiting, waiting
from sftui.tui.table.table import Table
from sftui.words.message import Words, msg, sentences


def first_of(things: Sequence[Waiting]) -> Words:
    if things[1:]:
        return msg("{first} (and {more} more)", first=things[0].words, more=len(things) - 1)
    return things[0].words


def catch_up(table: Table) -> None:
    """Deliver what a crash, or a sheet that could not be read, has left undone."""
    tell_what_waits(table, table.ledger.deliver())


def tell_what_waits(table: Table, books: Books | None = None) -> bool:
    """Of those at this table. The home screen tells of everyone."""
    ledger, journal = table.ledger, table.session.journal
    if ledger.is_what_if or journal is None:
        return False
    if journal.trouble:
        table.say(
            msg("No sheet or bracket is written, because the session itself is not saved."),
            "danger",
        )
        return True
    state = table.session.state
    here = {owner_of(f).id for f in state.fighters.values() if f.source}
    here |= {game.tournament for game in state.games}
    things = [
        each
        for each in waiting(ledger, books)
        if each.reason == "decisions" or (each.owner and each.owner.id in here)
    ]
    if things:
        way = msg("To settle it, press {key} and type wait.", key=table.keymap["palette"])
        table.say_too(sentences(msg("Waiting: {what}", what=first_of(things)), way), "danger")
    return bool(things)
