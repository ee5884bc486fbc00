"""`sftui rules`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.exchange import json_results
from sftui.exchange.text.rule_text import RuleIndex, rule_lines, rule_place
from sftui.rules.model.library import Library
from sftui.rules.model.rule import Rule
from sftui.rules.rulesets import ruleset_named
from sftui.store.rulebook import rules_of
from sftui.words.columns import wrapped
from sftui.words.homonyms import record_named
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named, sentences
from sftui.words.styled import Line, styled

WIDTH = 78
_SEE_ALSO = 8


@click.command(
    cls=Command,
    help=keyword("Show a rule as applied, or a word of the glossary. With no text, list them."),
)
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option("--ruleset", metavar="NAME", help=keyword("The game, if not the chronicle's."))
@common.pack_option
@common.json_option
def command(
    words: tuple[str, ...], ruleset: str | None, packs: tuple[Path, ...], as_json: bool
) -> None:
    roster, text = common.roster(packs), " ".join(words).strip()
    game = ruleset_named(ruleset or roster.ruleset).name
    mistakes: list[Words] = []
    index = RuleIndex(rules_of(roster.packs, game, mistakes=mistakes))
    found = index.find(text)
    hints = [_other_place(text, roster.packs.library(game))] if text else []
    if not found:
        hints = [sentences(msg("No rule matches."), hints[0] or index.near_miss(text))]
    hints = [hint for hint in hints if hint]
    if as_json:
        common.print_json(json_results.rules(found, game), [*mistakes, *(() if found else hints)])
        return
    lines = _best_of(found) if text else _contents(found)
    common.print_lines(wrapped([*lines, *map(styled, hints)], WIDTH), mistakes)


def _best_of(found: list[Rule]) -> list[Line]:
    if not found:
        return []
    best, *others = found
    lines = [
        [(show(named(best.name)), "title"), (f"  {show(rule_place(best))}", "muted")],
        *rule_lines(best),
    ]
    if others:
        nearest = joined(" · ", [_names(others[:_SEE_ALSO]), "…" if others[_SEE_ALSO:] else ""])
        lines += [[], styled(msg("See also: {rules}", rules=nearest), "muted", rules="")]
    return lines


def _contents(rules: list[Rule]) -> list[Line]:
    lines: list[Line] = []
    for subject in dict.fromkeys(rule.subject for rule in rules):
        names = _names([rule for rule in rules if rule.subject == subject])
        lines += [styled(named(subject), "title"), styled(names), []]
    return lines[:-1]


def _names(rules: list[Rule]) -> Words:
    return joined(" · ", [named(rule.name) for rule in rules])


def _other_place(text: str, library: Library) -> Words:
    """For the name of a maneuver or a weapon."""
    record = library.maneuver(text)
    if record is None or record.kind in ("basic", "guest"):
        return ""
    return msg("`sftui maneuvers` has {name}.", name=record_named(record.name))
