"""Help in the reader's language. It imports only click, so that `sftui --help` starts at once.

A context's `obj` is what translates, or None for English.
"""

from copy import copy

import click


def keyword(text: str) -> str:
    """As in `words.message`, which is slow to import: marks text for the catalogue."""
    return text


def translated(ctx: click.Context, text: str) -> str:
    return str(ctx.obj(text)) if ctx.obj else text


class Command(click.Command):
    """Its help is marked with `keyword`, and is translated when it is printed."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        twin = copy(self)
        twin.help = translated(ctx, self.help or "")
        twin.params, twin.add_help_option = list(map(copy, self.get_params(ctx))), False
        for param in twin.params:
            if isinstance(param, click.Option) and param.help:
                param.help = translated(ctx, param.help)
        click.Command.format_help(twin, ctx, formatter)
