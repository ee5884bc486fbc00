"""Ana throws one Punch or Kick at Bo. With every rating 3, her pool is 3 and the modifier."""

from sftui.rules.model.answers import Throw
from sftui.rules.model.events import KnockedDown
from sftui.rules.model.questions import Roll
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, interrupt, play

STANCES = {
    "standing": None,
    "blocking": "Block",
    "crouching": "Foot Sweep",
    "aerial": "Jumping Roundhouse",
}


def scoring(successes):
    """Answers each of Ana's damage rolls."""

    def answer(question):
        hers = isinstance(question, Roll) and question.fighter == "ana"
        return hers and question.purpose == "damage" and Throw(successes=successes)

    return answer


def duel(maneuver, *, gap=1, arena=OPEN_FLOOR, ana=None, **bo):
    """Bo is `gap` hexes east. His attacks are slower than any of hers, and his Block is faster."""
    bo = {"dexterity": 1, "at": (gap, 0)} | bo
    knows = bo.pop("knows", ())
    return Bench(
        arena=arena,
        ana=fighter(maneuver, **(ana or {})),
        bo=fighter("Jump", "Foot Sweep", *knows, **bo),
    )


def meet(maneuver, stance, successes=1, *, arena=OPEN_FLOOR, **script):
    """One turn against Bo in a stance. She cuts into his attack, or he into hers with a Block."""
    if stance == "blocking":
        fight = duel(maneuver, arena=arena, dexterity=3)
        hers, his = play(maneuver, **script), play("Block", interrupt())
    else:
        fight, his = duel(maneuver, arena=arena), STANCES[stance]
        hers = play(maneuver, *([interrupt()] if his else []), **script)
    return fight, fight.turn(ana=hers, bo=his, answer=scoring(successes))


def is_down(turn, name="bo"):
    return name in turn.who(KnockedDown)


def targets(turn):
    """Whom each of Ana's damage rolls was against."""
    rolls = turn.asked(Roll)
    return [r.target for r in rolls if (r.fighter, r.purpose) == ("ana", "damage")]
