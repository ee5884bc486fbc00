"""Ways of getting to a target that are not an ordinary move."""

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks.areas import who_is_caught
from sftui.rules.combat.attacks.attack import attack, strike_at, target_options
from sftui.rules.combat.attacks.flurry import Flurry, intended, opponent_at
from sftui.rules.combat.movement import declare, move, pick_hex, step_along, travel
from sftui.rules.combat.paths import Path, Walker, _Course
from sftui.rules.combat.performing import cannot_pay, perform
from sftui.rules.core.cards import Card
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.arena import Obstacle
from sftui.rules.model.events import TargetNamed, Told
from sftui.rules.model.questions import NO, YES, Option, Steps
from sftui.words.homonyms import arena_text
from sftui.words.message import Words, keyword, msg

_LARGE = 3
"""The Size of an obstacle that a leap does not clear freely (C16)."""


class Approach(_Course, frozen=True, tag="approach"):
    """Its user moves no more than `most` hexes before the attack, if that is given.

    With `halts` the move ends at the first fighter or large obstacle, and with `head_on` the
    target has to be in front. With `carries_on` the rest of the Move may follow the attack.
    """

    most: Count | None = None
    halts: bool = False
    head_on: bool = False
    carries_on: bool = False

    def note(self) -> Words:
        return msg("straight line") if self.straight else ""

    def allowance(self, walker: Walker, move: int) -> int:
        play = walker.fight.play(walker.name)
        left = move - play.move_spent
        if self.most is None or play.performed:
            return left
        return min(left, self.most - play.hexes_moved)

    def halts_at(self, walker: Walker, at: Hex) -> bool:
        if self.halts:
            return at in walker.taken or walker.arena.size(at) >= _LARGE
        return super().halts_at(walker, at)

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        here, heading, there = fight[name].at, fight[name].heading, fight[target].at
        if not (self.head_on and fight.play(name).hexes_moved and here and heading and there):
            return ""
        leeway = 0 if self.rows else 1  # a ruled line wavers from hex to hex
        in_front = there != here and hexes.distance(hexes.add(here, heading), there) <= leeway
        adjacent = hexes.distance(here, there) <= 1
        if adjacent and not in_front:
            return msg("{target} is not in front of {name}", target=target, name=name)
        return ""

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        origin = fight[name].at
        yield from move(fight, name)
        if met := self._run_into(fight, name, card):
            yield TargetNamed(name, met.value, card.name, in_group=bool(fight[name].group))
            yield from strike_at(fight, name, met)
        elif obstacle := self._large_object(fight, name):
            yield from perform(fight)
            yield Told(name, msg("slams into the {obstacle}", obstacle=arena_text(obstacle.name)))
        else:
            yield from attack(fight, name, card)
        if self.carries_on and origin and fight.action.committed and not fight.action.over:
            yield from self._carry_on(fight, name, origin)

    def _run_into(self, fight: Fight, name: str, card: Card) -> Option | None:
        """The one who has halted it is its target, friend or foe."""
        here = fight[name].at
        if not (self.halts and here and fight.play(name).hexes_moved):
            return None
        met = [o for o in target_options(fight, name, card) if fight[o.value].at == here]
        return met[0] if len(met) == 1 and not met[0].breaks else None

    def _large_object(self, fight: Fight, name: str) -> Obstacle | None:
        """The one that has halted it, if nobody is there to take the blow."""
        arena, here = fight.state.arena, fight[name].at
        if not (self.halts and arena and here and fight.play(name).hexes_moved):
            return None
        is_alone = reach.occupants(fight, here) == [name]
        is_hit = is_alone and arena.size(here) >= _LARGE and not cannot_pay(fight, name)
        return arena.obstacle(here) if is_hit else None

    def _carry_on(self, fight: Fight, name: str, origin: Hex) -> Steps[None]:
        """Unless someone picks a hex, it is the last empty one straight on."""
        walker, target = Walker(fight, name), fight.action.target
        if target is None or not fight.state.opponents(name):
            return
        if origin == walker.start:
            gap = reach.gap(fight, name, target)
            line = [fight[target].at or origin][:gap] + reach.onward(
                fight, name, target, walker.left
            )
        else:
            aim = fight[target].at or walker.start
            far = hexes.distance(origin, walker.start)
            line = hexes.line(origin, aim, far + walker.left)
            on_it = line[far - 1 : far] == [walker.start]
            line = line[far:] if on_it else hexes.beyond(origin, walker.start, walker.left)
        onward = walker.as_far_as(line) if line and _adjoins(walker.start, line[0]) else ()
        options = [walker.start, *onward] if self.straight else sorted(walker.reachable())
        default = next((at for at in reversed(onward) if at not in walker.taken), walker.start)
        to = yield from pick_hex(
            fight, name, msg("Where does {name} come down?", name=name), options, default
        )
        path = onward[: onward.index(to) + 1] if to in onward else walker.path_to(to)
        yield from step_along(walker, path or ())


