"""Sharing one pool out among several actions."""

from collections.abc import Callable

from sftui.rules.model.events import TraitRoll
from sftui.rules.rulings import roll_pools, roll_terms
from sftui.rules.rulings.set_rolls import Traits
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import NumberField
from sftui.tui.kit.digits import TEENS, Usual
from sftui.tui.kit.keys import Key
from sftui.tui.story.rolling.pools import PoolFinder
from sftui.tui.story.rolling.who import WORD
from sftui.tui.table.table import Table
from sftui.words.message import msg

Actions = tuple[Traits, ...]


def split(table: Table, roll: TraitRoll, done: Callable[[TraitRoll], None]) -> None:
    roll_terms.check_splitting(table.fight, roll)
    _another_action(table, roll, (roll.traits,), done)


def _another_action(
    table: Table, roll: TraitRoll, actions: Actions, done: Callable[[TraitRoll], None]
) -> None:
    def add(traits: Traits) -> None:
        table.ask(_Share(table, roll, (*actions, traits), (), done))

    if roll.traits:
        table.ask(PoolFinder(table, msg("Action {number} is:", number=len(actions) + 1), add))
    else:
        add(())


class _Share(NumberField):
    """The dice of the next action. The last one has whatever is left."""

    def __init__(
        self,
        table: Table,
        roll: TraitRoll,
        actions: Actions,
        dice: tuple[int, ...],
        done: Callable[[TraitRoll], None],
    ) -> None:
        self.table, self.roll, self.actions, self.dice, self.done = table, roll, actions, dice, done
        left = roll_terms.dice_to_share(table.fight, roll, actions) - sum(dice)
        self.most = left - (len(actions) - len(dice) - 1)
        question = msg(
            "Of {left} dice, how many for action {number} of {actions} ({traits})?",
            left=left,
            number=len(dice) + 1,
            actions=len(actions),
            traits=roll_pools.words(table.fight, actions[len(dice)]),
        )
        super().__init__(table, WORD, question, self._give, usual=Usual(min(self.most, TEENS.most)))

    def hints(self) -> list[Hint]:
        more: list[Hint] = [] if self.dice else [("+", msg("another action"))]
        return [*more, *super().hints()]

    def press(self, key: Key) -> bool:
        if key.name != "+" or self.dice:
            return super().press(key)
        return self.finish(lambda: _another_action(self.table, self.roll, self.actions, self.done))

    def _give(self, share: int) -> None:
        roll_terms.check_share(share, self.most)
        dice = (*self.dice, share)
        if len(dice) < len(self.actions) - 1:
            self.table.ask(_Share(self.table, self.roll, self.actions, dice, self.done))
        else:
            self.done(roll_terms.split(self.table.fight, self.roll, self.actions, dice))
