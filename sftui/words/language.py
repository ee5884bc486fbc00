"""The reader's language. Only a command or a screen chooses it, so the Python API is English."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol

from sftui.words.locales import ENGLISH, LOCALE, PSEUDO
from sftui.words.message import Argument, Msg, filled

DOMAINS = ("sftui", "content")
"""The program's own phrases, and then the text of the bundled packs."""


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, n: int, /) -> str: ...


_language = ENGLISH
_catalogue: Catalogue | None = None


def language() -> str:
    return _language


def use_language(name: str) -> None:
    """One of `languages()`."""
    global _language, _catalogue
    _language, _catalogue = name, None if name == ENGLISH else _catalogue_of(name)


@contextmanager
def speaking_for_now(name: str) -> Iterator[None]:
    global _language, _catalogue
    before = _language, _catalogue
    use_language(name)
    try:
        yield
    finally:
        _language, _catalogue = before


def in_english() -> AbstractContextManager[None]:
    """For what programs read, such as JSON."""
    return speaking_for_now(ENGLISH)


def show(words: Argument) -> str:
    if not isinstance(words, Msg):
        return str(words)
    return filled(words, template_of(words), show)


def template_of(message: Msg) -> str:
    """In the reader's language, or in English if the catalogue lacks it."""
    n = message.args.get("n") if message.plural else 1
    if _catalogue is None or not message.say or not isinstance(n, int):
        return message.say if n == 1 else message.plural
    if message.plural:
        return _catalogue.ngettext(message.say, message.plural, n)
    return _catalogue.gettext(message.say)


def _catalogue_of(name: str) -> Catalogue:
    if name == PSEUDO:
        from sftui.words.pseudo import Pseudo

        return Pseudo()
    import gettext

    program, content = (gettext.translation(d, LOCALE, [name], fallback=True) for d in DOMAINS)
    program.add_fallback(content)
    return program
