"""Help in the reader's language. It imports only click, so that `sftui --help` starts at once.

A context's `obj` is what translates, or None for English.
"""

import os
import re
from copy import copy
from typing import Any

import click


def keyword(text: str) -> str:
    """As in `words.message`, which is slow to import: marks text for the catalogue."""
    return text


def translated(ctx: click.Context, text: str) -> str:
    return str(ctx.obj(text)) if ctx.obj else text


_PLACEHOLDERS = {
    *(keyword("OPTIONS"), keyword("COMMAND"), keyword("ARGS"), keyword("FILE"), keyword("DIR")),
    *(keyword("FOLDER"), keyword("NAME"), keyword("OTHER"), keyword("TEXT"), keyword("OUT")),
    *(keyword("SESSION"), keyword("FIGHT"), keyword("FIGHTER"), keyword("ENCOUNTER")),
    *(keyword("ADVENTURE"), keyword("POOL"), keyword("INTEGER"), keyword("INTEGER RANGE")),
}
"""The words that stand for what is to be typed."""


def _with_placeholders_translated(ctx: click.Context, text: str) -> str:
    def word(found: re.Match[str]) -> str:
        return translated(ctx, found[0]) if found[0] in _PLACEHOLDERS else found[0]

    return re.sub(r"[A-Z]+(?: RANGE)?", word, text)  # not prose


def set_for_now(ctx: click.Context, variable: str, value: str) -> None:
    before = os.environ.get(variable, "")
    os.environ[variable] = value
    ctx.call_on_close(lambda: os.environ.update({variable: before}))


def _note_the_language(ctx: click.Context, _param: click.Parameter, typed: str | None) -> None:
    """It is in use by now. The flag stands for the variable, so that home offers no other."""
    if typed:
        set_for_now(ctx, "SFTUI_LANGUAGE", typed)


class Command(click.Command):
    """Its help is marked with `keyword`, and is translated when it is printed."""

    def __init__(self, *args: Any, **settings: Any) -> None:
        """Each takes --language, and only the program's own help lists it."""
        super().__init__(*args, **settings)
        language = click.Option(
            ["--language"],
            metavar="NAME",
            expose_value=False,
            callback=_note_the_language,
            hidden=not isinstance(self, click.Group),
            help=keyword("Show text in this language: en or pt-BR."),
        )
        self.params.append(language)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.BadParameter as error:  # it names the argument as the usage line does
            if isinstance(error.param, click.Argument):
                hint = error.param.get_error_hint(ctx)
                error.param_hint = _with_placeholders_translated(ctx, hint)
            raise

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_with_placeholders_translated(ctx, x) for x in super().collect_usage_pieces(ctx)]

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        twin = copy(self)
        twin.help = translated(ctx, self.help or "")
        twin.params, twin.add_help_option = list(map(copy, self.get_params(ctx))), False
        for param in twin.params:
            if isinstance(param, click.Option):
                param.help = param.help and translated(ctx, param.help)
                param.metavar = _with_placeholders_translated(ctx, param.make_metavar(ctx))
        click.Command.format_help(twin, ctx, formatter)
