"""What a paper Combat Card says."""

from msgspec import Struct, structs

from sftui.exchange.text.card_text import card_notes, figure
from sftui.exchange.text.maneuver_text import technique_words
from sftui.rules.core.cards import Card
from sftui.rules.core.deck import deck_at_table
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library, cards_in
from sftui.rules.model.sheet import Sheet, combo_words
from sftui.rules.rulesets import ruleset_named
from sftui.rules.views.hand_view import CardView, printed_view
from sftui.words.language import show
from sftui.words.message import keyword, named


class Face(Struct, frozen=True):
    """A card needs printing again exactly when its face differs. Its text is already shown."""

    name: str
    """As in the pack. `named` shows it."""
    technique: str
    figures: dict[str, str]
    """Speed, Damage and Move, by the game's keys for them. What is played with a card has none."""
    cost: str
    notes: tuple[str, ...]
    combos: tuple[str, ...]
    rules: tuple[str, ...]
    is_blank: bool = False
    """A maneuver with no figures yet has an empty place for each."""


def faces_of(sheet: Sheet, library: Library) -> list[Face]:
    """The hand as the screen shows it outside a fight."""
    ruleset = ruleset_named(sheet.ruleset, library.house_rules)
    deck = deck_at_table(sheet, library.records_for(sheet), ruleset, library.house_rules)
    hand = printed_view(sheet.name, deck, ruleset)
    rolls_to_hit = any(row.card.accuracy_terms for row in hand.cards)
    speed, damage, move = ruleset.traits.figure_words

    def figures(card: Card) -> dict[str, str]:
        return {
            speed: figure(card.speed),
            **({keyword("Accuracy"): figure(card.accuracy)} if rolls_to_hit else {}),
            damage: figure(card.damage),
            move: figure(card.move if card.move_terms else None),
        }

    def face(row: CardView) -> Face:
        drawn = _face(row.card, {} if row.is_together else figures(row.card), sheet, ruleset)
        if row.is_blank:
            return structs.replace(drawn, figures=dict.fromkeys(drawn.figures, ""), is_blank=True)
        return drawn

    return list(map(face, hand.cards))


def _face(card: Card, figures: dict[str, str], sheet: Sheet, ruleset: Ruleset) -> Face:
    record = card.maneuver
    return Face(
        name=card.name,
        technique=technique_words(record) if record.technique else "",
        figures=figures,
        cost=", ".join(
            f"{n} {show(named(ruleset.traits.label(pool)))}" for pool, n in card.cost.items()
        ),
        notes=tuple(card_notes(card)),
        combos=tuple(
            show(combo_words(combo))
            for combo in sheet.combos
            if card.name in cards_in(combo, [card.name])
        ),
        rules=tuple(
            show(named(rule)) for rule in (record.help, *record.rules, *record.reminders) if rule
        ),
    )
