"""What the commands share: options, finding the table's files, and printing."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sftui.rules.basics.errors import InputError, Unreadable
from sftui.rules.basics.names import plain
from sftui.rules.rulesets import DEFAULT
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg, sentences

if TYPE_CHECKING:
    from sftui.store.chronicle import Chronicle
    from sftui.store.roster import Roster
    from sftui.store.sheets import SheetFile
    from sftui.words.styled import Line


def _storable(_ctx: click.Context, _param: click.Parameter, seed: int | None) -> int | None:
    if seed is not None and seed.bit_length() > 63:
        raise InputError(msg("That seed is too long for a session file. Use up to 18 digits."))
    return seed


json_option = click.option("--json", "as_json", is_flag=True, help=keyword("Print JSON."))
pack_option = click.option(
    "--pack",
    "packs",
    type=Path,
    multiple=True,
    metavar="FILE",
    help=keyword("Add a homebrew pack."),
)
seed_option = click.option(
    "--seed",
    type=int,
    callback=_storable,
    metavar="N",
    help=keyword("Make the program's dice repeatable."),
)
advantage_option = click.option(
    "--advantage", is_flag=True, help=keyword("In Rising Forces: a 4 scores too.")
)
disadvantage_option = click.option(
    "--disadvantage", is_flag=True, help=keyword("In Rising Forces: only a 6 scores.")
)
ruleset_option = click.option(
    "--ruleset", default=DEFAULT, metavar="NAME", help=keyword("The game's rules.")
)

_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "fg": "yellow"},
    "heading": {"bold": True},
    "name": {"bold": True},
    "card": {"fg": "cyan"},
    "muted": {"dim": True},
    "faint": {"dim": True},
    "good": {"fg": "green"},
    "warning": {"fg": "yellow"},
    "danger": {"fg": "red"},
    "accent": {"fg": "magenta"},
}


def chronicle() -> Chronicle:
    from sftui.store.chronicle import Chronicle

    return Chronicle.find(click.get_current_context().find_root().params["chronicle"])


def all_packs(packs: Iterable[Path] = ()) -> list[Path]:
    """`--pack` may come before the command or after it."""
    return [*click.get_current_context().find_root().params["packs"], *packs]


def roster(packs: Iterable[Path] = ()) -> Roster:
    """The chronicle's characters and packs, the bundled ones, and any `--pack`."""
    return chronicle().roster(all_packs(packs))


def sheet_named(roster: Roster, typed: str) -> SheetFile:
    """A group, as in "thug x4", has the sheet of any one of it."""
    try:
        return roster.find(typed)
    except Unreadable:
        from sftui.chronicle.bout_names import group_named  # one sheet is shown sooner without it

        return group_named(roster, typed)[0]


def need_terminal(instead: Words = "") -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError(sentences(msg("This opens a screen, and needs a terminal."), instead))


def print_json(result: dict[str, Any], warnings: Iterable[Words] = ()) -> None:
    """`warnings` follow any that the result has."""
    told = [*result.get("warnings", ()), *map(str, warnings)]
    click.echo(json.dumps(result | {"warnings": told}, indent=2))


def print_error(words: Words) -> None:
    echo(f"sftui: {plain(show(words))}", err=True)  # not prose


def echo(text: str, *, err: bool = False) -> None:
    """Print in what the terminal can show, or in ASCII if that was asked for."""
    if not text.isascii():
        from sftui.store.settings import output_encoding
        from sftui.words.ascii import legible

        text = legible(text, output_encoding())
    click.echo(text, err=err)


def print_lines(lines: Iterable[Line], warnings: Iterable[Words] = ()) -> None:
    styles = {} if os.environ.get("NO_COLOR") else _STYLES

    def inked(line: Line) -> str:
        parts = (click.style(plain(t), **styles[r]) if r in styles else plain(t) for t, r in line)
        return "".join(parts).rstrip()

    if shown := [inked(line) for line in lines]:
        echo("\n".join(shown))
    if warned := [plain(show(msg("warning: {warning}", warning=each))) for each in warnings]:
        echo("\n".join(warned), err=True)
