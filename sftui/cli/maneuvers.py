"""`sftui maneuvers`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.cli.help import Command
from sftui.exchange import json_results
from sftui.exchange.text.card_text import abbreviated, figure_head
from sftui.exchange.text.maneuver_text import maneuver_lines, technique_words
from sftui.rules.basics.names import did_you_mean
from sftui.rules.model.library import price
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.rulesets import ruleset_named
from sftui.words.columns import cell_len, pad, right, under, width_of, wrapped
from sftui.words.homonyms import record_named
from sftui.words.language import show
from sftui.words.message import keyword, msg, sentences
from sftui.words.styled import Line, styled

IN_FULL = 3
"""Up to so many matches are shown whole. More make a table."""
_WIDTH = 80
_AUTOMATION = {"full": msg("full"), "partial": msg("partial"), "storyteller": msg("storyteller")}


@click.command(cls=Command, help=keyword("Look maneuvers up by any part of a name."))
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option("--style", metavar="NAME", help=keyword("Only those that this style can learn."))
@common.ruleset_option
@common.pack_option
@common.json_option
def command(
    words: tuple[str, ...], style: str | None, ruleset: str, packs: tuple[Path, ...], as_json: bool
) -> None:
    library = common.roster(packs).packs.library(ruleset)
    learner = library.known_style(style) if style else None
    text = " ".join(words)
    found = library.search(text, learner)
    if as_json:
        common.print_json(json_results.maneuvers(found))
        return
    whole = found if len(found) <= IN_FULL else [m for m in found if m is library.maneuver(text)]
    lines = _fitted(found, learner.name if learner else "") if len(found) > IN_FULL else []
    for maneuver in whole:
        title: Line = [
            (show(record_named(maneuver.name)), "title"),
            (f"  {technique_words(maneuver)}", "muted"),
        ]
        lines += [
            *([[]] if lines else []),
            title,
            *wrapped(maneuver_lines(maneuver, library.leads_to(maneuver)), 78),
        ]
    if not lines:
        hint = did_you_mean(text, [known.name for known in library.maneuvers])
        lines = [styled(sentences(msg("No maneuver matches."), hint))]
    common.print_lines(lines)


def _fitted(found: list[Maneuver], style: str) -> list[Line]:
    roomy = _table(found, style, is_tight=False)
    return roomy if max(map(width_of, roomy)) <= _WIDTH else _table(found, style, is_tight=True)


def _table(found: list[Maneuver], style: str, *, is_tight: bool) -> list[Line]:
    """A tight one has short heads, and one space between its columns."""
    gap, head_of = (" ", abbreviated) if is_tight else ("  ", figure_head)
    none = "–" if is_tight else show(msg("none"))
    maneuver, technique = show(msg("Maneuver")), show(msg("Technique"))
    names = [show(record_named(m.name)) for m in found]
    first = max(map(cell_len, [maneuver, *names])) + len(gap)
    column = max(map(cell_len, [technique, *map(technique_words, found)])) + len(gap)
    ruleset = ruleset_named(found[0].ruleset)
    speed, damage, move = map(head_of, ruleset.traits.figure_words)
    figures = {
        "speed": speed,
        "accuracy": f" {head_of('Accuracy')}",
        "damage": f" {damage}",
        "move": f"{gap}{move}",
    }
    if not ruleset.cards.accuracy_traits(found[0]):
        del figures["accuracy"]
    heads = [
        _widened(head, [_figure(m, field, none) for m in found]) for field, head in figures.items()
    ]
    heads.append(f"{gap}{show(msg('Points'))}")
    start = pad(maneuver, first) + pad(technique, column)
    lines: list[Line] = [[(f"{start}{''.join(heads)}{gap}{show(msg('Automation'))}", "muted")]]
    for name, m in zip(names, found, strict=True):
        cells = under(heads, [*(_figure(m, field, none) for field in figures), _points(m, style)])
        row = f"{pad(technique_words(m), column)}{cells}{gap}{show(_AUTOMATION[m.automation])}"
        lines.append([(pad(name, first), "card"), (row, "")])
    return lines


def _widened(head: str, figures: list[str]) -> str:
    """A word such as "none" may be longer than its column's head."""
    return right(head, max(cell_len(head), 1 + max(map(cell_len, figures))))


def _figure(maneuver: Maneuver, field: str, none: str) -> str:
    if not maneuver.has_card or maneuver.speed == "none":
        return "–"
    figure: str = getattr(maneuver, field)
    return none if figure == "none" else figure


def _points(maneuver: Maneuver, style: str) -> str:
    """That style's price, or with none the lowest and the highest."""
    if style:
        return str(price(maneuver, style))
    prices = sorted(maneuver.power_points.values())
    return "-".join(map(str, sorted({*prices[:1], *prices[-1:]})))
