"""What the successes of a roll come to, by its kind."""

from collections.abc import Sequence

from sftui.rules.model.events import Rolled, RollSettled, TraitRoll
from sftui.rules.rulings.roll_pools import NOBODY, OPPOSITION
from sftui.words.message import Argument, Words, listed, msg, named, plural


def settled(roll: TraitRoll, results: Sequence[Rolled]) -> RollSettled:
    """`results` are in the order of `rolls_for`."""
    match roll.kind:
        case "resisted":
            *own, other = results
            return _race(roll, own, other) if roll.goal else _contest(own, other)
        case "teamwork":
            return _long_haul(roll, results) if roll.goal else _together(results)
        case "extended":
            return _extended(roll, results)
        case "split":
            return _split(results)
    return RollSettled(
        tuple(_alone(_who(result.fighter), result) for result in results),
        scores={result.fighter: result.successes for result in results},
        failed=tuple(result.fighter for result in results if not result.successes),
    )


def _alone(name: Words, result: Rolled) -> Words:
    if successes := result.successes:
        degree = named(result.dice.degree(successes))
        return msg(
            "{name}: {degree} success ({successes})", name=name, degree=degree, successes=successes
        )
    if result.botch:
        return msg("{name}: {botch}", name=name, botch=named(result.dice.botch_word))
    return msg("{name}: failure", name=name)


def _split(results: Sequence[Rolled]) -> RollSettled:
    name = results[0].fighter
    outcomes = (
        _alone(msg("{name}, action {number}", name=_who(name), number=number), result)
        for number, result in enumerate(results, 1)
    )
    return RollSettled(tuple(outcomes), scores={name: results[0].successes})


def _together(results: Sequence[Rolled]) -> RollSettled:
    names, total = _names(results), sum(result.successes for result in results)
    successes = plural("{n} success", "{n} successes", total)
    outcome = msg("Together: {successes}", successes=successes)
    if botched := [result.fighter for result in results if result.botch]:
        outcome = msg(
            "Together: {successes}, with a {botch} from {names}",
            successes=successes,
            botch=named(results[0].dice.botch_word),
            names=listed(map(_who, botched)),
        )
    return RollSettled(
        (outcome,), scores=dict.fromkeys(names, total), failed=() if total else names
    )


def _long_haul(roll: TraitRoll, results: Sequence[Rolled]) -> RollSettled:
    """A team feeds one total. A botch adds nothing, and it ends when nobody scores (B3)."""
    names, gained = _names(results), sum(result.successes for result in results)
    now = max(roll.so_far.values(), default=0) + gained
    scores = dict.fromkeys(names, now)
    if now >= roll.goal:
        done = msg("Together: {total} of {goal}, and done", total=now, goal=roll.goal)
        return RollSettled((done,), scores=scores)
    if gained:
        outcome = msg("Together: {total} of {goal}", total=now, goal=roll.goal)
        return RollSettled((outcome,), totals=scores, scores=scores)
    stuck = msg("Together: {total} of {goal}, and no further", total=now, goal=roll.goal)
    return RollSettled((stuck,), scores=scores, failed=names)


def _contest(own: Sequence[Rolled], other: Rolled) -> RollSettled:
    """The higher wins, and keeps only the margin."""
    outcomes, scores = [], {}
    for result in own:
        name, margin = result.fighter, result.successes - other.successes
        scores[name] = max(margin, 0)
        if margin > 0:
            outcomes.append(msg("{name} wins by {margin}", name=_who(name), margin=margin))
        elif margin < 0:
            outcomes.append(msg("{name} loses by {margin}", name=_who(name), margin=-margin))
        else:
            outcomes.append(msg("{name} ties", name=_who(name)))
    return RollSettled(tuple(outcomes), scores=scores)


def _race(roll: TraitRoll, own: Sequence[Rolled], other: Rolled) -> RollSettled:
    """Each turn's winner adds the margin to their total, and the first to the goal wins (B2).

    Each of several rollers has a race of their own with whoever resists.
    """
    rival = other.fighter
    outcomes, totals, against, scores = [], {}, {}, {rival: 0}
    for result in own:
        name, margin = result.fighter, result.successes - other.successes
        ours = roll.so_far.get(name, 0) + max(margin, 0)
        theirs = roll.against_so_far.get(name, 0) + max(-margin, 0)
        scores |= {name: ours, rival: max(theirs, scores[rival])}
        args: dict[str, Argument] = {"name": _who(name), "ours": ours, "theirs": theirs}
        args["rival"] = _who(rival)
        if ours >= roll.goal:
            outcomes.append(msg("{name} beats {rival}, {ours} to {theirs}", **args))
        elif theirs >= roll.goal:
            outcomes.append(msg("{rival} beats {name}, {theirs} to {ours}", **args))
        else:
            totals[name], against[name] = ours, theirs
            outcomes.append(
                msg("{name} {ours}, {rival} {theirs}: first to {goal}", goal=roll.goal, **args)
            )
    return RollSettled(tuple(outcomes), totals, against_totals=against, scores=scores)


def _extended(roll: TraitRoll, results: Sequence[Rolled]) -> RollSettled:
    """Rolling may go on until the goal is reached, or a roll scores nothing."""
    outcomes, totals, scores = [], {}, {}
    for result in results:
        name = result.fighter
        now = scores[name] = roll.so_far.get(name, 0) + result.successes
        args: dict[str, Argument] = {"name": _who(name), "total": now, "goal": roll.goal}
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
    failed = tuple(result.fighter for result in results if not result.successes)
    return RollSettled(tuple(outcomes), totals, scores=scores, failed=failed)


def _who(name: str) -> Words:
    return named(name) if name in (NOBODY, OPPOSITION) else name


def _names(results: Sequence[Rolled]) -> tuple[str, ...]:
    return tuple(result.fighter for result in results)
