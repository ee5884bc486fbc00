"""A tournament's bracket at the table."""

from collections.abc import Callable
from functools import partial

from sftui.chronicle.bouts import Bouts
from sftui.exchange.text.brackets import tournament_lines
from sftui.rules.basics.errors import InputError
from sftui.rules.career.prizes import prize_words
from sftui.rules.career.tournament import (
    DRAW,
    Pairing,
    Tournament,
    champion,
    for_the_players,
    pairings,
)
from sftui.session.play.starting import has_results_to_accept
from sftui.session.telling.programme import on_air
from sftui.tui.chronicle import ringside
from sftui.tui.chronicle.departures import ask_who_leaves
from sftui.tui.chronicle.terms import WORD, TermsMenu
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.destinations import PrintBracket
from sftui.tui.kit.dialogs import BACK, Dialog, Meanwhile
from sftui.tui.kit.keys import Key
from sftui.tui.table.delivery import tell_what_waits
from sftui.tui.table.table import Table
from sftui.words.homonyms import fixture_text
from sftui.words.message import msg, plural, sentences
from sftui.words.styled import Line, styled


def put_on_air(table: Table, tournament: Tournament) -> None:
    shown = for_the_players(tournament)
    if on_air(table.view, table.timeline.events).cause != shown:
        table.override([shown])


class Bracket(Dialog):
    fills_screen = True

    def __init__(self, table: Table, bouts: Bouts, to_the_list: Callable[[], None]) -> None:
        super().__init__(table, WORD, "")
        self.table, self.bouts, self.to_the_list = table, bouts, to_the_list
        self.cursor = 0
        self._to_the_next()

    @property
    def pairings(self) -> list[Pairing]:
        every = pairings(self.bouts.tournament)
        return [pairing for pairing in every if None not in pairing.sides] or every

    @property
    def pairing(self) -> Pairing:
        return self.pairings[min(self.cursor, len(self.pairings) - 1)]

    def text(self) -> Line:
        pairing, t = self.pairing, self.bouts.tournament
        if winner := champion(t):
            won = msg("{winner} wins {tournament}.", winner=winner, tournament=fixture_text(t.name))
            prize = prize_words(t.prize)
            return styled(sentences(won, prize and msg("The prize: {prize}.", prize=prize)), "name")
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
        if self.pairing.games:
            hints.append(("⌫", msg("clear")))
        if not champion(self.bouts.tournament):
            hints.append(("S", msg("all but the party's")))
        return [
            *hints,
            ("w", msg("withdraw, replace")),
            ("↑↓", msg("another bout")),
            (self.table.keymap["undo"], msg("undo")),
            (self.table.keymap["players"], msg("players")),
            ("P", msg("print")),
            ("o", msg("terms")),
            ("l", msg("list")),
            BACK,
        ]

    def panel(self, width: int) -> Panel:
        lines, at = tournament_lines(self.bouts.tournament, self.pairing.id, width)
        return Panel(fixture_text(self.bouts.tournament.name), lines, top=max(0, at - 7))

    def press(self, key: Key) -> bool:
        pairing, table, bouts = self.pairing, self.table, self.bouts
        acts: dict[str, Callable[[], object]] = {
            "up": partial(self._point, -1),
            "left": partial(self._point, -1),
            "down": partial(self._point, 1),
            "right": partial(self._point, 1),
            "l": partial(self.finish, self.to_the_list),
            "S": self._simulate_the_rest,
            "w": partial(ask_who_leaves, table, bouts, pairing, self._decided),
            "o": lambda: table.ask(TermsMenu(table, bouts, is_drawn=True)),
            "P": lambda: table.go_to(PrintBracket(bouts.tournament)),
        }
        if pairing.games:
            acts |= dict.fromkeys(("backspace", "delete"), self._clear)
        if pairing.is_ready:
            bout = ringside.Ringside(table, bouts, pairing, self._decided)
            acts |= {"enter": partial(bout.play, self.finish), "s": bout.simulate}
            if key.digit is not None and key.digit <= 2:
                acts[key.name] = partial(bout.give, (DRAW, *pairing.sides)[key.digit] or DRAW)
        if key.action == "players":
            acts[key.name] = self._show_the_players
        elif key.action in ("undo", "redo"):
            acts.setdefault(key.name, partial(self._step, key.action))
        if key.name in acts:
            acts[key.name]()
        return key.name in acts

    def _point(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.pairings)

    def _step(self, action: str) -> None:
        """Back into a bout that was played, the bracket makes way for it."""
        table = self.table
        table.commands[action]()
        self.bouts.read()
        self._to_the_next()
        state = table.fight.state
        if self in table.dialogs and (state.phase != "idle" or has_results_to_accept(state)):
            table.dialogs.remove(self)

    def _clear(self) -> None:
        table, pairing, wounds_stay = self.table, self.pairing, list[bool]()
        table.change(lambda: wounds_stay.append(self.bouts.clear(pairing)))
        self.cursor = [each.id for each in self.pairings].index(pairing.id)
        if not tell_what_waits(table):
            table.say(msg("Cleared, from the bracket and from the fighters' records."), "muted")
        if len(self.pairing.games) == len(pairing.games):
            table.say(
                msg("Cleared. The result that was waiting for this bout has gone in."), "good"
            )
        if any(wounds_stay):
            key = table.keymap["overrule"]
            table.say_too(msg("Any wounds from it stay; at the table, {key} sets them.", key=key))

    def _simulate_the_rest(self, done: int = 0, *, is_next_day: bool = False) -> None:
        simulate = partial(self._simulate, done, is_next_day=is_next_day)
        self.table.ask(Meanwhile(self.table, WORD, msg("Simulating the bouts."), simulate))

    def _simulate(self, done: int, *, is_next_day: bool) -> None:
        table, bouts, counts = self.table, self.bouts, [done]
        try:
            table.change(lambda: counts.append(bouts.simulate_the_rest(is_next_day=is_next_day)))
        finally:
            self._to_the_next()
        if done := sum(counts):
            table.say(plural("{n} bout simulated.", "{n} bouts simulated.", done), "muted")
        if bouts.next_without(bouts.players()):
            ringside.after_a_day(table, partial(self._simulate_the_rest, done, is_next_day=True))
        elif not done:
            table.say(msg("No bout that is ready can be left to the autopilot."), "muted")
        tell_what_waits(table)

    def _show_the_players(self) -> None:
        """On their own screen, and on this one until the same key is pressed again."""
        table = self.table
        if table.fight.state.phase != "idle":
            raise InputError(msg("Finish the fight that is on first."))
        put_on_air(table, self.bouts.tournament)
        table.commands["players"]()

    def _decided(self) -> None:
        tell_what_waits(self.table)
        self._to_the_next()

    def _to_the_next(self) -> None:
        ready = (place for place, pairing in enumerate(self.pairings) if pairing.is_ready)
        self.cursor = next(ready, len(self.pairings) - 1)
