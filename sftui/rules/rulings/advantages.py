"""What tips a fight before it starts: Intimidation, a home Arena and an animal companion."""

from msgspec import structs

from sftui.rules.basics import hexes, limits
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.combat import reach
from sftui.rules.combat.asking import choose, choose_number
from sftui.rules.core.fight import Fight
from sftui.rules.effects.terrain import home
from sftui.rules.model import events as ev
from sftui.rules.model import natures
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
from sftui.words.message import keyword, msg, named

_INTIMIDATION, _ARENA = keyword("intimidation"), keyword("arena")


def intimidate(fight: Fight, name: str) -> Steps[None]:
    """Charisma + Intimidation against Willpower. Each success is 1 less Speed in turn 1."""
    need_a_fight(fight, name)
    if fight.state.turn > 1 or (fight.state.turn and fight.state.phase != "cards"):
        raise InputError(msg("Intimidation comes before the first turn's Speeds are announced."))
    target = yield from pick_another(fight, name, msg("Whom does {name} stare down?", name=name))
    will = fight.rating(target, "willpower")
    if fight[target].sheet.guest:
        text = msg(
            "What is {target}'s {willpower}?",
            target=target,
            willpower=named(fight.ruleset.traits.label("willpower")),
        )
        will = yield from choose_number(fight, target, _INTIMIDATION, text, 0, 10, default=5)
    yield ev.Ruled(msg("{name} stares {target} down", name=name, target=target))
    traits, difficulty = ("charisma", "intimidation"), fight.ruleset.dice.like(will)
    if successes := (yield from roll_traits(fight, name, _INTIMIDATION, traits, difficulty)):
        slowed = ({"use": "modifier", "speed": -successes},)
        yield from lay(fight, target, Lasting(keyword("intimidated"), slowed, 1, 1, name))
    else:
        yield ev.Told(target, msg("is not impressed"))


def condition(fight: Fight, name: str, label: str) -> Steps[None]:
    """Put one of the ruleset's `conditions` on a fighter, or take it off."""
    need_a_fight(fight, name)
    if has_effect(fight, name, label):
        yield ev.Ruled(msg("{name} is rid of {condition}", name=name, condition=key_words(label)))
        yield from lift(fight, name, label)
        return
    text = msg("For how many turns, this one included? 0 for the whole fight.")
    turns = yield from choose_number(
        fight, name, keyword("turns"), text, 0, limits.TURNS, default=1
    )
    ruleset, turn = fight.ruleset, fight.state.turn
    until = max(turn, 1) + turns - 1 if turns else None
    yield ev.Ruled(msg("{condition} for {name}", condition=key_words(label), name=name))
    yield from lay(fight, name, Lasting(label, ruleset.attacks.conditions[label], turn, until))


def at_home(fight: Fight, name: str) -> Steps[None]:
    need_a_fight(fight, name)
    if not fight.rating(name, home.RATING):
        raise InputError(msg("{name} has no dots in the Arena Background.", name=name))
    if _home_of(fight, name):
        raise InputError(msg("{name} is at home already.", name=name))
    turn = fight.state.turn
    yield ev.Ruled(msg("{name} is at home here", name=name))
    yield from lay(fight, name, home.from_turn(turn))
    yield from home.remind_of_renown(fight, name)
    if turn and home.has_edge(fight, name):  # this turn has begun without it
        edge = yield from home.pick_edge(fight, name)
        yield from lay(fight, name, edge)


def study_arena(fight: Fight, name: str) -> Steps[None]:
    """As many successes on Perception + Arena as the place has dots cancel its edge in combat."""
    need_a_fight(fight, name)
    homes = homes_against(fight, name)
    if not homes:
        raise InputError(msg("None of {name}'s opponents is at home here.", name=name))
    owner = next(iter(homes))
    if len(homes) > 1:
        owner = yield from choose(fight, name, _ARENA, msg("Whose Arena?"), *homes)
    needed = fight.rating(owner, home.RATING)
    yield ev.Ruled(msg("{name} studies {owner}'s Arena", name=name, owner=owner))
    if (yield from roll_traits(fight, name, _ARENA, ("perception", "arena"))) < needed:
        yield ev.Told(name, msg("learns too little of the place"))
        return
    yield ev.Told(name, msg("has the measure of the place"))
    studied = {"use": "home-arena", "studied": True}
    effects = tuple(studied if e["use"] == studied["use"] else e for e in homes[owner].effects)
    yield from lay(fight, owner, structs.replace(homes[owner], effects=effects))
    yield from lift(fight, owner, home.EDGE_NAME)


def homes_against(fight: Fight, name: str) -> dict[str, Lasting]:
    """The home Arena of each opponent who is at home."""
    return {f.name: x for f in fight.state.opponents(name) if (x := _home_of(fight, f.name))}


def companion_of(fight: Fight, name: str) -> tuple[str, str]:
    """The animal's own name, if it has one, and the sheet that it plays from."""
    called, kind = natures.companion(fight[name].sheet)
    if not kind:
        raise InputError(
            msg('{name}\'s sheet names no companion. Write one as companion = "Wolf".', name=name)
        )
    return called, kind


def as_companion(fight: Fight, name: str, animal: Entrant, called: str) -> Entrant:
    """An animal, to enter beside its owner. The storyteller holds its cards."""
    need_a_fight(fight, name)
    owner, arena = fight[name], fight.state.arena
    called = called or f"{name}'s {animal.sheet.name}"  # not prose: a name, which seeds dice
    if called in fight.state.fighters:
        raise InputError(msg("{name} is here already.", name=called))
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
