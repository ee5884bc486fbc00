"""The reader's language. Only the command line chooses it, so the Python API stays English."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from sftui.words.message import Argument, Msg, filled

ENGLISH, PSEUDO = "en", "pseudo"
LOCALE = Path(__file__).parent / "locale"
DOMAINS = ("sftui", "content")
"""The program's own phrases, and then the text of the bundled packs."""


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, n: int, /) -> str: ...


_language = ENGLISH
_catalogue: Catalogue | None = None


def language() -> str:
    return _language


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.parent.name for path in LOCALE.glob("*/LC_MESSAGES")), PSEUDO]


def use_language(name: str) -> None:
    """One of `languages()`."""
    global _language, _catalogue
    _language, _catalogue = name, None if name == ENGLISH else _catalogue_of(name)


@contextmanager
def in_english() -> Iterator[None]:
    """For what programs read, such as JSON."""
    global _language, _catalogue
    before = _language, _catalogue
    _language, _catalogue = ENGLISH, None
    try:
        yield
    finally:
        _language, _catalogue = before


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
