"""The combos that are worth a fighter's Power Points."""

from sftui.analysis.leanings import Leaning
from sftui.analysis.repertoire import blow, hits_of, likely_toughness
from sftui.rules.basics.dice import Dice
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.creation.builder import Builder
from sftui.rules.effects.timing.wind_ups import WindUp
from sftui.rules.effects.verbs.push import Push
from sftui.rules.model.library import JUMPING
from sftui.rules.model.sheet import Combo, Sheet

_FINISHERS = 3
_WORTH_FINISHING = 0.7
"""The share of the best attack's worth that the end of a combo must have, if any can."""
_NO_OPENERS = frozenset({Mark.HOLD, Mark.OWN_ACTION, Mark.PROJECTILE, Mark.AREA})
"""After one of these the next card is taken up with a hold, or its target is out of reach."""
_LEARNED = 1.5
"""In points of damage: a combo is there to show off a Special Maneuver."""


def combos(builder: Builder, sheet: Sheet, leaning: Leaning) -> dict[Combo, float]:
    """A Block or a quick blow, into something that hits hard and needs the Speed.

    One is a dizzy combo only if its two blows together usually dizzy a likely opponent.
    """
    if not builder.ruleset.cards.has_combos:
        return {}
    ruleset = builder.ruleset
    cards = builder.deck(sheet).cards.values()
    toughness = likely_toughness(ruleset.traits.rating(sheet, "toughness"))
    attacks = [card for card in cards if _is_a_ready_attack(card, leaning)]
    damage = {card.name: _mean_damage(ruleset.dice, card, toughness) for card in attacks}
    worth = {c.name: damage[c.name] + (_LEARNED if c.maneuver.is_learned else 0) for c in attacks}
    least = _WORTH_FINISHING * max(worth.values(), default=0)
    heavy = sorted(attacks, key=lambda card: -worth[card.name])
    openers = sorted(filter(_opens, attacks), key=lambda card: -card.speed - damage[card.name])
    blocks = [c for c in cards if Mark.BLOCK in c.marks and c.maneuver.kind == "basic"]
    blocks = blocks if ruleset.traits.rating(sheet, "block") else []

    weights: dict[Combo, float] = {}
    for place, finisher in enumerate(heavy, 1):
        if weights and (place > _FINISHERS or worth[finisher.name] < least):
            break
        for block in blocks:
            if _can_pay(sheet, block, finisher):
                weights[Combo((block.name, finisher.name))] = 1 / place**2
        for opener in () if Mark.PROJECTILE in finisher.marks else openers:
            if opener.speed > finisher.speed and _can_pay(sheet, opener, finisher):
                adds_up = Mark.NO_DIZZY_COMBO not in opener.marks | finisher.marks
                dizzies = adds_up and damage[opener.name] + damage[finisher.name] > toughness
                weights[Combo((opener.name, finisher.name), dizzies)] = (
                    2 if dizzies else 1
                ) / place**2
                break
    known = [combo.steps for combo in sheet.combos]
    return {combo: weight for combo, weight in weights.items() if combo.steps not in known}


def _mean_damage(dice: Dice, card: Card, toughness: int) -> float:
    return blow(dice, max(1, (card.damage or 0) - toughness), hits_of(card), toughness)[0]


def _is_a_ready_attack(card: Card, leaning: Leaning) -> bool:
    """One in the fighter's style, which can be played on any turn and at anyone in reach."""
    maneuver = card.maneuver
    is_basic = maneuver.kind in ("basic", "armed") and not card.name.startswith(JUMPING)
    return (
        card.damage is not None
        and (maneuver.is_learned or (is_basic and maneuver.technique in leaning.techniques))
        and not any(isinstance(effect, WindUp) or _is_choosy(effect) for effect in card.effects)
    )


def _is_choosy(effect: Effect) -> bool:
    kind = type(effect)
    return kind.forbids is not Effect.forbids or kind.target_breaks is not Effect.target_breaks


def _opens(card: Card) -> bool:
    if card.reach == 0:  # a Grab: its user may be left anywhere
        return False
    return not (card.marks & _NO_OPENERS or any(isinstance(e, Push) for e in card.effects))


def _can_pay(sheet: Sheet, *cards: Card) -> bool:
    pools = {pool for card in cards for pool in card.cost}
    return all(sum(c.cost.get(pool, 0) for c in cards) <= sheet.pools[pool] for pool in pools)
