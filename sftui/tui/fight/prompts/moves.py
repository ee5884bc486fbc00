"""Moving a fighter, and picking a hex."""

from collections.abc import Callable

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import reach
from sftui.rules.combat.paths import Walker
from sftui.rules.core.effect import Mark
from sftui.rules.model.answers import PickHex, Walk
from sftui.rules.model.arena import Arena
from sftui.rules.model.questions import ChooseHex, ChooseMove
from sftui.tui.kit.controller import Hint, Marks, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.homonyms import arena_text
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, listed, msg, plural
from sftui.words.styled import Line, styled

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
    word = keyword("MOVE")
    fighter: str

    def __init__(self, table: Table, question: ChooseMove) -> None:
        self.table, self.fighter, self.left = table, question.fighter, question.left
        self.walker = Walker(table.fight, self.fighter)
        self.default = self.walk = question.default
        self.cursor: Hex | None = None
        self._reachable = frozenset(self.walker.reachable())

    def text(self) -> Line:
        name, left = self.fighter, self.left
        move = self.table.fight.ruleset.traits.word_for("Move")
        if self.walker.card is None:
            said = msg("{name} has up to {hexes} {move}.", name=name, hexes=left, move=move)
            return styled(said, name="name")
        card = key_words(self.walker.card.name)
        said = msg(
            "{name}'s {card} has {hexes} {move}.", name=name, card=card, hexes=left, move=move
        )
        return styled(said, name="name", card="card")

    def hints(self) -> list[Hint]:
        hints: list[Hint] = [
            ("⏎", self._sharing(self._plan())),
            (self.table.keymap["no"], msg("stay")),
            ("-", msg("back away")),
            ("←↑↓→", msg("pick a hex")),
        ]
        if len(self.table.fight.state.opponents(self.fighter)) > 1:
            hints.append((msg("tag"), msg("close in on")))
        return hints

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
        return self.walker.end_of(self.walk.path)

    def _sharing(self, plan: Words) -> Words:
        """A move into a hex where someone stands says so, unless it is to grab them."""
        there = [
            other.name
            for other in self.table.fight.state.fighting()
            if self.walk.path and other.at == self._end()
            if other.name not in (self.fighter, self.walk.toward)
        ]
        if not there:
            return plan
        return msg("{move}, sharing a hex with {names}", move=plan, names=listed(there))

    def _aim_at(self, to: Hex) -> None:
        self.cursor, self.walk = to, Walk(self.walker.path_to(to) or ())

    def _go(self) -> None:
        if self.cursor and self.cursor != self._end():
            raise InputError(msg("There is no way into that hex."))
        self.table.answer(self.walk)

    def _plan(self) -> Words:
        path, toward = self.walk.path, self.walk.toward
        if self.cursor and self.cursor != self._end():
            return msg("no way there")
        steps = plural("go {n} hex", "go {n} hexes", len(path)) if path else msg("stay")
        if reason := self.walker.breaks(path):
            return msg("{choice}, as a ruling: {reason}", choice=steps, reason=reason)
        if toward is None:
            return steps
        there = self.table.fight[toward].at or self._end()
        if not self.walker.attacks:
            return msg("{move}, near {target}", move=steps, target=toward)
        # A card with its own way of moving strikes as it goes.
        strikes_from = (self.walker.start, *path) if self.walker.course else (self._end(),)
        if all(hexes.distance(at, there) > self.walker.reach for at in strikes_from):
            return msg("{move}, short of {target}", move=steps, target=toward)
        if self.walker.card and Mark.FRIENDLY in self.walker.card.marks:
            return msg("{move}, and help {target}", move=steps, target=toward)
        if path:
            return msg("close in and attack {target}", target=toward)
        return msg("attack {target}", target=toward)


class HexPrompt(Prompt):
    """A cursor on the arena."""

    def __init__(
        self,
        table: Table,
        word: str,
        question: Words,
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
        there: list[Words] = []
        if obstacle:
            there.append(
                msg(
                    "{obstacle}, Size {size}",
                    obstacle=arena_text(obstacle.name),
                    size=obstacle.size,
                )
            )
        there += [
            f.name
            for f in self.table.view.fighters.values()
            if f.at in (self._area() or [self.cursor])
        ]
        there += [
            key_words(name, self.table.view.fighters)
            for at, name in self.table.view.zones.items()
            if at == self.cursor
        ]
        aside = f" ({show(joined(', ', there))})" if there else ""
        return [*styled(self.question), (aside, "muted")]

    def hints(self) -> list[Hint]:
        return [("⏎", msg("here")), ("←↑↓→", msg("another hex"))]

    def marks(self) -> Marks:
        return Marks(self.options - self._area(), self._area(), cursor=self.cursor, is_a_move=False)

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


class _Landing(HexPrompt):
    """A tag takes the cursor to that fighter."""

    def _within(self) -> dict[str, Hex]:
        fighters = self.table.view.fighters.values()
        return {f.tag: f.at for f in fighters if f.at in self.options and f.name != self.fighter}

    def hints(self) -> list[Hint]:
        to_them: list[Hint] = [(msg("tag"), msg("their hex"))] if self._within() else []
        return [*super().hints(), *to_them]

    def press(self, key: Key) -> bool:
        if at := self._within().get(key.name):
            self.cursor = at
        return bool(at) or super().press(key)


def landing_prompt(table: Table, question: ChooseHex) -> Prompt:
    prompt = _Landing(
        table,
        keyword("HEX"),
        joined(": ", [question.fighter, question.text]),
        question.default.at,
        lambda at: table.answer(PickHex(at)),
        frozenset(question.options),
    )
    prompt.fighter, prompt.covers = question.fighter, question.covers
    return prompt
