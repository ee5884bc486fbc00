"""The languages that there are, and what people call them."""

import re
import unicodedata
from pathlib import Path

from sftui.words.message import Words, either, msg

ENGLISH, PSEUDO = "en", "pseudo"
LOCALE = Path(__file__).parent / "locale"
_NAMES = {
    ENGLISH: ("English", "inglês"),  # not prose
    "pt_BR": ("Português (Brasil)", "português", "Portuguese", "Brazilian", "br"),  # not prose
}
"""Its own name comes first. A language that is not here goes by its code."""


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.parent.name for path in LOCALE.glob("*/LC_MESSAGES")), PSEUDO]


def own_name(language: str) -> str:
    return _NAMES.get(language, (tag_of(language),))[0]


def tag_of(language: str) -> str:
    """As people and web pages write it: pt-BR."""
    return language.replace("_", "-")


def find_language(typed: str) -> str | None:
    """By code, locale or name. One that lacks the region will do: en_GB.UTF-8 is English."""
    words, known = _words(typed.partition(".")[0]), languages()
    for language in known:
        if "".join(words) == "".join(_words(language)):
            return language
    for language in known:
        names = (language.partition("_")[0], *_NAMES.get(language, ()))
        if any(words[:1] == _words(name) for name in names):
            return language
    return None


def no_such_language(typed: str) -> Words:
    choices = either(map(tag_of, languages()))
    return msg('There is no language "{name}". Choose {languages}.', name=typed, languages=choices)


def _words(text: str) -> list[str]:
    bare = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.findall("[a-z]+", bare.lower())
