"""The Speed ladder: slowest at the top, since the slowest acts first."""

from collections import Counter
from itertools import groupby
from math import ceil

from textual.geometry import Size

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.model.state import Lasting
from sftui.rules.views.table_view import FighterView, TableView
from sftui.session.telling.phrases import effect_changes
from sftui.tui.panes import gauges
from sftui.tui.panes.pane import Pane, lit, more, window
from sftui.words.columns import clip, fit, pad, width_of
from sftui.words.language import show
from sftui.words.message import Words, msg, named
from sftui.words.styled import Line

_PROGRESS = {"done": "✓", "lost": "✗", "acting": "▷"}
SIGNS = {"dizzy": "*", "down": "↓", "held": "«", "holding": "»"}
"""Conditions where there is no room for their names."""
_STATUSES = {
    "out": msg("out"),
    "fled": msg("fled"),
    "surrendered": msg("surrendered"),
    "aside": msg("aside"),
}
_MEMBER = 11
"""The cells that one member takes on a group's line."""


def rungs(view: TableView) -> list[list[FighterView]]:
    """A group shares a rung. A member whose Speed differs has one of their own."""
    fighters = (view.fighters[name] for name in view.on_show)

    def rung(fighter: FighterView) -> tuple[str, int | None]:
        # Before the Speeds are announced there is no order for a member to fall out of.
        return fighter.group or fighter.name, None if view.phase == "cards" else fighter.speed

    return [list(same) for _, same in groupby(fighters, key=rung)]


def folded_height(view: TableView, width: int) -> int:
    """The pane's height with every group folded onto one rung."""
    groups = Counter(view.fighters[name].group or name for name in view.on_show)
    members = sum(ceil(size / _across(width - 2)) for size in groups.values() if size > 1)
    return 2 + len(groups) + members


