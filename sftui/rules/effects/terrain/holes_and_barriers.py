"""What a maneuver leaves on the map: holes and barriers."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Term
from sftui.rules.combat import hand, reach, zones
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks import defence
from sftui.rules.combat.harm import afflict, displace, end_effect, spend
from sftui.rules.combat.performing import roll
from sftui.rules.core.attacks import damage_dice
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, effect_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, amount
from sftui.rules.effects.damage.lingering import remnant, roll_against
from sftui.rules.model.arena import WALL, Obstacle
from sftui.rules.model.events import Earned, ObstacleSet, Told, ZoneLaid
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import NO, YES, Steps
from sftui.rules.model.state import Zone
from sftui.words.message import keyword, msg, named

_BARRIER = keyword("Barrier")


class Digs(Effect, frozen=True, tag="digs"):
    """It leaves a hole in its area, and makes its damage roll only on whoever ends a turn there.
    They have `effects` until they have performed a card. In a match, which is a fight with a turn
    limit, it earns its user `glory`."""

    effects: tuple[EffectRecord, ...] = ()
    glory: int = 0

    def __post_init__(self) -> None:
        for record in self.effects:
            effect_of(record)

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        attack.hits = 0
        yield from ()

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        card, area = fight.play(name).card or "", fight.action.area
        if self.glory and fight.state.terms.turn_limit:
            yield Earned(name, "temporary_glory", self.glory, key_words(card))
        if area:
            hole = {"use": "hole", "card": card, "effects": list(self.effects)}
            label = f"{card} at {list(area[0])}"  # not prose: a key
            yield ZoneLaid(Zone(label, area, (hole,), source=name))

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        """With no map, it takes a target who has no moving left to do."""
        if fight.state.arena is not None:
            return
        play = fight.play(attack.target)
        if play.progress == "waiting" or (play.progress == "acting" and play.target is None):
            yield Told(attack.target, msg("has yet to move, and steps clear"))
        else:
            hole = Hole(attack.card.name, self.effects)
            yield from hole.swallow(fight, attack.attacker, attack.target)


class Hole(Effect, frozen=True, tag="hole"):
    """What `digs` leaves: a damage roll of `card`, then `effects`, for whoever falls in."""

    card: str
    effects: tuple[EffectRecord, ...] = ()

    def stood(self, fight: Fight, name: str, zone: Zone) -> Steps[None]:
        yield from self.swallow(fight, zone.source, name)

    def swallow(self, fight: Fight, user: str, name: str) -> Steps[None]:
        is_in = any(lasting.name == self.card for lasting in fight[name].lasting)
        if is_in or defence.posture(fight, name) is Mark.AERIAL:
            return
        fell = yield from roll_against(fight, user, remnant(fight, user, self.card), name)
        if fell and fight[name].is_fighting:
            effects = (*self.effects, {"use": "climbs-out"})
            yield from afflict(
                fight, name, self.card, effects, None, user, condition=keyword("in a hole")
            )


class ClimbsOut(Effect, frozen=True, tag="climbs-out"):
    """The lasting effect ends when its owner performs a card, or is moved out of the hole."""

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        yield from self._end(fight, name)
        at = fight[name].at
        if at and _is_hole(fight, at) and (edge := _beside(fight, at)):
            yield from displace(fight, name, keyword("climbs out"), edge)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (at := fight[name].at) and not _is_hole(fight, at):
            yield from self._end(fight, name)

    def _end(self, fight: Fight, name: str) -> Steps[None]:
        if lasting := fight.lasting_of(name, self):
            yield from end_effect(fight, name, lasting.name)


class Raises(Effect, frozen=True, tag="raises"):
    """It fills its area with a barrier, and puts whoever was there beside it. The barrier's Health
    is the sum of the user's `health` Traits, and its Soak that of the `toughness` ones."""

    health: tuple[str, ...]
    toughness: tuple[str, ...] = ()

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        health, toughness = (amount(fight, name, 0, t) for t in (self.health, self.toughness))
        for at in fight.action.area:
            if (edge := _beside(fight, at, fight[name].at)) is None:
                continue
            yield ObstacleSet(Obstacle(at, WALL, keyword("wall")))
            rose = [fight.state.turn, fight.play(name).speed or 0]
            barrier = {"use": "barrier", "health": health, "toughness": toughness, "rose": rose}
            label = f"{_BARRIER} at {list(at)}"  # not prose: a key
            yield ZoneLaid(Zone(label, (at,), (barrier,), source=name))
            for other in reach.occupants(fight, at):
                yield from displace(fight, other, keyword("pushed"), edge)


