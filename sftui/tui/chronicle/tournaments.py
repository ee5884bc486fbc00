"""Tournaments at the table: the list, the bracket, and its bouts."""

from functools import partial
from pathlib import Path

from sftui.chronicle.bouts import Bouts, last_bracket
from sftui.exchange.text.brackets import tournament_lines
from sftui.rules.basics.errors import InputError
from sftui.rules.career.rank import division_title
from sftui.rules.career.tournament import (
    DRAW,
    Pairing,
    Tournament,
    champion,
    for_the_players,
    pairings,
)
from sftui.rules.model.sheet import Record
from sftui.session.telling.phrases import record_words
from sftui.session.telling.programme import on_air
from sftui.store.disk.files import toml_files
from sftui.store.disk.ids import fresh_id
from sftui.store.sheet_writer import file_for
from sftui.store.tournaments import load_tournament, save_tournament
from sftui.tui.chronicle.entries import Entries
from sftui.tui.fight.results import once_settled
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, TextField
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.table.delivery import tell_what_waits
from sftui.tui.table.table import Table
from sftui.words.message import (
    Words,
    keyword,
    msg,
)
from sftui.words.styled import Line, styled

WORD = keyword("TOURNAMENT")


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
    if not name:
        raise InputError(msg("Type a name, or press esc."))
    table.ledger.need_for_keeps()
    path = file_for(table.chronicle.tournaments, name)
    save_tournament(path, Tournament(whole_name(name), id=fresh_id()))
    go_to_bracket(table, path)


def _list(table: Table) -> None:
    under_way: list[Item] = []
    others: list[Item] = []
    for path in toml_files(table.chronicle.tournaments):
        try:
            found = load_tournament(path)
            name, winner = found.name, champion(found)
            detail: Words = msg("won by {winner}", winner=winner) if winner else msg("under way")
        except InputError as error:
            name, winner, detail = path.stem, "", error.words
        (under_way if winner is None else others).append(
            Item(name, partial(_open, table, path), detail=detail)
        )
    naming = TextField(table, WORD, msg("Its name:"), partial(create, table))
    new = Item(msg("A new tournament"), partial(table.ask, naming))
    table.ask(Finder(table, WORD, msg("Which?"), [*under_way, new, *others]))


def _open(table: Table, path: Path) -> None:
    bouts = Bouts(path, table.ledger, table.roster)
    if bouts.is_drawn:
        _take_up(table, bouts)
    else:
        table.ask(Entries(table, bouts, partial(_take_up, table, bouts)))


def _take_up(table: Table, bouts: Bouts) -> None:
    """One that is over is only being looked up, so the players' screen is left as it is."""
    if table.fight.state.phase == "idle" and not champion(bouts.tournament):
        _put_on_air(table, bouts.tournament)
    table.ask(_Bracket(table, bouts))


def _put_on_air(table: Table, tournament: Tournament) -> None:
    shown = for_the_players(tournament)
    if on_air(table.view, table.timeline.events).cause != shown:
        table.override([shown])


class _Bracket(Dialog):
    fills_screen = True

    def __init__(self, table: Table, bouts: Bouts) -> None:
        super().__init__(table, WORD, "")
        self.table, self.bouts = table, bouts
        self.cursor = 0
        self._to_the_next()

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for pairing in pairings(self.bouts.tournament) if None not in pairing.sides]

    @property
    def pairing(self) -> Pairing:
        return self.pairings[self.cursor]

    def text(self) -> Line:
        pairing = self.pairing
        if winner := champion(self.bouts.tournament):
            won = msg(
                "{winner} wins {tournament}.", winner=winner, tournament=self.bouts.tournament.name
            )
            return styled(won, "name")
        first, second = (side or "" for side in pairing.sides)
        if pairing.games and pairing.is_ready:
            game = len(pairing.games) + 1
            return styled(
                msg("{first} vs {second}, game {game}.", first=first, second=second, game=game),
                "name",
            )
        return styled(msg("{first} vs {second}.", first=first, second=second), "name")

    def hints(self) -> list[Hint]:
        hints: list[Hint] = []
        if self.pairing.is_ready:
            hints += [
                ("⏎", msg("play")),
                ("s", msg("simulate")),
                ("1 2", msg("who won")),
                ("0", msg("a draw")),
            ]
        hints.append(("↑↓", msg("another bout")))
        if self.pairing.games:
            hints.append(("⌫", msg("clear")))
        return [*hints, (self.table.keymap["players"], msg("players")), ("l", msg("list")), BACK]

    def panel(self, width: int) -> Panel:
        lines, at = tournament_lines(self.bouts.tournament, self.pairing.id, width)
        return Panel(self.bouts.tournament.name, lines, top=max(0, at - 7))

    def press(self, key: Key) -> bool:
        pairing, table = self.pairing, self.table
        if key.name in ("up", "down", "left", "right"):
            self.cursor = (self.cursor + (1 if key.name in ("down", "right") else -1)) % len(
                self.pairings
            )
        elif key.name == "l":
            self.finish(partial(_list, table))
        elif key.action == "players":
            self._show_the_players()
        elif key.name in ("backspace", "delete") and pairing.games:
            table.change(partial(self.bouts.clear, pairing))
            if not tell_what_waits(table):
                table.say(msg("Cleared, from the bracket and from the fighters' records."), "muted")
            if len(self.pairing.games) == len(pairing.games):
                table.say(
                    msg("Cleared. The result that was waiting for this bout has gone in."), "good"
                )
        elif not pairing.is_ready:
            return False
        elif key.name == "enter":
            self.finish(lambda: table.change(partial(self.bouts.play, pairing)))
        elif key.name == "s":
            table.change(partial(self.bouts.simulate, pairing))
            tell_what_waits(table)
            self._to_the_next()
        elif key.digit is not None and key.digit <= 2:
            winner = (DRAW, *pairing.sides)[key.digit] or DRAW
            table.change(partial(self.bouts.give, pairing, winner))
            tell_what_waits(table)
            self._tell_the_guests(pairing, winner)
            self._to_the_next()
        else:
            return False
        return True

    def _show_the_players(self) -> None:
        """On their own screen, and on this one until the same key is pressed again."""
        table = self.table
        if table.fight.state.phase != "idle":
            raise InputError(msg("Finish the fight that is on first."))
        _put_on_air(table, self.bouts.tournament)
        table.commands["players"]()

    def _tell_the_guests(self, pairing: Pairing, winner: str) -> None:
        for name in self.bouts.guests(pairing):
            is_win = winner == name
            record = Record(draws=1) if winner == DRAW else Record(int(is_win), int(not is_win))
            line = msg(
                "Copy to {name}'s sheet: {result} in {division}.",
                name=name,
                result=record_words(record),
                division=division_title(self.bouts.tournament.division),
            )
            self.table.say_too(line, "accent")

    def _to_the_next(self) -> None:
        ready = (place for place, pairing in enumerate(self.pairings) if pairing.is_ready)
        self.cursor = next(ready, len(self.pairings) - 1)
