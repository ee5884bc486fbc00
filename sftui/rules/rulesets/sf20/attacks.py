"""SF20: Soak comes off the dice, and one roll's successes are the damage."""

from sftui.rules.basics.sums import Sum, minus
from sftui.rules.combat.attacks import blows, defence
from sftui.rules.combat.harm import next_turn
from sftui.rules.core.attacks import Attacks, damage_dice
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.questions import Steps

BOTCH_PENALTY = -2


class Sf20Attacks(Attacks):
    def damage_pool(self, fight: Fight, attack: Attack) -> Sum:
        if attack.pool is not None:
            return attack.pool
        pool = blows.damage(fight, attack) + minus(defence.soak(fight, attack))
        return damage_dice(fight, pool)

    def strike(self, fight: Fight, attack: Attack) -> Steps[int]:
        rolled = yield from blows.roll_damage(fight, attack)
        dealt = yield from blows.deal(fight, attack, rolled.successes)
        if rolled.botch:
            attack.botched = True
            word = fight.ruleset.dice.botch_word
            yield from next_turn(fight, attack.attacker, word, speed=BOTCH_PENALTY)
        return dealt
