"""Write the manual's tables of keys and of commands from the program's own.

Run it after changing an action or a command: `python scripts/reference_pages.py`. It replaces
whatever is between `<!-- keys -->` or `<!-- commands -->` and `<!-- end -->`.
"""

import re
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import click

from sftui.cli import COMMANDS, cli
from sftui.tui.kit.keys import ACTIONS
from sftui.words.language import show

DOCS = Path(__file__).parents[1] / "docs"
EVERYWHERE = {"--language", "--pack"}
"""Options that the page explains once."""


def pages() -> dict[Path, str]:
    return dict([_filled("keys", keys()), _filled("commands", commands())])


def keys() -> list[str]:
    lines = []
    for section, actions in groupby(ACTIONS, attrgetter("section")):
        lines += [f"### {show(section)}", "", "| Key | Id | Does |", "|---|---|---|"]
        lines += [f"| {_code(each.key)} | `{each.id}` | {show(each.title)} |" for each in actions]
        lines.append("")
    return lines


def commands() -> list[str]:
    lines = ["| `sftui` | Does | Options |", "|---|---|---|"]
    for name, does in COMMANDS.items():
        command = cli.get_command(click.Context(cli), name)
        assert command is not None
        _, *arguments = command.collect_usage_pieces(click.Context(command))
        options = [each.opts[0] for each in command.params if isinstance(each, click.Option)]
        usage = " ".join([name, *arguments]).replace("|", r"\|")
        flags = " ".join(option for option in options if option not in EVERYWHERE)
        lines.append(f"| `{usage}` | {does} | {_code(flags)} |")
    return [*lines, ""]


def _code(text: str) -> str:
    return f"`{text}`" if text else ""


def _filled(name: str, lines: list[str]) -> tuple[Path, str]:
    path = DOCS / f"{name}.md"
    block = "\n".join([f"<!-- {name} -->", "", *lines, "<!-- end -->"])
    between = re.compile(f"<!-- {name} -->.*?<!-- end -->", re.DOTALL)
    return path, between.sub(lambda _: block, path.read_text("utf-8"))


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
