"""Dizzying a target, whatever the damage."""

from typing import Annotated

from msgspec import Meta

from sftui.rules.combat.attacks import holds
from sftui.rules.combat.harm import is_immune_to_dizzy, try_dizzy
from sftui.rules.combat.performing import roll_traits
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import Dizzied
from sftui.rules.model.questions import Steps


class Entrance(Effect, frozen=True, tag="entrance"):
    """The target is dizzy next turn, and keeps whatever is left of this one."""

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        target = attack.target
        if not (is_immune_to_dizzy(fight, target) or fight.resists(target, "dizzy", attack)):
            yield Dizzied(target, fight.state.turn + 1)


class Disorients(Entrance, frozen=True, tag="disorients"):
    """A target who is damaged, and has no dots in `skill`, is dizzy next turn."""

    skill: str = "blind_fighting"

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        target = attack.target
        # A guest's skill is on paper, so they are taken at their word.
        copes = fight[target].sheet.guest or fight.rating(target, self.skill) > 0
        if attack.dealt and fight[target].is_fighting and not copes:
            yield from super().after_attack(fight, attack)


class Stifles(Effect, frozen=True, tag="stifles"):
    """Before any damage the target rolls `traits`, and with no success is dizzied."""

    traits: tuple[str, ...] = ("toughness",)

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        about = f"withstanding {attack.card.name}"
        if (yield from roll_traits(fight, attack.target, "resist", about, *self.traits)) <= 0:
            yield from try_dizzy(fight, attack.target)


class HoldDizzies(Effect, frozen=True, tag="hold-dizzies"):
    """The hold dizzies its victim on its `turn`, counting the first, whatever the damage."""

    turn: Annotated[int, Meta(ge=2)]

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        hold = fight.state.hold_by(attack.attacker)
        if hold and holds.turns_held(fight, hold) == self.turn:
            yield from try_dizzy(fight, hold.victim)
