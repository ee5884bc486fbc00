"""Names with two senses, which another language may tell apart.

An empty placeholder gives the second sense a phrase of its own, and leaves the English as it is.
"""

from sftui.words.message import Msg, msg, named

_RECORDS = {"Staff": msg("Staff{the_weapon}", the_weapon="")}
"""The Background has the plain phrase."""


def record_named(name: str) -> Msg:
    """`named`, for a weapon, or for a pack's record that may be one."""
    return _RECORDS.get(name) or named(name)
