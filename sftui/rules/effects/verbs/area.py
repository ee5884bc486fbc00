"""The shapes of area attacks. With no map, the storyteller says who is caught."""

from itertools import takewhile
from typing import Literal

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import reach
from sftui.rules.combat.paths import IN_A_ROW
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Alias, Effect, Mark, Rating
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count, amount
from sftui.rules.effects.exposure import centre, exposed
from sftui.rules.effects.verb import CardVerb
from sftui.words.message import Words, msg

Shape = Literal["burst", "arc", "blast", "spot", "line", "cone", "band", "all-in-sight"]
_FARTHEST = 30
"""The most hexes away that an aim is offered."""


class Area(CardVerb, frozen=True, tag="area"):
    """It attacks everyone in a `shape`: a "burst" round its user, an "arc" of three hexes, a
    "blast" or an open "spot" in the card's reach, a "line", "cone" or "band", or "all-in-sight".

    `size` is a radius or a length, and the sum of `traits` adds to it. A band has `wide` lanes,
    and `traits` add to those instead. A blast or a spot may have to be `sighted`. Without
    `own_hex`, a burst spares those who share its user's hex. With `rows`, a line keeps to one of
    the six rows of hexes.
    """

    switches = frozenset({Mark.AREA})
    shape: Shape = "burst"
    size: Count = 1
    traits: tuple[str, ...] = ()
    wide: Count = 1
    sighted: bool = False
    own_hex: bool = True
    rows: bool = False

    def marks(self) -> frozenset[str]:
        return super().marks() | {IN_A_ROW} if self.rows else super().marks()

    def note(self) -> Words:
        return "" if self.shape == "spot" else msg("area")

    def reach(self, rating: Rating) -> int | None:
        return self._size(rating) if self.shape in ("burst", "line", "cone", "band") else None

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        """With no map, a spot is one target."""
        if self.shape == "spot" and not fight.state.arena:
            return structs.replace(card, marks=card.marks - {Mark.AREA})
        return card

    def fitted(self, fight: Fight, name: str, card: Card, label: str) -> Card:
        return self.reshape(fight, name, super().fitted(fight, name, card, label))

    def aims(self, fight: Fight, name: str, card: Card) -> tuple[Hex, ...]:
        start = centre(fight, name)
        match self.shape:
            case "arc" | "cone" | "band":
                return tuple(hexes.neighbours(start))
            case "line":
                near = hexes.within(start, min(max(1, card.reach), _FARTHEST))[1:]
                return tuple(at for at in near if not (self.rows and hexes.off_the_rows(start, at)))
            case "blast" | "spot":
                near = hexes.within(start, min(card.reach, _FARTHEST))
                return tuple(at for at in near if self._can_land(fight, name, at))
        return ()

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        start, size = centre(fight, name), self._size(lambda trait: fight.rating(name, trait))
        match self.shape:
            case "burst":
                around = hexes.within(start, size)
                return reach.unsheltered(fight, start, around if self.own_hex else around[1:])
            case "arc":
                ring = hexes.neighbours(start)
                return frozenset(at for at in ring if hexes.distance(at, aim) <= 1)
            case "blast" | "spot":
                return reach.unsheltered(fight, aim, hexes.within(aim, size))
            case "line":
                arena, way = fight.state.arena, hexes.line(start, aim, size)
                return frozenset(takewhile(lambda at: arena is None or arena.is_open(at), way))
            case "cone":
                return exposed(fight, start, _cone(start, aim, size))
            case "band":
                lanes = amount(fight, name, self.wide, self.traits)
                return exposed(fight, start, _band(start, aim, size, lanes))
            case "all-in-sight":
                others = (f.at for f in fight.state.fighting() if f.name != name)
                return exposed(fight, aim, [at for at in others if at is not None])

    def _size(self, rating: Rating) -> int:
        return self.size if self.shape == "band" else self.size + sum(map(rating, self.traits))

    def _can_land(self, fight: Fight, name: str, at: Hex) -> bool:
        arena = fight.state.arena
        start = centre(fight, name)
        if arena is None or not arena.is_open(at) or (self.shape == "spot" and at == start):
            return False
        if self.sighted:
            return reach.in_sight(fight, name, start, at)
        return not reach.is_walled_off(fight, start, at)