class TwoWay(Approach, frozen=True, tag="two-way"):
    """It may first go backward for the card's Move, to hit an opponent who is on its line.

    It then goes forward at its target, with `forward` more Move than the card has.
    """

    forward: int = 0

    def allowance(self, walker: Walker, move: int) -> int:
        return super().allowance(walker, move + self.forward)

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if fight.state.arena is None:
            yield from self._without_a_map(Flurry(fight, name, card))
            return
        path = yield from declare(fight, name)
        back = self._way_back(Walker(fight, name), card, path)
        first = opponent_at(fight, name, back[-1]) if back else None
        if first:
            text = msg("Does {name} go back to hit {target} first?", name=name, target=first)
            if (yield from choose(fight, name, keyword("two-way"), text, YES, NO)) == YES:
                yield from self._there_and_back(Flurry(fight, name, card), first, back, path)
                return
        if not (yield from travel(fight, name, path)):
            yield from move(fight, name)
        yield from attack(fight, name, card)

    def _way_back(self, walker: Walker, card: Card, path: Path) -> Path:
        """To the nearest opponent behind, if the end of `path` is within reach from there."""
        if not path:
            return ()
        way = walker.as_far_as(hexes.beyond(path[-1], walker.start, card.move))
        for length, at in enumerate(way, 1):
            back = way[:length]
            returning = walker.cost((*back[:-1], walker.start, *path))
            affordable = walker.cost(back) <= card.move and returning <= walker.left
            if affordable and opponent_at(walker.fight, walker.name, at):
                return back
        return ()

    def _there_and_back(self, flurry: Flurry, first: str, back: Path, path: Path) -> Steps[None]:
        fight, name = flurry.fight, flurry.name
        walker = Walker(fight, name)
        second = opponent_at(fight, name, path[-1])
        forward = (*reversed(back[:-1]), walker.start, *path)
        # The second is named last, so that a rebound is from them.
        yield from flurry.warn(filter(None, (second, first)))
        for leg, target in ((back, first), (forward, second)):
            if _adjoins(fight[name].at, leg[0]):
                yield from step_along(walker, leg)
            if target:
                yield from flurry.strike(target, 0)
        yield from flurry.finish()

    def _without_a_map(self, flurry: Flurry) -> Steps[None]:
        fight, name = flurry.fight, flurry.name
        if len(fight.state.opponents(name)) < 2:
            yield from attack(fight, name, flurry.card)
            return
        text = msg(
            "Which one or two does {name}'s {card} hit?",
            name=name,
            card=key_words(flurry.card.name),
        )
        caught = (yield from who_is_caught(fight, name, text, intended(fight, name)))[:2]
        yield from flurry.warn(caught)
        for target in caught:
            yield from flurry.strike(target, 0)
        yield from flurry.finish()


def _adjoins(at: Hex | None, other: Hex) -> bool:
    return at is not None and hexes.distance(at, other) == 1
