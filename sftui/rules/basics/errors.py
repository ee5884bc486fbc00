"""The errors that a user is meant to read."""

from sftui.words.message import Words, msg


class InputError(Exception):
    """Something a person gave us is wrong. The message names the cause and the likely fix."""

    def __init__(self, words: Words) -> None:
        super().__init__(str(words))
        self.words = words


class Unreadable(InputError):
    """A file cannot be read at all, so nothing in it could be checked."""


def refuse(reason: Words) -> None:
    """Raise a rule's objection, if it has one."""
    if reason:
        raise InputError(msg("{reason}.", reason=reason))


def need_within(number: int, low: int, high: int) -> None:
    if not low <= number <= high:
        raise InputError(msg("That must be from {low} to {high}.", low=low, high=high))
