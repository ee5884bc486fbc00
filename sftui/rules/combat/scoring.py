"""Turning the answer to a roll into the event that records it."""

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.dice import Score
from sftui.rules.basics.errors import InputError, refuse
from sftui.rules.basics.sums import spell
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Rolled
from sftui.rules.model.questions import Roll, Steps, purpose_words
from sftui.rules.model.state import State
from sftui.words.message import Words, msg, named, plural


def occasion(state: State, name: str, purpose: str) -> tuple[object, ...]:
    """Which roll this is. The same occasion gives the same dice, so undo never rerolls."""
    before = state.plays[name].rolls.count(purpose) if name in state.plays else state.other_rolls
    if name in state.fighters:  # a new name brings no new dice
        name = (*state.fighters[name].formerly, name)[0]
    return state.terms.seed, state.fight, state.turn, name, purpose, before


def is_buying(fight: Fight, name: str) -> bool:
    """Whether a fighter has promised a point of effort for their next roll, and still can pay."""
    if fight.play(name).success != "promised":
        return False
    return fight.effort(name) > 0 and not fight.ruleset.spending.boost_breaks(fight, name)


def boosted(fight: Fight, roll: Roll) -> Roll:
    """A roll with whatever its roller is buying on it."""
    if not is_buying(fight, roll.fighter):
        return roll
    spending = fight.ruleset.spending
    return structs.replace(spending.boosted(roll), boost=spending.boost)


def scored(
    fight: Fight, roll: Roll, throw: Throw, *, bought: bool = False, sure: bool = False
) -> Rolled:
    """`bought` is the boost that effort buys in combat. `sure` adds a success in any game."""
    faces = _faces(fight, roll, throw)
    if throw.botch:
        score = Score(0, botch=True)
    elif throw.successes is not None:
        if not 0 <= throw.successes <= limits.DICE:
            raise InputError(msg("Successes run from 0 to {most}.", most=limits.DICE))
        score = Score(throw.successes)
    else:
        score = fight.ruleset.dice.read(faces, roll.difficulty)
    is_success = bought and fight.ruleset.spending.boost_is_success
    if is_success or sure:
        score = score.with_bought_success()
    return Rolled(
        roll.fighter,
        roll.purpose,
        len(faces) if roll.is_open else roll.pool,
        score.successes,
        roll.terms,
        faces,
        roll.difficulty,
        score.botch,
        is_success or sure,
        roll.boost if bought and not is_success else "",
        fight.ruleset.dice.has_wild_die,
    )


def throw_breaks(fight: Fight, roll: Roll, throw: Throw) -> Words:
    """Why the pool cannot have scored what was typed, or nothing."""
    dice = fight.ruleset.dice
    if throw.successes is None or roll.is_open or not roll.difficulty:
        return ""
    most = dice.read([dice.sides] * roll.pool, roll.difficulty).successes
    if throw.successes <= most:
        return ""
    return msg(
        "{name}'s {purpose} roll is {dice}, which cannot score {successes}",
        name=roll.fighter,
        purpose=purpose_words(roll.purpose),
        dice=_pool(roll),
        successes=throw.successes,
    )


def lone_die_breaks(fight: Fight, roll: Roll, throw: Throw) -> Words:
    """Why dice that were written down beforehand cannot be this lone die, or nothing."""
    fight.ruleset.dice.check_faces(throw.faces or ())
    is_no_face = throw.botch or not 1 <= (throw.successes or 0) <= fight.ruleset.dice.sides
    if throw.is_typed and throw.faces is None and is_no_face:
        return _needs_a_face(roll.fighter, roll.purpose)
    reason = _miscounted(roll, throw)
    return reason and msg("{reason}.", reason=reason)


def _needs_a_face(name: str, purpose: str) -> Words:
    return msg("{name}'s {purpose} roll is the face of one die.", name=name, purpose=named(purpose))


def one_die(fight: Fight, name: str, purpose: str, about: Words) -> Steps[int]:
    """A die whose face is all that counts. It is recorded as the roll's successes."""
    roll = Roll(fighter=name, purpose=purpose, terms=(), pool=1, difficulty=0, about=about)
    while (throw := (yield roll)) is None:
        pass
    if not isinstance(throw, Throw) or throw.botch:
        raise InputError(_needs_a_face(name, purpose))
    if throw.successes is not None:
        throw = Throw(faces=(throw.successes,))
    (face,) = _faces(fight, roll, throw)
    yield Rolled(name, purpose, 1, face, faces=(face,), difficulty=0)
    return face


def _faces(fight: Fight, roll: Roll, throw: Throw) -> tuple[int, ...]:
    dice = fight.ruleset.dice
    if not throw.is_typed:
        if roll.is_open:
            raise InputError(
                msg("{name} is a guest, whose pool is not known. Type the roll.", name=roll.fighter)
            )
        return dice.throw(roll.pool, *occasion(fight.state, roll.fighter, roll.purpose), throw.salt)
    if throw.faces is None:
        return ()
    refuse(_miscounted(roll, throw))
    dice.check_faces(throw.faces)
    return throw.faces


def _miscounted(roll: Roll, throw: Throw) -> Words:
    if throw.faces is None or roll.is_open or len(throw.faces) == roll.pool:
        return ""
    return plural(
        "{name}'s {purpose} roll is {dice}, but got {n} face",
        "{name}'s {purpose} roll is {dice}, but got {n} faces",
        len(throw.faces),
        name=roll.fighter,
        purpose=purpose_words(roll.purpose),
        dice=_pool(roll),
    )


def _pool(roll: Roll) -> Words:
    dice = plural("{n} die", "{n} dice", roll.pool)
    return msg("{dice} ({terms})", dice=dice, terms=spell(roll.terms)) if roll.terms else dice
