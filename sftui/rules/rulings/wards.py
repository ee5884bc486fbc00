"""A roll that someone who is not at the table makes against a fighter's ward."""

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import Term
from sftui.rules.combat.scoring import scored
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import amount
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Throw
from sftui.rules.model.questions import Roll
from sftui.rules.rulings import powers
from sftui.rules.rulings.trait_rolls import OPPOSITION


def check_dice(dice: int) -> None:
    if not 1 <= dice <= limits.DICE:
        raise InputError(f"A pool has 1 to {limits.DICE} dice.")


def resolve(fight: Fight, use: powers.Use, dice: int, difficulty: int) -> list[ev.Event]:
    """`difficulty` is what the roll would have against anyone else."""
    check_dice(dice)
    fight.ruleset.dice.check_difficulty(difficulty)
    powers.check(fight, use)
    user, name, power = use.user, use.maneuver.name, use.power
    harder = min(amount(fight, user, difficulty, power.traits), fight.ruleset.dice.sides)
    roll = Roll(
        fighter=OPPOSITION,
        purpose=name,
        terms=(Term("dice", dice),),
        pool=dice,
        difficulty=harder,
        about=name,
    )
    rolled = scored(fight, roll, Throw())
    fate = (power.results[: rolled.successes] or ("is affected",))[-1]
    return [
        ev.RollCalled(ev.TraitRoll((user,), power.traits), f"{name}, which makes it {harder}"),
        *(ev.Spent(user, pool, n, name) for pool, n in powers.cost(fight, use).items()),
        rolled,
        ev.Told(user, fate if rolled.successes else "resists"),
    ]
