"""What `sheet` and `cards` share for `--html`."""

import os
from collections.abc import Callable
from pathlib import Path

import click

from sftui.rules.basics.errors import InputError
from sftui.store.disk.files import write_whole


def options(command: Callable[..., None]) -> Callable[..., None]:
    html = click.option("--html", "out", type=Path, metavar="OUT", help="Write a page to print.")
    paper = click.option(
        "--paper",
        type=click.Choice(["a4", "letter"], case_sensitive=False),
        help="With --html: the paper's size. A4 is the default.",
    )
    force = click.option("--force", is_flag=True, help="With --html: replace an earlier page.")
    return html(paper(force(command)))


def check(out: Path | None, paper: str | None, force: bool) -> None:
    if out is None:
        if paper or force:
            raise InputError("--paper and --force go with --html OUT.")
    elif out.is_dir():
        raise InputError(f"{out}: it is a folder. Give a file's name, as page.html.")
    elif out.suffix.lower() == ".toml":  # a slip here, with --force, would cost a sheet
        raise InputError(f"{out}: --html takes the page to write, as page.html.")
    elif os.path.lexists(out) and not force:
        raise InputError(f"{out}: it already exists. Pick another name, or add --force.")


def save(out: Path, html: str) -> str:
    """Returns what to tell the user."""
    write_whole(out, html.encode())
    return f"Saved as {out}. Open it in a browser, and print at 100%."
