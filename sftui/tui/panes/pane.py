"""What every pane does: keep its lines, and repaint only those that changed."""

from textual.events import Click, MouseScrollDown, MouseScrollUp
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from sftui.tui.kit.keycaps import key_at
from sftui.tui.kit.render import Ink
from sftui.words.columns import clip, fit, width_of
from sftui.words.language import show
from sftui.words.message import Words
from sftui.words.styled import Line


class Pane(Widget):
    ALLOW_SELECT = False
    virtual_size = Reactive(Size(0, 0), repaint=False)
    """A pane is put in its place, so a new size needs no second layout, as Textual's would ask."""
    shows_keys = False
    """Whether what it draws as a key is one that a click should press."""

    class Picked(Message):
        """A click on a card's name, a fighter's tag, a hex, a panel's line, or a key."""

        def __init__(self, what: object, key: str = "") -> None:
            super().__init__()
            self.what, self.key = what, key

    class Wheeled(Message):
        def __init__(self, pane: "Pane", up: bool) -> None:
            super().__init__()
            self.pane, self.up = pane, up

    def __init__(self, ink: Ink) -> None:
        super().__init__()
        self.ink = ink
        self.lines: list[Line] = []
        self._strips: dict[int, Strip] = {}
        self._drawn_from: object = None

    def is_drawn_from(self, *inputs: object) -> bool:
        """Whether the pane already shows these. If not, it is taken that it is about to."""
        same, self._drawn_from = inputs == self._drawn_from, inputs
        return same

    def paint(self, size: Size, lines: list[Line]) -> None:
        lines = (lines + [[]] * size.height)[: size.height]
        self._repaint(size, [fit(line, size.width) for line in lines])

    def _repaint(self, size: Size, lines: list[Line]) -> None:
        old, self.lines = self.lines, lines
        changed = [y for y, line in enumerate(lines) if y >= len(old) or line != old[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, run[0], size.width, len(run)) for run in _runs(changed)))

    def paint_framed(
        self, size: Size, title: Line, body: list[Line], corner: Words = "", foot: Words = ""
    ) -> None:
        """`corner` goes at the right of the top edge, and `foot` of the bottom one."""
        inner, rows = size.width - 2, size.height - 2
        side = ("│", "border")
        body = [self.ink.worded(line) for line in (body + [[]] * rows)[:rows]]
        sides = [[side, *fit(line, inner), side] for line in body]
        top, bottom = _edge("╭╮", title, show(corner), inner), _edge("╰╯", [], show(foot), inner)
        self._repaint(size, [fit(top, size.width), *sides, fit(bottom, size.width)])

    def forget(self) -> None:
        """After a change of ink, every line is drawn afresh."""
        self.lines, self._drawn_from = [], None

    def render_lines(self, crop: Region) -> list[Strip]:
        """A pane has no CSS to lay over its lines, and Textual's pass for that is slow."""
        if self.get_line_filters():
            return super().render_lines(crop)
        blank = self.ink.style("")
        span = crop.column_span
        return [
            strip if span == (0, strip.cell_length) else strip.crop_extend(*span, blank)
            for strip in map(self.render_line, crop.line_range)
        ]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            if y >= len(self.lines):
                return Strip.blank(self.size.width, self.ink.style(""))
            self._strips[y] = self.ink.strip(self.lines[y])
        return self._strips[y]

    def thing_at(self, x: int, y: int) -> object:
        """What a click inside the frame lands on."""
        return None

    def key_at(self, x: int, y: int) -> str:
        return key_at(self.lines[y], x) if self.shows_keys and y < len(self.lines) else ""

    def on_click(self, event: Click) -> None:
        what, key = self.thing_at(event.x - 1, event.y - 1), self.key_at(event.x, event.y)
        if what is not None or key:
            self.post_message(self.Picked(what, key))

    def on_mouse_scroll_up(self, event: MouseScrollUp) -> None:
        self.post_message(self.Wheeled(self, up=True))

    def on_mouse_scroll_down(self, event: MouseScrollDown) -> None:
        self.post_message(self.Wheeled(self, up=False))


def window(length: int, rows: int, cursor: int | None, top: int = 0) -> int:
    """The first line to show. It moves from `top` only to keep the cursor in view."""
    if cursor is not None:
        top = min(max(top, cursor - rows + 1), cursor)
    return max(0, min(top, length - rows))


def more(top: int, rows: int, length: int) -> str:
    """What is out of sight above and below."""
    below = length - top - rows
    return " ".join(f"{arrow}{lines}" for arrow, lines in (("↑", top), ("↓", below)) if lines > 0)


def lit(line: Line, width: int) -> Line:
    """A line under the cursor."""
    return [(text, under_cursor(role)) for text, role in fit(line, width)]


def under_cursor(role: str) -> str:
    return f"cursor {role}"  # not prose


def _runs(rows: list[int]) -> list[list[int]]:
    """Rows that follow one another. Textual spends more on a region than on the rows in it."""
    runs: list[list[int]] = []
    for row in rows:
        if runs and runs[-1][-1] == row - 1:
            runs[-1].append(row)
        else:
            runs.append([row])
    return runs


def _edge(corners: str, title: Line, right: str, inner: int) -> Line:
    right = f" {clip(right, inner - (8 if title else 2))} " if right else ""
    room = inner - width_of([(right, "")]) - 2
    left = [(" ", ""), *fit(title, min(width_of(title), room)), (" ", "")] if title else []
    rule = "─" * (inner - width_of([*left, (right, "")]))
    return [
        (corners[0], "border"),
        *left,
        (rule, "border"),
        (right, "muted"),
        (corners[1], "border"),
    ]
