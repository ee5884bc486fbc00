"""Running a procedure of the rules: each of its questions becomes a dialog."""

from collections.abc import Callable
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Answer, Count, Pick, Throw
from sftui.rules.model.events import Event
from sftui.rules.model.questions import Choose, ChooseNumber, Question, Roll
from sftui.rules.rulings.procedures import WHICH_CARD, WHOM, AnyNumber, Procedure, work_out
from sftui.tui.kit.dialogs import Dialog, Finder, Item, Menu, NumberField
from sftui.tui.kit.digits import TEENS, Usual
from sftui.tui.table.dice import RealDice
from sftui.tui.table.table import Table
from sftui.tui.table.who import Who
from sftui.words.message import msg, named


def _refuse(question: Question) -> None:
    raise InputError(msg("That raises a question which only the turn can ask."))


def run_procedure(
    table: Table,
    word: str,
    procedure: Procedure,
    tell: Callable[[list[Event]], None],
    ask_other: Callable[[Question], None] = _refuse,
) -> None:
    """With the last answer, the whole of it happens as one step, and `tell` gets its events.

    `ask_other` gets any question that is the procedure's own.
    """

    def go_on(answers: tuple[Answer, ...]) -> None:
        def reply(answer: Answer) -> None:
            go_on((*answers, answer))

        match asked := work_out(table.fight, procedure, answers):
            case list():
                if asked:
                    table.override(asked)
                    tell(asked)
            case Roll() if asked.is_open or table.fight[asked.fighter].seat.real_dice:
                table.ask(RealDice(table, asked, bool(asked.boost), reply))
            case Roll():
                reply(Throw())
            case Choose():
                table.ask(_choice(table, word, asked, lambda value: reply(Pick(value))))
            case ChooseNumber() | AnyNumber():
                table.ask(_number(table, word, asked, lambda number: reply(Count(number))))
            case _:
                ask_other(asked)

    go_on(())


def _choice(table: Table, word: str, asked: Choose, done: Callable[[str], None]) -> Dialog:
    values = [option.value for option in asked.options]
    if asked.topic == WHOM:
        return Who(table, word, asked.text, values, done)
    if asked.topic == WHICH_CARD:
        return Finder(table, word, asked.text, [Item(named(v), partial(done, v)) for v in values])
    items = [Item(named(v), partial(done, v), str(n % 10)) for n, v in enumerate(values, 1)]
    return Menu(table, word, asked.text, items)


def _number(
    table: Table, word: str, asked: ChooseNumber | AnyNumber, done: Callable[[int], None]
) -> Dialog:
    if isinstance(asked, AnyNumber):
        return NumberField(table, word, asked.text, done, asked.default, usual=TEENS)
    usual = Usual(min(asked.high, TEENS.most))
    return NumberField(table, word, asked.text, done, asked.default.number, usual=usual)
