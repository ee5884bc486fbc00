"""Rising Forces: SF20's attacks, with Advantage and Disadvantage in place of difficulties."""

from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.house import advantage
from sftui.rules.rulesets.rising_forces.pools import HEALTH
from sftui.rules.rulesets.sf20.attacks import Sf20Attacks
from sftui.words.message import keyword


class RisingAttacks(Sf20Attacks):
    conditions = {
        keyword("Advantage"): ({"use": "edge", "by": 1},),
        keyword("Disadvantage"): ({"use": "edge", "by": -1},),
        keyword("unaware"): ({"use": "mark", "words": [advantage.UNAWARE]},),
    }

    def difficulty(self, fight: Fight, name: str, attack: Attack | None = None) -> int:
        """However many there are of each, Advantage and Disadvantage cancel."""
        found = advantage.on_every_roll(fight, name)
        if fight[name].pools[HEALTH] <= 0:  # roused from a knockout, and not yet rested
            found.append(-1)
        if attack:
            found += [effect.ease(fight, attack) for _, effect in fight.offence(name, attack.card)]
            if advantage.is_unaware(fight, attack.target, name):
                found.append(1)
        difficulty = fight.ruleset.dice.difficulty
        if any(by > 0 for by in found):
            difficulty -= 1
        if any(by < 0 for by in found):
            difficulty += 1
        return difficulty
