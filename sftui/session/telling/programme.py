"""Which part of the evening the players' screen is on."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from sftui.rules.model import events as ev
from sftui.rules.views.table_view import TableView
from sftui.words.language import show
from sftui.words.message import Words, joined, msg

Part = Literal["title", "scene", "fight", "ending", "bracket", "awards"]
_CUES = {ev.BracketShown, ev.FightEnded, ev.NightClosed, ev.Recalled, ev.SceneBegan, ev.Shown}
"""The players learn of each of these, so the storyteller's events give the same part as theirs."""


class OnAir(Struct, frozen=True):
    part: Part
    cause: ev.Event | None = None
    """The last event that changed the screen."""
    since: int = 0
    """How many events there were once it had happened."""


def on_air(view: TableView, events: Sequence[ev.Event | None]) -> OnAir:
    if view.phase != "idle":
        return OnAir("fight")
    since = next((n for n in range(len(events), 0, -1) if type(events[n - 1]) in _CUES), 0)
    cause = events[since - 1] if since else None
    part: Part = "scene" if view.stage else "title"
    match cause:
        case ev.NightClosed():
            part = "awards"
        case ev.BracketShown():
            part = "bracket"
        case ev.FightEnded() if not view.is_left_behind:
            part = "ending"
    return OnAir(part, cause, since)


def on_air_words(view: TableView, events: Sequence[ev.Event]) -> Words:
    """For the storyteller, who may have their back to that screen."""
    now = on_air(view, events)
    match now.part:
        case "title":
            if isinstance(now.cause, ev.Recalled):
                return msg("the recap")
            return msg("the title card") if now.cause else msg("the title card (run `sftui watch`)")
        case "scene":
            return joined(
                " · ", (" ".join(show(each.text).split()) for each in reversed(view.stage))
            )
        case "fight":
            return msg("the fight")
        case "ending":
            return msg("the end of the last fight")
        case "bracket":
            return msg("the bracket")
        case "awards":
            return msg("the night's awards")
