"""A fight report as one HTML file, which loads nothing and runs nothing."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil
from pathlib import Path

from sftui.exchange.html.paper import Html, tag
from sftui.exchange.text.fight_report import Part, Passage, Report, cards_played, outcome
from sftui.session.telling.account import Chapter, Showing, Totals
from sftui.words.styled import Line

_HEAD = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""
_SIDES = 4
_TURN_LABELS = 12


def report_html(report: Report) -> str:
    style = Path(__file__).with_suffix(".css").read_text("utf-8")
    body = [_header(report), *(_part(part, len(report.fights)) for part in report.parts)]
    head = [_HEAD + tag("title", report.title), f"<style>\n{style}</style>\n</head>\n<body>"]
    return "\n".join([*head, *body, "</body>\n</html>\n"])


def _element(name: str, attributes: str, *children: str) -> Html:
    """`attributes` holds only numbers and this module's own words."""
    return Html(tag(name, *children).replace(">", f" {attributes}>", 1))


def _header(report: Report) -> Html:
    parts = [tag("p.kicker", "Fight report"), tag("h1", report.title)]
    if report.totals:
        links = (
            tag("li", _element("a", f'href="#fight-{f.number}"', f.title), f" · {outcome(f)}")
            for f in report.fights
        )
        parts += [tag("nav.panel", tag("ol", *links)), _totals(report.totals, {})]
    return tag("header", *parts)


def _part(part: Part, fights: int) -> Html:
    fight = part.fight
    if fight is None:
        return tag("section.between", *(_passage(passage, 0) for passage in part.passages))
    heading = [tag("p.kicker", f"Fight {fight.number}"), tag("h2", fight.title)] * (fights > 1)
    where = tag("span.muted", f" · {fight.arena}" * bool(fight.arena))
    sides = {
        showing.name: f"side{number % _SIDES}"
        for number, side in enumerate(fight.sides().values())
        for showing in side
    }
    return _element(
        "section" if heading else "section.only",
        f'id="fight-{fight.number}"',
        *heading,
        tag("p.outcome", outcome(fight), where),
        *([_plot(fight, sides), _totals(fight.totals(), sides)] if sides else []),
        *(_passage(passage, fight.number) for passage in part.passages),
    )


def _passage(passage: Passage, fight: int) -> Html:
    health = [tag("p.health", passage.health)] * bool(passage.health)
    lines = tag("div", *map(_line, passage.lines), *health)
    if not passage.turn:
        return tag("div.passage", lines)
    anchor = f'id="turn-{fight}-{passage.turn}"'
    return _element("div.passage", anchor, tag("h3", f"Turn {passage.turn}"), lines)


def _line(line: Line) -> Html:
    spans = (tag(f"span.{role}", text) if role else text for text, role in line)
    return Html(tag("p.so" if line[0][0].startswith(" ") else "p", *spans) + "\n")


def _totals(totals: dict[str, Totals], sides: dict[str, str]) -> Html:
    heads = (tag("th.number", word) for word in ("Dealt", "Taken", "Best hit"))
    rows = (
        tag(
            "tr",
            tag(f"th.{sides[name]}" if name in sides else "th", name),
            *(tag("td.number", str(figure)) for figure in (each.dealt, each.taken, each.best)),
            tag("td", cards_played(each).replace(" ×", "\N{NO-BREAK SPACE}×")),
        )
        for name, each in totals.items()
    )
    head = tag("tr", tag("th", "Fighter"), *heads, tag("th", "Cards played"))
    return tag("div.panel", tag("table", tag("thead", head), tag("tbody", *rows)))


def _plot(fight: Chapter, sides: dict[str, str]) -> Html:
    """A row for each fighter, which stays readable in a crowd where crossing lines do not."""
    cells = []
    for name, side in sides.items():
        showing = fight.fighters[name]
        graph = _element(f"svg.{side}", 'role="img"', *_graph(fight, showing))
        cells += [tag(f"b.{side}", name), graph, tag("span", showing.health_at(fight.last).shown)]
    labels = (
        _element(
            "a",
            f'href="#turn-{fight.number}-{turn}"',
            _element("text", f'x="{_across(fight, beat)}%" y="70%"', str(turn)),
        )
        for turn, beat in _labelled_turns(fight)
    )
    cells += [tag("span.kicker", "Turn"), tag("svg.axis", *labels)]
    key = tag("span.title", "✶"), " dizzied · ", tag("span.danger", "✕"), " knocked out"
    grid = tag("div.plot.few" if len(sides) <= 3 else "div.plot", *cells)
    return tag("figure.panel", tag("h3", fight.track), grid, tag("figcaption.key", *key))


def _graph(fight: Chapter, showing: Showing) -> Iterator[Html]:
    """The paths stretch with the page. The marks are placed in percentages, and keep shape."""
    line = area = ""
    ends = [*showing.beats[1:], fight.last + 1]
    is_joined = False
    for start, end, health in zip(showing.beats, ends, showing.healths, strict=True):
        if health.level is not None:
            left, right, top = _across(fight, start), _across(fight, end), _down(health.level)
            line += f"V{top}H{right}" if is_joined else f"M{left} {top}H{right}"
            area += f"M{left} 100V{top}H{right}V100Z"
        is_joined = health.level is not None
    grid = "".join(f"M{_across(fight, beat)} 0V100" for _, beat in _labelled_turns(fight))
    paths = {"grid": f"{grid}M0 100H100", "area": area, "line": line}
    told = " → ".join(shown for shown, _ in groupby(h.shown for h in showing.healths) if shown)
    yield tag("title", f"{showing.name}: {told}")
    yield _element(
        "svg",
        'viewBox="0 0 100 100" preserveAspectRatio="none"',
        *(_element(f"path.{kind}", f'd="{path}"') for kind, path in paths.items()),
    )
    for kind, mark, beats in (("dizzy", "✶", showing.dizzies), ("out", "✕", showing.knockouts)):
        for beat in beats:
            height = _down(showing.health_at(beat).level or 0)
            yield _element(f"text.mark.{kind}", f'x="{_across(fight, beat)}%" y="{height}%"', mark)


def _labelled_turns(fight: Chapter) -> list[tuple[int, int]]:
    return list(enumerate(fight.turns, 1))[:: max(1, ceil(len(fight.turns) / _TURN_LABELS))]


def _across(fight: Chapter, beat: int) -> str:
    return f"{100 * max(0, beat - fight.plotted.start) / len(fight.plotted):.4g}"


def _down(level: float) -> str:
    return f"{100 * (1 - level):.4g}"
