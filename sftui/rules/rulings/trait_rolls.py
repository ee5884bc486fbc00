"""Making a roll outside the turn's own, once its terms are set."""

from collections.abc import Sequence
from typing import Literal

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.combat.scoring import scored, throw_breaks
from sftui.rules.core.fight import Fight
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import TraitRoll
from sftui.rules.model.questions import Roll
from sftui.rules.rulings.improvisation import in_place_of_dice, paid_for
from sftui.rules.rulings.roll_outcomes import settled
from sftui.rules.rulings.roll_pools import forbidden, is_sure, rolls_for, words
from sftui.words.message import Words, joined, listed, msg, named

KINDS = {
    "simple": msg("simple"),
    "resisted": msg("resisted"),
    "extended": msg("extended"),
    "teamwork": msg("teamwork"),
    "split": msg("split"),
}
Thrower = Literal["usual", "program", "hand"]
"""Who throws: each as their seat says, the program for all, or real dice for all."""


def throw_on(
    fight: Fight, roll: TraitRoll, throws: Sequence[Throw], thrower: Thrower = "usual"
) -> tuple[list[Throw], Roll | None]:
    """The throws as far as the program can take them, and the pool that has to be typed next."""
    fighters, thrown = fight.state.fighters, list(throws)
    for pool in rolls_for(fight, roll)[len(throws) :]:
        name = pool.fighter
        has_dice = name in fighters and fighters[name].seat.real_dice and not roll.is_secret
        is_real = pool.is_open or thrower == "hand" or (thrower == "usual" and has_dice)
        if is_real and name not in roll.maneuvers and not takes_success(fight, roll, pool):
            return thrown, pool
        thrown.append(Throw())
    return thrown, None


def takes_success(fight: Fight, roll: TraitRoll, pool: Roll) -> bool:
    return roll.is_automatic and is_sure(fight, roll, pool)


def is_buying(roll: TraitRoll, pool: Roll, place: int) -> bool:
    """Of a split pool's actions, the first gets the bought success."""
    return pool.fighter in roll.willpower and not (roll.shares and place)


def check(roll: TraitRoll) -> None:
    """A Special Maneuver always comes out the same, so it takes no bonus of any kind."""
    for name, maneuver in roll.maneuvers.items():
        if name in roll.willpower:
            raise InputError(
                msg(
                    "{maneuver} is a Special Maneuver, and takes no bought success.",
                    maneuver=named(maneuver),
                )
            )
        if roll.adds and name in roll.who:
            raise InputError(
                msg(
                    "{maneuver} is a Special Maneuver, and takes no adds.", maneuver=named(maneuver)
                )
            )


def resolve(
    fight: Fight, roll: TraitRoll, throws: Sequence[Throw], *, paid: bool = False
) -> list[ev.Event]:
    """The events of a roll, given a throw for each of `rolls_for`.

    A Special Maneuver in it is paid for here, unless it has been `paid`.
    """
    check(roll)
    events: list[ev.Event] = [ev.RollCalled(roll, _called(fight, roll))]
    traits = tuple(trait for share in roll.shares for trait in share.traits) or roll.traits
    rollers = [name for name in roll.who if name not in {*roll.maneuvers, *roll.dice}]
    events += allowed(*(forbidden(fight, name, traits) for name in rollers))
    results = []
    scratch = fight_of(fight.state.checkpoint())  # so that two pools of one person differ
    for place, (pool, throw) in enumerate(zip(rolls_for(fight, roll), throws, strict=True)):
        name = pool.fighter
        if name in roll.maneuvers:
            mastered = in_place_of_dice(fight, name, roll.maneuvers[name])
            events += [*([] if paid else paid_for(fight, name, mastered.maneuver)), mastered]
            results.append(ev.Rolled(name, pool.purpose, 0, mastered.successes))
        elif takes_success(fight, roll, pool):
            events.append(ev.SuccessTaken(name, pool.pool))
            results.append(ev.Rolled(name, pool.purpose, 0, 1))
        else:
            bought = is_buying(roll, pool, place)
            events += allowed(throw_breaks(fight, pool, throw))
            if bought:
                events += [*allowed(_second_success(fight, name)), success_bought(fight, name)]
            results.append(scored(scratch, pool, throw, sure=bought))
            results[-1].apply(scratch.state)
            events.append(results[-1])
    end = structs.replace(settled(roll, results), who=roll.who, is_secret=roll.is_secret)
    return [*events, end]


def allowed(*objections: Words) -> list[ev.Event]:
    """A ruling for each rule that is set aside."""
    return [ev.Ruled(msg("allowed, though {reason}", reason=each)) for each in objections if each]


def success_bought(fight: Fight, name: str) -> ev.Event:
    """The payment for a sure success."""
    ruleset = fight.ruleset
    if not (source := ruleset.traits.role(ruleset.spending.success_from)):
        raise InputError(msg("Under these rules nothing buys a success on a roll of Traits."))
    is_tally, pool = source in ruleset.career.tallies, named(ruleset.traits.label(source))
    if name not in fight.state.fighters:
        raise InputError(msg("Only a fighter's {pool} is counted, so buy no success.", pool=pool))
    if (fight[name].sheet.tallies.get(source, 0) if is_tally else fight.effort(name)) < 1:
        raise InputError(msg("{name} has no {pool} to spend.", name=name, pool=pool))
    if is_tally:
        return ev.Earned(name, source, -1, msg("a bought success"))
    return ev.Spent(name, source, 1, msg("a success"))


def at_words(fight: Fight, difficulty: int) -> Words:
    """As in "at 6", or "with Advantage"."""
    dice = fight.ruleset.dice
    return (
        dice.odds_words(difficulty)
        if dice.has_wild_die
        else msg("at {difficulty}", difficulty=difficulty)
    )


def traits_words(fight: Fight, roll: TraitRoll) -> Words:
    return listed(words(fight, share.traits) for share in roll.shares) or words(fight, roll.traits)


def kind_words(roll: TraitRoll) -> Words:
    kind = "" if roll.kind == "extended" else KINDS[roll.kind]
    goal = msg("extended to {goal}", goal=roll.goal) if roll.goal else ""
    return joined(", ", [kind, goal, msg("trying again") if roll.is_retry else ""])


def _second_success(fight: Fight, name: str) -> Words:
    """Only a fight counts turns."""
    again = fight.state.phase != "idle" and fight.play(name).success == "bought"
    return msg("{name} has already bought a success this turn", name=name) if again else ""


def _harder_for_the_party(fight: Fight, roll: TraitRoll) -> int | None:
    """Or their faces would seem miscounted. A roll with a Wild Die tells its own odds."""
    if roll.is_retry or fight.ruleset.dice.has_wild_die:
        return None
    party = {fighter.name for fighter in fight.state.party()}
    pools = (pool for pool in rolls_for(fight, roll) if pool.fighter in party)
    return next((pool.difficulty for pool in pools if pool.difficulty > roll.difficulty), None)


def _called(fight: Fight, roll: TraitRoll) -> Words:
    traits, odds = traits_words(fight, roll), at_words(fight, roll.difficulty)
    if harder := _harder_for_the_party(fight, roll):
        odds = msg("{odds} ({harder} if untrained)", odds=odds, harder=harder)
    if roll.kind == "simple" and not roll.is_retry:
        return msg("{traits} {odds}", traits=traits, odds=odds)
    return msg("{traits} {odds}, {kind}", traits=traits, odds=odds, kind=kind_words(roll))
