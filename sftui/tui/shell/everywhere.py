"""The commands that every screen has: the help, the palette, and the jobs of the desk.

Each is loaded when it is used, since a fight starts sooner without them.
"""

from functools import partial

from sftui.tui.kit.controller import Controller
from sftui.tui.kit.keys import DESK_JOBS


def add_commands(controller: Controller) -> None:
    """Those that it has already are left as they are."""
    commands = {
        "help": partial(_help, controller),
        "palette": partial(_palette, controller),
        **{job: partial(_do, controller, job) for job in DESK_JOBS},
    }
    for action, command in commands.items():
        controller.commands.setdefault(action, command)
    controller.take_characters = partial(_take_characters, controller)


def _help(controller: Controller) -> None:
    from sftui.tui.kit.help import show_help

    show_help(controller)


def _palette(controller: Controller) -> None:
    from sftui.tui.kit.palette import palette

    palette(controller)


def _take_characters(controller: Controller, text: str) -> bool:
    from sftui.tui.desk.pasted import take_characters

    return take_characters(controller, text)


def _do(controller: Controller, job: str) -> None:
    from sftui.tui.desk.jobs import JOBS

    JOBS[job](controller)
