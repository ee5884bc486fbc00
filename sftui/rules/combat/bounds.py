"""An end to every run of the rules, whatever they ask and whoever answers."""

from typing import TypeVar

from sftui.rules.basics.errors import InputError
from sftui.rules.model.questions import Steps
from sftui.words.message import msg

T = TypeVar("T")
MOST_STEPS = 50_000
"""Events and questions. A turn of the largest fight has a few thousand."""


class Endless(InputError):
    """The rules, or the answers that they are given, go round in a circle."""


def bounded(steps: Steps[T]) -> Steps[T]:
    """The same steps, stopped with `Endless` once there have been too many."""
    answer = None
    for _ in range(MOST_STEPS):
        try:
            step = steps.send(answer)
        except StopIteration as end:
            result: T = end.value
            return result
        answer = yield step
    raise Endless(msg("That would go on for ever. Answer another way, or make a ruling."))
