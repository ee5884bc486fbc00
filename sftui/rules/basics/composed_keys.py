"""Keys that are made of other keys. They are stored, so they are taken apart only to be shown."""

import re
from collections.abc import Iterable
from functools import lru_cache

from sftui.words.homonyms import fixture_text, record_named
from sftui.words.message import Words, joined, msg

IMPROVISED = "Improvised "  # not prose


def key_words(key: str, fighters: Iterable[str] = ()) -> Words:
    """`named`, for a card, an answer, a lasting effect, or a zone that one of `fighters` laid."""
    for name in fighters:
        if (card := key.removesuffix(f" of {name}")) != key:  # not prose
            return msg("{card} of {name}", card=key_words(card), name=name)
    return _taken_apart(key)


def bout_words(title: Words) -> Words:
    """A fight's title. That of a tournament's bout is a key, which may begin with a fixture."""
    found = isinstance(title, str) and re.fullmatch(r"(.+?), (.+) vs (.+)", title)  # not prose
    if not found:
        return title
    cup = fixture_text(found[1])
    return msg("{tournament}, {one} vs {other}", tournament=cup, one=found[2], other=found[3])


@lru_cache(maxsize=1024)
def _taken_apart(key: str) -> Words:
    if found := re.fullmatch(r"(.+) at (\[[-\d, ]+\])", key):  # not prose
        return msg("{zone} at {hex}", zone=key_words(found[1]), hex=found[2])
    match key.split(" "):
        case ["abort", "to", *words] if words:
            return msg("abort to {card}", card=_of(words))
        case ["standing", *words] if words:
            return msg("standing {card}", card=_of(words))
        case ["crouching", *words] if words:
            return msg("crouching {card}", card=_of(words))
        case ["unknown", *words] if words:
            return msg("unknown {maneuver}", maneuver=_of(words))
        case [*words, number] if words and number.isdecimal():
            return joined(" ", [_of(words), number])
        case [*words, "wound"] if words:
            return msg("{card} wound", card=_of(words))
        case [_, *words] if words and key.startswith(IMPROVISED):
            return msg("Improvised {maneuver}", maneuver=_of(words))
    return record_named(key)


def _of(words: list[str]) -> Words:
    return key_words(" ".join(words))
