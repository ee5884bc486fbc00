"""The shapes of area attacks. With no map, the storyteller says who is caught."""

from itertools import takewhile

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, Rating
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional, amount
from sftui.rules.model.questions import Steps


class _Area(Effect, frozen=True):
    switches = frozenset({Mark.AREA})

    def note(self) -> str:
        return "area"


def centre(fight: Fight, name: str) -> Hex:
    return fight[name].at or (0, 0)


class Burst(_Area, frozen=True, tag="burst"):
    """Everyone else within `radius` of its user. Without `own_hex`, not those who share it."""

    radius: Count = 1
    own_hex: bool = True

    def reach(self, rating: Rating) -> int:
        return self.radius

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        return frozenset(hexes.within(centre(fight, name), self.radius)[not self.own_hex :])


class Arc(_Area, frozen=True, tag="arc"):
    """Three hexes next to its user: the one aimed at, and the one on either side of it."""

    def aims(self, fight: Fight, name: str, card: Card) -> tuple[Hex, ...]:
        return tuple(hexes.neighbours(centre(fight, name)))

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        ring = hexes.neighbours(centre(fight, name))
        return frozenset(at for at in ring if hexes.distance(at, aim) <= 1)


class Blast(_Area, frozen=True, tag="blast"):
    """Everyone within `radius` of a hex that is within the card's reach."""

    radius: Count = 0

    def aims(self, fight: Fight, name: str, card: Card) -> tuple[Hex, ...]:
        arena, start = fight.state.arena, centre(fight, name)
        near = hexes.within(start, min(card.reach, 30))
        return tuple(at for at in near if arena and arena.holds(at))

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        return frozenset(hexes.within(aim, self.radius))


class Line(_Area, frozen=True, tag="line"):
    """A straight line from its user, `hexes` long plus the sum of `traits`. A wall stops it."""

    hexes: Count = 0
    traits: tuple[str, ...] = ()

    def reach(self, rating: Rating) -> int:
        return self.hexes + sum(map(rating, self.traits))

    def aims(self, fight: Fight, name: str, card: Card) -> tuple[Hex, ...]:
        return tuple(hexes.within(centre(fight, name), min(max(1, card.reach), 30))[1:])

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        arena, length = fight.state.arena, amount(fight, name, self.hexes, self.traits)
        way = hexes.line(centre(fight, name), aim, length)
        return frozenset(takewhile(lambda at: arena is None or arena.is_open(at), way))


class PassesBy(_Conditional, frozen=True, tag="passes-by"):
    """It does nothing to a target for whom `when` holds, such as one who is in the air."""

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack):
            attack.fails = f"passes {attack.target} by"
        yield from ()
