"""The shapes of area attacks. With no map, the storyteller says who is caught."""

from itertools import takewhile

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import reach
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, Rating
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count, amount


class _Area(Effect, frozen=True):
    switches = frozenset({Mark.AREA})

    def note(self) -> str:
        return "area"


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


class _Facing(_Area, frozen=True):
    """Aimed in one of the six directions."""

    def aims(self, fight: Fight, name: str, card: Card) -> tuple[Hex, ...]:
        return tuple(hexes.neighbours(centre(fight, name)))


class Cone(_Facing, frozen=True, tag="cone"):
    """A hex next to its user, and the three that touch it on its far side. It spreads on in
    the same way, until it is `deep` hexes long."""

    deep: Count = 2

    def reach(self, rating: Rating) -> int:
        return self.deep

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        start, area = centre(fight, name), {aim}
        for away in range(2, min(self.deep, 30) + 1):
            around = (at for each in area for at in hexes.neighbours(each))
            area = area | {at for at in around if hexes.distance(start, at) == away}
        return exposed(fight, start, sorted(area))


class Band(_Facing, frozen=True, tag="band"):
    """Lanes `deep` hexes long in front of its user: `wide` of them, plus the sum of `traits`.
    An odd one out lies to the user's right."""

    deep: Count
    wide: Count = 0
    traits: tuple[str, ...] = ()

    def reach(self, rating: Rating) -> int:
        return self.deep

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        start = centre(fight, name)
        facing = min(range(6), key=lambda n: hexes.distance(hexes.neighbours(start)[n], aim))
        ahead, found = hexes.DIRECTIONS[facing], []
        for lane in range(amount(fight, name, self.wide, self.traits)):
            out, side = (lane + 1) // 2, 1 if lane % 2 else -1
            slant = hexes.DIRECTIONS[(facing + side) % 6]
            abreast = hexes.add(slant, hexes.DIRECTIONS[(facing + 2 * side) % 6])
            first = hexes.add(hexes.add(start, abreast, out // 2), slant if out % 2 else ahead)
            found += [hexes.add(first, ahead, step) for step in range(self.deep)]
        return exposed(fight, start, found)


class SightedBlast(Blast, frozen=True, tag="sighted-blast"):
    """Everyone within `radius` of a hex that is in the card's reach and in line of sight."""

    def aims(self, fight: Fight, name: str, card: Card) -> tuple[Hex, ...]:
        near, start = super().aims(fight, name, card), centre(fight, name)
        return tuple(at for at in near if reach.in_sight(fight, name, start, at))


class Spot(Blast, frozen=True, tag="spot"):
    """One open hex in the card's reach, other than its user's. With no map, one target."""

    def note(self) -> str:
        return ""

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        return card if fight.state.arena else structs.replace(card, marks=card.marks - {Mark.AREA})

    def aims(self, fight: Fight, name: str, card: Card) -> tuple[Hex, ...]:
        arena, near = fight.state.arena, super().aims(fight, name, card)
        return tuple(at for at in near if arena and arena.is_open(at) and at != fight[name].at)


class AllInSight(Effect, frozen=True, tag="all-in-sight"):
    """An area: everyone else whom no wall hides from its user, however far away."""

    switches = frozenset({Mark.AREA})

    def note(self) -> str:
        return "area"

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        arena = fight.state.arena
        places = [f.at for f in fight.state.fighting() if f.at is not None and f.name != name]
        return frozenset(
            at
            for at in places
            for lean in (1, -1)
            if arena is None or all(map(arena.is_open, hexes.line(aim, at, lean=lean)))
        )


def centre(fight: Fight, name: str) -> Hex:
    return fight[name].at or (0, 0)


def exposed(fight: Fight, start: Hex, area: list[Hex]) -> frozenset[Hex]:
    """The hexes of an area that no wall shelters from `start`."""
    arena = fight.state.arena
    return frozenset(
        at
        for at in area
        if arena is None
        or any(all(map(arena.is_open, hexes.line(start, at, lean=lean))) for lean in (1, -1))
    )
