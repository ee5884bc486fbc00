"""Bonuses and stances that a fighter picks."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import signed
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Figure, effect_of
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import label_of
from sftui.rules.effects.timing.flurries import has_a_card
from sftui.rules.effects.verbs.mark import Crouching
from sftui.rules.model.events import EffectBegan
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg, named

_STANCES = (keyword("standing"), keyword("crouching"))
_FIGURES: tuple[Figure, ...] = ("speed", "damage", "move")


class MayCrouch(Effect, frozen=True, tag="may-crouch"):
    """The first time it is played in a fight, its owner says whether it is a Crouching Maneuver."""

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        card = fight.play(name).card or ""
        if not _learned_stance(fight, name, card):
            text = msg("How did {name} learn {card}?", name=name, card=key_words(card))
            stance = yield from choose(fight, name, keyword("stance"), text, *_STANCES)
            yield from afflict(fight, name, f"{stance} {card}", (), None, name, at_once=True)

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        crouches = _learned_stance(fight, name, card.name) == "crouching"
        return card.with_effects(*Crouching().expand()) if crouches else card


class PickOne(Effect, frozen=True, tag="pick-one"):
    """As the turn begins its owner picks one of `choices`, and has those effects for the turn."""

    choices: dict[str, tuple[EffectRecord, ...]]

    def __post_init__(self) -> None:
        if not self.choices:
            raise InputError(msg('Effect "pick-one" has no choices.'))
        for records in self.choices.values():
            for record in records:
                effect_of(record)

    def note(self) -> Words:
        first, *others = map(named, self.choices)
        for other in others:
            first = msg("{first} or {last}", first=first, last=other)
        return first

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if lasting := fight.lasting_of(name, self):
            text = msg("What does {name} take from {card}?", name=name, card=named(lasting.name))
            picked = yield from choose(fight, name, keyword("bonus"), text, *self.choices)
            effects = self.choices[picked]
            yield from afflict(fight, name, lasting.name, effects, 0, name, at_once=True)


class PickBonus(Effect, frozen=True, tag="pick-bonus"):
    """As each turn begins, its owner adds `by` to Speed, Damage or Move.

    Answering with `without`, such as "no music", ends the asking for the fight.
    """

    by: int = 1
    without: str = keyword("nothing")

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        label = label_of(fight, name, self)
        last = next((x for x in fight[name].lasting if x.name == label), None)
        if (last and not last.effects) or not has_a_card(fight, name):
            return
        figures = dict(zip(fight.ruleset.traits.figure_words, _FIGURES, strict=True))
        words = sorted(figures, key=lambda word: not (last and figures[word] in last.effects[0]))
        text = msg(
            "What gets {amount} from {name}'s {card}?",
            amount=signed(self.by),
            name=name,
            card=named(label),
        )
        word = yield from choose(fight, name, keyword("bonus"), text, *words, self.without)
        if word in figures:
            bonus = ({"use": "modifier", figures[word]: self.by},)
            yield from afflict(fight, name, label, bonus, None, at_once=True)
        else:
            yield EffectBegan(name, Lasting(label, (), fight.state.turn, counter=1))


def _learned_stance(fight: Fight, name: str, card: str) -> str:
    labels = [lasting.name for lasting in fight[name].lasting]
    return next((stance for stance in _STANCES if f"{stance} {card}" in labels), "")
