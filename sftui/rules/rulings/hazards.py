"""Equipment, vehicles and hazards (W15 to W24), which the storyteller brings into play.

Each is a ruling that asks its own questions: see `procedures.work_out`.
"""

from math import ceil

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count
from sftui.rules.basics.sums import Term, at_least, minus, total
from sftui.rules.combat import harm
from sftui.rules.combat.asking import choose, choose_number
from sftui.rules.core.fight import Fight
from sftui.rules.effects.minds.frenzy import FRENZY
from sftui.rules.effects.terrain import water
from sftui.rules.model import events as ev
from sftui.rules.model import natures
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Roll, Steps
from sftui.rules.model.state import Lasting
from sftui.rules.rulings.procedures import (
    has_effect,
    is_in_a_fight,
    lay,
    lift,
    need_a_fight,
    pick_another,
    roll_dice,
    roll_traits,
)

ARMOUR, NET, FLAMES = "armour", "net", "flames"
FIRES = {"a torch or fireplace": 1, "a bonfire": 2, "an inferno": 3, "an explosion": 3}
NET_SUCCESSES = 3
RAM_DICE_A_HEX, FORKLIFT_MOVE = 2, 8
_NETTED: tuple[EffectRecord, ...] = (
    {"use": "modifier", "speed": -3, "damage": -1},
    {"use": "move-no-more-than", "hexes": 1},
)


def armour(fight: Fight, name: str) -> Steps[None]:
    need_a_fight(fight, name)
    text = f"How much Soak does {name}'s armour add? 0 takes it off."
    soak = yield from choose_number(fight, name, ARMOUR, text, 0, limits.RATING, default=1)
    if not soak:
        yield ev.Ruled(f"{name} wears no armour")
        yield from lift(fight, name, ARMOUR)
        return
    against = yield from choose(fight, name, ARMOUR, "Against what?", "everything", "bullets")
    effect: EffectRecord = {"use": "soak", "by": soak}
    if against == "bullets":
        effect["when"] = ["card-bullet"]
    yield ev.Ruled(f"{name}'s armour adds {soak} Soak against {against}")
    yield from lay(fight, name, Lasting(ARMOUR, (effect,), fight.state.turn))


def wrist_computer(fight: Fight, name: str) -> Steps[None]:
    yield ev.Ruled(f"{name} consults a wrist computer")
    if (yield from roll_traits(fight, name, "computer", ("wits", "computer"))):
        yield ev.Told(name, "may use the Knowledges stored in it, which are 5 dots at most")
    else:
        yield ev.Told(name, "gets nothing from it")


def net(fight: Fight, name: str) -> Steps[None]:
    """It falls on a fighter. One who is already under it tries to get out."""
    need_a_fight(fight, name)
    if not has_effect(fight, name, NET):
        yield ev.Ruled(f"a net falls on {name}")
        yield from lay(fight, name, Lasting(NET, _NETTED, fight.state.turn, condition="netted"))
        return
    tears, leaves = "tears at it, as the turn's action", "has reached its edge"
    if (yield from choose(fight, name, NET, f"{name} is in a net, and:", tears, leaves)) == leaves:
        yield ev.Ruled(f"{name} reaches the edge of the net")
    else:
        if not harm.has_action_left(fight, name):
            raise InputError(f"{name} has no action left this turn.")
        yield ev.Ruled(f"{name} tears at the net")
        yield from harm.stop(fight, name, "lets go")
        if (yield from roll_traits(fight, name, NET, ("might",))) < NET_SUCCESSES:
            yield ev.Told(name, f"is still caught: it takes {NET_SUCCESSES} successes at once")
            return
    yield from lift(fight, name, NET)


def forklift(fight: Fight, name: str) -> Steps[None]:
    rams, turns = "rams someone", "turns"
    text = f"{name} drives a forklift, {FORKLIFT_MOVE} hexes a turn, and:"
    if (yield from choose(fight, name, "forklift", text, rams, turns)) == rams:
        yield from _ram(fight, name)
        return
    text = "By how many hex sides?"
    sides = yield from choose_number(fight, name, "forklift", text, 1, 3, default=1)
    yield ev.Ruled(f"{name} turns the forklift by {count(sides, 'hex side')}")
    successes = yield from roll_traits(fight, name, "driving", ("agility", "drive"))
    yield ev.Told(name, "makes the turn" if successes >= sides else "goes straight on")


def _ram(fight: Fight, name: str) -> Steps[None]:
    need_a_fight(fight, name)
    victim = yield from pick_another(fight, name, "Whom does the forklift ram?")
    text = "After a straight run of how many hexes?"
    hexes = yield from choose_number(fight, name, "forklift", text, 1, 99, default=FORKLIFT_MOVE)
    run = Term("forklift", RAM_DICE_A_HEX * min(hexes, FORKLIFT_MOVE))
    dice = at_least(1, (run, *minus(fight.terms(victim, "toughness"))), "the one-die minimum")
    yield ev.Ruled(f"{name} rams {victim} with the forklift")
    ram = Roll(
        fighter=name,
        purpose="ram",
        terms=dice,
        pool=total(dice),
        difficulty=fight.ruleset.dice.difficulty,
        about=f"ramming {victim}",
    )
    yield from harm.hurt(fight, victim, (yield from roll_dice(fight, ram)), name, "forklift")


