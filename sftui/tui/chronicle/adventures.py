"""Opening an adventure, putting it away, and handing it to the user's editor."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import AdventureOpened, SceneEntered
from sftui.store.adventures.files import adventure_files
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import at_home, in_file
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg


def open_adventure(table: Table, path: Path, scene: str = "") -> None:
    """At a scene, or else at its start. The one that is open already keeps its place."""
    path, script = Path(os.path.realpath(path)), table.script
    if path != script.path or script.adventure is None:
        table.override(script.opening(path, scene))
    elif page := script.adventure.page(scene):
        go_to_scene(table, page.title)


def go_to_scene(table: Table, title: str) -> None:
    """A look at another scene and straight back leaves no trace."""
    steps, story = table.timeline.steps, table.fight.state.story
    if story.scene == title and story.is_up:
        return
    if steps and [*map(type, steps[-1].override)] == [SceneEntered]:
        before = table.timeline.state_at(len(steps) - 1).story
        if before.scene == title and before.is_up:
            table.change(partial(table.session.rewind, len(steps) - 1))
            return
    page = adventure.page(title) if (adventure := table.script.adventure) else None
    table.override([SceneEntered(title, True, page.first_words if page else "")])


def pick(table: Table) -> None:
    away = Item(msg("Put this adventure away"), partial(table.override, [AdventureOpened("", "")]))
    others = [away] if table.fight.state.story.adventure else []
    chronicle = table.chronicle if table.roster.home else None
    ask_which(table, chronicle, partial(open_adventure, table), others)


def ask_which(
    controller: Controller,
    chronicle: Chronicle | None,
    then: Callable[[Path], None],
    others: list[Item],
) -> None:
    def at_a_path(typed: str) -> list[Item]:
        path = at_home(Path(typed.strip("\"'")))
        return [Item(str(path), partial(then, path))] if typed else []

    items = [
        Item(path.stem, partial(then, path), detail=path.relative_to(each.folder).as_posix())
        for each in filter(None, [chronicle])
        for path in adventure_files(each)
    ]
    question = msg("Which? A path will do.") if items else msg("The path of a Markdown file:")
    controller.ask(Finder(controller, keyword("ADVENTURE"), question, items + others, at_a_path))


def edit(table: Table) -> None:
    if (path := table.script.path) is None:
        key = table.keymap["adventure"]
        raise InputError(msg("No adventure is open. {key} opens one.", key=key))
    if sys.platform in ("win32", "darwin") and not os.environ.keys() & {"VISUAL", "EDITOR"}:
        click.launch(str(path))
        return
    with table.terminal_lent():
        try:
            click.edit(filename=str(path))
        except click.ClickException as error:
            # Raised here, it would keep the screen from coming back.
            advice = msg("{reason}. Name your editor in EDITOR.", reason=error.message)
            table.say(in_file(path.name, advice), "danger")
