"""Exporting a report from a replay."""

import os
from functools import partial
from pathlib import Path

from sftui.exchange import exports
from sftui.rules.basics.errors import InputError
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.telling.account import Account
from sftui.session.telling.replay import Replay
from sftui.store.disk.files import at_home, free_name, write_whole
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.destinations import (
    Source,
)
from sftui.tui.kit.dialogs import Item, Menu, TextField
from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.keys import Key
from sftui.words.styled import Line


def export(controller: FightController, replay: Replay, source: Source | None) -> None:
    controller.ask(_Export(controller, replay, source))


class _Export(Menu):
    """A report is for handing on, so it starts without the secrets."""

    def __init__(self, controller: FightController, replay: Replay, source: Source | None) -> None:
        uses = {
            "HTML": "one page, with the Health plot",
            "Markdown": "for a group chat or a forum",
            "text": "for anywhere",
            "JSON": "for other programs",
        }
        items = [
            Item(form[0].upper() + form[1:], partial(self._ask_file, form), form[0].lower(), use)
            for form, use in uses.items()
        ]
        super().__init__(controller, "EXPORT", "", items)
        self.timeline, self.chapter, self.source = controller.timeline, replay.chapter, source
        self.may_show_secrets = not controller.is_public
        self.viewer = PUBLIC
        self.only: int | None = None

    def text(self) -> Line:
        what = f"Fight {self.only}" if self.only else "The whole session"
        if self.viewer == PUBLIC:
            return [(f"{what}, as the players saw it.", "")]
        return [(f"{what}, ", ""), ("with every secret.", "warning")]

    def hints(self) -> list[Hint]:
        secrets = [("s", "with secrets" if self.viewer == PUBLIC else "without secrets")]
        scope = [("f", "the whole session" if self.only else "only this fight")]
        switches = secrets * self.may_show_secrets + scope * (self.chapter is not None)
        return [*switches, *super().hints()]

    def press_other(self, key: Key) -> bool:
        if key.name == "s" and self.may_show_secrets:
            self.viewer = STORYTELLER if self.viewer == PUBLIC else PUBLIC
        elif key.name == "f" and (fight := self.chapter):
            self.only = None if self.only else fight.number
        else:
            return super().press_other(key)
        return True

    def _ask_file(self, form: str) -> None:
        controller, suffix = self.controller, exports.SUFFIXES[form]

        def save(text: str) -> None:
            if not text:
                raise InputError("Type the name of a new file.")
            path = at_home(Path(text if text.lower().endswith(suffix) else text + suffix))
            if os.path.lexists(path):
                raise InputError(f"{path}: it already exists. Pick another name.")
            account = Account(self.timeline, self.viewer)
            write_whole(path, exports.export(form, self.timeline, account, self.only).encode())
            controller.say(f"Saved as {path.resolve()}.", "good")

        stem = self.source.path.stem if self.source else "session"
        stem += f"-fight-{self.only}" * bool(self.only) + "-secrets" * (self.viewer != PUBLIC)
        suggested = str(free_name(Path(stem + suffix)))
        controller.ask(TextField(controller, "EXPORT", "To which file?", save, suggested))
