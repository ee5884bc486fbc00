"""A fighter's cards as text: their figures, costs and notes."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.model import weapons
from sftui.rules.rulesets import ruleset_named
from sftui.words.columns import cell_len, left, pad, under
from sftui.words.language import show
from sftui.words.message import Words, msg, named
from sftui.words.styled import Line

_MARK_WORDS = {
    Mark.AERIAL: msg("aerial"),
    Mark.CROUCHING: msg("crouching"),
    Mark.HOLD: msg("hold"),
    Mark.ABORT: msg("abort"),
    Mark.DODGES: msg("dodges"),
}
_ABBREVIATED = {"Speed": msg("Spd"), "Damage": msg("Dmg"), "Move": msg("Mov")}
_INITIALS = {"C": msg("C"), "W": msg("W")}
"""Of Chi and Willpower, in a card's cost."""


def abbreviated(figure_word: str) -> str:
    if figure_word in _ABBREVIATED:
        return show(_ABBREVIATED[figure_word])
    return show(named(figure_word))[:3]


def figure_head(figure_word: str) -> str:
    """In full, unless that would make its column wider than it is in English."""
    word = show(named(figure_word))
    return word if cell_len(word) <= len(figure_word) else abbreviated(figure_word)


def card_lines(cards: list[Card], ruleset: str) -> list[Line]:
    speed, damage, move = map(figure_head, ruleset_named(ruleset).traits.figure_words)
    rolls_to_hit = any(card.accuracy_terms for card in cards)
    words = [speed, show(msg("Accuracy")), damage, move] if rolls_to_hit else [speed, damage, move]
    heads = [f"  {word}" for word in words]
    names = [show(key_words(card.name)) for card in cards]
    width = max(map(cell_len, names))
    costs = left(f"{show(msg('Cost'))} ", 7)
    header = f"{pad(show(msg('Card')), width)}{''.join(heads)}  {costs}{show(msg('Notes'))}"
    lines: list[Line] = [[(header, "muted")]]
    for name, card in zip(names, cards, strict=True):
        aim = [card.accuracy] if rolls_to_hit else []
        figures = [card.speed, *aim, card.damage, card.move if card.move_terms else None]
        row = f"{under(heads, map(figure, figures))}  {left(cost(card), cell_len(costs))}"
        lines.append([(pad(name, width), "card"), (row + ", ".join(card_notes(card)), "")])
    return lines


def figure(value: int | None) -> str:
    return "–" if value is None else str(value)


def cost(card: Card) -> str:
    if not card.cost:
        return ""
    pools = ruleset_named(card.maneuver.ruleset).pools.every_pool
    marks = {pool.key: pool.mark for pool in pools}
    return " ".join(f"{n}{show(_mark(pool, marks.get(pool)))}" for pool, n in card.cost.items())


def _mark(pool: str, its_own: str | None) -> Words:
    initial = pool[0].upper()
    return named(its_own) if its_own else _INITIALS.get(initial, initial)


def card_notes(card: Card) -> list[str]:
    ruleset = ruleset_named(card.maneuver.ruleset)
    notes: list[Words] = [
        ruleset.traits.worded(note) for effect in card.effects if (note := effect.note())
    ]
    if Mark.LETHAL in card.marks:
        notes.append(named(ruleset.wounds.lethal_word))
    if card.reach >= weapons.SIGHT:
        notes.append(msg("in sight"))
    elif card.reach > 1:
        notes.append(msg("range {hexes}", hexes=card.reach))
    notes += [word for mark, word in _MARK_WORDS.items() if mark in card.marks]
    if card.maneuver.reminders:
        notes.append(msg("by hand"))
    return list(dict.fromkeys(map(show, notes)))
