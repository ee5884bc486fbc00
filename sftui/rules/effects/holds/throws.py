"""Throws, and what a thrown fighter lands on (C17)."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Term
from sftui.rules.combat import ladder, reach
from sftui.rules.combat.asking import ask, choose
from sftui.rules.combat.attacks.delivery import Strike, deliver
from sftui.rules.combat.harm import displace, release_hold, set_free, spend
from sftui.rules.combat.outcome import is_decided
from sftui.rules.combat.performing import perform, roll_traits
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, amount
from sftui.rules.model.answers import PickHex
from sftui.rules.model.arena import WALL, Obstacle
from sftui.rules.model.events import Earned, ObstacleSet, Told
from sftui.rules.model.maneuver import NO_TECHNIQUE
from sftui.rules.model.questions import ChooseHex, Steps
from sftui.words.homonyms import arena_text
from sftui.words.message import Words, keyword, msg, named

_CRACKS, _SHATTERS = keyword("cracks"), keyword("shatters")
WALL_DIFFICULTY = {keyword("wood or plaster"): 7, keyword("brick"): 8}
ONTO, _NOBODY = keyword("onto"), keyword("nobody")
BODY = "thrown-body"
"""Marks the attack that a thrown fighter makes on whoever they land on."""


class Throws(Effect, frozen=True, tag="throw"):
    """A damaged target lands up to the sum of `traits` hexes away, on whatever is there.

    It can do without the damage, or go only `straight` on along the attacker's line. Of several
    hits, the last is the landing.
    """

    traits: tuple[str, ...] = ("strength",)
    straight: bool = False
    needs_damage: bool = True

    def note(self) -> Words:
        return msg("throw")

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        arena = fight.state.arena
        if arena is None or fight.resists(attack.target, "thrown", attack):
            return
        distance = amount(fight, attack.attacker, 0, self.traits)
        options = _landings(fight, attack, distance, walls=fight.effort(attack.attacker) > 0)
        if self.straight:
            options = [at for at in reach.onward(fight, *_pair(attack), distance) if at in options]
        attack.landing = yield from _pick_landing(fight, attack, options)
        obstacle = arena.obstacle(attack.landing) if attack.landing else None
        if obstacle and obstacle.size >= WALL and not (yield from _breach(fight, attack, obstacle)):
            attack.landing = _short_of(fight, attack, obstacle.at)
        if attack.hits == 1:
            _add_obstacle(fight, attack)

    def after_hit(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.hit + 2 == attack.hits:
            _add_obstacle(fight, attack)
        yield from ()

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if (self.needs_damage and not attack.dealt) or (yield from _stands_firm(fight, attack)):
            return
        arena, landing = fight.state.arena, attack.landing
        struck = yield from _landed_on(fight, attack)
        yield from displace(
            fight, attack.target, keyword("thrown"), landing or fight[attack.target].at
        )
        if arena and landing and (obstacle := arena.obstacle(landing)):
            yield from _smash(fight, attack, obstacle)
        for name in struck:
            if ladder.can_change_card(fight, name):  # the body is down before anyone answers it
                attack.sets_off += (_collide(fight, attack, name),)
            else:
                yield from _collide(fight, attack, name)


class Drop(Effect, frozen=True, tag="drop"):
    """A damaged target comes down up to `hexes` away, plus the sum of `traits`, or with `exact`
    no nearer than it must.

    The `way` is "any" that the attacker picks, "onward" along the attacker's line, "back" behind
    the attacker, or "swap": back if the attacker has moved, and otherwise any. With `trail` the
    attacker goes too, and ends that many hexes short of the target.
    """

    hexes: Annotated[int, Meta(ge=-99, le=99)] = 1
    traits: tuple[str, ...] = ()
    exact: bool = False
    way: Literal["any", "onward", "back", "swap"] = "any"
    trail: Count | None = None

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = _pair(attack)
        distance = amount(fight, name, self.hexes, self.traits)
        if not attack.dealt or distance < 1 or is_decided(fight):
            return
        if (yield from _stands_firm(fight, attack)):
            return
        landing = yield from self._landing(fight, attack, distance)
        start = fight[target].at
        if start is None and self.trail == 0:  # with no map, no gap opens between the two
            yield from release_hold(fight, target, msg("is thrown"))
            yield from set_free(fight, target, msg("is thrown"))
            return
        yield from displace(fight, target, keyword("thrown"), landing or start)
        if start and landing and self.trail is not None and fight[name].is_fighting:
            way = hexes.line(start, landing)
            if len(way) > self.trail:
                yield from displace(fight, name, keyword("goes along"), way[-1 - self.trail])

    def _landing(self, fight: Fight, attack: Attack, distance: int) -> Steps[Hex | None]:
        start = fight[attack.target].at
        if start is None:
            return None
        options = _landings(fight, attack, distance, walls=False)
        if self.way == "any" or (self.way == "swap" and not attack.hexes_moved):
            if self.exact and options:
                furthest = hexes.distance(start, options[-1])
                options = [at for at in options if hexes.distance(start, at) == furthest]
            elif self.trail == 0:
                options.append(start)
            return (yield from _pick_landing(fight, attack, options))
        line = reach.onward(fight, *_pair(attack), distance)
        if self.way != "onward":
            line = [hexes.add(start, hexes.step(start, at), -1) for at in line]
        return next((at for at in reversed(line) if at in options), None)


def _pair(attack: Attack) -> tuple[str, str]:
    return attack.attacker, attack.target


def _stands_firm(fight: Fight, attack: Attack) -> Steps[bool]:
    if firm := fight.resists(attack.target, "thrown", attack):
        yield Told(attack.target, msg("cannot be thrown"))
    return firm


def _add_obstacle(fight: Fight, attack: Attack) -> None:
    arena = fight.state.arena
    if arena and attack.landing and (obstacle := arena.obstacle(attack.landing)):
        attack.bonus += (Term(obstacle.name, obstacle.size),)


def _landings(fight: Fight, attack: Attack, distance: int, *, walls: bool) -> list[Hex]:
    """The hexes that the target can be sent to, nearest first."""
    arena, start = fight.state.arena, fight[attack.target].at
    if arena is None or start is None:
        return []
    return [
        at
        for at in hexes.within(start, distance)[1:]
        if (arena.holds(at) if walls else arena.is_open(at))
        and all(map(arena.is_open, hexes.line(start, at)[:-1]))
    ]


def _pick_landing(fight: Fight, attack: Attack, landings: list[Hex]) -> Steps[Hex | None]:
    """Unless someone picks a hex, a throw carries straight on for as far as it can."""
    arena, start, options = fight.state.arena, fight[attack.target].at, tuple(landings)
    floor = [at for at in options if arena and arena.is_open(at)]
    if start is None or not floor:
        return None
    distance = max(hexes.distance(start, at) for at in floor)
    onward = [at for at in reach.onward(fight, *_pair(attack), distance) if at in floor]
    answer: PickHex = yield from ask(
        fight,
        lambda: ChooseHex(
            fighter=attack.attacker,
            text=msg("Where does {target} land?", target=attack.target),
            options=options,
            default=PickHex(onward[-1] if onward else floor[0]),
        ),
    )
    if answer.at not in options:
        raise InputError(
            msg(
                "{card} cannot put {target} there.",
                card=key_words(attack.card.name),
                target=attack.target,
            )
        )
    return answer.at


def _breach(fight: Fight, attack: Attack, wall: Obstacle) -> Steps[bool]:
    name = attack.attacker
    made_of = yield from choose(
        fight, name, keyword("wall"), msg("What is the wall made of?"), *WALL_DIFFICULTY
    )
    yield from perform(fight)
    yield from spend(
        fight,
        name,
        {fight.ruleset.traits.role("effort"): 1},
        msg("the {obstacle}", obstacle=named(wall.name)),
    )
    about = msg("breaking the {obstacle}", obstacle=named(wall.name))
    successes = yield from roll_traits(
        fight,
        name,
        keyword("wall"),
        about,
        "might",
        difficulty=fight.ruleset.dice.like(WALL_DIFFICULTY[made_of]),
    )
    return successes > 0


def _short_of(fight: Fight, attack: Attack, wall: Hex) -> Hex:
    start = fight[attack.target].at or wall
    return (start, *hexes.line(start, wall))[-2]


def _smash(fight: Fight, attack: Attack, obstacle: Obstacle) -> Steps[None]:
    size = 0
    if is_decided(fight):
        if "temporary_glory" in fight.ruleset.career.tallies:
            finish = msg("a finish through the {obstacle}", obstacle=arena_text(obstacle.name))
            yield Earned(attack.attacker, "temporary_glory", 1, finish)
    elif 1 < obstacle.size < WALL:
        text = msg("What becomes of the {obstacle}?", obstacle=arena_text(obstacle.name))
        fate = yield from choose(
            fight, attack.attacker, keyword("obstacle"), text, _CRACKS, _SHATTERS
        )
        size = obstacle.size - 1 if fate == _CRACKS else 0
    yield ObstacleSet(structs.replace(obstacle, size=size))


def _landed_on(fight: Fight, attack: Attack) -> Steps[list[str]]:
    """With no map, the storyteller says whether anyone is."""
    if fight.state.arena is not None:
        there = reach.occupants(fight, attack.landing) if attack.landing else []
        return [name for name in there if name not in _pair(attack)]
    others = [f.name for f in fight.state.fighting() if f.name not in _pair(attack)]
    if not others or is_decided(fight):
        return []
    text = msg("Whom does {target} land on?", target=attack.target)
    name = yield from choose(fight, attack.attacker, ONTO, text, _NOBODY, *others)
    return [name] if name in others else []


def _collide(fight: Fight, attack: Attack, name: str) -> Steps[None]:
    """The body is an attack of its own, with the thrown fighter's Stamina for its Damage."""
    if is_decided(fight) or not fight[name].is_fighting:
        return
    if ladder.can_change_card(fight, name):
        yield Told(attack.target, msg("is about to land on {target}", target=name))
    else:
        yield Told(attack.target, msg("lands on {target}", target=name))
    card, landing = attack.card, fight[attack.target].at
    body = structs.replace(
        card,
        maneuver=structs.replace(card.maneuver, technique=NO_TECHNIQUE),
        damage_terms=fight.terms(attack.target, "toughness"),
        accuracy_terms=None,
        effects=(),
        marks=card.marks & {Mark.LETHAL} | {BODY},
        reach=0,
    )
    yield from deliver(fight, Strike(attack.attacker, body, name, covers=lambda at: at == landing))
