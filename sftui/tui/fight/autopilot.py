"""Asking the autopilot: for a suggestion, or to fight the rest of the bout."""

from collections.abc import Callable
from typing import TypeVar

from sftui.analysis import autopilot
from sftui.analysis.card_choice import choose_card
from sftui.analysis.failsafe import only_helping
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.model.questions import Question
from sftui.rules.rulings import overruling
from sftui.tui.fight.prompts.cards import CardPrompt
from sftui.tui.table.table import Table
from sftui.words.message import joined, msg, named

T = TypeVar("T")


def suggest(table: Table) -> None:
    """A card is only pointed at. Any other question it answers, and undo takes that back."""
    question, prompt = _question(table), table.prompt
    if not isinstance(prompt, CardPrompt):
        table.answer(_advice(lambda: autopilot.answer_for_all(table.fight, question)))
        return
    play = _advice(lambda: choose_card(table.fight, prompt.fighter))
    prompt.cursor, prompt.together = play.card, play.together
    card = key_words(play.card) if play.card else msg("no card")
    if play.together:
        *first, last = card, *map(named, play.together)
        said = msg(
            "The autopilot would play {card} with {other}.", card=joined(", ", first), other=last
        )
    else:
        said = msg("The autopilot would play {card}.", card=card)
    table.say(said, "good")


def fight_it_out(table: Table) -> None:
    """Everyone comes into view first, since the autopilot cannot fight whom it cannot see."""
    _question(table)
    for fighter in list(table.fight.state.fighting()):
        if fighter.hidden:
            table.override(overruling.set_hidden(table.fight, fighter.name, False))
    table.change(table.session.play_out)
    table.is_for_show = True


def _advice(think: Callable[[], T]) -> T:
    with only_helping():
        return think()
    raise InputError(msg("The autopilot has nothing to suggest here."))


def _question(table: Table) -> Question:
    if table.session.question is None:
        raise InputError(msg("No fight is on."))
    if guests := [fighter.name for fighter in table.fight.state.fighting() if fighter.sheet.guest]:
        raise InputError(
            msg("{name} is a guest, and the autopilot needs a sheet for everyone.", name=guests[0])
        )
    return table.session.question
