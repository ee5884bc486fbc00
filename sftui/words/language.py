"""The reader's language. Only a command or a screen chooses it, so the Python API is English."""

import unicodedata
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sftui.words.catalogues import Catalogue, catalogue_of
from sftui.words.locales import ENGLISH, PSEUDO
from sftui.words.message import Argument, Msg, filled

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


def alphabetical(words: Argument) -> str:
    """A key to sort by what is shown, without case or accents."""
    letters = unicodedata.normalize("NFKD", show(words).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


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
    return catalogue_of(name)
