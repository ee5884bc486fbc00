"""What msgspec finds wrong with an effect's record, in words for the writer of a pack."""

import re

from sftui.rules.basics.errors import InputError
from sftui.words.message import Words, keyword, msg, named

_EXPECTED = re.compile(r"Expected (`[^`]+`)(?: ([<>])= (\S+))?(?:, got (`[^`]+`))?")
_UNKNOWN_KEY = re.compile(r"Object contains unknown field (.+)", re.DOTALL)
_MISSING_KEY = re.compile(r"Object missing required field (.+)")
_NO_CHOICE = re.compile(r"Invalid enum value (.+)", re.DOTALL)
_OF_LENGTH = re.compile(r"Expected `array` of length (\d+)(?:, got (\d+))?")
_KINDS = {
    "`int`": keyword("a whole number"),
    "`str`": keyword("text"),
    "`bool`": keyword("true or false"),
    "`array`": keyword("a list"),
    "`object`": keyword("a table"),
    "`float`": keyword("a fraction"),
}


def mistake_in(use: str, what: Words) -> InputError:
    return InputError(msg('Effect "{use}": {mistake}.', use=use, mistake=what))


def in_plain_words(error: str) -> Words:
    """msgspec gives nothing but its own English, so that has to be read."""
    text, _, where = error.partition(" - at `$.")  # not prose
    what = _what_is_wrong(text)
    return msg("{key}: {mistake}", key=where.rstrip("`"), mistake=what) if where else what


def _what_is_wrong(text: str) -> Words:
    if found := _EXPECTED.fullmatch(text):
        return _expected(*found.groups())
    if found := _UNKNOWN_KEY.fullmatch(text):
        return msg("it has no key {key}", key=found[1])
    if found := _MISSING_KEY.fullmatch(text):
        return msg("it needs the key {key}", key=found[1])
    if found := _NO_CHOICE.fullmatch(text):
        return msg("it cannot be {value}", value=found[1])
    if (found := _OF_LENGTH.fullmatch(text)) and found[2]:
        return msg(
            "it must be a list of length {length}, not {given}", length=found[1], given=found[2]
        )
    if found:
        return msg("it must be a list of length {length}", length=found[1])
    return text


def _expected(wanted: str, sign: str | None, limit: str, given: str | None) -> Words:
    kind = _kind(wanted)
    if sign == ">":
        return msg("it must be {kind} of at least {limit}", kind=kind, limit=limit)
    if sign == "<":
        return msg("it must be {kind} of at most {limit}", kind=kind, limit=limit)
    if given:
        return msg("it must be {kind}, not {given}", kind=kind, given=_kind(given))
    return msg("it must be {kind}", kind=kind)


def _kind(name: str) -> Words:
    """TOML has no null, so that an optional key can only be of its other kind."""
    name = name.replace(" | null", "")  # not prose
    return named(_KINDS[name]) if name in _KINDS else name
