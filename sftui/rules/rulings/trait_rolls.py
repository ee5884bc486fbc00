"""Rolls outside the turn's own: simple, resisted, extended and teamwork."""

from collections.abc import Sequence

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count, listed
from sftui.rules.basics.sums import Term, at_least, total
from sftui.rules.combat.performing import hindrances
from sftui.rules.combat.scoring import scored, throw_breaks
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import TraitRoll
from sftui.rules.model.questions import Roll
from sftui.rules.rulings.improvisation import check_adds, in_place_of_dice, paid_for

OPPOSITION = "The other side"
"""Who rolls against a character when the storyteller gives only a number of dice."""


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
        raise InputError("It takes at least 1 success.")
    return _changed(as_simple(roll), kind="extended", goal=goal)


def resisted_by(
    roll: TraitRoll, name: str = "", traits: tuple[str, ...] = (), dice: int = 0
) -> TraitRoll:
    """By a character's `traits`, or with no `name` by so many `dice`."""
    others = tuple(other for other in roll.who if other != name)
    if not others:
        raise InputError(f"{name} cannot resist their own roll.")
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
        terms = (*own.terms, Term("adds", adds))
        return structs.replace(own, terms=terms, pool=min(total(terms), limits.DICE))

    rolls = [pool(name, roll.traits, roll.adds) for name in roll.who]
    if roll.kind != "resisted":
        return rolls
    if roll.against:
        return [*rolls, pool(roll.against, roll.against_traits)]
    terms = (Term("dice", roll.against_dice),)
    return [*rolls, _roll(OPPOSITION, "resisting", terms, roll.difficulty)]


def pool_of(fight: Fight, name: str, traits: tuple[str, ...], difficulty: int) -> Roll:
    ruleset, sheet = fight.ruleset, fight[name].sheet
    terms = at_least(
        0, ruleset.terms(sheet, *traits) + hindrances(fight, name, traits), "no fewer than none"
    )
    harder = sum(ruleset.untrained_penalty(t) or 0 for t in traits if not sheet.rating(t))
    harder += ruleset.difficulty(fight, name) - ruleset.dice.difficulty
    roll = _roll(name, words(fight, traits), terms, ruleset.dice.bounded(difficulty + harder))
    return structs.replace(roll, terms=(), pool=0, is_open=True) if sheet.guest else roll


def forbidden(fight: Fight, name: str, traits: tuple[str, ...]) -> str:
    """Why the rules give this character no roll, or nothing."""
    sheet = fight[name].sheet
    for trait in traits:
        if (
            not (sheet.guest or sheet.rating(trait))
            and fight.ruleset.untrained_penalty(trait) is None
        ):
            return f"{name} has no {fight.ruleset.label(trait)}"
    return ""


def words(fight: Fight, traits: tuple[str, ...]) -> str:
    return " + ".join(map(fight.ruleset.label, traits))


def check(roll: TraitRoll) -> None:
    """A Special Maneuver always comes out the same, so it takes no bonus of any kind."""
    for name, maneuver in roll.maneuvers.items():
        if name in roll.willpower or (roll.adds and name in roll.who):
            bonus = "bought success" if name in roll.willpower else "adds"
            raise InputError(f"{maneuver} is a Special Maneuver, and takes no {bonus}.")


def check_dice(dice: int) -> None:
    if not 1 <= dice <= limits.DICE:
        raise InputError(f"A pool has 1 to {limits.DICE} dice.")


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
    events += [ev.Ruled(f"allowed, though {reason}") for reason in reasons]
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
        broken = throw_breaks(fight, pool, throw), bought and _second_success(fight, name)
        events += [ev.Ruled(f"allowed, though {reason}") for reason in broken if reason]
        results.append(scored(fight, pool, throw, sure=bought))
        events += [*price, results[-1]]
    return [*events, structs.replace(_settled(roll, results), who=roll.who)]


def success_bought(fight: Fight, name: str) -> ev.Event:
    """The payment for a sure success."""
    ruleset = fight.ruleset
    if not (source := ruleset.role(ruleset.spending.success_from)):
        raise InputError("Under these rules nothing buys a success on a roll of Traits.")
    is_tally = source in ruleset.tallies
    if (fight[name].sheet.tallies.get(source, 0) if is_tally else fight.effort(name)) < 1:
        raise InputError(f"{name} has no {ruleset.label(source)} to spend.")
    if is_tally:
        return ev.Earned(name, source, -1, "a bought success")
    return ev.Spent(name, source, 1, "a success")


def at_words(fight: Fight, difficulty: int) -> str:
    """As in "at 6", or "with Advantage"."""
    return fight.ruleset.dice.odds_words(difficulty).replace("difficulty ", "")


def _second_success(fight: Fight, name: str) -> str:
    """Only a fight counts turns."""
    again = fight.state.phase != "idle" and fight.play(name).success == "bought"
    return f"{name} has already bought a success this turn" if again else ""


def _roll(name: str, about: str, terms: tuple[Term, ...], difficulty: int) -> Roll:
    return Roll(
        fighter=name,
        purpose=about,
        terms=terms,
        pool=total(terms),
        difficulty=difficulty,
        about=about,
    )


def _called(fight: Fight, roll: TraitRoll) -> str:
    kind = {"simple": "", "extended": f", extended to {roll.goal}"}.get(roll.kind, f", {roll.kind}")
    return f"{words(fight, roll.traits)} {at_words(fight, roll.difficulty)}{kind}"


def _settled(roll: TraitRoll, results: list[ev.Rolled]) -> ev.RollSettled:
    match roll.kind:
        case "resisted":
            *own, other = results
            return ev.RollSettled(tuple(_contest(result, other) for result in own))
        case "teamwork":
            team = sum(result.successes for result in results)
            botched = [result.fighter for result in results if result.botch]
            slip = (
                f", with a {results[0].dice.botch_word} from {listed(botched)}" if botched else ""
            )
            return ev.RollSettled((f"Together: {count(team, 'success', 'successes')}{slip}",))
        case "extended":
            return _extended(roll, results)
    return ev.RollSettled(tuple(f"{result.fighter}: {_degree(result)}" for result in results))


def _degree(result: ev.Rolled) -> str:
    if not result.successes:
        return result.dice.botch_word if result.botch else "failure"
    return f"{result.dice.degree(result.successes)} success ({result.successes})"


def _contest(own: ev.Rolled, other: ev.Rolled) -> str:
    """The higher wins, and keeps only the margin."""
    margin = own.successes - other.successes
    if not margin:
        return f"{own.fighter} ties"
    return f"{own.fighter} {'wins' if margin > 0 else 'loses'} by {abs(margin)}"


def _extended(roll: TraitRoll, results: list[ev.Rolled]) -> ev.RollSettled:
    """Rolling may go on until the goal is reached, or a roll scores nothing."""
    outcomes, totals = [], {}
    for result in results:
        name = result.fighter
        now = roll.so_far.get(name, 0) + result.successes
        if now >= roll.goal:
            end = ", and done"
        elif result.successes:
            end, totals[name] = "", now
        else:
            end = (
                f", and a {result.dice.botch_word} ends it" if result.botch else ", and no further"
            )
        outcomes.append(f"{name}: {now} of {roll.goal}{end}")
    return ev.RollSettled(tuple(outcomes), totals)
