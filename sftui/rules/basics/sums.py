"""Every computed number is a sum of named terms, so that it can always be explained."""

from msgspec import Struct

from sftui.rules.basics.composed_keys import IMPROVISED, key_words
from sftui.words.message import Argument, Msg, Words, joined, named


class Term(Struct, frozen=True, array_like=True, gc=False):
    label: Words
    """A key, such as a Trait's label, or a phrase that was put together: "half Stamina"."""
    value: int


Sum = tuple[Term, ...]


def total(terms: Sum) -> int:
    result = 0
    for term in terms:  # twice as quick as `sum` for so few
        result += term.value
    return result


def at_least(floor: int, terms: Sum, label: Words) -> Sum:
    """The same sum, made up to `floor` by one more term if it falls short."""
    short = floor - total(terms)
    return (*terms, Term(label, short)) if short > 0 else terms


def minus(terms: Sum) -> Sum:
    return tuple(Term(term.label, -term.value) for term in terms)


def signed(value: int) -> str:
    return f"−{-value}" if value < 0 else f"+{value}"


def looked_up(label: Words) -> Words:
    """For a field that holds either a key or a whole phrase, as a term's label does."""
    if isinstance(label, Msg) or not label:
        return label
    return key_words(label) if label.startswith(IMPROVISED) else named(label)


def spell(terms: Sum) -> Words:
    """The sum in words: "Strength 4 + Punch 3 − Stamina 3"."""
    parts: list[Argument] = []
    for term in terms:
        if term.value < 0:
            parts.append("−")
        elif parts:
            parts.append("+")
        parts += [looked_up(term.label), abs(term.value)]
    return joined(" ", parts) if parts else "0"
