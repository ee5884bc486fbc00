"""One tournament of a proposed season, bout by bout."""

from collections.abc import Callable
from functools import partial

from sftui.exchange.text.brackets import tournament_lines
from sftui.exchange.text.season import bout_words
from sftui.rules.basics.errors import InputError
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.dates import date_words
from sftui.rules.career.fields import bracket_of
from sftui.rules.model.season import Bout
from sftui.tui.chronicle.circuit.plan import Plan
from sftui.tui.chronicle.circuit.working import WORD
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, STEPS, Dialog, Item, Menu
from sftui.tui.kit.keys import Key
from sftui.words.columns import wrapped
from sftui.words.message import Words, joined, msg
from sftui.words.styled import Line, styled

_MOVES = STEPS | {"left": -1, "right": 1}


def why_not_held(plan: Plan, fixture: Fixture) -> Words:
    return msg("struck out") if fixture.id in plan.wishes.struck else msg("too few entered")


class ProposedBracket(Dialog):
    fills_screen = True

    def __init__(self, plan: Plan, fixture: Fixture) -> None:
        super().__init__(plan.table, WORD, "")
        self.plan, self.fixture, self.cursor = plan, fixture, 0

    @property
    def bouts(self) -> tuple[Bout, ...]:
        return held.bouts if (held := self.plan.held(self.fixture)) else ()

    @property
    def bout(self) -> Bout | None:
        return self.bouts[min(self.cursor, len(self.bouts) - 1)] if self.bouts else None

    def text(self) -> Line:
        return styled(bout_words(self.plan.season, self.bout)) if self.bout else []

    def hints(self) -> list[Hint]:
        always: list[Hint] = [
            ("s", msg("send")),
            ("x", strike_words(self.plan, self.fixture)),
            BACK,
        ]
        if not (bout := self.bout):
            return always
        change = ("o", msg("overturn")) if bout.winner else ("1 2", msg("who won"))
        return [change, ("↑↓", msg("bout")), ("i", msg("pin")), *always]

    def panel(self, width: int) -> Panel:
        fixture, held, bout = self.fixture, self.plan.held(self.fixture), self.bout
        title = joined(" · ", [fixture.title, fixture.place, date_words(fixture.day)])
        if not (held and bout):
            why = msg("Not held: {why}.", why=why_not_held(self.plan, self.fixture))
            return Panel(title, wrapped([styled(why, "muted")], width))
        lines, at = tournament_lines(bracket_of(self.plan.season, held), bout.pairing, width)
        return Panel(title, lines, top=max(0, at - 7))

    def press(self, key: Key) -> bool:
        plan = self.plan
        acts: dict[str, Callable[[], object]] = {
            "enter": lambda: self.finish(lambda: None),
            "x": partial(plan.strike, self.fixture),
            "s": partial(plan.send, self.fixture),
            "r": plan.throw_again,
        }
        if bout := self.bout:
            acts |= {name: partial(self._move, by) for name, by in _MOVES.items()}
            acts |= {str(n): partial(plan.give, bout, c.id) for n, c in enumerate(bout.corners, 1)}
            acts |= {"o": partial(self._overturn, bout), "i": partial(self._ask_whom_to_pin, bout)}
        if act := plan.take_back if key.action == "undo" else acts.get(key.name):
            act()
        return act is not None

    def _move(self, by: int) -> None:
        last = len(self.bouts) - 1
        self.cursor = max(0, min(min(self.cursor, last) + by, last))

    def _overturn(self, bout: Bout) -> None:
        if not bout.winner:
            raise InputError(msg("It is a draw. 1 or 2 gives it to one of them."))
        self.plan.give(bout, next(each.id for each in bout.corners if each.id != bout.winner))

    def _ask_whom_to_pin(self, bout: Bout) -> None:
        items = [
            Item(self.plan.season.names[corner.id], partial(self.plan.pin, corner.id), str(number))
            for number, corner in enumerate(bout.corners, 1)
        ]
        question = msg("Pin whom? They stay as they are, and out of every tournament.")
        self.controller.ask(Menu(self.controller, WORD, question, items))


def strike_words(plan: Plan, fixture: Fixture) -> Words:
    return msg("restore") if fixture.id in plan.wishes.struck else msg("strike out")
