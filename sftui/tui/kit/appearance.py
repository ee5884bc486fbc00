"""Choosing a theme, ASCII and the beats' pace. The screen wears each theme under the cursor."""

from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.store.settings import remember
from sftui.store.themes import Theme, load_theme, own_folder, theme_paths
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.kit.keys import Key
from sftui.tui.kit.languages import ask_language, in_each_language
from sftui.tui.kit.render import Ink, is_colourless
from sftui.words.language import language, show
from sftui.words.locales import own_name
from sftui.words.message import Words, keyword, msg, named, sentences

_PACES = {
    "auto": (msg("Automatic"), msg("brief at a paper table, and normal anywhere else")),
    "off": (msg("Off"), msg("nothing moves: only the last blow is shown")),
    "brief": (msg("Brief"), msg("a glimpse of each")),
    "normal": (msg("Normal"), msg("about four seconds to a blow")),
    "slow": (msg("Slow"), msg("for a room that is new to the game")),
}


def appearance(controller: Controller, ink: Ink) -> None:
    themes, mistakes = [], []
    for path in () if is_colourless() else theme_paths().values():
        try:
            themes.append(load_theme(path))
        except InputError as error:
            mistakes.append(error.words)
    controller.ask(_Wardrobe(controller, ink, themes))
    if mistakes:
        controller.say(sentences(*mistakes))


class _Wardrobe(Menu):
    def __init__(self, controller: Controller, ink: Ink, themes: list[Theme]) -> None:
        self.ink, self.themes, self.worn = ink, themes, ink.theme
        more = [[(show(msg("Your own themes go in {folder}", folder=str(own_folder()))), "muted")]]
        items = [
            Item(
                named(theme.name),
                partial(self._keep, theme, ink.is_ascii),
                "",
                named(theme.about),
                more,
            )
            for theme in themes
        ]
        switch = partial(self._keep, ink.theme, not ink.is_ascii)
        label: Words = msg("Turn ASCII off") if ink.is_ascii else msg("Turn ASCII on")
        items.append(Item(label, switch, "a", msg("for a font that lacks our signs"), more))
        about = msg("now: {pace}", pace=_PACES[ink.pace][0])
        items.append(
            Item(msg("Pace of the beats"), partial(_ask_pace, controller, ink), "p", about)
        )
        label = in_each_language(msg("Language"))
        items.append(Item(label, partial(ask_language, controller), "l", own_name(language())))
        question = (
            msg("Which theme?") if themes else msg("NO_COLOR is set, so there are no themes.")
        )
        super().__init__(controller, keyword("APPEARANCE"), question, items)
        self.cursor = next((n for n, theme in enumerate(themes) if theme.id == ink.theme.id), 0)

    def press(self, key: Key) -> bool:
        was_used = super().press(key)
        if self in self.controller.dialogs:
            is_trying = key.name != "escape" and self.cursor < len(self.themes)
            theme = self.themes[self.cursor] if is_trying else self.worn
            self.ink.wear(theme, is_ascii=self.ink.is_ascii)
        return was_used

    def _keep(self, theme: Theme, is_ascii: bool) -> None:
        is_switch = is_ascii != self.ink.is_ascii
        self.ink.wear(theme, is_ascii=is_ascii)
        _remember(self.controller, *(("ascii", is_ascii) if is_switch else ("theme", theme.id)))


def _ask_pace(controller: Controller, ink: Ink) -> None:
    def keep(pace: str) -> None:
        ink.pace = pace
        _remember(controller, "pace", pace)

    items = [
        Item(label, partial(keep, pace), str(number), about)
        for number, (pace, (label, about)) in enumerate(_PACES.items(), 1)
    ]
    menu = Menu(controller, keyword("APPEARANCE"), msg("How quickly do the beats play?"), items)
    menu.cursor = list(_PACES).index(ink.pace)
    controller.ask(menu)


def _remember(controller: Controller, name: str, value: str | bool) -> None:
    try:
        remember(name, value)
    except InputError as error:
        controller.say(sentences(error.words, msg("The change lasts until you quit.")))
