"""Equipment, vehicles and hazards (W15 to W24), which the storyteller brings into play.

Each is a ruling that asks its own questions: see `procedures.work_out`.
"""

from math import ceil

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import Term, minus, total
from sftui.rules.combat import harm
from sftui.rules.combat.asking import choose, choose_number
from sftui.rules.combat.attacks import blows, defence
from sftui.rules.combat.attacks.delivery import touches
from sftui.rules.core.attacks import damage_dice
from sftui.rules.core.cards import Card
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.minds.frenzy import FRENZY
from sftui.rules.effects.terrain import water
from sftui.rules.model import events as ev
from sftui.rules.model import natures
from sftui.rules.model.maneuver import NO_TECHNIQUE, EffectRecord, Maneuver
from sftui.rules.model.questions import Roll, Steps
from sftui.rules.model.state import Lasting
from sftui.rules.rulings.procedures import (
    has_effect,
    lay,
    lift,
    need_a_fight,
    pick_another,
    roll_dice,
    roll_traits,
)
from sftui.rules.rulings.roll_pools import is_in_a_fight
from sftui.words.message import keyword, msg, named, plural

ARMOUR, NET, FLAMES = keyword("armour"), keyword("net"), keyword("flames")
_FORKLIFT, _FALL, _FIRE = keyword("forklift"), keyword("fall"), keyword("fire")
_WATER = keyword("water")
TORCH, BONFIRE = keyword("a torch or fireplace"), keyword("a bonfire")
INFERNO, EXPLOSION = keyword("an inferno"), keyword("an explosion")
FIRES = {TORCH: 1, BONFIRE: 2, INFERNO: 3, EXPLOSION: 3}
NO_FIRE = keyword("no fire now")
TEARS, LEAVES = keyword("tears at it, as the turn's action"), keyword("has reached its edge")
RAMS, TURNS = keyword("rams someone"), keyword("turns")
DIVES, SURFACES = keyword("goes under"), keyword("comes up")
WITH_SCUBA = keyword("goes under with scuba gear")
NET_SUCCESSES = 3
RAM_DICE_A_HEX, FORKLIFT_MOVE = 2, 8
_NETTED: tuple[EffectRecord, ...] = (
    {"use": "modifier", "speed": -3, "damage": -1},
    {"use": "move-no-more-than", "hexes": 1},
)


def armour(fight: Fight, name: str) -> Steps[None]:
    need_a_fight(fight, name)
    text = msg("How much Soak does {name}'s armour add? 0 takes it off.", name=name)
    soak = yield from choose_number(fight, name, ARMOUR, text, 0, limits.RATING, default=1)
    if not soak:
        yield ev.Ruled(msg("{name} wears no armour", name=name))
        yield from lift(fight, name, ARMOUR)
        return
    everything, bullets = keyword("everything"), keyword("bullets")
    against = yield from choose(fight, name, ARMOUR, msg("Against what?"), everything, bullets)
    effect: EffectRecord = {"use": "soak", "by": soak}
    if against == bullets:
        effect["when"] = ["card-bullet"]
        yield ev.Ruled(
            msg("{name}'s armour adds {soak} Soak against bullets", name=name, soak=soak)
        )
    else:
        yield ev.Ruled(
            msg("{name}'s armour adds {soak} Soak against everything", name=name, soak=soak)
        )
    yield from lay(fight, name, Lasting(ARMOUR, (effect,), fight.state.turn))


def wrist_computer(fight: Fight, name: str) -> Steps[None]:
    yield ev.Ruled(msg("{name} consults a wrist computer", name=name))
    if (yield from roll_traits(fight, name, keyword("computer"), ("wits", "computer"))):
        yield ev.Told(name, msg("may use the Knowledges stored in it, which are 5 dots at most"))
    else:
        yield ev.Told(name, msg("gets nothing from it"))


