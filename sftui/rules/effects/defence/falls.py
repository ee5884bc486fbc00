"""Hitting the ground, and fighting from it."""

from sftui.rules.combat import reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import KNOCKDOWN, afflict, end_effect, rising_speed, spend
from sftui.rules.combat.performing import roll_traits
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional
from sftui.rules.effects.fallen import fell_last_turn, is_prone
from sftui.rules.effects.verbs.knockdown import knockdowns
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg, named

GET_UP, STAY_DOWN = keyword("get up"), keyword("stay down")
PRONE = keyword("prone")


class RollsWithIt(_Conditional, frozen=True, tag="rolls-with-it"):
    """Hurt by an attack that knocks down, its owner rolls `traits`. Each success saves 1 Health."""

    traits: tuple[str, ...] = ("agility", "athletics")

    def cushion(self, fight: Fight, attack: Attack, amount: int) -> Steps[int]:
        if not self.applies(fight, attack) or not knockdowns(attack.card):
            return amount
        about = msg("rolling with {card}", card=named(attack.card.name))
        return amount - (
            yield from roll_traits(fight, attack.target, keyword("fall"), about, *self.traits)
        )


class StaysDown(Effect, frozen=True, tag="stays-down"):
    """After a knockdown its owner may pay `willpower` to fight on from the ground, and loses
    Speed only on getting up.

    Meanwhile they play nothing Aerial, and strikes that are not Crouching are `awkward` by so
    much Damage, and as much Speed for an opponent whose likeliest target they are.
    """

    willpower: Count = 1
    awkward: Count = 2

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        prone = is_prone(fight, name)
        may_stay = fell_last_turn(fight, name) and fight.effort(name) >= self.willpower
        if not (prone or may_stay):
            return
        likely = (STAY_DOWN, GET_UP) if prone else (GET_UP, STAY_DOWN)
        text = msg("{name} is on the ground. What now?", name=name)
        if (yield from choose(fight, name, PRONE, text, *likely)) == STAY_DOWN:
            yield from self._stay(fight, name, pays=not prone)
        elif prone:
            yield from end_effect(fight, name, PRONE)
            if speed := rising_speed(fight, name):
                rising = ({"use": "modifier", "speed": speed},)
                yield from afflict(fight, name, KNOCKDOWN, rising, 0, at_once=True)

    def _stay(self, fight: Fight, name: str, *, pays: bool) -> Steps[None]:
        if pays:
            cost = {fight.ruleset.traits.role("effort"): self.willpower}
            yield from spend(fight, name, cost, msg("staying down"))
            effects: tuple[EffectRecord, ...] = (
                {"use": "forbid", "cards": [Mark.AERIAL.value]},
                {"use": "lying-low", "by": self.awkward},
            )
            yield from afflict(fight, name, PRONE, effects, None, condition=PRONE, at_once=True)
        yield from end_effect(fight, name, KNOCKDOWN)
        stoops = ({"use": "stooping", "speed": -self.awkward},)
        for other in fight.state.opponents(name):
            if reach.intended_target(fight, other.name) == name:
                yield from afflict(
                    fight, other.name, keyword("a low target"), stoops, 0, at_once=True
                )


class QuickRise(Effect, frozen=True, tag="quick-rise"):
    """Its owner's Speed penalty for a knockdown is smaller."""

    by: int = 1

    def rise(self) -> int:
        return self.by
