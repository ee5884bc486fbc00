"""Filling a template, in which text can only ever be text.

A template holds no words of its own: it is handed phrases, so one catalogue serves.
"""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sftui.rules.basics.names import plain
from sftui.words.language import language, show
from sftui.words.locales import ENGLISH, PSEUDO, tag_of
from sftui.words.message import Argument

PAPERS = {"a4": "A4", "letter": "letter"}


def _printed(value: Argument) -> str:
    """Every value passes through here on its way to being escaped. A macro's result is markup."""
    return value if isinstance(value, Markup) else plain(show(value))


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    finalize=_printed,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def page(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(lang=_language_tag(), **values)


def _language_tag() -> str:
    return ENGLISH if language() == PSEUDO else tag_of(language())