def net(fight: Fight, name: str) -> Steps[None]:
    """It falls on a fighter. One who is already under it tries to get out."""
    need_a_fight(fight, name)
    if not has_effect(fight, name, NET):
        yield ev.Ruled(msg("a net falls on {name}", name=name))
        yield from lay(
            fight, name, Lasting(NET, _NETTED, fight.state.turn, condition=keyword("netted"))
        )
        return
    text = msg("{name} is in a net, and:", name=name)
    if (yield from choose(fight, name, NET, text, TEARS, LEAVES)) == LEAVES:
        yield ev.Ruled(msg("{name} reaches the edge of the net", name=name))
    else:
        if not harm.has_action_left(fight, name):
            raise InputError(msg("{name} has no action left this turn.", name=name))
        yield ev.Ruled(msg("{name} tears at the net", name=name))
        yield from harm.stop(fight, name, msg("lets go"), msg("busy with the net"))
        if (yield from roll_traits(fight, name, NET, ("might",))) < NET_SUCCESSES:
            caught = msg("is still caught: it takes {n} successes at once", n=NET_SUCCESSES)
            yield ev.Told(name, caught)
            return
    yield from lift(fight, name, NET)


def forklift(fight: Fight, name: str) -> Steps[None]:
    text = msg(
        "{name} drives a forklift, {hexes} hexes a turn, and:", name=name, hexes=FORKLIFT_MOVE
    )
    if (yield from choose(fight, name, _FORKLIFT, text, RAMS, TURNS)) == RAMS:
        yield from _ram(fight, name)
        return
    text = msg("By how many hex sides?")
    sides = yield from choose_number(fight, name, _FORKLIFT, text, 1, 3, default=1)
    yield ev.Ruled(
        plural(
            "{name} turns the forklift by {n} hex side",
            "{name} turns the forklift by {n} hex sides",
            sides,
            name=name,
        )
    )
    successes = yield from roll_traits(fight, name, keyword("driving"), ("agility", "drive"))
    yield ev.Told(name, msg("makes the turn") if successes >= sides else msg("goes straight on"))


def _ram(fight: Fight, name: str) -> Steps[None]:
    need_a_fight(fight, name)
    victim = yield from pick_another(fight, name, msg("Whom does the forklift ram?"))
    text = msg("After a straight run of how many hexes?")
    hexes = yield from choose_number(fight, name, _FORKLIFT, text, 1, 99, default=FORKLIFT_MOVE)
    run = (Term(_FORKLIFT, RAM_DICE_A_HEX * min(hexes, FORKLIFT_MOVE)),)
    record = Maneuver(_FORKLIFT, NO_TECHNIQUE)
    blow = Attack(name, victim, Card(_FORKLIFT, record, (), run, (), {}, (), frozenset(), 1))
    yield ev.Ruled(msg("{name} rams {victim} with the forklift", name=name, victim=victim))
    if not (yield from touches(fight, blow)):
        return
    dice = damage_dice(fight, run + minus(defence.unpierced_soak(fight, blow)))
    ram = Roll(
        fighter=name,
        purpose=keyword("ram"),
        terms=dice,
        pool=total(dice),
        difficulty=fight.ruleset.dice.difficulty,
        about=msg("ramming {victim}", victim=victim),
    )
    yield from blows.deal(fight, blow, (yield from roll_dice(fight, ram)))


def fall_cost(storeys: int) -> int:
    return 1 << (storeys - 1) if storeys <= 4 else storeys + 4


def fall(fight: Fight, name: str) -> Steps[None]:
    text = msg("How many storeys does {name} fall?", name=name)
    storeys = yield from choose_number(fight, name, _FALL, text, 1, 99, default=1)
    yield ev.Ruled(
        plural("{name} falls {n} storey", "{name} falls {n} storeys", storeys, name=name)
    )
    saved = yield from roll_traits(fight, name, _FALL, ("agility", "athletics"))
    yield from _lose(fight, name, fall_cost(storeys) - saved, keyword("the fall"))


def fire(fight: Fight, name: str) -> Steps[None]:
    """In a fight it burns at the end of each turn until it is left. An explosion burns once."""
    kinds = [NO_FIRE, *FIRES] if has_effect(fight, name, FLAMES) else [*FIRES]
    kind = yield from choose(fight, name, _FIRE, msg("{name} is in:", name=name), *kinds)
    yield ev.Ruled(msg("{name} is in {fire}", name=name, fire=named(kind)))
    turn, is_brief = fight.state.turn, kind == EXPLOSION
    if kind == NO_FIRE:
        yield from lift(fight, name, FLAMES)
    elif is_in_a_fight(fight, name):
        burns = ({"use": "bleed", "health": FIRES[kind]},)
        flames = Lasting(
            FLAMES, burns, turn, turn if is_brief else None, condition=keyword("burning")
        )
        yield from lay(fight, name, flames)
    else:
        most, text = 1 if is_brief else 99, msg("For how many turns?")
        turns = yield from choose_number(fight, name, _FIRE, text, 1, most, default=1)
        yield from _lose(fight, name, FIRES[kind] * turns, FLAMES)


