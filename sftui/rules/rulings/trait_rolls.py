"""Rolls outside the turn's own: simple, resisted, extended and teamwork."""

from collections.abc import Sequence

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import Term, at_least, total
from sftui.rules.combat.performing import hindrances
from sftui.rules.combat.scoring import scored, throw_breaks
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import TraitRoll
from sftui.rules.model.questions import Roll
from sftui.rules.rulings.improvisation import check_adds, in_place_of_dice, paid_for
from sftui.words.message import Argument, Words, joined, keyword, listed, msg, named, plural

OPPOSITION = keyword("The other side")
"""Who rolls against a character when the storyteller gives only a number of dice."""
KINDS = {
    "simple": msg("simple"),
    "resisted": msg("resisted"),
    "extended": msg("extended"),
    "teamwork": msg("teamwork"),
}


def called_for(fight: Fight, who: tuple[str, ...], traits: tuple[str, ...]) -> TraitRoll:
    """Those who may not roll are left out, unless that would leave nobody."""
    able = tuple(name for name in who if not forbidden(fight, name, traits))
    return TraitRoll(able or who, traits, fight.ruleset.dice.difficulty)


def last_called(fight: Fight, events: Sequence[ev.Event]) -> TraitRoll | None:
    """The last roll called, carried on if it was an extended one that is not over."""
    totals: dict[str, int] = {}
    for event in reversed(events):
        if isinstance(event, ev.RollSettled):
            totals = event.totals
        elif isinstance(event, ev.RollCalled):
            last = structs.replace(event.roll, who=tuple(totals) or event.roll.who, so_far=totals)
            here = {*last.who, last.against} <= {*fight.state.fighters, ""}
            return structs.replace(last, willpower=(), adds=0) if here else None
    return None


def at_difficulty(fight: Fight, roll: TraitRoll, difficulty: int) -> TraitRoll:
    fight.ruleset.dice.check_difficulty(difficulty)
    return _changed(roll, difficulty=difficulty)


def with_adds(roll: TraitRoll, adds: int) -> TraitRoll:
    check_adds(adds)
    return _changed(roll, adds=adds)


def as_simple(roll: TraitRoll) -> TraitRoll:
    return _changed(roll, kind="simple", against="", so_far={})


def as_teamwork(roll: TraitRoll) -> TraitRoll:
    return _changed(as_simple(roll), kind="teamwork")


def extended_to(roll: TraitRoll, goal: int) -> TraitRoll:
    if goal < 1:
        raise InputError(msg("It takes at least 1 success."))
    return _changed(as_simple(roll), kind="extended", goal=goal)


def resisted_by(
    roll: TraitRoll, name: str = "", traits: tuple[str, ...] = (), dice: int = 0
) -> TraitRoll:
    """By a character's `traits`, or with no `name` by so many `dice`."""
    others = tuple(other for other in roll.who if other != name)
    if not others:
        raise InputError(msg("{name} cannot resist their own roll.", name=name))
    return _changed(
        roll,
        kind="resisted",
        so_far={},
        who=others,
        against=name,
        against_traits=traits,
        against_dice=dice,
    )


def switch_buying(fight: Fight, roll: TraitRoll, name: str) -> TraitRoll:
    success_bought(fight, name)  # refused now, if at all
    return _changed(roll, willpower=tuple(sorted({*roll.willpower} ^ {name})))


def with_maneuver(fight: Fight, roll: TraitRoll, name: str, maneuver: str) -> TraitRoll:
    paid_for(fight, name, maneuver)  # refused now, if at all
    return _changed(roll, maneuvers={**roll.maneuvers, name: maneuver})


def without_maneuvers(roll: TraitRoll) -> TraitRoll:
    return _changed(roll, maneuvers={})


def _changed(roll: TraitRoll, **changes: object) -> TraitRoll:
    """Whoever has left the roll takes their Special Maneuver with them."""
    roll = structs.replace(roll, **changes)
    kept = {n: m for n, m in roll.maneuvers.items() if n in (*roll.who, roll.against)}
    roll = structs.replace(roll, maneuvers=kept)
    check(roll)
    return roll


def throw_on(
    fight: Fight, roll: TraitRoll, throws: Sequence[Throw]
) -> tuple[list[Throw], Roll | None]:
    """The throws as far as the program can take them, and the pool that has to be typed next."""
    fighters, thrown = fight.state.fighters, list(throws)
    for pool in rolls_for(fight, roll)[len(throws) :]:
        is_real = pool.fighter in fighters and fighters[pool.fighter].seat.real_dice
        if (pool.is_open or is_real) and pool.fighter not in roll.maneuvers:
            return thrown, pool
        thrown.append(Throw())
    return thrown, None


