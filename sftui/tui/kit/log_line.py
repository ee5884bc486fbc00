"""What a click on the log lands on."""

from msgspec import Struct


class LogLine(Struct, frozen=True):
    place: int
    """Of the line's event, among the timeline's."""
