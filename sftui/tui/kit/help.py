"""The page of keys: those that work where you are. A click on one presses it."""

from collections.abc import Sequence

from sftui.tui.kit.controller import Controller, Hint, Panel, shown_word
from sftui.tui.kit.dialogs import Page
from sftui.tui.kit.keycaps import keys_in
from sftui.tui.kit.keys import ACTIONS, CHRONICLE, DESK, STORY, TABLE, Action
from sftui.words.columns import wrap
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg
from sftui.words.styled import Line, styled


def show_help(
    controller: Controller, after_the_prompt: Sequence[Line] = (), advice: Sequence[Words] = ()
) -> None:
    prompt = controller.prompt
    actions = [action for action in ACTIONS if controller.works(action.id)]
    taken = {controller.key_for(action.id) for action in actions}
    lines = [styled(msg("Now, at {prompt}", prompt=shown_word(prompt.word)), "heading")]
    lines += [*map(key_line, prompt.hints()), *after_the_prompt]
    if not prompt.is_modal:
        own = [hint for hint in controller.more_keys() if hint[0] not in taken]
        lines += section(msg("On this screen"), [key_line(hint) for hint in own])
    keyed = [(controller.key_for(action.id), action) for action in actions]
    title = controller.title_for
    for heading in (TABLE, STORY, CHRONICLE, DESK):
        hints = [(key, title(each)) for key, each in keyed if key and each.section is heading]
        lines += section(heading, [key_line(hint) for hint in hints])
    keyless = [action for key, action in keyed if not key]
    in_the_palette = [key_line((controller.keymap["palette"], title(each))) for each in keyless]
    lines += section(msg("With no key, in the palette"), in_the_palette)
    lines += section(msg("How it works"), [set_in(words) for words in advice])
    controller.ask(_Help(controller, lines, list(zip(in_the_palette, keyless, strict=True))))


def section(heading: Words, lines: list[Line]) -> list[Line]:
    return [[], styled(heading, "heading"), *lines] if lines else []


def set_in(words: Words) -> Line:
    return [(f"  {show(words)}", "")]


def key_line(hint: Hint) -> Line:
    return [(f"{show(hint[0]):>8}", "key"), *set_in(hint[1])]


class _Help(Page):
    def __init__(
        self, controller: Controller, lines: list[Line], keyless: list[tuple[Line, Action]]
    ) -> None:
        super().__init__(controller, keyword("HELP"), msg("Keys"), lines, "help")
        self._keyless = keyless
        self._drawn_from: list[Line] = []
        """For each row of the panel, the line that it is a part of."""

    def panel(self, width: int) -> Panel:
        self._drawn_from = [line for line in self.lines for _ in wrap(line, width)]
        return super().panel(width)

    def click_key(self, what: object, name: str) -> bool:
        """The page gives way to the prompt that the key is for."""
        if not isinstance(what, int) or what >= len(self._drawn_from):
            return False
        line, controller = self._drawn_from[what], self.controller
        keys = keys_in(line[0][0]) if line and line[0][1] == "key" else []
        if action := next((action for each, action in self._keyless if each is line), None):
            controller.dialogs.remove(self)
            controller.run(action.id)
        elif name or keys:
            controller.dialogs.remove(self)
            controller.press(name or keys[0][1])
        return True
