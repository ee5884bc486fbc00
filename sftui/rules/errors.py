"""The errors that a user is meant to read."""


class InputError(Exception):
    """Something a person gave us is wrong. The message names the cause and the likely fix."""


class Unreadable(InputError):
    """A file cannot be read at all, so nothing in it could be checked."""


def refuse(reason: str) -> None:
    """Raise a rule's objection, if it has one."""
    if reason:
        raise InputError(f"{reason}.")
