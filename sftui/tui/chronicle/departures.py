"""Withdrawing, disqualifying or replacing an entry after the draw, and taking that back."""

from collections.abc import Callable
from functools import partial

from sftui.chronicle.bouts import Bouts
from sftui.rules.career.tournament import Entry, Pairing, still_in
from sftui.tui.chronicle.entries import ask_for_an_entry
from sftui.tui.chronicle.terms import WORD
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.tui.table.table import Table
from sftui.words.message import msg, named


def ask_who_leaves(table: Table, bouts: Bouts, pairing: Pairing, then: Callable[[], None]) -> None:
    """Those of the chosen bout come first."""
    t = bouts.tournament
    active = still_in(t)

    def do(act: Callable[..., None], *args: object) -> None:
        table.change(partial(act, *args))
        then()

    def ask_how(name: str) -> None:
        def replace(newcomer: Entry) -> None:
            do(bouts.leave, name, "replaced", newcomer)

        items = [
            Item(
                msg("Withdraws"),
                partial(do, bouts.leave, name, "withdrawn"),
                "w",
                msg("forfeits what is left, off the record"),
            ),
            Item(
                msg("Is disqualified"),
                partial(do, bouts.leave, name, "disqualified"),
                "d",
                msg("the same, and is placed last"),
            ),
            Item(
                msg("Is replaced"),
                partial(ask_for_an_entry, table, bouts, replace),
                "r",
                msg("someone else takes the place"),
            ),
        ]
        if departure := t.departure_of(name):
            items = [Item(msg("Comes back"), partial(do, bouts.reinstate, departure), "b")]
        elif name not in active:
            items = items[1:2]
        table.ask(Menu(table, WORD, name, items))

    names = [entry.name for entry in t.entries]
    names.sort(key=lambda name: (name not in pairing.sides, name not in active))
    why = {departure.name: named(departure.why) for departure in t.departures}
    items = [
        Item(
            name,
            partial(ask_how, name),
            detail=why.get(name, "" if name in active else msg("no bouts left")),
        )
        for name in names
    ]
    table.ask(Finder(table, WORD, msg("Which entry?"), items))
