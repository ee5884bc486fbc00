"""Fighting from the ground, and against someone who does."""

from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import KNOCKDOWN, afflict, end_effect, rising_speed, spend
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.fallen import fell_last_turn, is_high, is_prone
from sftui.rules.effects.timing.flurries import has_a_card
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import NO, YES, Steps
from sftui.words.message import Words, keyword, msg

GET_UP, STAY_DOWN = keyword("get up"), keyword("stay down")
PRONE, AIM_LOW = keyword("prone"), keyword("low")
_STOOPING = keyword("a low target")


class StaysDown(Effect, frozen=True, tag="stays-down"):
    """After a knockdown its owner may pay `willpower` to fight on from the ground, and loses
    Speed only on getting up.

    Meanwhile they play nothing that is Aerial or marked "needs-footing", and strikes at them
    that are not Crouching are `awkward` by so much Speed and Damage.
    """

    willpower: Count = 1
    awkward: Count = 2

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        prone = is_prone(fight, name)
        if not (prone or (fell_last_turn(fight, name) and self.is_affordable(fight, name))):
            return
        likely = (STAY_DOWN, GET_UP) if prone else (GET_UP, STAY_DOWN)
        text = msg("{name} is on the ground. What now?", name=name)
        if (yield from choose(fight, name, PRONE, text, *likely)) == STAY_DOWN:
            if not prone:
                yield from self.pay(fight, name)
                yield from self.lie_down(fight, name, at_once=True)
            yield from self.stay(fight, name)
        elif prone:
            yield from end_effect(fight, name, PRONE)
            if speed := rising_speed(fight, name):
                rising = ({"use": "modifier", "speed": speed},)
                yield from afflict(fight, name, KNOCKDOWN, rising, 0, at_once=True)

    def hides(self, fight: Fight, name: str, attacker: str) -> Words:
        """Speeds come before targets, so the slower Speed has to have been called."""
        if not is_prone(fight, name) or fight[attacker].side == fight[name].side:
            return ""
        card = hand.played(fight, attacker)
        if card is None or not is_high(card) or _is_stooping(fight, attacker):
            return ""
        return msg(
            "{name} is on the ground, and {attacker} did not aim low", name=name, attacker=attacker
        )

    def is_affordable(self, fight: Fight, name: str) -> bool:
        return fight.effort(name) >= self.willpower

    def pay(self, fight: Fight, name: str) -> Steps[None]:
        cost = {fight.ruleset.traits.role("effort"): self.willpower}
        yield from spend(fight, name, cost, msg("staying down"))

    def lie_down(self, fight: Fight, name: str, *more: EffectRecord, at_once: bool) -> Steps[None]:
        effects: tuple[EffectRecord, ...] = (
            {"use": "forbid", "cards": [Mark.AERIAL.value]},
            {"use": "lying-low", "by": self.awkward},
            *more,
        )
        yield from afflict(fight, name, PRONE, effects, None, condition=PRONE, at_once=at_once)

    def stay(self, fight: Fight, name: str) -> Steps[None]:
        """What a turn on the ground does to everyone's cards, before they are chosen."""
        yield from end_effect(fight, name, KNOCKDOWN)
        stoops = ({"use": "stooping", "speed": -self.awkward},)
        for other in [opponent.name for opponent in fight.state.opponents(name)]:
            if not _is_stooping(fight, other) and (yield from _aims_low(fight, other, name)):
                yield from afflict(fight, other, _STOOPING, stoops, 0, at_once=True)


def _is_stooping(fight: Fight, name: str) -> bool:
    return any(lasting.name == _STOOPING for lasting in fight[name].lasting)


def _aims_low(fight: Fight, name: str, target: str) -> Steps[bool]:
    """It is asked only of someone who could strike the target, and has others to choose from."""
    if len(fight.state.opponents(name)) == 1:
        return True
    gap = reach.gap(fight, name, target)
    strikes = filter(is_high, hand.cards(fight, name))
    if not (has_a_card(fight, name) and any(gap <= c.move + c.reach for c in strikes)):
        return False
    likely = (YES, NO) if reach.intended_target(fight, name) == target else (NO, YES)
    text = msg("Does {name} aim low this turn, to strike {target}?", name=name, target=target)
    return (yield from choose(fight, name, AIM_LOW, text, *likely)) == YES
