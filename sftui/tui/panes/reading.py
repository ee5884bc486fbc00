"""A pane of text that has been fitted to it already."""

from collections.abc import Callable

from textual.geometry import Size

from sftui.tui.panes.pane import Pane, more
from sftui.words.styled import Line

MARGINS = 4


class ReadingPane(Pane):
    shows_keys = True
    _top = 0
    _thing_at: Callable[[int, int], object] | None = None

    def show(
        self,
        size: Size,
        title: Line,
        lines: list[Line],
        top: int = 0,
        thing_at: Callable[[int, int], object] | None = None,
    ) -> None:
        """`thing_at` is given the column and the line that are clicked. The title's is -1."""
        self._top, self._thing_at, rows = top, thing_at, size.height - 2
        body = [[(" ", ""), *line] for line in lines[top : top + rows]]
        self.paint_framed(size, title, body, foot=more(top, rows, len(lines)))

    def thing_at(self, x: int, y: int) -> object:
        return self._thing_at and self._thing_at(x - 1, y + self._top if y >= 0 else -1)
