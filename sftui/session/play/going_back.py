"""How far back undo and a correction may go."""

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import FightEnded, FightSettled, Ruled
from sftui.session.play.timeline import Timeline, is_a_note
from sftui.store.sessions.entries import Entry
from sftui.words.message import msg


def need_unwritten(timeline: Timeline, steps: int) -> None:
    """All but the first `steps` are about to be taken back."""
    if timeline.is_written_after(steps):
        raise InputError(
            msg("That has been written to the sheets. Overrule it, or edit the sheet.")
        )
    for number, step in enumerate(timeline.steps[steps:], steps):
        if _is_a_bare_result(step) and timeline.state_at(number).terms.game:
            raise InputError(msg("That bout is in its bracket, from sftui 0.1.0. Clear it there."))


def need_nothing_after_the_results(timeline: Timeline, steps: int) -> None:
    """A correction takes the results back, and would take whatever rests on them too."""
    later = [step for step in timeline.steps[steps:] if not is_a_note(step)]
    if any(map(settles, later[:-1])):
        raise InputError(msg("Play has gone on since that fight's results. Undo that first."))
    if timeline.state_at(len(timeline.steps)).phase != "idle":
        return
    for step in reversed(later):
        if any(isinstance(event, FightEnded) for event in (*step.override, *step.events)):
            return
        if not (settles(step) or all(isinstance(each, Ruled) for each in step.override)):
            raise InputError(msg("Play has gone on since that fight ended. Undo that first."))


def settles(step: Entry) -> bool:
    return any(isinstance(event, FightSettled) for event in step.override)


def _is_a_bare_result(step: Entry) -> bool:
    """Format 1 wrote a bout to its bracket, and kept no game that undo could take out again."""
    return not step.sitting and FightSettled() in step.override
