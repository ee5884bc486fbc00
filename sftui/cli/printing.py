"""What the commands that print share for `--html`."""

import os
from collections.abc import Callable
from pathlib import Path

import click

from sftui.rules.basics.errors import InputError
from sftui.store.adventures.files import SUFFIXES
from sftui.store.disk.files import write_whole
from sftui.words.message import Words, keyword, msg


def options(command: Callable[..., None]) -> Callable[..., None]:
    html = click.option(
        "--html", "out", type=Path, metavar="OUT", help=keyword("Write a page to print.")
    )
    paper = click.option(
        "--paper",
        type=click.Choice(["a4", "letter"], case_sensitive=False),
        help=keyword("With --html: the paper's size. A4 is the default."),
    )
    force = click.option(
        "--force", is_flag=True, help=keyword("With --html: replace an earlier page.")
    )
    return html(paper(force(command)))


def check(out: Path | None, paper: str | None, force: bool) -> None:
    if out is None:
        if paper or force:
            raise InputError(msg("--paper and --force go with --html OUT."))
    elif out.is_dir():
        raise InputError(
            msg("{path}: it is a folder. Give a file's name, as page.html.", path=str(out))
        )
    elif out.suffix.lower() in (".toml", *SUFFIXES):  # a slip, with --force, would cost a file
        raise InputError(
            msg("{path}: --html takes the page to write, as page.html.", path=str(out))
        )
    elif os.path.lexists(out) and not force:
        raise InputError(
            msg("{path}: it already exists. Pick another name, or add --force.", path=str(out))
        )


def save(out: Path, html: str) -> Words:
    """Returns what to tell the user."""
    write_whole(out, html.encode())
    return msg("Saved as {path}. Open it in a browser, and print at 100%.", path=str(out))
