"""Attacks that are made hex by hex, while their user moves."""

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Term
from sftui.rules.combat import reach
from sftui.rules.combat.asking import ActionOver, choose_number
from sftui.rules.combat.attacks.areas import who_is_caught
from sftui.rules.combat.attacks.flurry import Flurry, intended
from sftui.rules.combat.harm import displace
from sftui.rules.combat.movement import declare, pick_hex, push_along, step_along, travel
from sftui.rules.combat.paths import Path, Walker, _Course
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Rating
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.events import Told
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg


class Drive(_Course, frozen=True, tag="drive"):
    """In each hex it enters, it hits every opponent within `radius` and pushes them 1 hex.

    With `at_start` it does so before the first step too, and with `friends` it hits them as well.
    With `must_push` it cannot hit someone who does not budge. With no map, the storyteller says
    who is caught and how often.
    """

    radius: Count = 0
    at_start: bool = False
    friends: bool = False
    must_push: bool = False

    def note(self) -> Words:
        return msg("hits as it moves")

    def reach(self, rating: Rating) -> int:
        return self.radius

    def halts_at(self, walker: Walker, at: Hex) -> bool:
        """Whoever it hits is pushed out of its way."""
        fight = walker.fight
        there = {*reach.occupants(fight, at)} - {walker.name}
        return not walker.aerial and not there <= {*self._prey(fight, walker.name)}

    def way_to(self, walker: Walker, target: str) -> Path:
        """Through the target and on, to drive them as far as the Move allows."""
        fight, name = walker.fight, walker.name
        if fight.play(name).performed and fight.play(name).target == target:
            return ()
        goal = fight[target].at or walker.start
        if goal == walker.start:
            return walker.as_far_as(reach.onward(fight, name, target, self._overrun(walker)))
        length = hexes.distance(walker.start, goal) + self._overrun(walker)
        ways = [walker.as_far_as(line) for line in walker.lines(goal, length)]
        if not self.straight and (route := walker.path_to(goal)):
            beyond = hexes.beyond((walker.start, *route)[-2], goal, self._overrun(walker))
            ways.append(walker.as_far_as((*route, *beyond)))

        def gaps(way: Path) -> list[int]:
            return [hexes.distance(at, goal) for at in (walker.start, *way)]

        best = min(ways, key=lambda way: min(gaps(way)))
        nearest = min(gaps(best))
        passes_by = self.rows and nearest > self.radius
        return best[: gaps(best).index(nearest)] if passes_by else best

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        flurry = Flurry(fight, name, card)
        if fight.state.arena is None:
            yield from self._without_a_map(flurry)
        elif (ahead := (yield from self._run_up(fight, name))) is not None:
            yield from self._plough(flurry, ahead)
        yield from flurry.finish()

    def _overrun(self, walker: Walker) -> int:
        """How far past its target's hex the usual path goes."""
        return walker.left

    def _prey(self, fight: Fight, name: str) -> list[str]:
        others = fight.state.fighting() if self.friends else fight.state.opponents(name)
        return [other.name for other in others if other.name != name]

    def _caught(self, fight: Fight, name: str, at: Hex | None) -> list[str]:
        return [
            other
            for other in self._prey(fight, name)
            if at and (there := fight[other].at) and hexes.distance(at, there) <= self.radius
        ]

    def _run_up(self, fight: Fight, name: str) -> Steps[Path | None]:
        """An ordinary move, as far as the first hex with anyone to hit. Returns the rest."""
        while True:
            path = yield from declare(fight, name)
            under_way = self.at_start or fight.play(name).hexes_moved > 0
            if under_way and self._caught(fight, name, fight[name].at):
                return path
            if not path:
                return None
            hits = (n for n, at in enumerate(path, 1) if self._caught(fight, name, at))
            lead = next(hits, len(path))
            if (yield from travel(fight, name, path[:lead])):
                return path[lead:] if fight[name].at == path[lead - 1] else ()

    def _plough(self, flurry: Flurry, ahead: Path) -> Steps[None]:
        fight, name = flurry.fight, flurry.name
        while True:
            here = fight[name].at
            in_the_way = [other for at in (here, *ahead) for other in self._caught(fight, name, at)]
            yield from flurry.warn(in_the_way)
            caught = self._caught(fight, name, fight[name].at)
            if fight[name].at != here:
                caught += [n for n in flurry.met_level() if n not in caught]
            yield from self._settle(flurry, caught, ahead)
            if fight[name].at != here or self._is_stuck(fight, name):
                return
            if not ahead and not self.straight and fight.action.committed:
                ahead = yield from declare(fight, name)
            if not ahead or hexes.distance(fight[name].at or ahead[0], ahead[0]) != 1:
                return
            yield from step_along(Walker(fight, name), ahead[:1])
            ahead = ahead[1:] if fight[name].at == ahead[0] else ()

    def _is_stuck(self, fight: Fight, name: str) -> bool:
        """On the ground, it goes no further than someone who will not budge (C14)."""
        walker = Walker(fight, name)
        crowded = walker.start in walker.taken and fight.play(name).hexes_moved > 0
        return crowded and not walker.aerial

    def _settle(self, flurry: Flurry, caught: list[str], ahead: Path) -> Steps[None]:
        fight, name = flurry.fight, flurry.name
        for target in caught:
            if self.must_push and not self._budges(fight, name, target, ahead):
                continue
            if blow := (yield from flurry.strike(target, self.radius)):
                yield from self._drive_back(fight, blow, ahead)

    def _budges(self, fight: Fight, name: str, target: str, ahead: Path) -> bool:
        arena, way = fight.state.arena, self._way_back(fight, name, target, ahead)
        has_room = arena is None or all(map(arena.is_open, way))
        return has_room and not fight.resists(target, "pushed")

    def _drive_back(self, fight: Fight, blow: Attack, ahead: Path) -> Steps[None]:
        way = self._way_back(fight, blow.attacker, blow.target, ahead)
        yield from push_along(fight, blow.target, way, blow)

    def _way_back(self, fight: Fight, name: str, target: str, ahead: Path) -> list[Hex]:
        """On along the path from its user's hex or down a straight line, and else straight back."""
        line = [fight[name].at, *ahead[: 2 if self.straight else 1]]
        if (at := fight[target].at) in line[:-1]:
            return [ahead[line.index(at)]]
        return reach.onward(fight, name, target, 1)

    def _without_a_map(self, flurry: Flurry) -> Steps[None]:
        fight, name = flurry.fight, flurry.name
        text = msg("Who is caught by {name}'s {card}?", name=name, card=key_words(flurry.card.name))
        caught = yield from who_is_caught(fight, name, text, intended(fight, name))
        times = (yield from self._times(flurry)) if caught else 0
        yield from flurry.warn(caught)
        for _ in range(times):
            yield from self._settle(flurry, caught, ())

    def _times(self, flurry: Flurry) -> Steps[int]:
        most = max(1, flurry.card.move + (self.at_start and self.radius > 0))
        text = msg("How many times does {card} hit?", card=key_words(flurry.card.name))
        return (
            yield from choose_number(
                flurry.fight, flurry.name, keyword("hits"), text, 1, most, default=most
            )
        )


