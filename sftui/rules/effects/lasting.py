"""Lasting effects: putting one on a fighter, what it does meanwhile, and how it ends."""

from msgspec import structs

from sftui.rules.basics.names import listed
from sftui.rules.basics.sums import signed
from sftui.rules.combat.harm import afflict, end_effect, lose, stop
from sftui.rules.combat.performing import contest
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, effect_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional, amount
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import Sheet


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


class Weaken(Effect, frozen=True, tag="trait"):
    """While it lasts, a Trait is changed `by` so much, and goes no lower than `floor`."""

    trait: str
    by: int
    floor: int = 1

    def note(self) -> str:
        return f"{signed(self.by)} {self.trait.title()}"

    def reshape_sheet(self, sheet: Sheet) -> Sheet:
        now = sheet.rating(self.trait)
        changed = max(min(self.floor, now), now + self.by)
        return structs.replace(sheet, traits={**sheet.traits, self.trait: changed})


class Helpless(Effect, frozen=True, tag="helpless"):
    """Its owner plays no card."""

    condition: str = "helpless"

    def sits_out(self) -> str:
        return self.condition


class Forbid(Effect, frozen=True, tag="forbid"):
    """Its owner may not play `cards`, nor anything but `only`. Each is a name, a Technique, a
    mark such as "aerial", or "attack", "basic" or "special"."""

    cards: tuple[str, ...] = ()
    only: tuple[str, ...] = ()

    def note(self) -> str:
        return f"only {listed(self.only, 'or')}" if self.only else f"no {listed(self.cards, 'or')}"

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        allowed = not self.only or any(map(card.is_a, self.only))
        if allowed and not any(map(card.is_a, self.cards)):
            return ""
        return f"{name} may play {self.note()} for now"


class Bleed(Effect, frozen=True, tag="bleed"):
    """Its owner loses `health` at the end of each turn, with no roll."""

    health: Count = 1

    def note(self) -> str:
        return f"−{self.health} Health a turn"

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting = fight.lasting_of(name, self)
        yield from lose(fight, name, self.health, lasting.name if lasting else "")


class ShakeOff(Effect, frozen=True, tag="shake-off"):
    """At the end of each turn its owner rolls `traits` against the source's `against`, and a win
    ends the lasting effect. The first `after` turns give no roll. It also ends when its source is
    out."""

    traits: tuple[str, ...]
    against: tuple[str, ...]
    after: Count = 0

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (lasting := fight.lasting_of(name, self)) is None:
            return
        if fight[lasting.source].is_fighting and fight.state.turn < lasting.starts + self.after:
            return
        about = f"shaking off {lasting.name}"
        if (
            not fight[lasting.source].is_fighting
            or (yield from contest(fight, name, self.traits, lasting.source, self.against, about))
            > 0
        ):
            yield from end_effect(fight, name, lasting.name)


class EndsWhenHurt(Effect, frozen=True, tag="ends-when-hurt"):
    """The lasting effect ends when its owner loses Health."""

    def wounded(self, fight: Fight, name: str, amount: int) -> Steps[None]:
        if lasting := fight.lasting_of(name, self):
            yield from end_effect(fight, name, lasting.name)
