"""Who is within reach of a card, and in sight (C15)."""

from collections.abc import Iterable

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import hand
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.arena import WALL
from sftui.rules.model.questions import Option
from sftui.words.message import Words, msg, plural

EXPOSED = "exposed"
"""A card with this mark lays its user open in every hex between them and their target."""
THROUGH_WALLS = "through-walls"
"""A card with this mark reaches someone whom a wall hides."""


def gap(fight: Fight, name: str, other: str) -> int:
    """Hexes between two fighters. With no map everyone is in reach (C19)."""
    here, there = fight[name].at, fight[other].at
    return 0 if here is None or there is None else hexes.distance(here, there)


def occupants(fight: Fight, at: Hex) -> list[str]:
    """Fighters who are out block nothing."""
    return [fighter.name for fighter in fight.state.fighting() if fighter.at == at]


def in_sight(fight: Fight, name: str, start: Hex, end: Hex) -> bool:
    """A line that runs between two hexes is clear if either of them is."""
    return any(is_clear(fight, name, hexes.line(start, end, lean=lean)[:-1]) for lean in (1, -1))


def is_clear(fight: Fight, name: str, way: list[Hex]) -> bool:
    arena = fight.state.arena
    taken = {fighter.at for fighter in fight.state.fighting() if fighter.name != name}
    return not any(at in taken or (arena and arena.size(at)) for at in way)


def is_walled_off(fight: Fight, start: Hex, end: Hex) -> bool:
    """Whether a wall stands between two hexes."""
    arena = fight.state.arena
    if arena is None or not arena.obstacles:
        return False
    ways = (hexes.line(start, end, lean=lean)[:-1] for lean in (1, -1))
    return all(any(arena.size(at) >= WALL for at in way) for way in ways)


def unsheltered(fight: Fight, centre: Hex, area: Iterable[Hex]) -> frozenset[Hex]:
    """The hexes of an area that no wall hides from its centre."""
    return frozenset(at for at in area if not is_walled_off(fight, centre, at))


def first_obstruction(fight: Fight, name: str, start: Hex, end: Hex) -> Hex:
    """Where something that flies at `end` comes to rest. A wall stops it one hex short."""
    arena = fight.state.arena
    if arena is None or in_sight(fight, name, start, end):
        return end
    way = hexes.line(start, end)
    steps = next(n for n, at in enumerate(way) if not is_clear(fight, name, [at]))
    return way[steps] if arena.is_open(way[steps]) else (start, *way)[steps]


def in_range(fight: Fight, name: str, card: Card, other: str) -> Option:
    """A strike may also land on a limb that `other` has stretched out."""
    option, here = target_option(fight, name, card, other), fight[name].at
    if not option.breaks or here is None or not card.reach or Mark.PROJECTILE in card.marks:
        return option
    theirs = hand.played(fight, other)
    if theirs is None or EXPOSED not in theirs.marks:
        return option
    limb = [at for a in fight.state.actions if a.fighter == other and not a.over for at in a.area]
    near = (at for at in limb if hexes.distance(here, at) <= card.reach)
    return Option(other) if unsheltered(fight, here, near) else option


def target_option(fight: Fight, name: str, card: Card, target: str) -> Option:
    here, there = fight[name].at, fight[target].at
    if here is None or there is None:
        return Option(target)
    away = hexes.distance(here, there)
    if away > card.reach:
        return Option(target, breaks=_too_far(card, target, away))
    if away < 2:
        return Option(target)
    if Mark.PROJECTILE in card.marks or EXPOSED in card.marks:
        if not in_sight(fight, name, here, there):
            return Option(target, warns=msg("no line of sight"))
    elif THROUGH_WALLS not in card.marks and is_walled_off(fight, here, there):
        return Option(
            target, breaks=msg("a wall hides {target} from {name}", target=target, name=name)
        )
    return Option(target)


def _too_far(card: Card, target: str, away: int) -> Words:
    if not card.reach:
        return plural(
            "{target} is {n} hex away, and {card} needs the same hex",
            "{target} is {n} hexes away, and {card} needs the same hex",
            away,
            target=target,
            card=key_words(card.name),
        )
    return plural(
        "{target} is {n} hex away, and {card} reaches {reach}",
        "{target} is {n} hexes away, and {card} reaches {reach}",
        away,
        target=target,
        card=key_words(card.name),
        reach=card.reach,
    )


def likely_targets(fight: Fight, name: str) -> list[str]:
    """Opponents, nearest first. Of equals, the one being interrupted, then in joining order."""
    acting = fight.state.actions and fight.action.fighter == name
    cut_into = fight.interrupted.fighter if acting and fight.interrupted else None
    return sorted(
        (fighter.name for fighter in fight.state.opponents(name)),
        key=lambda other: (gap(fight, name, other), other != cut_into),
    )


def intended_target(fight: Fight, name: str) -> str | None:
    """Whom a fighter would attack if nobody said otherwise."""
    if hold := fight.state.hold_by(name):
        return hold.victim
    play = fight.play(name)
    if play.plan and fight[play.plan].is_fighting:
        return play.plan
    likely = [other for other in likely_targets(fight, name) if not fight[other].hidden]
    for action in reversed(fight.state.actions):
        if action.target == name and action.fighter in likely:
            return action.fighter
    last = next((p.target for p in reversed(fight[name].history) if p.target in likely), None)
    if last and gap(fight, name, last) <= max(1, gap(fight, name, likely[0])):
        return last
    return next(iter(likely), None)


def onward(fight: Fight, start: str, through: str, length: int) -> list[Hex]:
    """The hexes behind `through`, as `start` sees it.

    From a shared hex the line carries on in the direction of `start`'s last step.
    """
    here, there = fight[start].at, fight[through].at
    if here is None or there is None:
        return []
    if here == there:
        came = fight[through].heading
        heading = fight[start].heading or (hexes.add((0, 0), came, -1) if came else hexes.EAST)
        here = hexes.add(there, heading, -1)
    return hexes.beyond(here, there, length)
