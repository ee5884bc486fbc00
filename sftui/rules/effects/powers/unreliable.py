"""A power that its user has not yet mastered."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Term
from sftui.rules.combat.asking import check_going
from sftui.rules.combat.performing import roll
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.weapons.wielding import abort_or_lose
from sftui.rules.model.events import Missed
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg, plural


class Unreliable(Effect, frozen=True, tag="unreliable"):
    """It needs a success on so many `dice` before it is paid for. With none, its user aborts or
    loses the action."""

    dice: Count

    def note(self) -> Words:
        return plural("unreliable: {n} die", "unreliable: {n} dice", self.dice)

    def activate(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if (hold := fight.state.hold_by(name)) and hold.card == card.name:
            return
        dice = (Term(card.name, self.dice),)
        rolled = yield from roll(
            fight,
            name,
            keyword("activation"),
            lambda: dice,
            msg("starting {card}", card=key_words(card.name)),
        )
        if not rolled.successes:
            yield Missed(name, card.name, msg("does not come"))
            text = msg("{name}'s {card} has failed.", name=name, card=key_words(card.name))
            yield from abort_or_lose(fight, name, text, msg("falters"))
            check_going(fight)
