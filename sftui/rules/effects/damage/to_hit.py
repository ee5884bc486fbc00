"""Rolling to hit, in a game whose cards have an Accuracy."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Sum
from sftui.rules.combat.attacks import holds
from sftui.rules.combat.harm import next_turn
from sftui.rules.combat.performing import hindrances, roll, trait_pool
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg


class TakesAim(Effect, frozen=True, tag="takes-aim"):
    """Each attack by its owner needs a success on the card's Accuracy, and more than an evading
    target gets on `dodge`. One roll serves every hit, and a hold that is kept up needs none.
    A botch adds `botch` to next turn's Speed."""

    dodge: tuple[str, ...] = ("agility", "block")
    botch: int = 0

    def pool(self, fight: Fight, attack: Attack) -> Sum | None:
        """None if the attack makes no roll to hit, as when it is another's, sent on."""
        name, card = attack.attacker, attack.card
        if card.accuracy is None or attack.pool or holds.is_kept_up(fight, name, card.name):
            return None
        traits = fight.ruleset.cards.accuracy_traits(card.maneuver)
        return *(card.accuracy_terms or ()), *hindrances(fight, name, traits)

    def dodge_pool(self, fight: Fight, attack: Attack) -> Sum | None:
        target = attack.target
        return trait_pool(fight, target, *self.dodge) if evades(fight, target) else None

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target, card = attack.attacker, attack.target, attack.card.name
        if self.pool(fight, attack) is None:
            return
        aim = yield from roll(
            fight,
            name,
            keyword("attack"),
            lambda: self.pool(fight, attack) or (),
            msg("to hit {target} with {card}", target=target, card=key_words(card)),
            target=target,
        )
        if aim.botch:
            attack.botched = True
            yield from next_turn(fight, name, keyword("botch"), speed=self.botch)
        if not aim.successes:
            attack.fails = msg("misses {target}", target=target)
        elif self.dodge_pool(fight, attack) is not None:
            dodge = yield from roll(
                fight,
                target,
                keyword("dodge"),
                lambda: self.dodge_pool(fight, attack) or (),
                msg("dodging {card}", card=key_words(card)),
            )
            if dodge.successes >= aim.successes:
                attack.fails = msg("is dodged by {target}", target=target)


def evades(fight: Fight, name: str) -> bool:
    return any(Mark.EVADES in effect.marks() for _, effect in fight.defence(name))


def aim_of(fight: Fight, attack: Attack) -> TakesAim | None:
    """What makes an attack roll to hit, if anything does."""
    effects = (effect for _, effect in fight.offence(attack.attacker, attack.card))
    aim = next((effect for effect in effects if isinstance(effect, TakesAim)), None)
    return aim if aim and aim.pool(fight, attack) is not None else None
