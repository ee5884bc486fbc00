"""A character's prelude, as lines of text."""

from sftui.rules.model.prelude import answers_of
from sftui.rules.model.sheet import Sheet
from sftui.words.columns import wrapped
from sftui.words.language import show
from sftui.words.message import msg
from sftui.words.styled import Line, styled


def prelude_lines(sheet: Sheet) -> list[Line]:
    """Each answer after its topic, with no heading, and not wrapped."""
    lines: list[Line] = []
    for topic, answer in answers_of(sheet):
        first, *rest = answer.split("\n")
        lines.append([(f"{show(topic.label)} ", "muted"), (first, "")])
        lines += [[(f"  {more}", "")] for more in rest]
    return lines


def prelude_section(sheet: Sheet, width: int) -> list[Line]:
    """To follow a sheet. It is no part of `sheet_lines`, which the players' view may draw."""
    lines = wrapped(prelude_lines(sheet), width)
    return [[], styled(msg("Prelude"), "heading"), *lines] if lines else []
