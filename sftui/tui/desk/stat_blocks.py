"""A sheet on screen as a stat block, ready to be copied into a forum or a chat."""

from sftui.exchange.text.stat_block import stat_block
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.store.disk.files import free_name, refuse_taken, rewrite
from sftui.store.sheet_writer import stem_for
from sftui.tui.desk.printing import ask_whose, printouts
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import Page, TextField
from sftui.tui.kit.keys import Key
from sftui.tui.kit.saving import typed_path
from sftui.tui.kit.surroundings import roster_of
from sftui.words.message import keyword, msg
from sftui.words.styled import Line

WORD = keyword("STAT BLOCK")


def show_stat_block(controller: Controller) -> None:
    """Of whoever is on show, or else of those who are picked."""
    if sheet := controller.sheet_on_show:
        _show(controller, [sheet])
    else:
        ask_whose(controller, _show, WORD)


def _show(controller: Controller, sheets: list[Sheet]) -> None:
    controller.ask(_Blocks(controller, sheets))


class _Blocks(Page):
    def __init__(self, controller: Controller, sheets: list[Sheet]) -> None:
        packs = roster_of(controller).packs
        self.written = "\n\n".join(
            stat_block(
                sheet, ruleset_named(sheet.ruleset, packs.library(sheet.ruleset).house_rules)
            )
            for sheet in sheets
        )
        self.stem = stem_for(sheets[0].name) if len(sheets) == 1 else "party"
        lines = [_labelled(line) for line in self.written.split("\n")]
        super().__init__(controller, WORD, msg("For a forum or a chat"), lines, "stat_block")

    def hints(self) -> list[Hint]:
        return [("c", msg("copy")), ("s", msg("save to a file")), *super().hints()]

    def press(self, key: Key) -> bool:
        controller = self.controller
        if key.name == "c":
            controller.copy(self.written)
            controller.say(msg("Copied, if this terminal allows it. s saves it to a file."), "good")
        elif key.name == "s":
            path = free_name(printouts(roster_of(controller)) / f"{self.stem}.txt")
            controller.ask(
                TextField(controller, WORD, msg("To which file?"), self._save, str(path))
            )
        else:
            return super().press(key)
        return True

    def _save(self, text: str) -> None:
        path = typed_path(text, ".txt")
        refuse_taken(path)
        rewrite(path, f"{self.written}\n")
        self.controller.say(msg("Saved as {path}.", path=str(path.resolve())), "good")


def _labelled(line: str) -> Line:
    label, colon, rest = line.partition(": ")
    return [(label + colon, "muted"), (rest, "")] if colon else [(line, "")]
