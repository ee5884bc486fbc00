"""Leaps with something at the end of them: a blow all round, or a wall to bounce off."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Term
from sftui.rules.combat import hand, ladder, reach
from sftui.rules.combat.asking import ActionOver
from sftui.rules.combat.attacks.areas import who_is_caught
from sftui.rules.combat.attacks.attack import attack
from sftui.rules.combat.attacks.flurry import Flurry, intended, opponent_at
from sftui.rules.combat.harm import afflict, end_effect
from sftui.rules.combat.movement import move, pick_hex, push, travel
from sftui.rules.combat.paths import Path, Walker, _Course
from sftui.rules.combat.performing import perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark, Rating
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import Dodged
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg

_NO_PROJECTILES = ({"use": "immune", "when": ["card-projectile"]},)


class Touchdown(_Course, frozen=True, tag="touchdown"):
    """No projectile hits its user on the move. It hits an opponent in the hex where it lands,
    then everyone next to that hex with `second` added to its Damage. Each hit pushes 1 hex."""

    second: int = 0

    def note(self) -> Words:
        return msg("area")

    def reach(self, rating: Rating) -> int:
        return 0

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        yield from self._fly(fight, name, card)
        flurry = Flurry(fight, name, card)
        if (here := fight[name].at) is None:
            likely = intended(fight, name)
            text = msg("Who is caught by {name}'s {card}?", name=name, card=key_words(card.name))
            near = yield from who_is_caught(fight, name, text, likely)
            under = next((other for other in (*likely, *near) if other in near), None)
        else:
            near, under = _near(fight, name), opponent_at(fight, name, here)
        yield from flurry.warn([under, *near] if under else near)
        if under and (blow := (yield from flurry.strike(under, 0))):
            yield from push(fight, name, under, 1, blow)
        if here is not None:
            near = [other for other in _near(fight, name) if reach.gap(fight, name, other)]
            yield from flurry.warn(near)
        for target in near:
            if blow := (yield from flurry.strike(target, 1, self._weaken)):
                yield from push(fight, name, target, 1, blow)
        yield from flurry.finish()

    def _weaken(self, blow: Attack) -> None:
        blow.bonus += (Term(keyword("second hit"), self.second),)

    def _fly(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        incoming = fight.interrupted
        shot = hand.played(fight, incoming.owner) if incoming else None
        if incoming and incoming.target == name and shot and Mark.PROJECTILE in shot.marks:
            yield Dodged(name, incoming.fighter)
        if not ladder.waiting(fight):
            yield from move(fight, name)
            return
        # A card protects nobody until it is performed, so the cover has to be a lasting effect.
        yield from afflict(fight, name, card.name, _NO_PROJECTILES, turns=0, at_once=True)
        try:
            yield from move(fight, name)
        except ActionOver:
            yield from end_effect(fight, name, card.name)
            raise
        yield from end_effect(fight, name, card.name)


class OffTheWall(_Course, frozen=True, tag="off-the-wall"):
    """The card's Move modifier becomes `move`. A move that ends facing a wall or the map's edge
    may bounce off it, as light does, with a fresh Move that is `rebound` greater."""

    move: int = 0
    rebound: int = 0

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        own = card.maneuver.name
        terms = (Term(own, self.move) if term.label == own else term for term in card.move_terms)
        return structs.replace(card, move_terms=tuple(terms))

    def way_to(self, walker: Walker, target: str) -> Path:
        """By way of a wall, if only that gets there."""
        direct, goal = walker.approach(target), walker.fight[target].at or walker.start
        if hexes.distance((walker.start, *direct)[-1], goal) <= walker.reach:
            return direct
        for heading in hexes.DIRECTIONS:
            way = walker.as_far_as(_row(walker.start, heading, walker.left))
            bounce = self._bounce(walker, way[-1], heading) if way else ()
            if any(hexes.distance(at, goal) <= walker.reach for at in bounce):
                return way
        return direct

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        yield from move(fight, name)
        walker, heading = Walker(fight, name), fight[name].heading
        if heading and fight.play(name).hexes_moved:
            line = (walker.start, *self._bounce(walker, walker.start, heading))
            text = msg("Where does {name} land, off the wall?", name=name)
            to = yield from pick_hex(fight, name, text, line, self._landing(walker, line))
            # Whoever cuts in only delays it, unless they knock it off its line.
            while (at := fight[name].at) in line[: line.index(to)]:
                rest = line[line.index(at) + 1 : line.index(to) + 1]
                if (yield from travel(fight, name, rest)):
                    break
        yield from attack(fight, name, card) if card.is_attack else perform(fight)

    def _landing(self, walker: Walker, line: Path) -> Hex:
        """The first hex from which an attack reaches, or else the last."""
        fight, name = walker.fight, walker.name
        for target in (*intended(fight, name), *reach.likely_targets(fight, name)):
            for at in line if walker.attacks else ():
                if hexes.distance(at, fight[target].at or at) <= walker.reach:
                    return at
        return line[-1]

    def _bounce(self, walker: Walker, at: Hex, heading: Hex) -> Path:
        """A wall that is also to one side is met at a slant. Any other is met head-on."""
        if heading not in hexes.DIRECTIONS or walker.card is None:
            return ()
        facing = hexes.DIRECTIONS.index(heading)
        left, ahead, right = (
            not walker.arena.is_open(hexes.add(at, hexes.DIRECTIONS[(facing + turn) % 6]))
            for turn in (-1, 0, 1)
        )
        if not ahead:
            return ()
        away = hexes.DIRECTIONS[(facing + 3 - left + right) % 6]
        fresh = Walker(walker.fight, walker.name)
        fresh.left = walker.card.move + self.rebound
        return fresh.as_far_as(_row(at, away, fresh.left))


def _row(start: Hex, heading: Hex, length: int) -> list[Hex]:
    return [hexes.add(start, heading, times) for times in range(1, length + 1)]


def _near(fight: Fight, name: str) -> list[str]:
    others = (fighter.name for fighter in fight.state.fighting() if fighter.name != name)
    return [other for other in others if reach.gap(fight, name, other) <= 1]
