"""A hold made from a distance, whose victim fights on.

It is a lasting effect that each turn's attack renews, so it lapses when another card is played.
"""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat import hand, reach
from sftui.rules.combat.attacks.delivery import Strike, deliver
from sftui.rules.combat.harm import afflict, end_effect, try_dizzy
from sftui.rules.combat.outcome import is_decided
from sftui.rules.combat.performing import contest, roll_traits
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, effect_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import amount
from sftui.rules.effects.holds.sustained_holds import later_turn
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg, named


class FarHold(Effect, frozen=True, tag="far-hold"):
    """A damaged target in line of sight has `effects` and its `condition` while the card is played
    again, for as many turns as the sum of `traits`. Later turns are free, with `later_damage` as
    the modifier and no Move.

    Each turn the victim is dizzied unless a roll of `endures` succeeds, and may escape as from any
    hold. Two who are locked in a hold in one hex are both attacked.
    """

    traits: tuple[str, ...]
    later_damage: int = 0
    endures: tuple[str, ...] = ()
    effects: tuple[EffectRecord, ...] = ()
    condition: str = ""

    def __post_init__(self) -> None:
        for record in self.effects:
            effect_of(record)

    def note(self) -> Words:
        return msg("hold")

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if not _kept(fight, name, card.name):
            return card
        return structs.replace(later_turn(card, self.later_damage, 0), cost={})

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        card = fight.play(name).card or ""
        if (kept := _kept(fight, name, card)) and target not in kept:
            return msg("{card} is holding {victim}", card=key_words(card), victim=kept[0])
        return "" if _sees(fight, name, target) else msg("{target} is out of sight", target=target)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target, card = attack.attacker, attack.target, attack.card.name
        if not fight[target].is_fighting:
            return
        if not attack.dealt and target not in _kept(fight, name, card):
            return
        effects = (*self.effects, {"use": "far-held"})
        yield from afflict(fight, target, card, effects, 1, name, condition=self.condition)
        about = msg("enduring {card}", card=key_words(card))
        if self.endures and not (
            yield from roll_traits(fight, target, keyword("endure"), about, *self.endures)
        ):
            yield from try_dizzy(
                fight, target, msg("failed to endure the {card}", card=key_words(card))
            )

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        play, card = fight.play(name), hand.played(fight, name)
        if card is None or play.target is None:
            return
        pairs = [(hold.holder, hold.victim) for hold in fight.state.holds]
        locked = [n for pair in pairs if play.target in pair for n in pair]
        others = [n for n in locked if not reach.gap(fight, play.target, n)]
        for other in dict.fromkeys((*others, *_kept(fight, name, card.name))):
            fair = other not in (name, play.target) and fight[other].is_fighting
            if fair and not is_decided(fight) and not self._is_cut_off(fight, name, other):
                yield from deliver(fight, Strike(name, card, other))

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        turn, play, limit = fight.state.turn, fight.play(name), amount(fight, name, 0, self.traits)
        shaken = play.down or fight[name].dizzied_on == turn or bool(fight.state.holds_on(name))
        for victim, lasting in _caught(fight, name, play.card or "").items():
            if lasting.until == turn:
                continue
            over = shaken or self._is_cut_off(fight, name, victim)
            if not over:
                about = msg("escaping {card}", card=named(lasting.name))
                lead = yield from contest(fight, victim, ("might",), name, ("might",), about)
                over = lead > 0 or turn - lasting.starts + 2 >= limit
            if over:
                yield from end_effect(fight, victim, lasting.name)

    def _is_cut_off(self, fight: Fight, name: str, victim: str) -> bool:
        card = fight.deck(name).cards[fight.play(name).card or ""]
        return reach.gap(fight, name, victim) > card.reach or not _sees(fight, name, victim)


def _caught(fight: Fight, name: str, card: str) -> dict[str, Lasting]:
    return {
        fighter.name: lasting
        for fighter in fight.state.fighting()
        for lasting in fighter.lasting
        if (lasting.name, lasting.source) == (card, name)
    }


def _kept(fight: Fight, name: str, card: str) -> list[str]:
    """Those who were caught on an earlier turn."""
    caught = _caught(fight, name, card)
    return [victim for victim, lasting in caught.items() if lasting.starts <= fight.state.turn]


def _sees(fight: Fight, name: str, other: str) -> bool:
    here, there = fight[name].at, fight[other].at
    return here is None or there is None or reach.in_sight(fight, name, here, there)
