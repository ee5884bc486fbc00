"""`sftui search`"""

import shutil

import click

from sftui.chronicle.memory.query import Query
from sftui.chronicle.memory.search import Search
from sftui.cli import common
from sftui.cli.help import Command
from sftui.cli.remembering import memory_of, public_option
from sftui.exchange.text.rule_text import rule_lines
from sftui.exchange.text.search import Hit, OneSearch, hit_lines
from sftui.rules.basics.errors import InputError
from sftui.rules.model.rule import Rule
from sftui.words.columns import wrapped
from sftui.words.message import keyword, msg, named, plural
from sftui.words.styled import Line, styled

MOST = 30


@click.command(
    cls=Command,
    help=keyword("Search the people, notes, adventures, logs, rules and maneuvers."),
)
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@public_option
@click.option(
    "--all", "every_one", is_flag=True, help=keyword("Every hit, and each line of the fights.")
)
@common.json_option
def command(words: tuple[str, ...], public: bool, every_one: bool, as_json: bool) -> None:
    query = Query(" ".join(words))
    if not query.words:
        raise InputError(msg("Give some words to search for."))
    roster = common.roster()
    memory = memory_of(roster, public=public)
    search = Search(memory.ledger, roster, memory.viewer)
    search.remember(memory)
    whole = OneSearch(search)
    hits = list(whole.hits(query, every_one=every_one))
    if as_json:
        common.print_json({"hits": [whole.json(hit) for hit in hits]}, search.warnings)
    else:
        common.print_lines(_lines(hits, query, len(hits) if every_one else MOST), search.warnings)


def _lines(hits: list[Hit], query: Query, most: int) -> list[Line]:
    """A rule that comes first is given whole."""
    if not hits:
        return [styled(msg("Nothing matches."))]
    width = max(60, shutil.get_terminal_size((120, 0)).columns - 1)
    lines: list[Line] = []
    if isinstance(rule := hits[0].found, Rule):
        lines = [styled(named(rule.name), "title"), *wrapped(rule_lines(rule), min(width, 78))]
        hits = hits[1:]
        lines += [[]] if hits else []
    lines += hit_lines(hits[:most], query, width)
    if (left := len(hits) - most) > 0:
        more = plural("And {n} more: --all lists it.", "And {n} more: --all lists them.", left)
        lines.append(styled(more, "muted"))
    return lines
