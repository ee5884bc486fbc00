"""Warrior: the attacker rolls Damage, and then the target rolls Soak."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Sum
from sftui.rules.combat.attacks import blows, defence
from sftui.rules.combat.harm import AGGRAVATED
from sftui.rules.combat.performing import roll
from sftui.rules.core.attacks import Attacks, damage_dice
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import PoolSet
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg


class WarriorAttacks(Attacks):
    rolls_once_a_hit = False

    def damage_pool(self, fight: Fight, attack: Attack) -> Sum:
        return damage_dice(fight, attack.pool or blows.damage(fight, attack))

    def soak_pool(self, fight: Fight, attack: Attack) -> Sum:
        return () if attack.card.is_a(AGGRAVATED) else defence.soak(fight, attack)

    def strike(self, fight: Fight, attack: Attack) -> Steps[int]:
        target, card = attack.target, attack.card
        amount = (yield from blows.roll_damage(fight, attack)).successes
        if amount and self.soak_pool(fight, attack):
            about = msg("soaking {card}", card=key_words(card.name))
            soaked = yield from roll(
                fight, target, keyword("soak"), lambda: self.soak_pool(fight, attack), about
            )
            amount = max(0, amount - soaked.successes)
        before = fight[target].pools
        dealt = yield from blows.deal(fight, attack, amount)
        if card.is_a(AGGRAVATED) and (marked := before["kill"] - fight[target].pools["kill"]):
            yield PoolSet(target, "aggravated", before["aggravated"] + marked)
        return dealt
