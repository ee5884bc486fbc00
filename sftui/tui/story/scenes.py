"""Scenes, notes, and what the players are shown."""

from collections.abc import Callable

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import HealthShownAs, Noted, SceneBegan, SceneEntered, Shown
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.dialogs import TextField
from sftui.tui.kit.keys import Key
from sftui.tui.table.players_line import for_the_players
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg
from sftui.words.styled import Line

_FOR = {True: msg("For all to see:"), False: msg("Private:")}


def note(table: Table) -> None:
    def take(text: str, is_public: bool) -> None:
        table.override([Noted(text, is_public)])

    table.ask(_Told(table, keyword("NOTE"), take, is_public=False))


def scene(table: Table) -> None:
    def begin(title: str, is_public: bool) -> None:
        table.override([SceneBegan(title) if is_public else SceneEntered(title)])

    table.ask(_Told(table, keyword("SCENE"), begin, is_public=True))


def players_view(table: Table) -> None:
    table.viewer = PUBLIC
    table.ask(_PlayersView(table))


def switch_health_shown(table: Table) -> None:
    as_bar = table.fight.state.health_shown == "word"
    table.override([HealthShownAs("bar" if as_bar else "word")])
    if as_bar:
        table.say(msg("The players see an opponent's health as a bar."), "good")
    else:
        table.say(msg("The players see an opponent's health as a word."), "good")


def _some(text: str) -> str:
    if not text:
        raise InputError(msg("Type something, or press esc."))
    return text


class _Told(TextField):
    """Text that is the storyteller's own, or for all. Tab says which."""

    def __init__(
        self, table: Table, word: str, done: Callable[[str, bool], None], *, is_public: bool
    ) -> None:
        super().__init__(table, word, _FOR[is_public], lambda t: done(_some(t), self.public))
        self.public = is_public

    def hints(self) -> list[Hint]:
        return [
            *super().hints(),
            ("tab", msg("keep it private") if self.public else msg("show the players")),
        ]

    def press(self, key: Key) -> bool:
        if key.name != "tab":
            return super().press(key)
        self.public = not self.public
        self.question = _FOR[self.public]
        return True


class _PlayersView(Prompt):
    """No key but its own gets past it, so a player's stray one shows nothing."""

    word = keyword("PLAYERS")
    is_modal = True

    def __init__(self, table: Table) -> None:
        self.table = table

    def text(self) -> Line:
        return for_the_players(self.table.view)

    def hints(self) -> list[Hint]:
        return [(self.table.keymap["players"], msg("back to the storyteller"))]

    def press(self, key: Key) -> bool:
        if key.action == "players" or key.name == "escape":
            self.table.viewer = STORYTELLER
            self.table.finish(self, lambda: None)
        elif key.action in ("scroll_back", "scroll_on"):
            self.table.commands[key.action]()
        else:
            return False
        return True


def tell(table: Table) -> None:
    def show_it(text: str) -> None:
        table.override([Shown("aloud", _some(text))])

    table.ask(TextField(table, keyword("TELL"), _FOR[True], show_it))
