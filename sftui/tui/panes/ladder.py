"""The Speed ladder: slowest at the top, since the slowest acts first."""

from collections import Counter
from itertools import groupby
from math import ceil

from msgspec import Struct
from textual.geometry import Size

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.model.state import Lasting
from sftui.rules.views.table_view import FighterView, TableView
from sftui.session.telling.phrases import effect_changes
from sftui.tui.panes import gauges
from sftui.tui.panes.pane import Pane, lit, more, window
from sftui.words.columns import cell_len, clip, dots, fit, pad, width_of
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
_FRAMING = 11
"""The cells of a row that are not its name, bar or card: the Speed, the tag and the Health left."""
_LEAST_DOING = 10
_LONGEST_BAR = 60
_WIDE = 70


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


class _Columns(Struct, frozen=True):
    """How a fighter's rows are laid out."""

    width: int
    rows: int
    name: int
    bar: int

    @property
    def is_wide(self) -> bool:
        """Whether the card has room beside a long bar."""
        return self.width >= _WIDE


def _columns(view: TableView, width: int, height: int) -> _Columns:
    """A name comes before a long bar. With rows to spare, each fighter takes two or three."""
    count = len(view.on_show)
    rows = 3 if 3 * count - 1 <= height else 2 if 2 * count <= height else 1
    beside = 0 if rows > 1 and width < _WIDE else _LEAST_DOING
    name = min(_longest_name(view), max(9, width - _FRAMING - 3 - beside))
    if rows > 1 and beside:  # each style goes under its fighter's name
        styles = (cell_len(_style(view.fighters[each])) for each in view.on_show)
        name = max(name, min(max(styles, default=0), width // 4))
    spare = width - _FRAMING - name - beside
    bar = spare * 2 // 5 if beside else spare
    return _Columns(width, rows, name, max(3, min(_LONGEST_BAR, bar)))


def _style(f: FighterView) -> str:
    return show(named(f.sheet.style)) if f.sheet and f.sheet.style else ""


def _longest_name(view: TableView) -> int:
    return max((cell_len(view.fighters[name].name) for name in view.on_show), default=0)


class LadderPane(Pane):
    _tags: list[list[str]] = []
    _top = 0

    def show(self, size: Size, view: TableView, deciding: str | None) -> None:
        if self.is_drawn_from(size, view, deciding):
            return
        width, rows = size.width - 2, size.height - 2
        spread, columns = len(view.on_show) <= rows, _columns(view, width, rows)
        lines: list[Line] = []
        self._tags, cursor = [], None
        for rung in rungs(view):
            if spread or len(rung) == 1:
                parts = [part for f in rung for part in _rows(view, f, columns, first=f is rung[0])]
            else:
                parts = _folded(view, rung, width)
            for fighters, line in parts:
                if any(fighter.name == deciding for fighter in fighters):
                    cursor, line = len(lines), lit(line, width)
                self._tags.append([fighter.tag for fighter in fighters])
                lines.append(line)
        if columns.rows == 3:  # nothing follows the last fighter
            del lines[-1:], self._tags[-1:]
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


def _rows(
    view: TableView, f: FighterView, columns: _Columns, *, first: bool
) -> list[tuple[list[FighterView], Line]]:
    number = _number(f)  # it tells the members apart, so it is never cut
    name = clip(f.name.removesuffix(number), columns.name - len(number)) + number
    line = [
        *_speed(view, f, first),
        gauges.tag(f),
        (f" {pad(name, columns.name)} ", "name" if f.status in ("fighting", "aside") else "muted"),
        *_health(view, f, columns),
        ("  " if columns.is_wide else " ", ""),
    ]
    beside = [*line, *_doing(view, f, columns.width - width_of(line))]
    if columns.rows == 1:
        return [([f], beside)]
    rail: Line = [("   │ ", "border"), (" " * cell_len(f.tag), "")]
    if columns.is_wide:
        both = beside, [*rail, (f"{pad(_style(f), columns.name)} ", "muted"), *_pools(view, f)]
    else:
        both = line, [*rail, *_doing(view, f, columns.width - width_of(rail))]
    return [([f], both[0]), ([f], both[1]), ([], rail)][: columns.rows]


def _number(f: FighterView) -> str:
    """Of a member of a group who has not been given a name, with the space before it."""
    number = f.name.removeprefix(f.group) if f.group else ""
    return number if number.strip().isdigit() else ""


def _pools(view: TableView, f: FighterView) -> Line:
    is_in = f.status in ("fighting", "aside")
    pools = gauges.pools_left(view, f) | gauges.wounds(view, f) if is_in else {}
    return [
        span
        for label, (now, full) in pools.items()
        for span in ((f"{label} ", "muted"), *dots(now, full), ("  ", ""))
    ]


def _speed(view: TableView, f: FighterView, first: bool) -> Line:
    mark = "▶" if f.name == view.actor else _PROGRESS.get(f.progress, " ")
    speed = "·" if f.speed is None else str(f.speed) if first or view.phase == "cards" else ""
    return [
        (mark, "key" if f.name == view.actor else "muted"),
        (f"{speed:>2}", "name"),
        ("│", "border"),
    ]


def _health(view: TableView, f: FighterView, columns: _Columns) -> Line:
    width = columns.bar + 3
    if f.vigour is None:
        return [(pad(show(named(f.word)), width), "health")]
    left, signs = f" {gauges.left(view, f):>2}", "▆▁" if columns.rows > 1 else "━┈"
    return [*gauges.bar(f.vigour, max(1, width - len(left)), *signs), (left, "")]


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
            (f.target, "") if whole else gauges.tag(view.fighters[f.target]),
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
    """A line for the group, then its members side by side: tag and Health."""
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
    number, health = _number(f).strip(), gauges.left(view, f)
    label = "" if number == f.tag else f" #{number}" if number else f" {clip(f.name, 5)}"
    line = [gauges.tag(f), (f"{label} ", "muted")]
    room = _MEMBER - 1 - width_of(line)
    if f.status != "fighting":
        return [*line, (clip(show(_STATUSES[f.status]), room), "muted")]
    if health:
        line.append((f"♥{health}", "health"))
    elif f.vigour is None:
        line.append((clip(show(named(f.word)), room), "health"))
    else:
        line += gauges.bar(f.vigour, 3)
    signs = "".join(SIGNS.get(condition, "!") for condition in f.conditions[:2])
    return [*line, (signs, "warning")]
