"""Switching the circuit on, with a look at its rivals first, and off again."""

from functools import partial

from msgspec import structs

from sftui.analysis.rivals import World
from sftui.chronicle.days import has_a_circuit
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.basics.errors import need_within
from sftui.store.calendars import change_calendar
from sftui.tui.chronicle.circuit.newcomers import make_rivals
from sftui.tui.chronicle.circuit.working import WORD
from sftui.tui.kit.dialogs import Item, Menu, NumberField
from sftui.tui.kit.digits import Usual
from sftui.tui.table.table import Table
from sftui.words.message import Words, msg, plural

USUAL, A_FEW, MOST = 60, 12, 300
"""How many rivals are offered for a new circuit and for a full one, and the most made at once."""


def switch(table: Table) -> None:
    table.need_for_keeps()
    roster, is_on = table.roster, has_a_circuit(table.chronicle)
    if not is_on:
        World(builder_for(roster.ruleset, roster.packs), (), 0)  # it refuses a game with no Ranks
    rivals = sum(file.sheet.rival and not file.sheet.retired for file in roster.own())
    if not (rivals or is_on):
        _ask_how_many(table, msg("Switch the circuit on, with how many rivals?"), USUAL)
        return
    ask = partial(_ask_how_many, table, msg("How many more rivals?"), max(USUAL - rivals, A_FEW))
    if is_on:
        state = plural("It is on, with {n} rival.", "It is on, with {n} rivals.", rivals)
        off = partial(_switch_off, table)
        turn = Item(msg("Switch it off"), off, "x", msg("the rivals stay as they are"))
    else:
        state = plural("It is off, with {n} rival.", "It is off, with {n} rivals.", rivals)
        turn = Item(msg("Switch it on"), partial(_switch_on, table), "c")
    more = Item(msg("More rivals"), ask, "+")
    table.ask(Menu(table, WORD, state, [more, turn] if is_on else [turn, more]))


def _ask_how_many(table: Table, question: Words, usual: int) -> None:
    def done(number: int) -> None:
        need_within(number, 0, MOST)
        if number:
            make_rivals(table, number, partial(_switch_on, table))
        else:
            _switch_on(table)

    table.ask(NumberField(table, WORD, question, done, usual, usual=Usual(MOST)))


def _switch_on(table: Table) -> None:
    change_calendar(table.chronicle.calendar, lambda was: structs.replace(was, circuit=True))
    table.say(msg("The circuit is on: as days pass, rivals fight what the party misses."), "good")


def _switch_off(table: Table) -> None:
    change_calendar(table.chronicle.calendar, lambda was: structs.replace(was, circuit=False))
    table.say(msg("The circuit is off. Days pass, and the rivals stay as they are."), "good")
