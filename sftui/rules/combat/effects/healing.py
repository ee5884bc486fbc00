"""Healing."""

from sftui.rules.combat.asking import choose_number
from sftui.rules.combat.effects.conditions import amount
from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.combat.harm import restore, spend
from sftui.rules.effect import Effect, Mark
from sftui.rules.events import Told
from sftui.rules.questions import Steps


class Mends(Effect, frozen=True, tag="mends"):
    """Its user spends Chi, and each point gives back 1 Health: to a patient, or with `self_only`
    to the user. The sum of `traits`, if there are any, is the most that it gives at once."""

    traits: tuple[str, ...] = ()
    self_only: bool = False

    def marks(self) -> frozenset[str]:
        aimed = () if self.self_only else (Mark.TARGETS, Mark.FRIENDLY)
        return frozenset({Mark.HEALS, *aimed})

    def note(self) -> str:
        return "heals"

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        yield from self._mend(fight, attack.attacker, attack.target, attack.card.name)

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        if self.self_only:
            yield from self._mend(fight, name, name, fight.play(name).card or "")

    def _mend(self, fight: Fight, name: str, patient: str, card: str) -> Steps[None]:
        energy, track = fight.ruleset.role("energy"), fight.ruleset.role("vitality")
        lost = fight.ruleset.rested(fight[patient])[track] - fight[patient].pools[track]
        if lost <= 0:
            yield Told(patient, "has nothing that can be healed")
            return
        most = fight[name].pools[energy]
        most = min(most, amount(fight, name, 0, self.traits)) if self.traits else most
        text = f"How much {fight.ruleset.label(energy)} goes into healing {patient}?"
        offered = yield from choose_number(
            fight, name, "spend", text, 0, most, default=min(most, lost)
        )
        paid = min(offered, lost)
        yield from spend(fight, name, {energy: paid}, card)
        yield from restore(fight, patient, track, paid, name)
