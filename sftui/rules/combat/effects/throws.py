"""Throws, and what a thrown fighter lands on (C17)."""

from msgspec import structs

from sftui.rules import hexes
from sftui.rules.answers import PickHex
from sftui.rules.arena import WALL, Obstacle
from sftui.rules.combat import defence, reach
from sftui.rules.combat.asking import ask, choose
from sftui.rules.combat.effects.conditions import Count
from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.combat.harm import displace, spend
from sftui.rules.combat.outcome import is_decided
from sftui.rules.combat.performing import perform, roll_traits
from sftui.rules.effect import Effect, Mark
from sftui.rules.errors import InputError
from sftui.rules.events import Earned, ObstacleSet
from sftui.rules.hexes import Hex
from sftui.rules.questions import ChooseHex, Steps
from sftui.rules.sums import Term

WALL_DIFFICULTY = {"wood or plaster": 7, "brick": 8}


class Throw(Effect, frozen=True, tag="throw"):
    """A damaged target lands up to the sum of `traits` hexes away, on whatever is there."""

    traits: tuple[str, ...] = ("strength",)

    def note(self) -> str:
        return "throw"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        arena = fight.state.arena
        if arena is None:
            return
        distance = sum(fight.rating(attack.attacker, trait) for trait in self.traits)
        attack.landing = yield from _pick_landing(fight, attack, distance, walls=True)
        obstacle = arena.obstacle(attack.landing) if attack.landing else None
        if obstacle and obstacle.size >= WALL and not (yield from _breach(fight, attack, obstacle)):
            attack.landing = _short_of(fight, attack, obstacle.at)
        elif obstacle:
            attack.bonus += (Term(obstacle.name, obstacle.size),)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if not attack.dealt:
            return
        arena, landing = fight.state.arena, attack.landing
        if arena is None or landing is None:
            yield from displace(fight, attack.target, "thrown", fight[attack.target].at)
            return
        struck = [n for n in reach.occupants(fight, landing) if n not in _pair(attack)]
        yield from displace(fight, attack.target, "thrown", landing)
        if obstacle := arena.obstacle(landing):
            yield from _smash(fight, attack, obstacle)
        for name in struck:
            yield from _collide(fight, attack, name)


class Drop(Effect, frozen=True, tag="drop"):
    """A damaged target comes down up to `hexes` away, where the attacker picks."""

    hexes: Count = 1

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.dealt and not is_decided(fight):
            landing = yield from _pick_landing(fight, attack, self.hexes, walls=False)
            yield from displace(fight, attack.target, "thrown", landing or fight[attack.target].at)


def _pair(attack: Attack) -> tuple[str, str]:
    return attack.attacker, attack.target


def _pick_landing(fight: Fight, attack: Attack, distance: int, *, walls: bool) -> Steps[Hex | None]:
    """Unless someone picks a hex, a throw carries straight on for as far as it can."""
    arena, start = fight.state.arena, fight[attack.target].at
    if arena is None or start is None:
        return None
    can_breach = walls and fight.effort(attack.attacker) > 0
    options = tuple(
        at
        for at in hexes.within(start, distance)[1:]
        if (arena.holds(at) if can_breach else arena.is_open(at))
        and all(map(arena.is_open, hexes.line(start, at)[:-1]))
    )
    floor = [at for at in options if arena.is_open(at)]
    if not floor:
        return None
    onward = [at for at in reach.onward(fight, *_pair(attack), distance) if at in floor]
    answer: PickHex = yield from ask(
        fight,
        lambda: ChooseHex(
            fighter=attack.attacker,
            text=f"Where does {attack.target} land?",
            options=options,
            default=PickHex(onward[-1] if onward else floor[0]),
        ),
    )
    if answer.at not in options:
        raise InputError(f"{attack.card.name} cannot put {attack.target} there.")
    return answer.at


def _breach(fight: Fight, attack: Attack, wall: Obstacle) -> Steps[bool]:
    name = attack.attacker
    made_of = yield from choose(fight, name, "wall", "What is the wall made of?", *WALL_DIFFICULTY)
    yield from perform(fight)
    yield from spend(fight, name, {fight.ruleset.role("effort"): 1}, f"the {wall.name}")
    about = f"breaking the {wall.name}"
    return (
        yield from roll_traits(
            fight, name, "wall", about, "might", difficulty=WALL_DIFFICULTY[made_of]
        )
    ) > 0


def _short_of(fight: Fight, attack: Attack, wall: Hex) -> Hex:
    start = fight[attack.target].at or wall
    return (start, *hexes.line(start, wall))[-2]


def _smash(fight: Fight, attack: Attack, obstacle: Obstacle) -> Steps[None]:
    size = 0
    if is_decided(fight):
        yield Earned(attack.attacker, "temporary_glory", 1, f"a finish through the {obstacle.name}")
    elif 1 < obstacle.size < WALL:
        text = f"What becomes of the {obstacle.name}?"
        fate = yield from choose(fight, attack.attacker, "obstacle", text, "cracks", "shatters")
        size = obstacle.size - 1 if fate == "cracks" else 0
    yield ObstacleSet(structs.replace(obstacle, size=size))


def _collide(fight: Fight, attack: Attack, name: str) -> Steps[None]:
    """Whoever is landed on soaks the thrown fighter's Stamina, and may block it."""
    if is_decided(fight):
        return
    body = structs.replace(
        attack.card,
        damage_terms=fight.terms(attack.target, "toughness"),
        marks=attack.card.marks - {Mark.IGNORES_BLOCK},
    )
    yield from fight.ruleset.strike(
        fight, (yield from defence.face(fight, attack.attacker, body, name))
    )
