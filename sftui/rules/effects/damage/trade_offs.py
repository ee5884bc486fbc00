"""Attacks whose damage is bought, traded away or lost with distance."""

from sftui.rules.basics.sums import Term, total
from sftui.rules.combat import reach
from sftui.rules.combat.asking import choose_number
from sftui.rules.combat.harm import spend
from sftui.rules.combat.movement import push
from sftui.rules.combat.performing import perform
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.questions import Steps

_TRADED = "the push"


class ChiForDamage(Effect, frozen=True, tag="chi-for-damage"):
    """Its user may add 1 Damage for every `chi` spent on top of its cost."""

    chi: Count = 1

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        energy = fight.ruleset.role("energy")
        owed = 0 if fight.action.paid else attack.card.cost.get(energy, 0)
        text = f"How much more Damage, at {self.chi} {fight.ruleset.label(energy)} each?"
        if bought := (yield from _buy(fight, attack.attacker, "spend", text, self.chi, owed)):
            attack.bonus += (Term(fight.ruleset.label(energy), bought),)


class ChiForSoak(Effect, frozen=True, tag="chi-for-soak"):
    """Its target may soak 1 more of it for every `chi` spent."""

    chi: Count = 1

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        label = fight.ruleset.label("energy")
        text = f"How much more Soak against {attack.card.name}, at {self.chi} {label} each?"
        if bought := (yield from _buy(fight, attack.target, "soak", text, self.chi)):
            attack.bonus += (Term(f"{attack.target}'s {label}", -bought),)


class Fades(Effect, frozen=True, tag="fades"):
    """It loses `by` Damage for each hex that lies between its user and the target."""

    by: Count

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = attack.attacker, attack.target
        between = reach.gap(fight, name, target) - 1
        if fight.state.arena is None:
            text = f"How many hexes lie between {name} and {target}?"
            between = yield from choose_number(
                fight, name, "distance", text, 0, attack.card.reach - 1, default=0
            )
        if between > 0:
            attack.bonus += (Term("distance", -self.by * between),)


class DiceForPush(Effect, frozen=True, tag="dice-for-push"):
    """Its user may give up all but one of its dice, to push the target 1 hex for each."""

    def note(self) -> str:
        return "push"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        spare = total(fight.ruleset.damage_pool(fight, attack)) - 1
        text = f"How many dice go into pushing {attack.target}, at 1 hex each?"
        traded = yield from choose_number(fight, attack.attacker, "push", text, 0, spare, default=0)
        if traded:
            attack.bonus += (Term(_TRADED, -traded),)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if traded := -sum(term.value for term in attack.bonus if term.label == _TRADED):
            yield from push(fight, attack.attacker, attack.target, traded, attack)


def _buy(fight: Fight, name: str, topic: str, text: str, price: int, owed: int = 0) -> Steps[int]:
    """Points bought with Chi. Paying commits the attack, which then cannot start over."""
    energy = fight.ruleset.role("energy")
    most = (fight[name].pools[energy] - owed) // max(1, price)
    bought = yield from choose_number(
        fight, name, topic, text, 0, most, default=most * (topic == "spend")
    )
    if bought:
        yield from perform(fight)
        card = fight.play(fight.action.fighter).card or ""
        yield from spend(fight, name, {energy: bought * price}, card)
    return bought
