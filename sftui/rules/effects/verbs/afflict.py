"""Leaving a lasting effect on a fighter."""

from sftui.rules.combat.harm import afflict, stop
from sftui.rules.core.effect import Effect, effect_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional, amount, element_of
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps


class _Lasts(_Conditional, frozen=True, kw_only=True):
    """`effects` last from next turn, or with `at_once` from now. They end after `turns` more
    turns, plus the user's rating in `traits`; with `turns = 0` and `at_once`, with this one; or
    `forever`, with the fight. A second dose renews the first, unless it `stacks`."""

    effects: tuple[EffectRecord, ...] = ()
    condition: str = ""
    turns: Count = 1
    traits: tuple[str, ...] = ()
    at_once: bool = False
    forever: bool = False
    stacks: bool = False
    name: str = ""
    """What it is called, where one maneuver leaves several."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for record in self.effects:
            effect_of(record)

    def lay(self, fight: Fight, user: str, on: str, card: str) -> Steps[None]:
        turns = None if self.forever else amount(fight, user, self.turns, self.traits)
        yield from afflict(
            fight,
            on,
            self.name or card,
            self.effects,
            turns,
            user,
            condition=self.condition,
            at_once=self.at_once,
            stacks=self.stacks,
        )
        if self.at_once and any(effect_of(record).sits_out() for record in self.effects):
            yield from stop(fight, on, f"is {self.condition or 'helpless'}")


class Afflict(_Lasts, frozen=True, tag="afflict"):
    """Leaves `effects` on the target, under the name of a `condition` if it has one."""

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack) and fight[attack.target].is_fighting:
            yield from self.lay(fight, attack.attacker, attack.target, attack.card.name)


class Gain(_Lasts, frozen=True, tag="gain"):
    """Leaves `effects` on its user: when the card is performed, or with a `when`, after it hits."""

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if not self.when:
            yield from self.lay(fight, name, name, fight.play(name).card or "")

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.when and self.applies(attack):
            yield from self.lay(fight, attack.attacker, attack.attacker, attack.card.name)


class ElementGain(_Lasts, frozen=True, tag="element-gain"):
    """Leaves `effects` on its user, if the user is of this `element`."""

    element: str

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if element_of(fight, name) == self.element:
            yield from self.lay(fight, name, name, fight.play(name).card or "")


class HoldFells(Effect, frozen=True, tag="hold-fells"):
    """The hold's victim counts as knocked down at the end of the turn in which they get free."""

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        hold = fight.state.hold_by(name)
        if hold and hold.since == fight.state.turn:
            falls = ({"use": "falls-when-freed"},)
            yield from afflict(fight, hold.victim, hold.card, falls, None, name, at_once=True)
