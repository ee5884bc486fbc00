"""The Stunt card, for whatever the rules have no card for (W25)."""

from sftui.rules.basics import limits
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.names import plain
from sftui.rules.basics.sums import Term
from sftui.rules.combat.asking import ask, choose_number
from sftui.rules.combat.harm import hurt
from sftui.rules.combat.movement import check_fighting
from sftui.rules.combat.performing import roll
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Pick
from sftui.rules.model.events import Ruled
from sftui.rules.model.questions import ChooseTarget, Describe, Option, Steps
from sftui.words.message import keyword, msg


class Stunt(Effect, frozen=True, tag="stunt"):
    """The storyteller says what happens and how many dice it takes. Successes may be damage."""

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        card = fight.play(name).card or ""
        told: Pick = yield from ask(
            fight,
            lambda: Describe(
                fighter=name, topic=keyword("stunt"), text=msg("What does {name} try?", name=name)
            ),
        )
        if description := plain(told.value):
            yield Ruled(msg("{name}'s stunt: {description}", name=name, description=description))
        else:
            yield Ruled(msg("{name}'s stunt: as described", name=name))
        text = msg("How many dice does {name} roll?", name=name)
        dice = yield from choose_number(
            fight, name, keyword("stunt"), text, 0, limits.DICE, default=0
        )
        if not dice:
            return
        rolled = yield from roll(
            fight, name, keyword("stunt"), lambda: (Term(keyword("ruling"), dice),), key_words(card)
        )
        if rolled.successes:
            target: Pick = yield from ask(fight, lambda: _whom(fight, name, card))
            if target.value:
                check_fighting(fight, target.value)
                yield from hurt(fight, target.value, rolled.successes, name, card)


def _whom(fight: Fight, name: str, card: str) -> ChooseTarget:
    others = tuple(Option(fighter.name) for fighter in fight.state.fighting())
    return ChooseTarget(fighter=name, card=card, options=others, default=Pick(), optional=True)
