"""What an event says happened, apart from the words that it is told in."""

from functools import cache

from msgspec import structs

from sftui.rules.basics.sums import Sum
from sftui.rules.model.events.base import Event
from sftui.rules.model.events.rulings import Noted
from sftui.rules.model.events.story import SceneEntered, Shown
from sftui.rules.model.events.table import FightEnded
from sftui.rules.model.state import Result
from sftui.words.message import Words


def facts(event: Event) -> Event:
    """The event with its sentences and the labels of its terms blanked.

    It stays the same when a phrase is reworded. A field's annotation says which it is.
    """
    if isinstance(event, FightEnded):  # how it was won follows from the events before it
        return FightEnded(Result("ruling", event.result.winner))
    if isinstance(event, Noted | Shown | SceneEntered):  # what was said is all that happened
        return event
    sentences, sums = _worded_fields(type(event))
    blanks: dict[str, object] = dict.fromkeys(sentences, "")
    for name in sums:
        blanks[name] = tuple(structs.replace(term, label="") for term in getattr(event, name))
    return structs.replace(event, **blanks)


@cache
def _worded_fields(kind: type[Event]) -> tuple[list[str], list[str]]:
    fields = structs.fields(kind)
    return (
        [field.name for field in fields if field.type in (Words, tuple[Words, ...])],
        [field.name for field in fields if field.type == Sum],
    )
