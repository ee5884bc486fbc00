"""Leaving a lasting effect on a fighter."""

from typing import Literal

from msgspec import structs

from sftui.rules.combat.harm import afflict, stop, too_soon
from sftui.rules.core.effect import Alias, Effect, effect_of
from sftui.rules.core.effect_mistakes import mistake_in
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import (
    BEFORE_A_TARGET,
    IN_AN_ATTACK,
    About,
    Case,
    Count,
    _Conditional,
    case_of,
)
from sftui.rules.effects.verb import On, Verb, case_in_play, net_amount, whom
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg, named


class _Lasts(_Conditional, frozen=True, kw_only=True):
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


class Afflict(_Lasts, Verb, frozen=True, kw_only=True, tag="afflict"):
    """Leaves `effects` on the target, under the name of a `condition` if it has one.

    They last from next turn, or `at_once`, for `turns` more turns, plus its user's `traits`, less
    the target's `against`, or `forever`. A second dose of one `name` renews the first, unless it
    `stacks`. It may fall `on` another fighter, and `at` another moment.
    """

    against: tuple[str, ...] = ()
    on: On = "target"
    at: Literal["hit", "perform", "finish"] = "hit"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.at != "hit" and (self.on == "target" or self.against):
            raise mistake_in("afflict", msg('there is a target only at "hit"'))

    def known(self) -> frozenset[About]:
        return IN_AN_ATTACK if self.at == "hit" else BEFORE_A_TARGET

    def is_plain(self) -> bool:
        return True

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if self.at == "perform":
            yield from self._lay(case_in_play(fight, name, self), fight.play(name).card or "")

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.at == "hit" and (self.on != "target" or fight[attack.target].is_fighting):
            yield from self._lay(case_of(fight, attack), attack.card.name)

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        if self.at == "finish":
            yield from self._lay(case_in_play(fight, name, self), fight.play(name).card or "")

    def _lay(self, case: Case, card: str) -> Steps[None]:
        fight, on = case.fight, whom(case, self.on)
        if on is None or not self.holds(case):
            return
        turns = net_amount(fight, self.turns, case.user, self.traits, case.target, self.against)
        if self.against and turns <= 0:
            return
        yield from afflict(
            fight,
            on,
            self.name or card,
            self.effects,
            None if self.forever else turns,
            case.user,
            condition=self.condition,
            at_once=self.at_once,
            stacks=self.stacks,
        )
        if self.at_once and any(effect_of(record).sits_out() for record in self.effects):
            condition = named(self.condition or keyword("helpless"))
            why = msg("is {condition}", condition=condition)
            yield from stop(fight, on, why, too_soon(fight, on, condition))


class Gain(Alias, _Lasts, frozen=True, tag="gain"):
    """Leaves `effects` on its user: when the card is performed, or with a `when`, after it hits."""

    def expand(self) -> tuple[Effect, ...]:
        return (Afflict(**structs.asdict(self), on="user", at="hit" if self.when else "perform"),)


class ElementGain(Alias, _Lasts, frozen=True, tag="element-gain"):
    """Leaves `effects` on its user, if the user is of this `element`."""

    element: str

    def expand(self) -> tuple[Effect, ...]:
        fields = structs.asdict(self)
        fields["when"] = (f"element-{fields.pop('element')}",)
        return (Afflict(**fields, on="user", at="perform"),)


class HoldFells(Alias, frozen=True, tag="hold-fells"):
    """The hold's victim counts as knocked down at the end of the turn in which they get free."""

    def expand(self) -> tuple[Effect, ...]:
        falls, at_first = ({"use": "falls-when-freed"},), ("hold-turn-1",)
        return (
            Afflict(
                effects=falls, at_once=True, forever=True, on="held", at="finish", when=at_first
            ),
        )
