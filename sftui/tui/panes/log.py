"""The log. Only the events in view are ever narrated, however long the session."""

from collections.abc import Sequence

from textual.geometry import Size

from sftui.rules.model.events import Event
from sftui.session.telling.narration import narrate
from sftui.session.telling.rolls import volley
from sftui.tui.kit.log_line import LogLine
from sftui.tui.panes.pane import Pane
from sftui.words.columns import width_of, wrap
from sftui.words.language import show
from sftui.words.message import msg
from sftui.words.styled import Line

_Told = dict[tuple[int, int], tuple[Event, list[Line]]]
"""Rows by an event's id and their width. The event is held, so that its id stays its own."""


class LogPane(Pane):
    scrolled = 0
    """How many lines back it is, which is never further than the first."""
    _places: Sequence[int] = ()
    """Of the event that each row in view tells."""
    _told: _Told = {}
    """Most of what is in view now will still be after the next answer."""

    def show(
        self, size: Size, events: Sequence[Event | None], end: int, back: int, edition: object
    ) -> None:
        if self.is_drawn_from(size, end, back, edition):
            return
        width, rows = size.width - 4, size.height - 2
        lines: list[Line] = []
        places: list[int] = []
        place = end
        kept: _Told = {}
        while end and len(lines) < rows + back:
            if line := volley(events[max(0, end - 4) : end]):
                lines[:0] = wrap(line, width)
                end -= 4
                place = end + 2  # the roll
            elif event := events[(end := end - 1)]:
                key = id(event), width
                kept[key] = self._told.get(key) or (event, _rows(event, width))
                lines[:0] = kept[key][1]
                place = end
            places[:0] = [place] * (len(lines) - len(places))
        self._told = kept
        self.scrolled = min(back, max(0, len(lines) - rows))
        shown = lines[: len(lines) - self.scrolled][-rows:]
        self._places = places[: len(lines) - self.scrolled][-rows:]
        foot = f"↓{self.scrolled}" if self.scrolled else ""
        title = [(show(msg("Log")), "heading")]
        self.paint_framed(size, title, [[(" ", ""), *x] for x in shown], foot=foot)

    def forget(self) -> None:
        super().forget()
        self._told = {}

    def thing_at(self, x: int, y: int) -> object:
        return LogLine(self._places[y]) if 0 <= y < len(self._places) else None


def _rows(event: Event, width: int) -> list[Line]:
    told = narrate(event, sums=width >= 100)
    return [part for line in told for part in wrap(_ruled(line, width), width)]


def _ruled(line: Line, width: int) -> Line:
    """A turn's heading runs across the pane."""
    room = width - width_of(line) - 1
    return [*line, (" " + "┄" * room, "faint")] if line[0][1] == "heading" and room > 0 else line
