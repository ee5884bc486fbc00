"""Each language's catalogue, whoever is reading."""

from typing import Protocol

from sftui.words.locales import ENGLISH, LOCALE, PSEUDO, languages
from sftui.words.message import Msg, Words, filled

DOMAINS = ("sftui", "content")
"""The program's own phrases, and then the text of the bundled packs."""


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, n: int, /) -> str: ...


def catalogue_of(name: str) -> Catalogue:
    import gettext  # English needs none

    program, content = (gettext.translation(d, LOCALE, [name], fallback=True) for d in DOMAINS)
    program.add_fallback(content)
    return program


def in_every_language(words: Words) -> list[str]:
    """Of a name or a label, English first. What is typed means the same whoever is reading."""
    told = [str(words)]
    if isinstance(words, Msg):
        others = (catalogue_of(each) for each in languages() if each not in (ENGLISH, PSEUDO))
        told += [filled(words, each.gettext(words.say), str) for each in others]
    return [*dict.fromkeys(told)]
