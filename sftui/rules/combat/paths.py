"""Where a fighter can walk (C14, C16)."""

import heapq
from collections.abc import Callable, Iterator, Sequence

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import hand, reach
from sftui.rules.combat.showing import fitting
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Walk
from sftui.rules.model.arena import Arena
from sftui.words.message import Words, msg, plural

Path = tuple[Hex, ...]

IN_A_ROW = "in-a-row"
"""The mark of a card that keeps to the six rows of hexes."""

_OFF_THE_GROUND = frozenset({Mark.AERIAL, Mark.FLOATS})
_GUEST_MOVE = 8
"""What is offered to a guest, who counts their own hexes."""
_SEARCH_LIMIT = 4000
"""Hexes looked at before a walled-in goal on an open floor is given up."""


class _Course(Effect, frozen=True, kw_only=True):
    """An effect that has its own way of moving. With `straight`, it keeps to a line that a
    ruler would draw, and with `rows` too, to one of the six rows of hexes."""

    switches = frozenset({Mark.OWN_ACTION})

    straight: bool = False
    rows: bool = False

    def marks(self) -> frozenset[str]:
        return self.switches | {IN_A_ROW} if self.straight and self.rows else self.switches

    def allowance(self, walker: "Walker", move: int) -> int:
        """The Move that its owner can still declare, of the card's `move`."""
        return move - walker.fight.play(walker.name).move_spent

    def halts_at(self, walker: "Walker", at: Hex) -> bool:
        """Whether a path that enters a hex has to end there."""
        return at in walker.taken and not walker.aerial

    def way_to(self, walker: "Walker", target: str) -> Path:
        """The path that makes the most of the card against a target."""
        return walker.approach(target)


def kept_straight(fight: Fight, name: str) -> str:
    """The lasting effect that keeps a fighter to a straight line, or nothing."""
    return next((label for label, e in fight.lasting(name) if Mark.STRAIGHT_MOVE in e.marks()), "")


def is_straight(start: Hex, path: Path) -> bool:
    """Whether a ruler would draw it: no hex is a whole hex off the line between its ends."""
    length = len(path)
    if not path or hexes.distance(start, path[-1]) != length:
        return not path
    whole = hexes.step(start, path[-1])
    offsets = (
        hexes.add(hexes.add((0, 0), hexes.step(start, at), length), whole, -number)
        for number, at in enumerate(path, 1)
    )
    return all(max(abs(q), abs(r), abs(q + r)) < length for q, r in offsets)


