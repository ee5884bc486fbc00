"""Tournaments at the table: the list, and opening one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from sftui.chronicle.bouts import Bouts
from sftui.chronicle.scoring import last_bracket
from sftui.rules.basics.errors import InputError
from sftui.rules.career.tournament import Tournament, champion
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import toml_files
from sftui.store.disk.ids import fresh_id
from sftui.store.sheet_writer import file_for
from sftui.store.tournaments import check_division, load_tournament, save_tournament
from sftui.tui.chronicle.bracket import Bracket, put_on_air
from sftui.tui.chronicle.entries import Entries
from sftui.tui.chronicle.terms import WORD
from sftui.tui.fight.results import once_settled
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item, TextField
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.table.table import Table
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, msg


def tournaments(table: Table) -> None:
    """Straight after one of its bouts, it is that tournament's bracket."""

    def go_on() -> None:
        path = last_bracket(table.ledger)
        if path and not champion(load_tournament(path)):
            _open(table, path)
        else:
            _list(table)

    once_settled(table, go_on)


def go_to_bracket(table: Table, path: Path) -> None:
    once_settled(table, partial(_open, table, path))


def create(table: Table, name: str) -> None:
    _need_a_name(name)
    table.ledger.need_for_keeps()
    path = file_for(table.chronicle.tournaments, name)
    save_tournament(path, Tournament(whole_name(name), id=fresh_id()))
    go_to_bracket(table, path)


def listed_tournaments(
    chronicle: Chronicle, act: Callable[[Path], object], between: Sequence[Item] = ()
) -> list[Item]:
    """Those under way, and after `between` the rest."""
    under_way: list[Item] = []
    others: list[Item] = []
    for path in toml_files(chronicle.tournaments):
        try:
            found = load_tournament(path)
            name, winner = found.name, champion(found)
            detail: Words = msg("won by {winner}", winner=winner) if winner else msg("under way")
        except InputError as error:
            name, winner, detail = path.stem, "", error.words
        (under_way if winner is None else others).append(
            Item(fixture_text(name), partial(act, path), detail=detail)
        )
    return [*under_way, *between, *others]


def ask_which_tournament(
    controller: Controller,
    chronicle: Chronicle,
    at_a_table: Callable[[Callable[[Table], None]], None],
) -> None:
    """`at_a_table` finds the session that the chosen one is opened in."""

    def chosen(path: Path) -> None:
        load_tournament(path)
        at_a_table(partial(go_to_bracket, path=path))

    def called(name: str) -> None:
        _need_a_name(name)
        at_a_table(partial(create, name=name))

    naming = TextField(controller, WORD, msg("Its name:"), called)
    new = Item(msg("A new tournament"), partial(controller.ask, naming))
    items = listed_tournaments(chronicle, chosen, [new])
    controller.ask(Finder(controller, WORD, msg("Which?"), items))


def _need_a_name(name: str) -> None:
    if not name:
        raise InputError(msg("Type a name, or press esc."))


def _list(table: Table) -> None:
    ask_which_tournament(table, table.chronicle, lambda act: act(table))


def _open(table: Table, path: Path) -> None:
    bouts = Bouts(path, table.ledger, table.roster)
    check_division(path, bouts.tournament, table.fight.ruleset.name)
    if bouts.is_drawn:
        _take_up(table, bouts)
    else:
        table.ask(Entries(table, bouts, partial(_take_up, table, bouts)))


def _take_up(table: Table, bouts: Bouts) -> None:
    """One that is over is only being looked up, so the players' screen is left as it is."""
    if table.fight.state.phase == "idle" and not champion(bouts.tournament):
        put_on_air(table, bouts.tournament)
    table.ask(Bracket(table, bouts, partial(_list, table)))
