"""Back wall moves, of the arcade house rules."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import signed, total
from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks.attack import attack
from sftui.rules.combat.movement import move
from sftui.rules.combat.paths import Path, Walker, _Course
from sftui.rules.combat.performing import perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.effects.house.arcade import _Switched
from sftui.rules.model.events import Displaced, EffectBegan, Missed
from sftui.rules.model.questions import NO, YES, Steps
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg, named, plural

OFF_THE_WALL = keyword("off the wall")
"""The lasting effect of the second leg. Its counter is the Move that the first one took."""


class BackWall(_Course, _Switched, frozen=True, tag="back-wall"):
    """Under `back-wall`, the card's Move goes backwards, to the map's edge or an impassable hex.
    From there its user springs in with a fresh Move, whose modifier is `forward`, and attacks.
    Short of a wall there is no attack. It dodges projectiles, if it goes `over_projectiles`."""

    rule = "back-wall"

    forward: int = 0
    over_projectiles: bool = True

    def marks(self) -> frozenset[str]:
        if self.over_projectiles:
            return frozenset({Mark.OWN_ACTION, Mark.DODGES})
        return frozenset({Mark.OWN_ACTION})

    def note(self) -> Words:
        return msg(
            "back wall, then {move} {amount}", move=named("Move"), amount=signed(self.forward)
        )

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if fight.has_rule(self.rule):
            return card
        marks = frozenset().union(*(e.marks() for e in card.effects if e is not self))
        return structs.replace(card, marks=card.marks - (self.marks() - marks))

    def allowance(self, walker: Walker, move: int) -> int:
        fight, name, card = walker.fight, walker.name, walker.card
        sprung = _sprung(fight, name)
        if sprung is None or card is None:
            return super().allowance(walker, move)
        trait = fight.ruleset.cards.figure_traits(card.maneuver, fight.sheet(name))[2]
        of_the_day = card.move_terms[len(fight.deck(name).cards[card.name].move_terms) :]
        fresh = fight.rating(name, trait) + self.forward + total(of_the_day)
        return super().allowance(walker, fresh + sprung.counter)

    def way_to(self, walker: Walker, target: str) -> Path:
        """To the nearest back wall, or with none in reach, straight back."""
        if _sprung(walker.fight, walker.name) or not walker.fight.has_rule(self.rule):
            return walker.approach(target)
        foe = walker.fight[target].at or walker.start
        walls = [at for at in sorted(walker.reachable()) if _backs_on(walker, at, foe)]
        ways = [way for at in walls if (way := walker.path_to(at)) is not None]

        def nearness(way: Path) -> tuple[int, int]:
            return walker.cost(way), -hexes.distance((walker.start, *way)[-1], foe)

        return min(ways, key=nearness) if ways else walker.away_from(target).path

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if not (yield from _reaches_wall(fight, name, card)):
            yield from perform(fight)
            yield Missed(name, card.name, msg("finds no wall, and is only a jump back"))
            return
        turn, spent = fight.state.turn, fight.play(name).move_spent
        flipped = _flips_clear(fight, name)
        effects = () if flipped is None else ({"use": "out-of-the-way", "action": flipped},)
        yield EffectBegan(name, Lasting(OFF_THE_WALL, effects, turn, turn, counter=spent))
        if fight.state.arena is not None:
            yield from move(fight, name)
        yield from attack(fight, name, card) if card.is_attack else perform(fight)


def _sprung(fight: Fight, name: str) -> Lasting | None:
    return next((x for x in fight[name].lasting if x.name == OFF_THE_WALL), None)


def _reaches_wall(fight: Fight, name: str, card: Card) -> Steps[bool]:
    if fight.state.arena is None:
        text = plural(
            "Is there a wall within {n} hex behind {name}?",
            "Is there a wall within {n} hexes behind {name}?",
            card.move,
            name=name,
        )
        if (yield from choose(fight, name, keyword("wall"), text, YES, NO)) == YES:
            return True
        yield Displaced(name, keyword("jumps back"))
        return False
    walker = Walker(fight, name)
    yield from move(fight, name)
    target = reach.intended_target(fight, name)
    foe = fight[target].at if target else None
    return _backs_on(walker, fight[name].at or walker.start, foe or walker.start)


def _backs_on(walker: Walker, at: Hex, foe: Hex) -> bool:
    """Whether a hex is no step towards the foe, and has a wall on its far side."""
    away = hexes.distance(at, foe)
    behind = (beyond for beyond in hexes.neighbours(at) if hexes.distance(beyond, foe) > away)
    return away >= hexes.distance(walker.start, foe) and not all(map(walker.arena.is_open, behind))


def _flips_clear(fight: Fight, name: str) -> int | None:
    """The action that this one cut into, if its attack cannot reach the wall."""
    cut_into = fight.interrupted
    theirs = hand.played(fight, cut_into.fighter) if cut_into and cut_into.target else None
    if cut_into is None or theirs is None or Mark.PROJECTILE in theirs.marks:
        return None
    if fight.state.arena is None or cut_into.area:
        is_clear = fight[name].at not in cut_into.area
    else:
        is_clear = reach.gap(fight, name, cut_into.fighter) > theirs.reach
    return cut_into.number if is_clear else None
