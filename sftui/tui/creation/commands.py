"""Opening the creation screen: its steps, and the keys that work at every one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.analysis.generator import finish, finish_at
from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.basics.errors import InputError
from sftui.rules.career.teaching import has_teacher
from sftui.rules.model.sheet import Sheet
from sftui.session.play.rolling import fresh_seed
from sftui.tui.creation.combos import Combos
from sftui.tui.creation.concept import Concept
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.lists import list_steps
from sftui.tui.creation.maneuvers import Maneuvers
from sftui.tui.creation.ratings import find_rating, finishing_step, trait_steps
from sftui.tui.creation.review import Purchases, Review, go_to_next_problem
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.generating import ask_rank
from sftui.tui.kit.help import show_help
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.saving import ask_file
from sftui.words.message import Words, msg, named

_NEW = (
    msg("The line under the steps shows what is left of each budget."),
    msg("The program works out the priorities, and the cheapest way to pay."),
    msg("What goes over a budget takes freebies or free experience. Overspending only warns."),
    msg("Every change is saved. A sheet that is left half made is taken up next time."),
)
_EDIT = (
    msg("While spending, raising anything costs experience, and goes into the ledger."),
    msg("A teacher's discount counts while t is on. Roll the teaching first."),
    msg("A sheet that names its teachers has no tick: they roll as you buy."),
    msg("Experience itself is set at the step before the ledger. Every change is saved."),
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
        "undo": partial(_go, controller, bench.undo, msg("There is nothing to undo.")),
        "redo": partial(_go, controller, bench.redo, msg("There is nothing to redo.")),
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
    controller.own_keys["!"] = partial(go_to_next_problem, controller)
    concept.arrive()
    if bench.is_new and bench.is_saved and not controller.dialogs:
        name = controller.sheet.name
        controller.say(
            msg("Taking up {name}, who is not finished. X starts afresh.", name=name), "good"
        )
    return controller


def _lay_steps(controller: CreationController, concept: Concept) -> None:
    controller.steps = [
        concept,
        *trait_steps(controller),
        Maneuvers(controller),
        *list_steps(controller),
    ]
    if controller.builder.ruleset.cards.has_combos:
        controller.steps.append(Combos(controller))
    controller.steps.append(finishing_step(controller))
    if not controller.bench.is_new:
        controller.steps.append(Purchases(controller))
    controller.steps.append(Review(controller))


def _go(controller: CreationController, step: Callable[[], bool], refusal: Words) -> None:
    if not step():
        raise InputError(refusal)
    controller.look_again()


def _finish(controller: CreationController) -> None:
    def at_rank(rank: int) -> None:
        _filled_in(controller, finish_at(builder, sheet, fresh_seed(), rank))

    builder, sheet = controller.builder, controller.sheet
    if controller.has_budgets:
        _filled_in(controller, finish(builder, sheet, fresh_seed()))
    else:
        ask_rank(controller, builder, at_rank)


def _filled_in(controller: CreationController, sheet: Sheet) -> None:
    controller.adopt(sheet)
    controller.step = len(controller.steps) - 1
    undo = controller.keymap["undo"]
    controller.say(msg("Filled in. For another take, press {key} and then f.", key=undo), "good")


def _start_afresh(controller: CreationController, concept: Concept) -> None:
    controller.adopt(structs.replace(controller.builder.blank(), draft=True))
    controller.step = 0
    controller.lay_steps()  # each with its cursor at the top
    undo = controller.keymap["undo"]
    controller.say(
        msg("A blank sheet. Esc and then {key} bring the last one back.", key=undo), "good"
    )
    concept.arrive()


def _switch_spending(controller: CreationController) -> None:
    controller.is_spending, controller.is_taught = not controller.is_spending, False
    if controller.is_spending and controller.experience <= 0:
        step = named(finishing_step(controller).title)
        controller.say(
            msg("There is no experience to spend. Enter it at the {step} step.", step=step)
        )


def _switch_teacher(controller: CreationController) -> None:
    if has_teacher(controller.sheet):
        raise InputError(msg("This sheet names its teachers, who roll for each purchase."))
    controller.is_spending, controller.is_taught = True, not controller.is_taught


def _help(controller: CreationController) -> None:
    show_help(controller, advice=_NEW if controller.bench.is_new else _EDIT)
