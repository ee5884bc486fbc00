"""What tips a fight before it starts: Intimidation, a home Arena and an animal companion."""

from msgspec import structs

from sftui.rules.basics import hexes, limits
from sftui.rules.basics.errors import InputError
from sftui.rules.combat import reach
from sftui.rules.combat.asking import choose, choose_number
from sftui.rules.core.fight import Fight
from sftui.rules.effects.terrain import home
from sftui.rules.model import events as ev
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting, Seat
from sftui.rules.rulings.lineup import Entrant
from sftui.rules.rulings.procedures import (
    has_effect,
    lay,
    lift,
    need_a_fight,
    pick_another,
    roll_traits,
)


def intimidate(fight: Fight, name: str) -> Steps[None]:
    """Charisma + Intimidation against Willpower. Each success is 1 less Speed in turn 1."""
    need_a_fight(fight, name)
    if fight.state.turn > 1 or (fight.state.turn and fight.state.phase != "cards"):
        raise InputError("Intimidation comes before the first turn's Speeds are announced.")
    target = yield from pick_another(fight, name, f"Whom does {name} stare down?")
    will = fight.rating(target, "willpower")
    if fight[target].sheet.guest:
        text = f"What is {target}'s {fight.ruleset.label('willpower')}?"
        will = yield from choose_number(fight, target, "intimidation", text, 0, 10, default=5)
    yield ev.Ruled(f"{name} stares {target} down")
    traits, difficulty = ("charisma", "intimidation"), fight.ruleset.dice.like(will)
    if successes := (yield from roll_traits(fight, name, "intimidation", traits, difficulty)):
        slowed = ({"use": "modifier", "speed": -successes},)
        yield from lay(fight, target, Lasting("intimidated", slowed, 1, 1, name))
    else:
        yield ev.Told(target, "is not impressed")


def condition(fight: Fight, name: str, label: str) -> Steps[None]:
    """Put one of the ruleset's `conditions` on a fighter, or take it off."""
    need_a_fight(fight, name)
    if has_effect(fight, name, label):
        yield ev.Ruled(f"{name} is rid of {label}")
        yield from lift(fight, name, label)
        return
    text = "For how many turns, this one included? 0 for the whole fight."
    turns = yield from choose_number(fight, name, "turns", text, 0, limits.TURNS, default=1)
    ruleset, turn = fight.ruleset, fight.state.turn
    until = max(turn, 1) + turns - 1 if turns else None
    yield ev.Ruled(f"{label} for {name}")
    yield from lay(fight, name, Lasting(label, ruleset.conditions[label], turn, until))


def at_home(fight: Fight, name: str) -> Steps[None]:
    need_a_fight(fight, name)
    if not fight.rating(name, home.RATING):
        raise InputError(f"{name} has no dots in the Arena Background.")
    if _home_of(fight, name):
        raise InputError(f"{name} is at home already.")
    turn = fight.state.turn
    yield ev.Ruled(f"{name} is at home here")
    yield from lay(fight, name, home.from_turn(turn))
    yield from home.remind_of_renown(fight, name)
    if turn and home.has_edge(fight, name):  # this turn has begun without it
        edge = yield from home.pick_edge(fight, name)
        yield from lay(fight, name, edge)


def study_arena(fight: Fight, name: str) -> Steps[None]:
    """As many successes on Perception + Arena as the place has dots cancel its edge in combat."""
    need_a_fight(fight, name)
    homes = {f.name: x for f in fight.state.opponents(name) if (x := _home_of(fight, f.name))}
    if not homes:
        raise InputError(f"None of {name}'s opponents is at home here.")
    owner = next(iter(homes))
    if len(homes) > 1:
        owner = yield from choose(fight, name, "arena", "Whose Arena?", *homes)
    needed = fight.rating(owner, home.RATING)
    yield ev.Ruled(f"{name} studies {owner}'s Arena")
    if (yield from roll_traits(fight, name, "arena", ("perception", "arena"))) < needed:
        yield ev.Told(name, "learns too little of the place")
        return
    yield ev.Told(name, "has the measure of the place")
    studied = {"use": "home-arena", "studied": True}
    effects = tuple(studied if e["use"] == studied["use"] else e for e in homes[owner].effects)
    yield from lay(fight, owner, structs.replace(homes[owner], effects=effects))
    yield from lift(fight, owner, home.EDGE_NAME)


def as_companion(fight: Fight, name: str, animal: Entrant, called: str) -> Entrant:
    """An animal, to enter beside its owner. The storyteller holds its cards."""
    need_a_fight(fight, name)
    owner, arena = fight[name], fight.state.arena
    called = called or f"{name}'s {animal.sheet.name}"
    if called in fight.state.fighters:
        raise InputError(f"{called} is here already.")
    beside = hexes.neighbours(owner.at) if owner.at else ()
    free = [at for at in beside if arena and arena.is_open(at) and not reach.occupants(fight, at)]
    return structs.replace(
        animal,
        name=called,
        side=owner.side,
        at=next(iter(free), None),
        seat=Seat(real_dice=owner.seat.real_dice),
        hidden=owner.hidden,
    )


def _home_of(fight: Fight, name: str) -> Lasting | None:
    lasting = fight[name].lasting
    return next((x for x in lasting if any(e["use"] == "home-arena" for e in x.effects)), None)
