"""Attacks whose damage is bought, traded away or lost with distance."""

from sftui.rules.basics.composed_keys import key_words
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
from sftui.words.message import Words, keyword, msg, named

_SPEND, _SOAK = keyword("spend"), keyword("soak")
_TRADED = keyword("the push")


class ChiForDamage(Effect, frozen=True, tag="chi-for-damage"):
    """Its user may add 1 Damage for every `chi` spent on top of its cost."""

    chi: Count = 1

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        energy = fight.ruleset.traits.role("energy")
        owed = 0 if fight.action.paid else attack.card.cost.get(energy, 0)
        text = msg(
            "How much more {damage}, at {cost} {pool} each?",
            damage=fight.ruleset.traits.word_for("Damage"),
            cost=self.chi,
            pool=named(fight.ruleset.traits.label(energy)),
        )
        if bought := (yield from _buy(fight, attack.attacker, _SPEND, text, self.chi, owed)):
            attack.bonus += (Term(fight.ruleset.traits.label(energy), bought),)


class ChiForSoak(Effect, frozen=True, tag="chi-for-soak"):
    """Its target may soak 1 more of it for every `chi` spent."""

    chi: Count = 1

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        pool = fight.ruleset.traits.label("energy")
        text = msg(
            "How much more Soak against {card}, at {cost} {pool} each?",
            card=key_words(attack.card.name),
            cost=self.chi,
            pool=named(pool),
        )
        if bought := (yield from _buy(fight, attack.target, _SOAK, text, self.chi)):
            paid_with = msg("{name}'s {pool}", name=attack.target, pool=named(pool))
            attack.bonus += (Term(paid_with, -bought),)


class Fades(Effect, frozen=True, tag="fades"):
    """It loses `by` Damage for each hex that lies between its user and the target."""

    by: Count

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = attack.attacker, attack.target
        between = reach.gap(fight, name, target) - 1
        if fight.state.arena is None:
            text = msg("How many hexes lie between {name} and {target}?", name=name, target=target)
            between = yield from choose_number(
                fight, name, keyword("distance"), text, 0, attack.card.reach - 1, default=0
            )
        if between > 0:
            attack.bonus += (Term(keyword("distance"), -self.by * between),)


class DiceForPush(Effect, frozen=True, tag="dice-for-push"):
    """Its user may give up all but one of its dice, to push the target 1 hex for each."""

    def note(self) -> Words:
        return msg("push")

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        spare = total(fight.ruleset.attacks.damage_pool(fight, attack)) - 1
        text = msg("How many dice go into pushing {target}, at 1 hex each?", target=attack.target)
        traded = yield from choose_number(
            fight, attack.attacker, keyword("push"), text, 0, spare, default=0
        )
        if traded:
            attack.bonus += (Term(_TRADED, -traded),)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if traded := -sum(term.value for term in attack.bonus if term.label == _TRADED):
            yield from push(fight, attack.attacker, attack.target, traded, attack)


def _buy(fight: Fight, name: str, topic: str, text: Words, price: int, owed: int = 0) -> Steps[int]:
    """Points bought with Chi. Paying commits the attack, which then cannot start over."""
    energy = fight.ruleset.traits.role("energy")
    most = (fight[name].pools[energy] - owed) // max(1, price)
    bought = yield from choose_number(fight, name, topic, text, 0, most, default=0)
    if bought:
        yield from perform(fight)
        card = fight.play(fight.action.fighter).card or ""
        yield from spend(fight, name, {energy: bought * price}, card)
    return bought
