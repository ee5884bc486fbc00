"""The keys that move the cursor in a text, or rub some of it out, and how far each reaches."""

from collections.abc import Callable, Iterable

from rich.cells import split_graphemes

Reach = Callable[[str, int], int]
"""From a text and the cursor's place in it, another place."""


def _start(text: str, cursor: int) -> int:
    return 0


def _end(text: str, cursor: int) -> int:
    return len(text)


def _character_back(text: str, cursor: int) -> int:
    return cursor - len(_characters(text[:cursor])[-1]) if cursor else 0


def _character_on(text: str, cursor: int) -> int:
    return cursor + len(_characters(text[cursor:])[0]) if cursor < len(text) else cursor


def _word_back(text: str, cursor: int) -> int:
    return cursor - _past_a_word(reversed(_characters(text[:cursor])))


def _word_on(text: str, cursor: int) -> int:
    return cursor + _past_a_word(_characters(text[cursor:]))


def _characters(text: str) -> list[str]:
    """As a reader counts them: a letter with its accents is one, and so is a composed emoji."""
    return [text[start:end] for start, end, _ in split_graphemes(text)[0]]


def _past_a_word(characters: Iterable[str]) -> int:
    """The length of any spaces and signs, and of the letters and digits that follow them."""
    length, is_in_word = 0, False
    for character in characters:
        if character[0].isalnum():
            is_in_word = True
        elif is_in_word:
            break
        length += len(character)
    return length


MOVES: dict[str, Reach] = {
    "left": _character_back,
    "right": _character_on,
    "ctrl+left": _word_back,
    "ctrl+right": _word_on,
    "home": _start,
    "ctrl+a": _start,
    "end": _end,
    "ctrl+e": _end,
}
RUBS_OUT: dict[str, Reach] = {
    "backspace": _character_back,
    "delete": _character_on,
    "ctrl+w": _word_back,
    "ctrl+backspace": _word_back,
    "ctrl+delete": _word_on,
    "ctrl+u": _start,
    "ctrl+k": _end,
}
