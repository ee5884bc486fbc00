"""Opening the creation screen: its steps, and the keys that work at every one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.analysis.generator import finish
from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.basics.errors import InputError
from sftui.session.play.rolling import fresh_seed
from sftui.tui.creation.combos import Combos
from sftui.tui.creation.concept import Concept
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.lists import list_steps
from sftui.tui.creation.maneuvers import Maneuvers
from sftui.tui.creation.ratings import find_rating, finishing_step, trait_steps
from sftui.tui.creation.review import Ledger, Review
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Page
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.saving import ask_file
from sftui.words.styled import Line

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
    back_to: Controller | None = None,
    when_done: Callable[[Path], None] = lambda _: None,
) -> CreationController:
    controller = CreationController(bench, keymap, back_to, when_done)
    concept = Concept(controller)
    controller.lay_steps = partial(_lay_steps, controller, concept)
    controller.lay_steps()
    controller.commands |= {
        "undo": partial(_go, controller, bench.undo, "undo"),
        "redo": partial(_go, controller, bench.redo, "redo"),
        "help": partial(_help, controller),
        "find": partial(find_rating, controller),
        "save_as": lambda: ask_file(controller, "sheet", bench.save_as),
    }
    if bench.is_new:
        controller.own_keys = {
            "f": partial(_finish, controller),
            "X": partial(_start_afresh, controller, concept),
        }
    else:
        controller.own_keys = {
            "x": partial(_switch_spending, controller),
            "t": partial(_switch_teacher, controller),
        }
    concept.arrive()
    if bench.is_new and bench.is_saved and not controller.dialogs:
        controller.say(
            f"Taking up {controller.sheet.name}, who is not finished. X starts afresh.", "good"
        )
    return controller


def _lay_steps(controller: CreationController, concept: Concept) -> None:
    controller.steps = [
        concept,
        *trait_steps(controller),
        Maneuvers(controller),
        *list_steps(controller),
    ]
    controller.steps += [Combos(controller)] * controller.builder.ruleset.has_combos
    controller.steps += [
        finishing_step(controller),
        *[Ledger(controller)] * (not controller.bench.is_new),
        Review(controller),
    ]


def _go(controller: CreationController, step: Callable[[], bool], verb: str) -> None:
    if not step():
        raise InputError(f"There is nothing to {verb}.")
    controller.look_again()


def _finish(controller: CreationController) -> None:
    controller.adopt(finish(controller.builder, controller.sheet, fresh_seed()))
    controller.step = len(controller.steps) - 1
    controller.say(
        f"Filled in. For another take, press {controller.keymap['undo']} and then f.", "good"
    )


def _start_afresh(controller: CreationController, concept: Concept) -> None:
    controller.adopt(structs.replace(controller.builder.blank(), draft=True))
    controller.step = 0
    controller.lay_steps()  # each with its cursor at the top
    controller.say(
        f"A blank sheet. Esc and then {controller.keymap['undo']} bring the last one back.", "good"
    )
    concept.arrive()


def _switch_spending(controller: CreationController) -> None:
    controller.is_spending, controller.is_taught = not controller.is_spending, False
    if controller.is_spending and controller.experience <= 0:
        step = finishing_step(controller).title
        controller.say(f"There is no experience to spend. Enter it at the {step} step.")


def _switch_teacher(controller: CreationController) -> None:
    controller.is_spending, controller.is_taught = True, not controller.is_taught


def _help(controller: CreationController) -> None:
    keys = controller.keymap
    hints = list(
        (dict(controller.prompt.hints()) | {"↑↓": "another row", "=": "any number"}).items()
    )
    hints += controller.everywhere()
    hints += [(keys["redo"], "redo"), (keys["save_as"], "save in another file")]
    hints += [("X", "start afresh")] * controller.bench.is_new
    lines: list[Line] = [[(f"{key:>8}", "key"), (f"  {text}", "")] for key, text in hints]
    lines += [[], *([(text, "")] for text in (_NEW if controller.bench.is_new else _EDIT))]
    controller.ask(Page(controller, "HELP", "Keys", lines, "help"))
