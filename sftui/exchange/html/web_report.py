"""A fight report as one HTML file, which loads nothing and runs nothing."""

from itertools import groupby
from math import ceil

from msgspec import Struct

from sftui.exchange.html.pages import page
from sftui.exchange.text.fight_report import Report, cards_played, outcome
from sftui.session.telling.account import Chapter
from sftui.words.message import Words, joined, msg

_SIDES = 4
_TURN_LABELS = 12
_WORDS = {
    "report": msg("Fight report"),
    "fighter": msg("Fighter"),
    "dealt": msg("Dealt"),
    "taken": msg("Taken"),
    "best": msg("Best hit"),
    "cards": msg("Cards played"),
    "turn": msg("Turn"),
    "dizzied": msg("dizzied"),
    "out": msg("knocked out"),
}


class _Graph(Struct, frozen=True):
    """A fighter's Health through a fight."""

    paths: dict[str, str]
    """They stretch with the page."""
    marks: list[tuple[str, str, str, str]]
    """The class and sign of each, and its place in percentages, so that it keeps its shape."""
    story: Words
    end: Words


def report_html(report: Report) -> str:
    return page(
        "report.html",
        title=report.title,
        report=report,
        words=_WORDS,
        numbered=_numbered,
        outcome=outcome,
        cards_played=cards_played,
        sides_of=_sides,
        graph_of=_graph,
        axis_of=_axis,
    )


def _numbered(fight: Chapter) -> Words:
    return msg("Fight {number}", number=fight.number)


def _sides(fight: Chapter) -> dict[str, str]:
    """The class that colours each fighter."""
    return {
        showing.name: f"side{number % _SIDES}"
        for number, side in enumerate(fight.sides().values())
        for showing in side
    }


def _graph(fight: Chapter, name: str) -> _Graph:
    showing = fight.fighters[name]
    line = area = ""
    ends = [*showing.mentions[1:], fight.last + 1]
    is_joined = False
    for start, end, health in zip(showing.mentions, ends, showing.healths, strict=True):
        if health.level is not None:
            left, right, top = _across(fight, start), _across(fight, end), _down(health.level)
            line += f"V{top}H{right}" if is_joined else f"M{left} {top}H{right}"
            area += f"M{left} 100V{top}H{right}V100Z"
        is_joined = health.level is not None
    grid = "".join(f"M{across} 0V100" for _, across in _axis(fight))
    marks = [
        (kind, sign, _across(fight, mention), _down(showing.health_at(mention).level or 0))
        for kind, sign, mentions in (
            ("dizzy", "✶", showing.dizzies),
            ("out", "✕", showing.knockouts),
        )
        for mention in mentions
    ]
    return _Graph(
        paths={"grid": f"{grid}M0 100H100", "area": area, "line": line},
        marks=marks,
        story=joined(" → ", (shown for shown, _ in groupby(h.shown for h in showing.healths))),
        end=showing.health_at(fight.last).shown,
    )


def _axis(fight: Chapter) -> list[tuple[int, str]]:
    """The turns that are labelled, and how far across each is."""
    turns = [(turn, _across(fight, mention)) for turn, mention in enumerate(fight.turns, 1)]
    return turns[:: max(1, ceil(len(turns) / _TURN_LABELS))]


def _across(fight: Chapter, mention: int) -> str:
    return f"{100 * max(0, mention - fight.plotted.start) / len(fight.plotted):.4g}"


def _down(level: float) -> str:
    return f"{100 * (1 - level):.4g}"