def dive(fight: Fight, name: str) -> Steps[None]:
    if not is_in_a_fight(fight, name):
        yield from _long_dive(fight, name)
        return
    ways = [DIVES, WITH_SCUBA]
    if has_effect(fight, name, water.UNDERWATER):
        ways.insert(0, SURFACES)
    way = yield from choose(fight, name, _WATER, msg("{name}:", name=name), *ways)
    yield ev.Ruled(msg("{name} {does}", name=name, does=named(way)))
    if way == SURFACES:
        yield from lift(fight, name, water.UNDERWATER)
    else:
        yield from lay(fight, name, water.underwater(fight, name, scuba=way == WITH_SCUBA))


def _long_dive(fight: Fight, name: str) -> Steps[None]:
    """Outside a fight nobody counts turns, so the whole dive is settled at once."""
    if natures.GILLS in natures.natural_abilities(fight[name].sheet):
        raise InputError(msg("{name} has gills, and can stay under for ever.", name=name))
    held = water.breath(fight, name)
    text = plural(
        "{name}'s breath lasts {n} turn. How many are spent under water?",
        "{name}'s breath lasts {n} turns. How many are spent under water?",
        held,
        name=name,
    )
    turns = yield from choose_number(fight, name, _WATER, text, 1, 99, default=max(1, held))
    useful = min(fight.effort(name), ceil(max(0, turns - held) / water.TURNS_FOR_WILLPOWER))
    text = msg(
        "How much {effort} does {name} spend, at two turns each?",
        effort=named(fight.ruleset.traits.label("effort")),
        name=name,
    )
    spent = yield from choose_number(fight, name, keyword("spend"), text, 0, useful, default=useful)
    yield ev.Ruled(
        plural(
            "{name} is under water for {n} turn",
            "{name} is under water for {n} turns",
            turns,
            name=name,
        )
    )
    yield from harm.spend(
        fight, name, {fight.ruleset.traits.role("effort"): spent}, msg("holding breath")
    )
    yield from _lose(
        fight, name, turns - held - spent * water.TURNS_FOR_WILLPOWER, keyword("drowning")
    )


def take_wing(fight: Fight, name: str) -> Steps[None]:
    """Natural flight: half of Athletics in hexes, for Stamina turns, with no Block."""
    need_a_fight(fight, name)
    if has_effect(fight, name, natures.FLIGHT):
        yield ev.Ruled(msg("{name} lands", name=name))
        yield from lift(fight, name, natures.FLIGHT)
        return
    if natures.FLIGHT not in natures.natural_abilities(fight[name].sheet):
        raise InputError(
            msg("{name}'s sheet has no Flight among its natural abilities.", name=name)
        )
    if has_effect(fight, name, FRENZY):
        raise InputError(msg("{name} cannot fly in a frenzy.", name=name))
    effects: tuple[EffectRecord, ...] = (
        {"use": "aerial"},
        {"use": "forbid", "cards": ["block"]},
        {"use": "move-no-more-than", "hexes": ceil(fight.rating(name, "athletics") / 2)},
    )
    turn = fight.state.turn
    until = turn + fight.rating(name, "toughness") - 1
    yield ev.Ruled(msg("{name} takes wing", name=name))
    yield from lay(
        fight, name, Lasting(natures.FLIGHT, effects, turn, until, condition=keyword("flying"))
    )


def _lose(fight: Fight, name: str, amount: int, cause: str) -> Steps[None]:
    """Health goes directly (W19), even from someone who has no part in a fight."""
    if amount <= 0:
        yield ev.Told(name, msg("is unhurt"))
    elif fight[name].is_fighting:
        yield from harm.lose(fight, name, amount, cause)
    else:
        before, after = (
            fight[name].pools,
            fight.ruleset.wounds.wound(fight[name], amount, lethal=False),
        )
        tracks = {
            track: (before[track], now) for track, now in after.items() if now != before[track]
        }
        yield ev.Damaged(name, amount, tracks, card=cause)