def fall_cost(storeys: int) -> int:
    return 1 << (storeys - 1) if storeys <= 4 else storeys + 4


def fall(fight: Fight, name: str) -> Steps[None]:
    text = f"How many storeys does {name} fall?"
    storeys = yield from choose_number(fight, name, "fall", text, 1, 99, default=1)
    yield ev.Ruled(f"{name} falls {count(storeys, 'storey')}")
    saved = yield from roll_traits(fight, name, "fall", ("agility", "athletics"))
    yield from _lose(fight, name, fall_cost(storeys) - saved, "the fall")


def fire(fight: Fight, name: str) -> Steps[None]:
    """In a fight it burns at the end of each turn until it is left. An explosion burns once."""
    out = ["no fire now"] * has_effect(fight, name, FLAMES)
    kind = yield from choose(fight, name, "fire", f"{name} is in:", *out, *FIRES)
    yield ev.Ruled(f"{name} is in {kind}")
    turn, is_brief = fight.state.turn, kind == "an explosion"
    if kind in out:
        yield from lift(fight, name, FLAMES)
    elif is_in_a_fight(fight, name):
        burns = ({"use": "bleed", "health": FIRES[kind]},)
        flames = Lasting(FLAMES, burns, turn, turn if is_brief else None, condition="burning")
        yield from lay(fight, name, flames)
    else:
        most, text = 1 if is_brief else 99, "For how many turns?"
        turns = yield from choose_number(fight, name, "fire", text, 1, most, default=1)
        yield from _lose(fight, name, FIRES[kind] * turns, FLAMES)


def dive(fight: Fight, name: str) -> Steps[None]:
    if not is_in_a_fight(fight, name):
        yield from _long_dive(fight, name)
        return
    bare, scuba, surfaces = "goes under", "goes under with scuba gear", "comes up"
    ways = [surfaces] * has_effect(fight, name, water.UNDERWATER) + [bare, scuba]
    way = yield from choose(fight, name, "water", f"{name}:", *ways)
    yield ev.Ruled(f"{name} {way}")
    if way == surfaces:
        yield from lift(fight, name, water.UNDERWATER)
    else:
        yield from lay(fight, name, water.underwater(fight, name, scuba=way == scuba))


def _long_dive(fight: Fight, name: str) -> Steps[None]:
    """Outside a fight nobody counts turns, so the whole dive is settled at once."""
    if natures.GILLS in natures.natural_abilities(fight[name].sheet):
        raise InputError(f"{name} has gills, and can stay under for ever.")
    held = water.breath(fight, name)
    text = f"{name}'s breath lasts {count(held, 'turn')}. How many are spent under water?"
    turns = yield from choose_number(fight, name, "water", text, 1, 99, default=max(1, held))
    useful = min(fight.effort(name), ceil(max(0, turns - held) / water.TURNS_FOR_WILLPOWER))
    text = f"How much {fight.ruleset.label('effort')} does {name} spend, at two turns each?"
    spent = yield from choose_number(fight, name, "spend", text, 0, useful, default=useful)
    yield ev.Ruled(f"{name} is under water for {count(turns, 'turn')}")
    yield from harm.spend(fight, name, {fight.ruleset.role("effort"): spent}, "holding breath")
    yield from _lose(fight, name, turns - held - spent * water.TURNS_FOR_WILLPOWER, "drowning")


def take_wing(fight: Fight, name: str) -> Steps[None]:
    """Natural flight: half of Athletics in hexes, for Stamina turns, with no Block."""
    need_a_fight(fight, name)
    if has_effect(fight, name, natures.FLIGHT):
        yield ev.Ruled(f"{name} lands")
        yield from lift(fight, name, natures.FLIGHT)
        return
    if natures.FLIGHT not in natures.natural_abilities(fight[name].sheet):
        raise InputError(f"{name}'s sheet has no Flight among its natural abilities.")
    if has_effect(fight, name, FRENZY):
        raise InputError(f"{name} cannot fly in a frenzy.")
    effects: tuple[EffectRecord, ...] = (
        {"use": "aerial"},
        {"use": "forbid", "cards": ["block"]},
        {"use": "move-no-more-than", "hexes": ceil(fight.rating(name, "athletics") / 2)},
    )
    turn = fight.state.turn
    until = turn + fight.rating(name, "toughness") - 1
    yield ev.Ruled(f"{name} takes wing")
    yield from lay(fight, name, Lasting(natures.FLIGHT, effects, turn, until, condition="flying"))


def _lose(fight: Fight, name: str, amount: int, cause: str) -> Steps[None]:
    """Health goes directly (W19), even from someone who has no part in a fight."""
    if amount <= 0:
        yield ev.Told(name, "is unhurt")
    elif fight[name].is_fighting:
        yield from harm.lose(fight, name, amount, cause)
    else:
        before, after = fight[name].pools, fight.ruleset.wound(fight[name], amount, lethal=False)
        tracks = {
            track: (before[track], now) for track, now in after.items() if now != before[track]
        }
        yield ev.Damaged(name, amount, tracks, card=cause)
