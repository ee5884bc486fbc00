"""What the commands share: options, finding the table's files, and printing."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sftui.rules.errors import InputError
from sftui.rules.names import plain

if TYPE_CHECKING:
    from sftui.session.spans import Line
    from sftui.store.chronicle import Chronicle
    from sftui.store.roster import Roster


def _storable(_ctx: click.Context, _param: click.Parameter, seed: int | None) -> int | None:
    if seed is not None and seed.bit_length() > 63:
        raise InputError("That seed is too long for a session file. Use up to 18 digits.")
    return seed


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
pack_option = click.option(
    "--pack", "packs", type=Path, multiple=True, metavar="FILE", help="Add a homebrew pack."
)
seed_option = click.option(
    "--seed",
    type=int,
    callback=_storable,
    metavar="N",
    help="Make the program's dice repeatable.",
)
ruleset_option = click.option("--ruleset", default="sf20", metavar="NAME", help="The game's rules.")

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


def need_terminal(instead: str = "") -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError(f"This opens a screen, and needs a terminal. {instead}".strip())


def print_json(result: dict[str, Any]) -> None:
    click.echo(json.dumps(result, indent=2))


def print_lines(lines: Iterable[Line], warnings: Iterable[str] = ()) -> None:
    styles = {} if os.environ.get("NO_COLOR") else _STYLES
    for line in lines:
        parts = (click.style(plain(t), **styles[r]) if r in styles else plain(t) for t, r in line)
        click.echo("".join(parts).rstrip())
    for warning in warnings:
        click.echo(f"warning: {plain(warning)}", err=True)