def rolls_for(fight: Fight, roll: TraitRoll) -> list[Roll]:
    """Each pool that has to be rolled, in order. Whoever resists comes last."""

    def pool(name: str, traits: tuple[str, ...], adds: int = 0) -> Roll:
        if name in roll.maneuvers:
            return _roll(name, roll.maneuvers[name], (), roll.difficulty)
        own = pool_of(fight, name, traits, roll.difficulty)
        if own.is_open or not adds:
            return own
        terms = (*own.terms, Term(keyword("adds"), adds))
        return structs.replace(own, terms=terms, pool=min(total(terms), limits.DICE))

    rolls = [pool(name, roll.traits, roll.adds) for name in roll.who]
    if roll.kind != "resisted":
        return rolls
    if roll.against:
        return [*rolls, pool(roll.against, roll.against_traits)]
    terms = (Term(keyword("dice"), roll.against_dice),)
    return [*rolls, _roll(OPPOSITION, keyword("resisting"), terms, roll.difficulty)]


def pool_of(fight: Fight, name: str, traits: tuple[str, ...], difficulty: int) -> Roll:
    ruleset, sheet = fight.ruleset, fight[name].sheet
    terms = at_least(
        0,
        ruleset.traits.terms(sheet, *traits) + hindrances(fight, name, traits),
        keyword("no fewer than none"),
    )
    harder = sum(ruleset.traits.untrained_penalty(t) or 0 for t in traits if not sheet.rating(t))
    harder += ruleset.attacks.difficulty(fight, name) - ruleset.dice.difficulty
    purpose = " + ".join(map(ruleset.traits.label, traits))  # in English, since it seeds the dice
    roll = _roll(
        name, purpose, terms, ruleset.dice.bounded(difficulty + harder), words(fight, traits)
    )
    return structs.replace(roll, terms=(), pool=0, is_open=True) if sheet.guest else roll


def forbidden(fight: Fight, name: str, traits: tuple[str, ...]) -> Words:
    """Why the rules give this character no roll, or nothing."""
    sheet = fight[name].sheet
    for trait in traits:
        if (
            not (sheet.guest or sheet.rating(trait))
            and fight.ruleset.traits.untrained_penalty(trait) is None
        ):
            return msg(
                "{name} has no {trait}", name=name, trait=named(fight.ruleset.traits.label(trait))
            )
    return ""


def words(fight: Fight, traits: tuple[str, ...]) -> Words:
    return joined(" + ", [named(fight.ruleset.traits.label(trait)) for trait in traits])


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


def check_dice(dice: int) -> None:
    if not 1 <= dice <= limits.DICE:
        raise InputError(msg("A pool has 1 to {most} dice.", most=limits.DICE))


def resolve(
    fight: Fight, roll: TraitRoll, throws: Sequence[Throw], *, paid: bool = False
) -> list[ev.Event]:
    """The events of a roll, given a throw for each of `rolls_for`.

    A Special Maneuver in it is paid for here, unless it has been `paid`.
    """
    check(roll)
    rollers = [name for name in roll.who if name not in roll.maneuvers]
    reasons = [reason for name in rollers if (reason := forbidden(fight, name, roll.traits))]
    events: list[ev.Event] = [ev.RollCalled(roll, _called(fight, roll))]
    events += [ev.Ruled(msg("allowed, though {reason}", reason=reason)) for reason in reasons]
    results = []
    for pool, throw in zip(rolls_for(fight, roll), throws, strict=True):
        name = pool.fighter
        if name in roll.maneuvers:
            mastered = in_place_of_dice(fight, name, roll.maneuvers[name])
            events += [*([] if paid else paid_for(fight, name, mastered.maneuver)), mastered]
            results.append(ev.Rolled(name, pool.purpose, 0, mastered.successes))
            continue
        bought = name in roll.willpower
        price = [success_bought(fight, name)] if bought else []
        broken = throw_breaks(fight, pool, throw), _second_success(fight, name) if bought else ""
        events += [
            ev.Ruled(msg("allowed, though {reason}", reason=reason)) for reason in broken if reason
        ]
        results.append(scored(fight, pool, throw, sure=bought))
        events += [*price, results[-1]]
    return [*events, structs.replace(_settled(roll, results), who=roll.who)]


