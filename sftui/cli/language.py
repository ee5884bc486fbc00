"""Running one command in the reader's language. Loaded only when a language is asked for."""

from collections.abc import Iterator
from contextlib import contextmanager

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.words.language import in_english, languages, use_language
from sftui.words.message import either, msg


def language_named(typed: str) -> str:
    if name := match(typed, languages()):
        return name
    raise InputError(
        msg(
            'There is no language "{name}". Set --language or SFTUI_LANGUAGE to {languages}.',
            name=typed,
            languages=either(languages()),
        )
    )


@contextmanager
def speaking(name: str) -> Iterator[None]:
    with in_english():  # which puts back the language that there was
        use_language(name)
        yield
