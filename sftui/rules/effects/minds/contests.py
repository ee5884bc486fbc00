"""Powers that name a target and win by a roll."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat.performing import contest
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.questions import Steps
from sftui.words.message import msg


class Contest(Effect, frozen=True, tag="contest"):
    """The attack fails unless its user's `traits` beat the target's `against` in a roll."""

    switches = frozenset({Mark.TARGETS})

    traits: tuple[str, ...]
    against: tuple[str, ...]

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        about = msg("{card} on {target}", card=key_words(attack.card.name), target=attack.target)
        attack.margin = yield from contest(
            fight, attack.attacker, self.traits, attack.target, self.against, about
        )
        if attack.margin <= 0:
            attack.fails = msg("is resisted by {target}", target=attack.target)
