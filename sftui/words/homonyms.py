"""Text that is looked up in one sense only.

An empty placeholder gives a sense a phrase of its own, and leaves the English as it is. So a
language can tell a name's two senses apart, and a tournament that the table has called "Rematch"
is not taken for the program's word.
"""

from sftui.words.message import Msg, Words, msg, named

_RECORDS = {"Staff": msg("Staff{the_weapon}", the_weapon="")}
"""The Background has the plain phrase."""
_QUALITIES = {
    "Blind": msg("Blind{the_flaw}", the_flaw=""),
    "Short": msg("Short{the_flaw}", the_flaw=""),
    "Flight": msg("Flight{the_ability}", the_ability=""),
    "Regeneration": msg("Regeneration{the_ability}", the_ability=""),
}
"""The maneuvers have the plain phrases."""


def record_named(name: str) -> Msg:
    """`named`, for a weapon, or for a pack's record that may be one."""
    return _RECORDS.get(name) or named(name)


def quality_named(name: str) -> Msg:
    """`named`, for a merit, a flaw or a natural ability."""
    return _QUALITIES.get(name) or named(name)


def fixture_text(text: str) -> Words:
    """A tournament's name, place, host or prize. Only a bundled fixture's is translated."""
    return _in_the_sense(text, "of_a_fixture")


def arena_text(text: str) -> Words:
    """The name of an arena or an obstacle. Only a bundled arena's is translated."""
    return _in_the_sense(text, "of_an_arena")


def concept_text(text: str) -> Words:
    """Only a bundled fighter's is translated."""
    return _in_the_sense(text, "of_a_fighter")


def _in_the_sense(text: str, sense: str) -> Words:
    return text and Msg(f"{text}{{{sense}}}", {sense: ""})