class Barrier(Effect, frozen=True, tag="barrier"):
    """What `raises` leaves. At the end of the turn, an attack in reach of it that named nobody may
    be rolled against its `toughness`. It falls when it has lost its `health`.
    It `rose` on a turn, at a Speed, and nothing slower could hit it then."""

    switches = frozenset({zones.SOLID})

    health: Count
    toughness: Count = 0
    rose: tuple[int, int] = (0, 0)

    def stood(self, fight: Fight, name: str, zone: Zone) -> Steps[None]:
        arena, at = fight.state.arena, zone.hexes[0]
        if arena is None or arena.size(at) < WALL:  # a throw or a ruling has brought it down
            yield ZoneLaid(structs.replace(zone, hexes=()))
            return
        came_first = (fight.state.turn, fight.play(name).speed or 0) < self.rose
        if came_first or (card := _unspent_attack(fight, name, at)) is None:
            return
        text = msg(
            "Was {name}'s {card} meant for the wall at {hex}?",
            name=name,
            card=key_words(card.name),
            hex=str(list(at)),
        )
        likely = (NO, YES) if card.cost else (YES, NO)
        if (yield from choose(fight, name, keyword("barrier"), text, *likely)) == NO:
            return
        yield from spend(fight, name, card.cost, card.name)
        pool = (*(card.damage_terms or ()), Term(keyword("the wall"), -self.toughness))
        dice = damage_dice(fight, pool)
        rolled = yield from roll(
            fight,
            name,
            keyword("barrier"),
            lambda: dice,
            msg("{card} on the wall", card=key_words(card.name)),
        )
        if (left := self.health - max(0, rolled.successes)) > 0:
            track = named(fight.ruleset.traits.label("vitality"))
            yield Told(name, msg("leaves the wall with {left} {track}", left=left, track=track))
            yield ZoneLaid(structs.replace(zone, effects=({**zone.effects[0], "health": left},)))
        else:
            yield ZoneLaid(structs.replace(zone, hexes=()))
            yield ObstacleSet(Obstacle(at, 0, keyword("wall")))


def _unspent_attack(fight: Fight, name: str, at: Hex) -> Card | None:
    """A damaging card that its fighter showed, used on nothing, and could have landed on a hex."""
    play, card, here = fight.play(name), hand.played(fight, name), fight[name].at
    if play.progress != "done" or play.performed or play.target or "barrier" in play.rolls:
        return None
    if card is None or card.damage is None or here is None:
        return None
    reaches = hexes.distance(here, at) <= card.reach and reach.in_sight(fight, name, here, at)
    return card if reaches and not hand.shortfall(fight, name, card.name, card.cost) else None


def _is_hole(fight: Fight, at: Hex) -> bool:
    records = [record for zone in zones.zones_at(fight, at) for record in zone.effects]
    return any(isinstance(effect_of(record), Hole) for record in records)


def _beside(fight: Fight, at: Hex, away_from: Hex | None = None) -> Hex | None:
    """An open hex next to another: a safe and empty one if there is one."""
    arena = fight.state.arena
    return min(
        (near for near in hexes.neighbours(at) if arena and arena.is_open(near)),
        key=lambda near: (
            bool(zones.zones_at(fight, near)),
            bool(reach.occupants(fight, near)),
            near not in hexes.beyond(away_from or at, at, 1),
        ),
        default=None,
    )
