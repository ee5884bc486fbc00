"""Picking an earlier answer to correct: from a list, or by a click on the log."""

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat

from sftui.rules.basics.errors import InputError
from sftui.session.play.correction.earlier import Earlier, behind, earlier_answers
from sftui.session.telling.steps import step_words
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import BACK, Item, Menu
from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.keys import Key
from sftui.words.message import Words, joined, keyword, msg

Reopen = Callable[[Earlier, Words], None]
_KEYS = "123456789abcdefghijklmnoprstuvwxyz"
"""With no q, which quits from any menu."""
_FEW = 9
"""A list of no more than this leaves nothing out."""


def pick_an_answer(table: FightController, reopen: Reopen) -> None:
    answers = earlier_answers(table.timeline)
    if not answers:
        raise InputError(msg("There is no answer of a fight to correct."))
    table.ask(_Answers(table, answers, reopen, routine=False))


def pick_a_line(table: FightController, place: int, reopen: Reopen) -> None:
    """`place` is that of the line's event."""
    answers = behind(table.timeline, earlier_answers(table.timeline), place)
    if not answers:
        raise InputError(msg("That line comes of no answer in this fight."))
    if answers[1:]:
        table.ask(_Answers(table, answers, reopen, routine=not answers[_FEW:]))
    else:
        reopen(answers[0], _words(answers[0]))


class _Answers(Menu):
    """Tab lists the routine answers too, or leaves them out again."""

    def __init__(
        self, table: FightController, answers: list[Earlier], reopen: Reopen, *, routine: bool
    ) -> None:
        super().__init__(table, keyword("CORRECT"), msg("Which answer was wrong?"), [])
        self.answers, self.reopen = answers, reopen
        self._list(routine=routine or all(each.is_routine for each in answers))

    def _list(self, *, routine: bool) -> None:
        self.routine, self.items, self.cursor = routine, [], 0
        listed = (each for each in self.answers if routine or not each.is_routine)
        for each, key in zip(listed, chain(_KEYS, repeat("")), strict=False):
            words, turn = _words(each), msg("Turn {turn}", turn=each.turn)
            self.items.append(
                Item(joined(" · ", [turn, words]), partial(self.reopen, each, words), key)
            )

    def hints(self) -> list[Hint]:
        hints: list[Hint] = [("⏎", msg("correct it")), ("↑↓", msg("choose"))]
        if any(each.is_routine for each in self.answers):
            hints.append(("tab", msg("fewer") if self.routine else msg("routine ones too")))
        return [*hints, BACK]

    def press(self, key: Key) -> bool:
        if key.name != "tab":
            return super().press(key)
        self._list(routine=not self.routine)
        return True


def _words(earlier: Earlier) -> Words:
    return step_words(earlier.step, earlier.question, earlier.names)