def success_bought(fight: Fight, name: str) -> ev.Event:
    """The payment for a sure success."""
    ruleset = fight.ruleset
    if not (source := ruleset.traits.role(ruleset.spending.success_from)):
        raise InputError(msg("Under these rules nothing buys a success on a roll of Traits."))
    is_tally = source in ruleset.career.tallies
    if (fight[name].sheet.tallies.get(source, 0) if is_tally else fight.effort(name)) < 1:
        raise InputError(
            msg(
                "{name} has no {pool} to spend.",
                name=name,
                pool=named(ruleset.traits.label(source)),
            )
        )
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


def kind_words(roll: TraitRoll) -> Words:
    return (
        msg("extended to {goal}", goal=roll.goal) if roll.kind == "extended" else KINDS[roll.kind]
    )


def _second_success(fight: Fight, name: str) -> Words:
    """Only a fight counts turns."""
    again = fight.state.phase != "idle" and fight.play(name).success == "bought"
    return msg("{name} has already bought a success this turn", name=name) if again else ""


def _roll(
    name: str, purpose: str, terms: tuple[Term, ...], difficulty: int, about: Words = ""
) -> Roll:
    return Roll(
        fighter=name,
        purpose=purpose,
        terms=terms,
        pool=total(terms),
        difficulty=difficulty,
        about=about or named(purpose),
    )


def _called(fight: Fight, roll: TraitRoll) -> Words:
    traits, odds = words(fight, roll.traits), at_words(fight, roll.difficulty)
    if roll.kind == "simple":
        return msg("{traits} {odds}", traits=traits, odds=odds)
    return msg("{traits} {odds}, {kind}", traits=traits, odds=odds, kind=kind_words(roll))


def _settled(roll: TraitRoll, results: list[ev.Rolled]) -> ev.RollSettled:
    match roll.kind:
        case "resisted":
            *own, other = results
            return ev.RollSettled(tuple(_contest(result, other) for result in own))
        case "teamwork":
            return ev.RollSettled((_together(results),))
        case "extended":
            return _extended(roll, results)
    return ev.RollSettled(tuple(map(_alone, results)))


def _alone(result: ev.Rolled) -> Words:
    name, successes = result.fighter, result.successes
    if successes:
        degree = named(result.dice.degree(successes))
        return msg(
            "{name}: {degree} success ({successes})", name=name, degree=degree, successes=successes
        )
    if result.botch:
        return msg("{name}: {botch}", name=name, botch=named(result.dice.botch_word))
    return msg("{name}: failure", name=name)


def _together(results: list[ev.Rolled]) -> Words:
    successes = plural("{n} success", "{n} successes", sum(result.successes for result in results))
    if botched := [result.fighter for result in results if result.botch]:
        botch = named(results[0].dice.botch_word)
        return msg(
            "Together: {successes}, with a {botch} from {names}",
            successes=successes,
            botch=botch,
            names=listed(botched),
        )
    return msg("Together: {successes}", successes=successes)


def _contest(own: ev.Rolled, other: ev.Rolled) -> Words:
    """The higher wins, and keeps only the margin."""
    name, margin = own.fighter, own.successes - other.successes
    if margin > 0:
        return msg("{name} wins by {margin}", name=name, margin=margin)
    if margin < 0:
        return msg("{name} loses by {margin}", name=name, margin=-margin)
    return msg("{name} ties", name=name)


def _extended(roll: TraitRoll, results: list[ev.Rolled]) -> ev.RollSettled:
    """Rolling may go on until the goal is reached, or a roll scores nothing."""
    outcomes, totals = [], {}
    for result in results:
        name = result.fighter
        now = roll.so_far.get(name, 0) + result.successes
        args: dict[str, Argument] = {"name": name, "total": now, "goal": roll.goal}
        if now >= roll.goal:
            outcome = msg("{name}: {total} of {goal}, and done", **args)
        elif result.successes:
            outcome, totals[name] = msg("{name}: {total} of {goal}", **args), now
        elif result.botch:
            botch = named(result.dice.botch_word)
            outcome = msg("{name}: {total} of {goal}, and a {botch} ends it", botch=botch, **args)
        else:
            outcome = msg("{name}: {total} of {goal}, and no further", **args)
        outcomes.append(outcome)
    return ev.RollSettled(tuple(outcomes), totals)
