"""The way from one activity to another: each destination is built here, with its commands."""

from functools import partial
from typing import assert_never

from sftui.rules.views.table_view import STORYTELLER, Viewer
from sftui.session.play.branching import has_stakes
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout
from sftui.store.roster import Roster
from sftui.tui.fight.prompts.idle import once_accepted
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.destinations import (
    Destination,
    GiveFigures,
    NewSheet,
    OpenPeople,
    OpenReplay,
    OpenSheet,
    OpenTable,
    PrintBracket,
)
from sftui.tui.kit.keys import ACTIONS, CHRONICLE, STORY, TABLE, Keymap
from sftui.tui.shell.everywhere import add_commands
from sftui.tui.shell.prompts import prompt_for
from sftui.tui.table.table import Table

TABLE_ACTIONS = [
    *(action.id for action in ACTIONS if action.section in (TABLE, STORY, CHRONICLE)),
    "help",
    "palette",
]


def equip(controller: Controller) -> None:
    """Give a controller its routes, and the commands that every screen has."""
    controller.routes = go_to
    add_commands(controller)


def open_table(
    session: Session,
    roster: Roster,
    keymap: Keymap,
    *,
    guided: bool = False,
    bout: Bout | None = None,
) -> Table:
    """With a `bout`, that starts, once any results of the last fight have been settled."""
    table = Table(session, roster, keymap, prompt_for)
    table.is_guided = guided
    for action in TABLE_ACTIONS:
        table.commands.setdefault(action, partial(_run_command, table, action))
    equip(table)
    if session.journal and has_stakes(session.timeline, len(session.timeline.steps)):
        from sftui.tui.table.delivery import catch_up  # a fight starts sooner without the ledger

        catch_up(table)
    if bout:
        once_accepted(table, partial(table.start_fight, bout))
    return table


def _run_command(table: Table, action: str) -> None:
    from sftui.tui.shell.commands import run_command  # a fight starts sooner without them

    run_command(table, action)


def open_replay(
    replay: OpenReplay, viewer: Viewer, keymap: Keymap, back_to: Controller | None = None
) -> Controller:
    from sftui.tui.replay.controller import ReplayController  # a fight starts sooner without it

    controller = ReplayController(replay.timeline, viewer, keymap, back_to, replay.source)
    controller.finding.sought = replay.sought
    equip(controller)
    if replay.position is not None:
        controller.go(min(replay.position, controller.replay.length))
    return controller


def go_to(origin: Controller, destination: Destination) -> None:
    match destination:
        case OpenTable(session, roster):
            origin.next_controller = table = open_table(session, roster, origin.keymap)
            table.home = origin.trail[-1].home
        case OpenReplay():
            origin.next_controller = open_replay(destination, STORYTELLER, origin.keymap, origin)
        case NewSheet(roster, ruleset):
            from sftui.tui.creation import characters

            characters.create(origin, roster, ruleset)
        case OpenSheet(roster, changed):
            from sftui.tui.creation import characters

            characters.edit(origin, roster, changed)
        case OpenPeople(name, character):
            from sftui.tui.people.opening import open_people

            origin.next_controller = open_people(origin, name, character)
        case GiveFigures():
            from sftui.tui.homebrew.fans import give_figures

            give_figures(origin, destination)
        case PrintBracket(tournament):
            from sftui.tui.desk.printing import print_tournament

            print_tournament(origin, tournament)
        case _:
            assert_never(destination)