def _across(width: int) -> int:
    return max(1, (width - 4) // _MEMBER)


class LadderPane(Pane):
    _tags: list[list[str]] = []
    _top = 0

    def show(self, size: Size, view: TableView, deciding: str | None) -> None:
        if self.is_drawn_from(size, view, deciding):
            return
        width, rows = size.width - 2, size.height - 2
        spread = len(view.on_show) <= rows
        lines: list[Line] = []
        self._tags, cursor = [], None
        for rung in rungs(view):
            if spread or len(rung) == 1:
                parts = [([f], _row(view, f, width, first=f is rung[0])) for f in rung]
            else:
                parts = _folded(view, rung, width)
            for fighters, line in parts:
                if any(fighter.name == deciding for fighter in fighters):
                    cursor, line = len(lines), lit(line, width)
                self._tags.append([fighter.tag for fighter in fighters])
                lines.append(line)
        self._top = window(len(lines), rows, cursor, self._top)
        title = msg("Ladder") if view.ladder else msg("At the table")
        corner: Words = ""
        if view.phase == "cards":
            corner = msg("choosing")
        elif view.turn:
            corner = msg("slowest first")
        foot = more(self._top, rows, len(lines))
        self.paint_framed(size, [(show(title), "heading")], lines[self._top :], corner, foot)

    def thing_at(self, x: int, y: int) -> object:
        tags = self._tags[y + self._top] if 0 <= y < len(self._tags) - self._top else []
        return tags[max(0, min((x - 4) // _MEMBER, len(tags) - 1))] if tags else None


def _row(view: TableView, f: FighterView, width: int, *, first: bool) -> Line:
    names = max(width_of([(view.fighters[name].name, "")]) for name in view.on_show)
    room = min(names, max(9, width // 5))
    number = f.name.removeprefix(f.group) if f.group else ""  # it tells the members apart
    name = pad(clip(f.name.removesuffix(number), room - len(number)) + number, room)
    line = [
        *_speed(view, f, first),
        gauges.tag(view, f),
        (f" {name} ", "name" if f.status in ("fighting", "aside") else "muted"),
    ]
    line += _health(view, f, 10 if width >= 64 else 5 if width >= 44 else 3)
    return [*line, (" ", ""), *_doing(view, f, width - width_of(line) - 1)]


def _speed(view: TableView, f: FighterView, first: bool) -> Line:
    mark = "▶" if f.name == view.actor else _PROGRESS.get(f.progress, " ")
    speed = "·" if f.speed is None else str(f.speed) if first or view.phase == "cards" else ""
    return [
        (mark, "key" if f.name == view.actor else "muted"),
        (f"{speed:>2}", "name"),
        ("│", "border"),
    ]


def _health(view: TableView, f: FighterView, width: int) -> Line:
    if f.vigour is None:
        return [(pad(show(named(f.word)), width + 3), "health")]
    left = f" {gauges.left(view, f):>2}"
    return [*gauges.bar(f.vigour, max(1, width + 3 - len(left))), (left, "")]


def _doing(view: TableView, f: FighterView, width: int) -> Line:
    """Conditions come first, since they are what a table forgets."""
    turns = {x.condition: _turns_left(x, view.turn) for x in f.lasting}
    words = [show(named(condition)) + turns.get(condition, "") for condition in f.conditions]
    if f.hidden:
        words.append(show(msg("hidden")))
    line: Line = [(f"{word} ", "warning") for word in words]
    others = [x for x in f.lasting if not x.condition and x.starts <= view.turn]
    if view.phase == "cards":  # later the card needs the room, and its Speed has them counted
        line += [
            (f"{show(effect_changes(x))}{_turns_left(x, view.turn)} ", "accent") for x in others
        ]
    if f.card:
        line.append(
            (show(key_words(f.card)), "card" if f.progress in ("waiting", "acting") else "muted")
        )
    elif f.progress == "waiting":
        line.append((show(msg("on paper") if f.on_paper else msg("face down")), "faint"))
    if f.target and width_of(line) + 4 <= width:
        whole = width_of([*line, (f" → {f.target}", "")]) <= width
        line += [
            (" → ", "muted"),
            (f.target, "") if whole else gauges.tag(view, view.fighters[f.target]),
        ]
    if f.buying:
        line.append((" +1", "good"))
    if f.posture:
        line.append((f" {show(named(f.posture))}", "muted"))
    return line


def _turns_left(lasting: Lasting, turn: int) -> str:
    """After this one."""
    return (
        f" ({lasting.until - turn})" if lasting.until is not None and lasting.until > turn else ""
    )


def _folded(
    view: TableView, rung: list[FighterView], width: int
) -> list[tuple[list[FighterView], Line]]:
    """A line for the group, then its members side by side: tag, number and Health."""
    lead = max(
        rung, key=lambda f: (f.name == view.actor, f.progress == "waiting", f.progress == "done")
    )
    head = [
        *_speed(view, lead, True),
        (f"{lead.group} ×{len(rung)} ", "name"),
        (show(key_words(lead.card or "")), "card"),
    ]
    parts: list[tuple[list[FighterView], Line]] = [([], head)]
    across = _across(width)
    for start in range(0, len(rung), across):
        members = rung[start : start + across]
        cells = [span for f in members for span in fit(_member(view, f), _MEMBER)]
        parts.append((members, [("    ", ""), *cells]))
    return parts


def _member(view: TableView, f: FighterView) -> Line:
    number = f.name.removeprefix(f.group).strip()
    health = gauges.left(view, f)
    line = [gauges.tag(view, f), (f" #{number} ", "muted")]
    if f.status != "fighting":
        return [*line, (show(_STATUSES[f.status])[:4], "muted")]
    if health:
        line.append((f"♥{health}", "health"))
    elif f.vigour is None:
        line.append((show(named(f.word))[:4], "health"))
    else:
        line += gauges.bar(f.vigour, 3)
    signs = "".join(SIGNS.get(condition, "!") for condition in f.conditions[:2])
    return [*line, (signs, "warning")]
