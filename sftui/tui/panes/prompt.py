"""The prompt line, its keys, and any message; and the panel that a dialog lays over the panes."""

from textual.geometry import Size

from sftui.tui.kit.controller import Controller, Hint, Panel, Prompt, shown_word
from sftui.tui.kit.render import Ink
from sftui.tui.kit.typed_text import CURSOR
from sftui.tui.panes.pane import Pane, lit, more, window
from sftui.words.columns import clip, width_of, wrap
from sftui.words.language import show
from sftui.words.message import msg
from sftui.words.styled import Line

BAR_HEIGHT = 3
_QUESTION_LINES = 3
_MESSAGE_LINES = 6
_SHARED = {"help": msg("help"), "palette": msg("all"), "home": msg("home")}
_QUIET_KEY = "key name"  # not prose
_LONGEST_PLACE = 28


def bar_lines(
    controller: Controller,
    width: int,
    ink: Ink,
    notice: list[Line] | None = None,
    stand_in: Prompt | None = None,
) -> list[Line]:
    """At least `BAR_HEIGHT` lines. A long message or prompt takes more, over the panes.

    A `stand_in` is drawn in place of the prompt and its message, and a `notice` in place of
    the standing one.
    """
    prompt = stand_in or controller.prompt
    question = ink.worded([(f" {shown_word(prompt.word)} ", "prompt"), (" ", ""), *prompt.text()])
    asking = _round_the_cursor(wrap(question, width))
    for hint in prompt.hints():
        spans = ink.worded(_hint(hint))
        if width_of(asking[-1] + spans) > width:
            if len(asking) >= 2 and asking[-1][0] == ("", "hints"):
                break
            asking.append([("", "hints")])
        asking[-1] = asking[-1] + spans
    asking = [[span for span in line if span[0]] for line in asking]
    asking += [[]] * (2 - len(asking))
    places = _places(controller)
    if placed := _ending_in(asking[-1], places, width):
        asking[-1], always = placed, _always(controller, width, ink)
    else:
        always = _always(controller, width - width_of(places[-1]), ink)
        always = _ending_in(always, places, width)
    told = [] if stand_in else _said(ink.worded(controller.message), width)
    asking = [*(notice or notice_lines(controller, width)), *asking]
    return [*told, *asking, always] if len(told) > 1 else [*asking, *(told or [always])]


def _always(controller: Controller, width: int, ink: Ink) -> Line:
    """As many of the screen's own keys as leave room for those that every screen has."""

    def spans(hint: Hint) -> Line:
        return ink.worded([(f"  {show(hint[0])}", _QUIET_KEY), (f" {show(hint[1])}", "muted")])

    prompt = controller.prompt
    if prompt.is_modal and CURSOR in prompt.text():  # every key is typed
        return []
    keys = {controller.key_for(a): label for a, label in _SHARED.items() if controller.works(a)}
    shared = [span for hint in keys.items() if hint[0] for span in spans(hint)]
    own: Line = []
    for hint in [] if prompt.is_modal else controller.everywhere():
        if hint[0] not in keys and width_of(own + spans(hint) + shared) <= width:
            own += spans(hint)
    return own + shared


def _places(controller: Controller) -> list[Line]:
    """Where you are: by way of the screens under this one, and then ever more briefly."""
    trail = controller.trail[:1] if controller.is_public else controller.trail
    names = [clip(show(each.place), _LONGEST_PLACE) for each in reversed(trail) if each.place]
    return [
        [
            ("  " + "".join(f"{name} ▸ " for name in names[first:-1]), "muted"),
            (names[-1], "heading"),
            (" ", ""),
        ]
        for first in range(len(names))
    ] or [[("", "")]]


def _ending_in(line: Line, endings: list[Line], width: int) -> Line:
    """With the first that fits at its right, or else nothing."""
    for ending in endings:
        if (gap := width - width_of(line + ending)) >= 0:
            return [*line, (" " * gap, ""), *ending]
    return []


def notice_lines(controller: Controller, width: int) -> list[Line]:
    """What stands above the prompt for as long as it is true. The panes make room for it."""
    return _said(controller.standing_notice, width)


def _round_the_cursor(lines: list[Line]) -> list[Line]:
    """What there is room for of a long prompt. With no cursor, that is its end."""
    cursor = next((row for row, line in enumerate(lines) if CURSOR in line), len(lines))
    top = window(len(lines), _QUESTION_LINES, None, cursor - _QUESTION_LINES // 2)
    return lines[top : top + _QUESTION_LINES]


def _said(line: Line, width: int) -> list[Line]:
    return wrap([(" ", ""), *line], width)[:_MESSAGE_LINES] if width_of(line) else []


def _hint(hint: Hint) -> Line:
    return [(f"  {show(hint[0])}", "key"), (f" {show(hint[1])} ", "")]


class PromptPane(Pane):
    shows_keys = True

    def show(self, size: Size, lines: list[Line]) -> None:
        self.paint(size, lines)


class PanelPane(Pane):
    shows_keys = True
    _top = 0
    _rows = 0

    @staticmethod
    def height(panel: Panel) -> int:
        return len(panel.lines) + 2 + (len(panel.footer) + 1 if panel.footer else 0)

    def show(self, size: Size, panel: Panel) -> None:
        width, rows = size.width - 2, size.height - 2
        footer = panel.footer[: max(rows - len(panel.lines) - 1, rows // 2)]
        rows -= len(footer) + 1 if footer else 0
        self._rows = rows
        # The line above the cursor stays in view: it may be a heading, which no key reaches.
        top = panel.top if panel.cursor is None else min(self._top, panel.cursor - 1)
        if panel.cursor is not None:
            top = max(top, panel.cursor + panel.runs_on - rows + 1)
        self._top = window(len(panel.lines), rows, panel.cursor, top)
        lines = [
            lit([("▸ ", "key"), *line], width) if number == panel.cursor else [("  ", ""), *line]
            for number, line in list(enumerate(panel.lines))[self._top : self._top + rows]
        ]
        if footer:
            lines += [[]] * (rows - len(lines))
            lines += [[("┄" * width, "faint")], *([("  ", ""), *line] for line in footer)]
        foot = more(self._top, rows, len(panel.lines))
        title = [(show(panel.title), "title")] if panel.title else []
        self.paint_framed(size, title, lines, foot=foot)

    def thing_at(self, x: int, y: int) -> object:
        return y + self._top if 0 <= y < self._rows else None
