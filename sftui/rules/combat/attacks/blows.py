"""One hit: what goes into its roll, and what becomes of its successes."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat.harm import hurt
from sftui.rules.combat.performing import roll
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import Rolled
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg


def damage(fight: Fight, attack: Attack) -> Sum:
    """The card's Damage, with what this hit adds."""
    sources = fight.offence(attack.attacker, attack.card)
    extra = [Term(label, by) for label, effect in sources if (by := effect.damage(fight, attack))]
    return *(attack.card.damage_terms or ()), *attack.bonus, *extra


def difficulty(fight: Fight, attack: Attack) -> int:
    return fight.ruleset.attacks.difficulty(fight, attack.attacker, attack)


def roll_damage(fight: Fight, attack: Attack) -> Steps[Rolled]:
    return roll(
        fight,
        attack.attacker,
        keyword("damage"),
        lambda: fight.ruleset.attacks.damage_pool(fight, attack),
        msg("{card} on {target}", card=key_words(attack.card.name), target=attack.target),
        target=attack.target,
        difficulty=difficulty(fight, attack),
    )


def deal(fight: Fight, attack: Attack, successes: int, *, lethal: bool = False) -> Steps[int]:
    """Apply a hit. Returns the damage that counts for knockdowns, holds and the like."""
    amount = successes
    for _, effect in fight.defence(attack.target):
        if amount:
            amount = max(0, (yield from effect.cushion(fight, attack, amount)))
    return (yield from inflict(fight, attack, amount, lethal=lethal))


def inflict(fight: Fight, attack: Attack, amount: int, *, lethal: bool = False) -> Steps[int]:
    """Apply what the target's defences have left of a hit."""
    sources = fight.offence(attack.attacker, attack.card)
    for _, effect in sources:
        if (yield from effect.deal(fight, attack, amount)):
            return amount
    yield from hurt(
        fight,
        attack.target,
        amount,
        attack.attacker,
        attack.card.name,
        lethal=lethal or Mark.LETHAL in attack.card.marks,
        earlier=max((effect.dizzy_total(fight, attack) for _, effect in sources), default=0),
    )
    return amount
