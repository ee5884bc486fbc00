"""The dice that written orders give, and the successes that they buy."""

from sftui.rules.basics.errors import InputError, refuse
from sftui.rules.combat import ladder
from sftui.rules.combat.scoring import lone_die_breaks, throw_breaks
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Answer, BuySuccess, Throw
from sftui.rules.model.questions import Roll
from sftui.store.orders import Orders
from sftui.words.message import Words, msg, plural


class WrittenDice:
    """For one turn. Dice that are passed over are noted in `warnings`."""

    def __init__(self, fight: Fight, orders: dict[str, Orders], warnings: list[Words]) -> None:
        self.fight, self.warnings = fight, warnings
        self.buyers = {name for name, each in orders.items() if each.willpower}
        self.dice = {name: list(each.dice) for name, each in orders.items()}

    def answer(self, roll: Roll) -> Answer:
        name, play = roll.fighter, self.fight.play(roll.fighter)
        first_damage = roll.purpose == "damage" and "damage" not in play.rolls
        if name in self.buyers and first_damage and play.success == "unbought":
            refuse(ladder.buy_breaks(self.fight, name))
            return BuySuccess(name)
        return self._throw(roll)

    def _throw(self, roll: Roll) -> Throw:
        throws = self.dice.get(roll.fighter)
        if not throws:
            return Throw()
        # A lone die, such as a tie's, was not foreseen: what cannot be one is for a later roll.
        if not roll.difficulty and (reason := lone_die_breaks(self.fight, roll, throws[0])):
            self.warnings.append(msg("{problem} The program rolls instead.", problem=reason))
            return Throw()
        if reason := throw_breaks(self.fight, roll, throws[0]):
            raise InputError(
                msg(
                    "{reason}. Faces go in a list of their own: dice = [[8, 10, 3]].", reason=reason
                )
            )
        return throws.pop(0)

    def left_over(self) -> list[Words]:
        return [
            plural(
                "{name} has dice left over: {n} roll.",
                "{name} has dice left over: {n} rolls.",
                len(throws),
                name=name,
            )
            for name, throws in self.dice.items()
            if throws
        ]
