"""What the players have been shown of the scene."""

from textual.geometry import Size

from sftui.rules.model.story import Exhibit
from sftui.tui.panes.pane import Pane
from sftui.words.columns import flow, width_of
from sftui.words.language import show
from sftui.words.message import msg
from sftui.words.styled import Line, styled

_MEASURE = 84
"""The longest line that is easy to read."""


class StagePane(Pane):
    def show(self, size: Size, exhibits: tuple[Exhibit, ...]) -> None:
        if self.is_drawn_from(size, exhibits):
            return
        rows, width = size.height - 2, _measure(size.width, size.height, exhibits)
        body: list[Line] = []
        for lines in reversed(_told(exhibits, width)):  # the oldest give way
            if body and len(lines) + 1 + len(body) > rows:
                break
            body = [*lines, [], *body] if body else lines
        if len(body) > rows:
            body = [*body[: rows - 1], [("…", "muted")]]
        margin = (" " * ((size.width - 2 - max(map(width_of, body), default=0)) // 2), "")
        above: list[Line] = [[]] * ((rows - len(body)) // 2)
        self.paint_framed(size, [], [*above, *([margin, *line] for line in body)])


def least_height(width: int, exhibits: tuple[Exhibit, ...]) -> int:
    """For the latest to be whole."""
    return 2 + sum(map(len, _told(exhibits, width - 4)[-1:]))


def _measure(width: int, height: int, exhibits: tuple[Exhibit, ...]) -> int:
    easy = min(width - 8, _MEASURE)
    return easy if least_height(easy + 4, exhibits) <= height else width - 4


def _told(exhibits: tuple[Exhibit, ...], width: int) -> list[list[Line]]:
    """The title stands over the pane, unless it is all that there is."""
    shown = [each for each in exhibits if each.what != "title"] or exhibits
    return [exhibit_lines(exhibit, width) for exhibit in shown]


def exhibit_lines(exhibit: Exhibit, width: int) -> list[Line]:
    text = show(exhibit.text)
    match exhibit.what:
        case "title":
            lines = [[(text.upper(), "title")]]
        case "person":
            lines = [styled(msg("You meet {name}.", name=text), "muted", name="title")]
        case "secret":
            said = msg("You learn: {text}", text=" ".join(text.split("\n")))
            lines = [styled(said, "accent", text="name")]
        case "aloud":
            lines = [[(paragraph, "name")] for paragraph in text.split("\n")]
    return [row for line in lines for row in flow(line, width)]
