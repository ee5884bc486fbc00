"""`sftui adventure`"""

from pathlib import Path

import click

from sftui.chronicle.links import Links, chronicle_round
from sftui.cli import common, printing
from sftui.cli.help import Command
from sftui.exchange.text.adventure_outline import outline_json, outline_lines
from sftui.rules.rulesets import ruleset_named
from sftui.store.adventures.files import find_adventure
from sftui.store.adventures.reading import load_adventure
from sftui.store.disk.files import encoding_warning
from sftui.words.message import keyword
from sftui.words.styled import styled


@click.command(
    cls=Command,
    help=keyword("Show an adventure's outline: its scenes, secrets, rolls and links. Or print it."),
)
@click.argument("typed", metavar="FILE")
@printing.options
@click.option("--ruleset", metavar="NAME", help=keyword("The game's rules."))
@common.pack_option
@common.json_option
def command(
    typed: str,
    out: Path | None,
    paper: str | None,
    force: bool,
    ruleset: str | None,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    printing.check(out, paper, force)
    path = find_adventure(typed, common.chronicle())
    roster = (chronicle_round(path) or common.chronicle()).roster(common.all_packs(packs))
    rules = ruleset_named(ruleset or roster.ruleset)
    adventure = load_adventure(path, rules, roster)
    warnings = [*Links(adventure, roster).all_problems(), *filter(None, [encoding_warning(path)])]
    if out:
        from sftui.exchange.html.printed_adventure import adventure_html

        lines = [styled(printing.save(out, adventure_html(adventure, paper or "a4")))]
    else:
        lines = outline_lines(adventure, rules)
    if as_json:
        saved = {"file": str(out)} if out else {}
        common.print_json(outline_json(adventure, rules) | saved, warnings)
    else:
        common.print_lines(lines, warnings)
