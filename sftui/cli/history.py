"""`sftui history`"""

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.cli.remembering import memory_of, public_option
from sftui.exchange.text.history import between_lines, history_json, history_lines, last_seen
from sftui.words.language import show
from sftui.words.message import keyword
from sftui.words.styled import Line


@click.command(
    cls=Command,
    help=keyword("Show what someone has done in the chronicle, or their record against another."),
)
@click.argument("name")
@click.argument("other", required=False)
@public_option
@common.json_option
def command(name: str, other: str | None, public: bool, as_json: bool) -> None:
    memory = memory_of(common.roster(), public=public)
    history = memory.history(memory.person(name))
    opponent = None if other is None else memory.person(other)
    if opponent:
        history = history.against(opponent)
    if as_json:
        common.print_json(history_json(history), memory.warnings)
    elif opponent:
        common.print_lines(between_lines(history, opponent.name), memory.warnings)
    else:
        title: Line = [(history.name, "title"), (f"  {show(last_seen(history))}", "muted")]
        common.print_lines([title, *history_lines(history)], memory.warnings)
