"""More shapes of area attacks, and powers that need only a view of their target."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import reach
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, Rating
from sftui.rules.core.fight import Fight
from sftui.rules.effects.areas import Blast, _Area, centre
from sftui.rules.effects.conditions import Count, amount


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
        return _exposed(fight, start, sorted(area))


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
        return _exposed(fight, start, found)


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


class InView(Effect, frozen=True, tag="in-view"):
    """It reaches anyone whom no wall hides."""

    def reach(self, rating: Rating) -> int:
        return 99

    def target_breaks(self, fight: Fight, name: str, target: str) -> str:
        in_view = _exposed(fight, centre(fight, name), [centre(fight, target)])
        return "" if in_view else f"a wall hides {target} from {name}"


def _exposed(fight: Fight, start: Hex, area: list[Hex]) -> frozenset[Hex]:
    """The hexes of an area that no wall shelters from `start`."""
    arena = fight.state.arena
    return frozenset(
        at
        for at in area
        if arena is None
        or any(all(map(arena.is_open, hexes.line(start, at, lean=lean))) for lean in (1, -1))
    )
