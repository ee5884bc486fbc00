"""Undo and redo, which say what step it was."""

from collections.abc import Sequence
from contextlib import suppress

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.events import DaysPassed, Figured, PersonKept, Ruled
from sftui.rules.model.questions import Question
from sftui.store.sessions.entries import Entry
from sftui.tui.table.table import Table
from sftui.words.columns import clip
from sftui.words.language import show
from sftui.words.message import Words, msg, sentences

_LONGEST = 80
"""Of a step's words, since a note or a recap can run to a paragraph."""


def undo(table: Table) -> None:
    if table.session.reopened:
        table.leave_as_it_was()
        return
    timeline = table.timeline
    correction = timeline.last_correction()
    first = correction.start if correction else timeline.last_by_person()
    steps = timeline.steps[first:]
    if not table.session.undo():
        raise InputError(msg("There is nothing to undo."))
    table.look_again()
    if correction:
        said: list[Words] = [msg("Undone: {step}.", step=_ruling_of(steps))]
    else:
        said = [msg("Undone: {step}.", step=_told(steps, table.session.question))]
        kept = (e for step in steps for e in step.override if isinstance(e, PersonKept))
        said += [msg("{name}'s file stays in the chronicle.", name=each.name) for each in kept]
        figured = (e for step in steps for e in step.override if isinstance(e, Figured))
        said += [
            msg("The pack keeps it: pick {card} to take it up or change it.", card=each.typed)
            for each in figured
            if table.roster.packs.library(table.fight.ruleset.name).maneuver(each.typed)
        ]
        said += _still_entered(table, steps)
    said.append(msg("{key} redoes it.", key=table.keymap["redo"]))
    if timeline.notes_undone():
        said.append(msg("The notes taken since come back with the next step."))
    table.say(sentences(*said), "muted")


def _still_entered(table: Table, steps: Sequence[Entry]) -> list[Words]:
    """Going to a fixture makes its file, which may have been edited since, and so is left."""
    if days := sum(e.days for step in steps for e in step.override if isinstance(e, DaysPassed)):
        from sftui.chronicle.days import entered_ahead  # a fight starts sooner without it

        with suppress(InputError):  # the calendar names its own mistake
            return [
                msg("The tournament stays entered until you delete {file}.", file=path.name)
                for path in entered_ahead(table.ledger, table.roster, days)
            ]
    return []


def redo(table: Table) -> None:
    if table.session.reopened:
        table.leave_as_it_was()
        return
    steps, question = table.timeline.undone[::-1], table.session.question
    if not table.session.redo():
        raise InputError(msg("There is nothing to redo."))
    table.look_again()
    step = _ruling_of(steps[0].instead) if steps[0].instead else _told(steps, question)
    table.say(msg("Redone: {step}.", step=step), "muted")


def _ruling_of(correction: Sequence[Entry]) -> str:
    rulings = (event.text for event in correction[0].override if isinstance(event, Ruled))
    return _brief(next(rulings, ""))


def _told(steps: Sequence[Entry], question: Question | None) -> str:
    from sftui.session.telling.steps import step_words  # a fight starts sooner without it

    return _brief(step_words(steps[0], question, _who_played(steps)))


def _who_played(steps: Sequence[Entry]) -> list[str]:
    """Those who laid the first step's card with one key, as a group does."""
    first, names = steps[0].answer, list[str]()
    for step in steps:
        card = step.answer
        if not (isinstance(card, PlayCard) and isinstance(first, PlayCard)):
            break
        if names and not (step.automatic and (card.card, card.speed) == (first.card, first.speed)):
            break
        names.append(card.fighter)
    return names


def _brief(words: Words) -> str:
    return clip(" ".join(show(words).split()), _LONGEST).rstrip(".")
