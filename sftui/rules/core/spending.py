"""How a game's energy and effort are spent. These are SF20's rules for Chi and Willpower."""

from collections.abc import Mapping, Sequence

from sftui.rules.core.fight import Fight
from sftui.rules.model.events import Spent
from sftui.rules.model.questions import Roll, Steps
from sftui.words.message import Words, keyword


class Spending:
    boost = keyword("a success")
    """What a point of effort buys on a roll in combat. Events store it."""
    success_from = "effort"
    """The pool or tally that buys a success on any other roll. With none, nothing does."""

    @property
    def boost_is_success(self) -> bool:
        return self.boost == Spending.boost

    def left(self, fight: Fight, name: str, pool: str) -> int:
        """The most of a pool that a fighter could spend just now."""
        return fight.state.fighters[name].pools[pool]

    def breaks(self, fight: Fight, name: str, costs: Sequence[Mapping[str, int]]) -> Words:
        """Why a fighter may not make these payments, however much they have, or nothing."""
        return ""

    def pay(self, fight: Fight, name: str, pool: str, amount: int, on: Words) -> Steps[None]:
        """A cost that a ruling let through takes what there is."""
        if paid := min(amount, fight[name].pools[pool]):
            yield Spent(name, pool, paid, on)

    def boost_breaks(self, fight: Fight, name: str) -> Words:
        """Why a fighter may not have the `boost` with the card they have down, or nothing."""
        return ""

    def boosted(self, roll: Roll) -> Roll:
        return roll

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        """Whatever comes back in the course of a fight."""
        yield from ()

    def stunned(self, fight: Fight, name: str) -> Steps[None]:
        """What a dizzy or a knockout does to the pools."""
        yield from ()

    def is_on_last_legs(self, fight: Fight, name: str) -> bool:
        """Whether a dizzy would put a fighter out."""
        return False
