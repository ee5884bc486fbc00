"""Moving a fighter, and picking a hex."""

from collections.abc import Callable

from sftui.rules.basics import hexes
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.names import count
from sftui.rules.combat import reach
from sftui.rules.combat.paths import Walker
from sftui.rules.core.effect import Mark
from sftui.rules.model.answers import PickHex, Walk
from sftui.rules.model.arena import Arena
from sftui.rules.model.questions import ChooseHex, ChooseMove
from sftui.tui.kit.controller import Hint, Marks, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.styled import Line

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def nudged(at: Hex, key: Key, arena: Arena | None) -> Hex | None:
    """Where an arrow takes a cursor. Up and down zigzag, and so keep to one column."""
    if key.name not in _ARROWS or arena is None:
        return None
    across, down = _ARROWS[key.name]
    q, r = at
    to = q + r // 2 + across - (r + down) // 2, r + down
    return to if arena.holds(to) else at


class MovePrompt(Prompt):
    word = "MOVE"
    fighter: str

    def __init__(self, table: Table, question: ChooseMove) -> None:
        self.table, self.fighter, self.left = table, question.fighter, question.left
        self.walker = Walker(table.fight, self.fighter)
        self.default = self.walk = question.default
        self.cursor: Hex | None = None
        self._reachable = frozenset(self.walker.reachable())

    def text(self) -> Line:
        card = self.walker.card
        left = f" has {self.left} Move." if card else f" has up to {self.left} Move."
        return [(self.fighter, "name"), (f"'s {card.name}" if card else "", "card"), (left, "")]

    def hints(self) -> list[Hint]:
        hints = [("⏎", self._plan()), (self.table.keymap["no"], "stay"), ("-", "back away")]
        several = len(self.table.fight.state.opponents(self.fighter)) > 1
        return [*hints, ("←↑↓→", "pick a hex"), *[("tag", "close in on")] * several]

    def marks(self) -> Marks:
        end = self.cursor or self._end()
        around = hexes.within(end, min(self.walker.reach, 30)) if self.walker.attacks else []
        return Marks(self._reachable, frozenset(around), self.walk.path, end)

    def press(self, key: Key) -> bool:
        if to := nudged(self.cursor or self._end(), key, self.walker.arena):
            self._aim_at(to)
        elif key.name == "enter":
            self._go()
        elif key.action == "no":
            self.table.answer(Walk())
        elif key.name == "-":
            nearest = reach.intended_target(self.table.fight, self.fighter)
            self.table.answer(self.walker.away_from(nearest) if nearest else Walk())
        elif key.name == "escape" and self.cursor:
            self.cursor, self.walk = None, self.default
        else:
            return self.click(key.name)
        return True

    def click(self, what: object) -> bool:
        if isinstance(what, tuple):
            self._aim_at(what)
            self._go()
        elif (name := self.table.tagged(what)) and name != self.fighter:
            self.table.answer(self.walker.close_in(name))
        else:
            return False
        return True

    def _end(self) -> Hex:
        return self.walk.path[-1] if self.walk.path else self.walker.start

    def _aim_at(self, to: Hex) -> None:
        self.cursor, self.walk = to, Walk(self.walker.path_to(to) or ())

    def _go(self) -> None:
        if self.cursor and self.cursor != self._end():
            raise InputError("There is no way into that hex.")
        self.table.answer(self.walk)

    def _plan(self) -> str:
        path, toward = self.walk.path, self.walk.toward
        if self.cursor and self.cursor != self._end():
            return "no way there"
        steps = f"go {count(len(path), 'hex', 'hexes')}" if path else "stay"
        if reason := self.walker.breaks(path):
            return f"{steps}, as a ruling: {reason}"
        if toward is None:
            return steps
        there = self.table.fight[toward].at or self._end()
        if not self.walker.attacks:
            return f"{steps}, near {toward}"
        # A card with its own way of moving strikes as it goes.
        strikes_from = (self.walker.start, *path) if self.walker.course else (self._end(),)
        if all(hexes.distance(at, there) > self.walker.reach for at in strikes_from):
            return f"{steps}, short of {toward}"
        if self.walker.card and Mark.FRIENDLY in self.walker.card.marks:
            return f"{steps}, and help {toward}"
        return f"close in and attack {toward}" if path else f"attack {toward}"


class HexPrompt(Prompt):
    """A cursor on the arena."""

    def __init__(
        self,
        table: Table,
        word: str,
        question: str,
        start: Hex,
        done: Callable[[Hex], None],
        options: frozenset[Hex] = frozenset(),
    ) -> None:
        self.table, self.word, self.question = table, word, question
        self.cursor, self.done, self.options = start, done, options
        self.covers: dict[Hex, frozenset[Hex]] = {}

    def text(self) -> Line:
        arena = self.table.view.arena
        obstacle = arena.obstacle(self.cursor) if arena else None
        there = [f"{obstacle.name}, Size {obstacle.size}"] if obstacle else []
        there += [
            f.name
            for f in self.table.view.fighters.values()
            if f.at in (self._area() or [self.cursor])
        ]
        there += [name for at, name in self.table.view.zones.items() if at == self.cursor]
        return [(self.question, ""), (f" ({', '.join(there)})" if there else "", "muted")]

    def hints(self) -> list[Hint]:
        return [("⏎", "here"), ("←↑↓→", "another hex")]

    def marks(self) -> Marks:
        return Marks(self.options - self._area(), self._area(), cursor=self.cursor)

    def _area(self) -> frozenset[Hex]:
        return self.covers.get(self.cursor, frozenset())

    def press(self, key: Key) -> bool:
        if to := nudged(self.cursor, key, self.table.view.arena):
            self.cursor = to
            return True
        return key.name == "enter" and self.click(self.cursor)

    def click(self, what: object) -> bool:
        name = self.table.tagged(what)
        at = self.table.view.fighters[name].at if name else what
        if not isinstance(at, tuple):
            return False
        self.done(at)
        return True


def landing_prompt(table: Table, question: ChooseHex) -> Prompt:
    prompt = HexPrompt(
        table,
        "HEX",
        f"{question.fighter}: {question.text}",
        question.default.at,
        lambda at: table.answer(PickHex(at)),
        frozenset(question.options),
    )
    prompt.fighter, prompt.covers = question.fighter, question.covers
    return prompt
