"""Damage that is still valid TOML, as when a line has been taken out of a session file."""

from collections.abc import Sequence

from sftui.rules.state import State
from sftui.session.timeline import Timeline
from sftui.store.entries import Entry


def sound_entries(entries: Sequence[Entry]) -> int:
    """How many of the first entries fit together."""
    state = State()
    for step in Timeline(entries).steps:
        try:
            for event in (*step.override, *step.events):
                event.apply(state)
        except LookupError:
            number = next(n for n, entry in enumerate(entries) if entry is step)
            return sound_entries(entries[:number])  # without a later undo, other steps stand
    return len(entries)