def _cone(start: Hex, aim: Hex, deep: int) -> list[Hex]:
    area = {aim}
    for away in range(2, min(deep, _FARTHEST) + 1):
        around = (at for each in area for at in hexes.neighbours(each))
        area = area | {at for at in around if hexes.distance(start, at) == away}
    return sorted(area)


def _band(start: Hex, aim: Hex, deep: int, lanes: int) -> list[Hex]:
    facing = min(range(6), key=lambda n: hexes.distance(hexes.neighbours(start)[n], aim))
    ahead, found = hexes.DIRECTIONS[facing], []
    for lane in range(lanes):
        out, side = (lane + 1) // 2, 1 if lane % 2 else -1
        slant = hexes.DIRECTIONS[(facing + side) % 6]
        abreast = hexes.add(slant, hexes.DIRECTIONS[(facing + 2 * side) % 6])
        first = hexes.add(hexes.add(start, abreast, out // 2), slant if out % 2 else ahead)
        found += [hexes.add(first, ahead, step) for step in range(deep)]
    return found


class _Shape(Alias, frozen=True):
    def note(self) -> Words:
        return self.expand()[0].note()


class Burst(_Shape, frozen=True, tag="burst"):
    """Everyone else within `radius` of its user. Without `own_hex`, not those who share it."""

    radius: Count = 1
    own_hex: bool = True

    def expand(self) -> tuple[Effect, ...]:
        return (Area("burst", self.radius, own_hex=self.own_hex),)


class Arc(_Shape, frozen=True, tag="arc"):
    """Three hexes next to its user: the one aimed at, and the one on either side of it."""

    def expand(self) -> tuple[Effect, ...]:
        return (Area("arc"),)


class Blast(_Shape, frozen=True, tag="blast"):
    """Everyone within `radius` of a hex that is within the card's reach."""

    radius: Count = 0

    def expand(self) -> tuple[Effect, ...]:
        return (Area("blast", self.radius),)


class SightedBlast(_Shape, frozen=True, tag="sighted-blast"):
    """Everyone within `radius` of a hex that is in the card's reach and in line of sight."""

    radius: Count = 0

    def expand(self) -> tuple[Effect, ...]:
        return (Area("blast", self.radius, sighted=True),)


class Spot(_Shape, frozen=True, tag="spot"):
    """One open hex in the card's reach, other than its user's. With no map, one target."""

    radius: Count = 0

    def expand(self) -> tuple[Effect, ...]:
        return (Area("spot", self.radius),)


class Line(_Shape, frozen=True, tag="line"):
    """A straight line from its user, `hexes` long plus the sum of `traits`. A wall stops it.
    With `rows`, it keeps to one of the six rows of hexes."""

    hexes: Count = 0
    traits: tuple[str, ...] = ()
    rows: bool = False

    def expand(self) -> tuple[Effect, ...]:
        return (Area("line", self.hexes, self.traits, rows=self.rows),)


class Cone(_Shape, frozen=True, tag="cone"):
    """A hex next to its user, and the three that touch it on its far side. It spreads on in
    the same way, until it is `deep` hexes long."""

    deep: Count = 2

    def expand(self) -> tuple[Effect, ...]:
        return (Area("cone", self.deep),)


class Band(_Shape, frozen=True, tag="band"):
    """Lanes `deep` hexes long in front of its user: `wide` of them, plus the sum of `traits`.
    An odd one out lies to the user's right."""

    deep: Count
    wide: Count = 0
    traits: tuple[str, ...] = ()

    def expand(self) -> tuple[Effect, ...]:
        return (Area("band", self.deep, self.traits, self.wide),)


class AllInSight(_Shape, frozen=True, tag="all-in-sight"):
    """An area: everyone else whom no wall hides from its user, however far away."""

    def expand(self) -> tuple[Effect, ...]:
        return (Area("all-in-sight"),)
