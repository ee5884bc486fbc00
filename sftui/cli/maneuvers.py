"""`sftui maneuvers`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.exchange import json_results
from sftui.exchange.text.sheet_text import maneuver_lines, technique_words
from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.model.library import price
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.rulesets import ruleset_named
from sftui.words.columns import pad, wrapped
from sftui.words.styled import Line

IN_FULL = 3
"""Up to so many matches are shown whole. More make a table."""


@click.command()
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option("--style", metavar="NAME", help="Only those that this style can learn.")
@common.ruleset_option
@common.pack_option
@common.json_option
def command(
    words: tuple[str, ...], style: str | None, ruleset: str, packs: tuple[Path, ...], as_json: bool
) -> None:
    """Look maneuvers up by any part of a name."""
    library = common.roster(packs).packs.library(ruleset)
    learner = library.known_style(style) if style else None
    text = " ".join(words)
    found = library.search(text, learner)
    if as_json:
        common.print_json(json_results.maneuvers(found))
        return
    whole = found if len(found) <= IN_FULL else [m for m in found if key(m.name) == key(text)]
    lines = _table(found, learner.name if learner else "") if len(found) > IN_FULL else []
    for maneuver in whole:
        title: Line = [(maneuver.name, "title"), (f"  {technique_words(maneuver)}", "muted")]
        lines += [
            *([[]] if lines else []),
            title,
            *wrapped(maneuver_lines(maneuver, library.leads_to(maneuver)), 78),
        ]
    hint = did_you_mean(text, [known.name for known in library.maneuvers])
    common.print_lines(lines or [[(f"No maneuver matches.{hint}", "")]])


def _table(found: list[Maneuver], style: str) -> list[Line]:
    column = max(11, *(len(technique_words(m)) + 2 for m in found))
    ruleset = ruleset_named(found[0].ruleset)
    speed, damage, move = ruleset.figure_words
    heads = {speed: "speed", " Accuracy": "accuracy", f" {damage}": "damage", f"  {move}": "move"}
    if not ruleset.accuracy_traits(found[0]):
        del heads[" Accuracy"]
    header = f"{'Maneuver':<28}{'Technique':<{column}}{''.join(heads)}  Points  Automation"
    lines: list[Line] = [[(header, "muted")]]
    for m in found:
        figures = "".join(
            (getattr(m, field) if m.has_card and m.speed != "none" else "–").rjust(len(head))
            for head, field in heads.items()
        )
        prices = sorted(set(m.power_points.values()))
        points = (
            price(m, style) if style else "-".join(map(str, sorted({*prices[:1], *prices[-1:]})))
        )
        row = f"{pad(technique_words(m), column)}{figures}{points!s:>8}  {m.automation}"
        lines.append([(pad(m.name, 28), "card"), (row, "")])
    return lines
