"""One ruling for several fighters."""

from collections.abc import Callable, Sequence

from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.rulings.procedures import Happenings, ruling
from sftui.words.message import Words

Order = Callable[[Fight, str], Sequence[ev.Event]]
"""A ruling on one fighter."""


@ruling
def for_each(fight: Fight, names: Sequence[str], order: Order, told: Words) -> Happenings:
    """The log tells of the ruling once, as `told`, and then of what it does to each."""
    yield ev.Ruled(told)
    for name in names:
        yield from (event for event in order(fight, name) if not isinstance(event, ev.Ruled))
