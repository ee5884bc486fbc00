"""Importing: pick the files, and read what became of them."""

import os
from functools import partial
from pathlib import Path

from sftui.exchange.imports.fighter_sheet.importing import SUFFIXES, import_files
from sftui.exchange.text.imported import imported_lines
from sftui.rules.basics.errors import InputError
from sftui.store.disk.files import at_home
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import Finder, Item, Page
from sftui.tui.kit.keys import Key
from sftui.tui.kit.surroundings import chronicle_of, packs_from_outside, roster_of
from sftui.words.message import keyword, msg
from sftui.words.styled import styled

WORD = keyword("IMPORT")


def ask_what_to_import(controller: Controller) -> None:
    chronicle_of(controller)
    controller.need_for_keeps()
    controller.ask(_Files(controller))


class _Files(Finder):
    """It offers those in the current folder, or in the one that is typed."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, WORD, msg("Which file? Type or paste its path:"), [])
        self.ticked: list[Path] = []

    def _paths(self) -> list[Path]:
        typed = self.typing.text.strip().strip("'\"")  # a terminal quotes a file that is dropped in
        path = at_home(Path(typed))
        folder, start = (path, "") if os.path.isdir(path) else (path.parent, path.name)  # noqa: PTH112
        try:
            there = sorted(each for each in folder.iterdir() if each.suffix.lower() in SUFFIXES)
        except (OSError, ValueError):
            there = []
        found = [each for each in there if start.lower() in each.name.lower()]
        return found or ([path] if start else [])

    def offered(self) -> list[Item]:
        return [
            Item(f"{'●' if path in self.ticked else '○'} {path}", partial(self._import, path))
            for path in self._paths()
        ]

    def hints(self) -> list[Hint]:
        tick: list[Hint] = [("tab", msg("tick it, to import several"))]
        return [("⏎", msg("import")), *tick, ("esc", msg("back"))]

    def press_other(self, key: Key) -> bool:
        if key.name == "enter":
            raise InputError(msg("Type the path of a file, or of the folder that holds it."))
        if key.name != "tab" or not (paths := self._paths()):
            return super().press_other(key)
        path = paths[self.cursor]
        self.ticked = [
            each for each in (*self.ticked, path) if each != path or path not in self.ticked
        ]
        return True

    def _import(self, path: Path) -> None:
        controller = self.controller
        packs, paths = roster_of(controller).packs, list(dict.fromkeys([*self.ticked, path]))
        done = import_files(paths, chronicle_of(controller), None, packs_from_outside(controller))
        packs.read([*packs.homebrew, *(Path(made.file) for made in done.packs)])
        controller.read_files()
        lines = [*imported_lines(done), *(styled(each, "warning") for each in done.warnings)]
        lines = lines or [styled(msg("There was nothing in it to import."))]
        controller.ask(Page(controller, WORD, msg("Imported"), lines, "import"))
