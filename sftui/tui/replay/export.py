"""Exporting a report from a replay."""

import os
from functools import partial
from pathlib import Path

from sftui.exchange import exports
from sftui.rules.basics.errors import InputError
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.telling.replay import Replay
from sftui.store.disk.files import free_name, write_whole
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.destinations import Source
from sftui.tui.kit.dialogs import Item, Menu, TextField
from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.keys import Key
from sftui.tui.kit.saving import typed_path
from sftui.words.language import show
from sftui.words.message import keyword, msg
from sftui.words.styled import Line, styled


def export(controller: FightController, replay: Replay, source: Source | None) -> None:
    controller.ask(_Export(controller, replay, source))


class _Export(Menu):
    """A report is for handing on, so it starts without the secrets."""

    def __init__(self, controller: FightController, replay: Replay, source: Source | None) -> None:
        page = msg("one page, with the {track} plot", track=replay.plotted)
        items = [
            Item("HTML", partial(self._ask_file, "HTML"), "h", page),
            Item(
                "Markdown",
                partial(self._ask_file, "Markdown"),
                "m",
                msg("the whole log, for a forum"),
            ),
            Item(msg("Text"), partial(self._ask_file, "text"), "t", msg("for anywhere")),
            Item("JSON", partial(self._ask_file, "JSON"), "j", msg("for other programs")),
            Item(
                msg("Summary"),
                partial(self._ask_file, "summary"),
                "c",
                msg("a ringside report, for one chat message"),
            ),
        ]
        super().__init__(controller, keyword("EXPORT"), "", items)
        self.timeline, self.chapter, self.source = controller.timeline, replay.chapter, source
        self.may_show_secrets = not controller.is_public
        self.viewer = PUBLIC
        self.only: int | None = None

    def text(self) -> Line:
        what = msg("Fight {number}", number=self.only) if self.only else msg("The whole session")
        if self.viewer == PUBLIC:
            return styled(msg("{what}, as the players saw it.", what=what))
        return [(f"{show(what)}, ", ""), *styled(msg("with every secret."), "warning")]

    def hints(self) -> list[Hint]:
        hints: list[Hint] = []
        if self.may_show_secrets:
            is_public = self.viewer == PUBLIC
            hints.append(("s", msg("with secrets") if is_public else msg("without secrets")))
        if self.chapter is not None:
            hints.append(("f", msg("the whole session") if self.only else msg("only this fight")))
        return [*hints, *super().hints()]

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
            path = typed_path(text, suffix)
            if os.path.lexists(path):
                raise InputError(
                    msg("{path}: it already exists. Pick another name.", path=str(path))
                )
            write_whole(path, exports.export(form, self.timeline, self.viewer, self.only).encode())
            controller.say(msg("Saved as {path}.", path=str(path.resolve())), "good")

        stem = self.source.path.stem if self.source else "session"
        if form == "summary":
            stem += "-summary"
        if self.only:
            stem += f"-fight-{self.only}"
        if self.viewer != PUBLIC:
            stem += "-secrets"
        suggested = str(free_name(Path(stem + suffix)))
        controller.ask(
            TextField(controller, keyword("EXPORT"), msg("To which file?"), save, suggested)
        )