class Walker:
    """A fighter about to move. Until a paper card is shown, the best that fits its Speed."""

    def __init__(self, fight: Fight, name: str) -> None:
        self.fight, self.name = fight, name
        self.card = hand.played(fight, name)
        play = fight.play(name)
        could_be = [self.card] if self.card else fitting(fight, name, play.speed or 0)
        could_be = could_be or hand.cards(fight, name)
        move = _GUEST_MOVE if fight[name].sheet.guest else max(card.move for card in could_be)
        self.left = max(0, move - play.move_spent) if any(c.move_terms for c in could_be) else 0
        effects = self.card.effects if self.card else ()
        self.course = next((effect for effect in effects if isinstance(effect, _Course)), None)
        self.rows = self.course is not None and IN_A_ROW in self.course.marks()
        self.kept_straight_by = kept_straight(fight, name)
        if self.card and self.course and self.course.straight:
            self.kept_straight_by = self.card.name
        self.straight = bool(self.kept_straight_by)
        if self.course:
            self.left = max(0, self.course.allowance(self, move))
        self.aerial = all(card.marks & _OFF_THE_GROUND for card in could_be)
        self.may_be_aerial = any(card.marks & _OFF_THE_GROUND for card in could_be)
        self.attacks = any(card.is_attack for card in could_be)
        self.reach = self.card.reach if self.card else 1
        self.arena = fight.state.arena or Arena()
        self.start = fight[name].at or (0, 0)
        self.taken = {f.at for f in fight.state.fighting() if f.name != name}

    def cost(self, path: Sequence[Hex]) -> int:
        return sum([self.arena.cost(at, aerial=self.aerial) for at in path])

    def breaks(self, path: Path) -> Words:
        """Why the rules forbid a path, or nothing. One that is no path at all is an error."""
        for here, there in zip((self.start, *path), path, strict=False):
            if hexes.distance(here, there) != 1 or not self.arena.is_open(there):
                raise InputError(
                    msg(
                        "{name} cannot step from {here} to {there}.",
                        name=self.name,
                        here=str(list(here)),
                        there=str(list(there)),
                    )
                )
        if self.card and self.cost(path) > self.left:  # a paper card's is checked when it is shown
            return plural(
                "the move costs {n} hex, and {name} has {left} left",
                "the move costs {n} hexes, and {name} has {left} left",
                self.cost(path),
                name=self.name,
                left=self.left,
            )
        if self.straight and not is_straight(self.start, path):
            return msg("{card} keeps to a straight line", card=key_words(self.kept_straight_by))
        if self.card and self.course:
            if self.leaves_its_row(path):
                return msg("{card} keeps to one row of hexes", card=key_words(self.card.name))
            if any(map(self.halts_at, path[:-1])):
                return msg("{card} cannot pass what is in its way", card=key_words(self.card.name))
        elif not self.may_be_aerial and self.taken.intersection(path[:-1]):
            return msg("{name} is not Aerial, and cannot pass through anyone", name=self.name)
        return ""

    def leaves_its_row(self, path: Path) -> bool:
        return self.rows and all(self._row(way, len(path)) != path for way in self._directions())

    def halts_at(self, at: Hex) -> bool:
        if self.course:
            return self.course.halts_at(self, at)
        return at in self.taken and not self.aerial

    def reachable(self) -> set[Hex]:
        if self.straight:
            paths = map(self.path_to, hexes.within(self.start, self.left))
            lawful = (path for path in paths if path is not None and not self.leaves_its_row(path))
            return {self.end_of(path) for path in lawful if self.cost(path) <= self.left}
        return set(map(self.end_of, self._within_the_move()))

    def end_of(self, path: Path) -> Hex:
        return path[-1] if path else self.start

    def path_to(self, goal: Hex) -> Path | None:
        """The cheapest way there, however long. None if there is none."""
        if self.straight:
            clear = (
                line
                for line in self._ruled_lines(goal)
                if all(map(self.arena.is_open, line)) and not any(map(self.halts_at, line[:-1]))
            )
            return min(clear, key=self.cost, default=None)
        return self._route(goal, 0, lambda at: at == goal) if self.arena.is_open(goal) else None

    def close_in(self, target: str) -> Walk:
        """At the target, in the way that suits the card."""
        if self.fight[target].at is None:
            return Walk(toward=target)
        path = self.course.way_to(self, target) if self.course else self.approach(target)
        return Walk(path, target)

    def lines(self, through: Hex, length: int | None = None) -> list[Path]:
        """The straight ways that the card allows: through a hex, or else as near to it as any."""
        if not self.rows or through == self.start:
            return self._ruled_lines(through, length)
        span = hexes.distance(self.start, through)
        off = {
            way: hexes.distance(hexes.add(self.start, way, span), through)
            for way in self._directions()
        }
        nearest = (way for way in off if off[way] == min(off.values()))
        return [self._row(way, span if length is None else length) for way in nearest]

    def approach(self, target: str) -> Path:
        """At the target, no further than the attack needs."""
        goal = self.fight[target].at or self.start
        if self.straight:
            needed = max(0, hexes.distance(self.start, goal) - self.reach)
            return max(map(self.as_far_as, self.lines(goal, needed)), key=len)
        aimed = self.card is not None and Mark.PROJECTILE in self.card.marks

        def will_do(at: Hex) -> bool:
            near = hexes.distance(at, goal) <= self.reach
            return near and (not aimed or reach.in_sight(self.fight, self.name, at, goal))

        route = self._route(goal, self.reach, will_do)
        path = self.as_far_as(hexes.line(self.start, goal) if route is None else route)
        if self.end_of(path) == goal:  # a Grab goes into its target's hex
            return path
        return self._to_a_free_hex(path, lambda at: 0 if will_do(at) else -hexes.distance(at, goal))

    def away_from(self, other: str) -> Walk:
        """The whole Move, straight back."""
        if self.fight.state.arena is None:
            return Walk(away=True)
        path = self.as_far_as(reach.onward(self.fight, other, self.name, self.left))
        there = self.fight[other].at or self.start
        return Walk(self._to_a_free_hex(path, lambda at: hexes.distance(at, there)))

    def as_far_as(self, way: Sequence[Hex]) -> Path:
        """As much of a way as the Move and the rules allow."""
        path: list[Hex] = []
        left = self.left
        for at in way:
            left -= self.arena.cost(at, aerial=self.aerial)
            if left < 0 or not self.arena.is_open(at):
                break
            path.append(at)
            if self.halts_at(at):
                break
        return tuple(path)

    def _ruled_lines(self, through: Hex, length: int | None = None) -> list[Path]:
        """A straight line twice over, since it may run between two hexes."""
        return [tuple(hexes.line(self.start, through, length, lean=lean)) for lean in (1, -1)]

    def _directions(self) -> tuple[Hex, ...]:
        """Whoever was interrupted in a row goes on along it."""
        heading = self.fight[self.name].heading
        under_way = self.fight.play(self.name).hexes_moved
        return (heading,) if heading and under_way else hexes.DIRECTIONS

    def _row(self, way: Hex, length: int) -> Path:
        return tuple(hexes.add(self.start, way, steps) for steps in range(1, length + 1))

    def _to_a_free_hex(self, path: Path, worth: Callable[[Hex], int]) -> Path:
        """In place of a path into someone's hex, the shortest to a free one that is as good."""
        if not path or path[-1] not in self.taken or self.course or self.straight:
            return path
        needed = worth(path[-1])
        free = (way for way in self._within_the_move() if self.end_of(way) not in self.taken)
        return next((way for way in free if worth(self.end_of(way)) >= needed), path)

    def _within_the_move(self) -> Iterator[Path]:
        """The cheapest path to each hex that the Move can pay for, the nearest first."""
        for path in self._search(lambda _: 0):
            if self.cost(path) > self.left + 1:
                return
            if self.cost(path) <= self.left:
                yield path

    def _route(self, goal: Hex, slack: int, will_do: Callable[[Hex], bool]) -> Path | None:
        if will_do(self.start):
            return ()
        straight: list[Hex] = []
        for at in hexes.line(self.start, goal):
            if not self.arena.holds(at) or self.arena.size(at) or (at in self.taken and at != goal):
                break
            straight.append(at)
            if will_do(at):
                return tuple(straight)
        search = self._search(lambda at: max(0, hexes.distance(at, goal) - slack))
        return next((path for path in search if path and will_do(path[-1])), None)

    def _search(self, still_to_go: Callable[[Hex], int]) -> Iterator[Path]:
        """A*: the cheapest path to each hex in turn. An empty hex wins a tie."""
        queue: list[tuple[int, bool, int, Hex, Path]] = [(0, False, 0, self.start, ())]
        seen: set[Hex] = set()
        while queue and len(seen) < _SEARCH_LIMIT:
            _, _, minus_cost, here, path = heapq.heappop(queue)
            if here in seen:
                continue
            seen.add(here)
            yield path
            if path and self.halts_at(here):
                continue
            for at in hexes.neighbours(here):
                if at not in seen and self.arena.is_open(at):
                    cost = self.arena.cost(at, aerial=self.aerial) - minus_cost
                    entry = cost + still_to_go(at), at in self.taken, -cost, at, (*path, at)
                    heapq.heappush(queue, entry)