class Ram(Drive, frozen=True, tag="ram"):
    """It flies through opponents, hitting each once and throwing them into a hex of their choice.

    One who blocks is instead pushed ahead of it, for `dice` dice a hex and up to `most` rolls.
    A botch on those ends it.
    """

    dice: Count = 1
    most: Count = 5

    def halts_at(self, walker: Walker, at: Hex) -> bool:
        return False

    def _is_stuck(self, fight: Fight, name: str) -> bool:
        return False

    def _overrun(self, walker: Walker) -> int:
        return self.most - 1

    def _times(self, flurry: Flurry) -> Steps[int]:
        yield from ()
        return max(1, min(self.most, flurry.card.move))

    def _settle(self, flurry: Flurry, caught: list[str], ahead: Path) -> Steps[None]:
        flurry.spared |= flurry.struck.keys() - caught
        for target in caught:
            blow = yield from flurry.strike(target, self.radius, self._against_a_block)
            if blow is None or blow.guard is None or flurry.struck[target] >= self.most:
                flurry.spared |= flurry.struck.keys() & {target}
            if blow and blow.guard is None:
                yield from _toss(flurry.fight, blow, ahead)
            elif blow:
                yield from self._drive_back(flurry.fight, blow, ahead)
                if blow.botched:
                    yield Told(flurry.name, msg("is brought to a halt"))
                    raise ActionOver

    def _against_a_block(self, blow: Attack) -> None:
        if blow.guard is not None:
            blow.pool = (Term(msg("{card} on a Block", card=key_words(blow.card.name)), self.dice),)


def _toss(fight: Fight, blow: Attack, ahead: Path) -> Steps[None]:
    """Unless they pick a hex, they land in an empty one that is off the path."""
    target, arena = blow.target, fight.state.arena
    if fight.resists(target, "thrown", blow):
        return
    to = fight[target].at
    if arena and to and (beside := list(filter(arena.is_open, hexes.neighbours(to)))):
        safest = min(beside, key=lambda at: (at in ahead, bool(reach.occupants(fight, at))))
        to = yield from pick_hex(
            fight, target, msg("Where does {target} land?", target=target), beside, safest
        )
    yield from displace(fight, target, keyword("thrown"), to)
