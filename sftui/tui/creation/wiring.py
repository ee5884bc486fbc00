"""Opening the creation screen: its steps, and the keys that work at every one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.analysis.generator import finish
from sftui.rules.errors import InputError
from sftui.session.rolling import fresh_seed
from sftui.session.spans import Line
from sftui.session.workbench import Workbench
from sftui.tui.commands.history import ask_file
from sftui.tui.creation.combos import Combos
from sftui.tui.creation.concept import Concept
from sftui.tui.creation.desk import CreationDesk
from sftui.tui.creation.lists import list_steps
from sftui.tui.creation.maneuvers import Maneuvers
from sftui.tui.creation.ratings import find_rating, finishing_step, trait_steps
from sftui.tui.creation.review import Ledger, Review
from sftui.tui.desk import Desk
from sftui.tui.keys import Keymap
from sftui.tui.prompts.dialogs import Page

_NEW = (
    "The line under the steps shows what is left of each budget.",
    "The program works out the priorities, and the cheapest way to pay.",
    "What goes over a budget takes freebies or free experience. Overspending only warns.",
    "Every change is saved. A sheet that is left half made is taken up next time.",
)
_EDIT = (
    "While spending, raising anything costs experience, and goes into the ledger.",
    "A teacher's discount counts while t is on. Roll the teaching first.",
    "Experience itself is set at the step before the ledger. Every change is saved.",
)


def open_creation(
    bench: Workbench,
    keymap: Keymap,
    back_to: Desk | None = None,
    when_done: Callable[[Path], None] = lambda _: None,
) -> CreationDesk:
    desk = CreationDesk(bench, keymap, back_to, when_done)
    concept = Concept(desk)
    desk.lay_steps = partial(_lay_steps, desk, concept)
    desk.lay_steps()
    desk.commands |= {
        "undo": partial(_go, desk, bench.undo, "undo"),
        "redo": partial(_go, desk, bench.redo, "redo"),
        "help": partial(_help, desk),
        "find": partial(find_rating, desk),
        "save_as": lambda: ask_file(desk, "sheet", bench.save_as),
    }
    if bench.is_new:
        desk.own_keys = {"f": partial(_finish, desk), "X": partial(_start_afresh, desk, concept)}
    else:
        desk.own_keys = {"x": partial(_switch_spending, desk), "t": partial(_switch_teacher, desk)}
    concept.arrive()
    if bench.is_new and bench.is_saved and not desk.dialogs:
        desk.say(f"Taking up {desk.sheet.name}, who is not finished. X starts afresh.", "good")
    return desk


def _lay_steps(desk: CreationDesk, concept: Concept) -> None:
    desk.steps = [concept, *trait_steps(desk), Maneuvers(desk), *list_steps(desk)]
    desk.steps += [Combos(desk)] * desk.builder.ruleset.has_combos
    desk.steps += [finishing_step(desk), *[Ledger(desk)] * (not desk.bench.is_new), Review(desk)]


def _go(desk: CreationDesk, step: Callable[[], bool], verb: str) -> None:
    if not step():
        raise InputError(f"There is nothing to {verb}.")
    desk.look_again()


def _finish(desk: CreationDesk) -> None:
    desk.adopt(finish(desk.builder, desk.sheet, fresh_seed()))
    desk.step = len(desk.steps) - 1
    desk.say(f"Filled in. For another take, press {desk.keymap['undo']} and then f.", "good")


def _start_afresh(desk: CreationDesk, concept: Concept) -> None:
    desk.adopt(structs.replace(desk.builder.blank(), draft=True))
    desk.step = 0
    desk.lay_steps()  # each with its cursor at the top
    desk.say(f"A blank sheet. Esc and then {desk.keymap['undo']} bring the last one back.", "good")
    concept.arrive()


def _switch_spending(desk: CreationDesk) -> None:
    desk.is_spending, desk.is_taught = not desk.is_spending, False
    if desk.is_spending and desk.experience <= 0:
        desk.say(
            f"There is no experience to spend. Enter it at the {finishing_step(desk).title} step."
        )


def _switch_teacher(desk: CreationDesk) -> None:
    desk.is_spending, desk.is_taught = True, not desk.is_taught


def _help(desk: CreationDesk) -> None:
    keys = desk.keymap
    hints = list((dict(desk.prompt.hints()) | {"↑↓": "another row", "=": "any number"}).items())
    hints += desk.everywhere()
    hints += [(keys["redo"], "redo"), (keys["save_as"], "save in another file")]
    hints += [("X", "start afresh")] * desk.bench.is_new
    lines: list[Line] = [[(f"{key:>8}", "key"), (f"  {text}", "")] for key, text in hints]
    lines += [[], *([(text, "")] for text in (_NEW if desk.bench.is_new else _EDIT))]
    desk.ask(Page(desk, "HELP", "Keys", lines, "help"))
