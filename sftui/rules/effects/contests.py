"""Powers that name a target and win by a roll, and what a maneuver does for Renown."""

from sftui.rules.combat.performing import contest
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional
from sftui.rules.model.events import Earned
from sftui.rules.model.questions import Steps


class Targets(Effect, frozen=True, tag="targets"):
    """It names a target, though it rolls no damage: with `friendly`, its user or an ally."""

    friendly: bool = False

    def marks(self) -> frozenset[str]:
        return frozenset({Mark.TARGETS, Mark.FRIENDLY} if self.friendly else {Mark.TARGETS})


class Contest(Effect, frozen=True, tag="contest"):
    """The attack fails unless its user's `traits` beat the target's `against` in a roll."""

    switches = frozenset({Mark.TARGETS})

    traits: tuple[str, ...]
    against: tuple[str, ...]

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        about = f"{attack.card.name} on {attack.target}"
        attack.margin = yield from contest(
            fight, attack.attacker, self.traits, attack.target, self.against, about
        )
        if attack.margin <= 0:
            attack.fails = f"is resisted by {attack.target}"


class Renown(_Conditional, frozen=True, tag="renown"):
    """Temporary Renown for its user: when it is performed, or with a `when`, after it hits."""

    honor: int = 0
    glory: int = 0

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if not self.when:
            yield from self._earn(name, fight.play(name).card or "")

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.when and self.applies(attack):
            yield from self._earn(attack.attacker, attack.card.name)

    def _earn(self, name: str, card: str) -> Steps[None]:
        for tally, points in (("temporary_honor", self.honor), ("temporary_glory", self.glory)):
            if points:
                yield Earned(name, tally, points, card)
