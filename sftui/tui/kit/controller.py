"""A controller: what a screen is asking, and where each key goes. It knows nothing of widgets."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from msgspec import Struct

from sftui.analysis.odds import Odds
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.model.sheet import Sheet
from sftui.rules.views.hand_view import HandView
from sftui.store.disk.files import said_of, take_notices
from sftui.tui.kit.destinations import Destination
from sftui.tui.kit.keys import DESK_JOBS, QUIT_KEYS, Action, Key, Keymap, shown
from sftui.words.language import show
from sftui.words.message import Words, msg, named
from sftui.words.styled import Line

Hint = tuple[Words, Words]
"""A key, and what it does."""
_STORYTELLERS = ("home", *DESK_JOBS)
_OVER_ANY_DIALOG = ("quit", "help", "palette", *_STORYTELLERS)


class Panel(Struct, frozen=True):
    """A box over the panes. `cursor` is the line to keep in view, and `top` the first to show."""

    title: Words
    lines: list[Line]
    cursor: int | None = None
    top: int = 0
    footer: list[Line] = []
    corner: Words = ""
    """At the right of its top edge."""
    runs_on: int = 0
    """How many lines after the cursor's belong with it, and are kept in view too."""


class Holding(Struct, frozen=True):
    """The hand that a prompt wants shown."""

    hand: HandView
    keys: dict[str, str]
    cursor: str | None = None
    note: Words = ""
    odds: dict[str, Odds | None] = {}
    """Of each attack, against the hand's target."""


class Marks(Struct, frozen=True):
    """What a prompt wants marked on the arena."""

    reachable: frozenset[Hex] = frozenset()
    in_range: frozenset[Hex] = frozenset()
    path: tuple[Hex, ...] = ()
    cursor: Hex | None = None
    is_a_move: bool = True
    """Otherwise `reachable` is where something may be aimed or put."""


class Prompt(ABC):
    word: str
    """A key, such as `keyword("CARD")`, which code may compare."""
    fighter: str | None = None
    """Whose decision it is."""
    is_modal = False
    """Whether it keeps the keys that it does not use from the controller's own commands."""
    fills_screen = False
    """Whether its panel is a screen of its own, and not a box over the panes."""
    is_only_read = False
    """Whether it holds only text that is already worded, so that closing it loses nothing."""
    takes_letters = False
    """Whether a letter is typed into it, and so cannot be the key of a command."""

    @property
    def is_busy(self) -> bool:
        """Whether it changes without a key, and wants `tick` called."""
        return False

    def tick(self) -> None:  # noqa: B027
        pass

    def close(self) -> None:  # noqa: B027
        """Stop whatever it has running."""

    @abstractmethod
    def text(self) -> Line: ...

    @abstractmethod
    def hints(self) -> list[Hint]: ...

    @abstractmethod
    def press(self, key: Key) -> bool:
        """Act on a key. False if it means nothing here."""

    def panel(self, width: int) -> Panel | None:
        return None

    def facing(self, width: int, rows: int) -> tuple[Panel, Panel] | None:
        """For one that fills the screen: two panels of that size, side by side above its own."""
        return None

    def holding(self) -> Holding | None:
        return None

    def marks(self) -> Marks:
        return Marks()

    def click(self, what: object) -> bool:
        """Act on a click: on a card's name, a hex, a fighter's tag or a panel's line."""
        return False

    def click_key(self, what: object, name: str) -> bool:
        """The same, where `name` is the key that is shown there, if any is."""
        return self.click(what)

    def paste(self, text: str) -> bool:
        """False if it takes no text."""
        return False


def shown_word(word: str) -> str:
    """A prompt's word. Some are another key put into capitals, such as a step's title."""
    for key in (word, word.title(), word.capitalize(), word.lower()):
        if (translated := show(named(key))) != key:
            return translated.upper()
    return word


class Controller(ABC):
    """Keys act here at once, one after another, so typing ahead is safe."""

    def __init__(self, keymap: Keymap) -> None:
        self.keymap = keymap
        self.dialogs: list[Prompt] = []
        self.message: Line = []
        self.commands: dict[str, Callable[[], None]] = {"quit": self._quit}
        self.next_controller: Controller | None = self
        """Where the app goes after this key. None quits."""
        self.back_to: Controller | None = None
        """The screen that this one was opened over."""
        self.home: Controller | None = None
        """For a screen with none under it: home, once that has been opened."""
        self.routes: Callable[[Controller, Destination], None] | None = None
        """Given by the shell, which alone knows every activity."""
        self.copy: Callable[[str], None] = lambda _: None
        """Given by the screen: it hands text to the terminal's clipboard."""
        self.take_characters: Callable[[str], bool] = lambda _: False
        """Given by the shell: it has the first look at a paste, and says if it has taken it."""
        self.errands: list[Callable[[], bool]] = []
        """Work in the background, for which the screen is redrawn. Each says if it is still on."""
        self._keys_since_quit = 2

    @property
    @abstractmethod
    def resting_prompt(self) -> Prompt:
        """What is asked when no dialog is open."""

    @property
    def prompt(self) -> Prompt:
        return self.dialogs[-1] if self.dialogs else self.resting_prompt

    @property
    def standing_notice(self) -> Line:
        """A message that stays for as long as it is true."""
        return []

    @property
    def place(self) -> Words:
        """What this screen is called, in the line that says where you are."""
        return ""

    @property
    def trail(self) -> list[Controller]:
        """This screen, and then those that it was opened over."""
        return [self, *(self.back_to.trail if self.back_to else ())]

    @property
    def is_public(self) -> bool:
        """Whether the players may be looking."""
        return False

    @property
    def tables_left(self) -> list[Controller]:
        """At home, those that wait there."""
        return []

    @property
    def has_unsaved_work(self) -> bool:
        """At home, whether any of those is in no file."""
        return False

    @property
    def sheet_on_show(self) -> Sheet | None:
        """The one that a job such as printing offers first."""
        return None

    def tonights_table(self) -> Controller:
        """For the screen under all others. Home has one waiting, or begins a session."""
        return self

    def everywhere(self) -> list[Hint]:
        """The keys that are always on show, beside those for help, the palette and home."""
        return [(self.keymap["quit"], msg("quit"))]

    def more_keys(self) -> list[Hint]:
        """This screen's keys that are not in the table of actions, for the help and the palette."""
        return []

    def works(self, action: str) -> bool:
        """Whether one of the commands can be used just now."""
        if action not in self.commands or (self.is_public and action in _STORYTELLERS):
            return False
        return not self.prompt.is_modal or action in _OVER_ANY_DIALOG

    def title_for(self, action: Action) -> Words:
        """In the words of the game being played."""
        return action.title

    def key_for(self, action: str) -> str:
        """As it is shown. Nothing, if it would only be typed into the prompt."""
        key = self.keymap[action]
        return "" if self.prompt.takes_letters and len(key) == 1 and key.isalnum() else key

    @property
    def is_busy(self) -> bool:
        return self.prompt.is_busy or bool(self.errands)

    def tick(self) -> bool:
        """For a controller that changes without a key. Returns whether it has."""
        self.errands = [is_on for is_on in self.errands if is_on()]
        self.prompt.tick()
        return True

    def close(self) -> None:  # noqa: B027
        """Let go of whatever the controller holds open."""

    def put_away(self) -> None:  # noqa: B027
        """It was left for home, where something else is being begun. Keep any draft, or refuse."""

    def read_files(self) -> None:  # noqa: B027
        """Some of the chronicle's files have changed under it."""

    def reword(self) -> None:
        """The language has changed: drop whatever is kept in the old one."""
        self.message = []
        self.dialogs[:] = [each for each in self.dialogs if not each.is_only_read]
        self.read_files()

    def need_for_keeps(self) -> None:  # noqa: B027
        """Refuse, if it may change none of the chronicle's files."""

    def parting_words(self, key: str) -> Words:
        return msg("Press {key} again to quit.", key=key)

    def say(self, words: Words, role: str = "warning") -> None:
        self.message = [(show(words), role)]

    def say_too(self, words: Words, role: str = "warning") -> None:
        """Add to the message, with a space before."""
        self.message = [*self.message, (f" {show(words)}", role)]

    def go_to(self, destination: Destination) -> Controller:
        """Returns the controller that has the keyboard next."""
        assert self.routes, "only the shell opens a controller that leads elsewhere"
        self.routes(self, destination)
        return self.next_controller or self

    def ask(self, dialog: Prompt) -> None:
        self.dialogs.append(dialog)

    def finish(self, dialog: Prompt, then: Callable[[], object]) -> None:
        """Close a dialog and act on it. If that is refused, it stays open with what was typed."""
        place = self.dialogs.index(dialog)
        del self.dialogs[place:]
        try:
            then()
        except (InputError, OSError):
            self.dialogs[place:] = [dialog]
            raise

    def press(self, name: str) -> None:
        self._keys_since_quit += 1
        key = Key(name, "quit") if name in QUIT_KEYS else self.keymap.read(name)
        self.attempt(lambda: self.route(key))

    def click(self, what: object, name: str = "") -> None:
        """On a thing in a pane, on a key that is shown, or on both."""

        def act() -> None:
            if (what is None or not self.prompt.click_key(what, name)) and name:
                self.press(name)

        self.attempt(act)

    def paste(self, text: str) -> None:
        def put() -> None:
            if not (self.take_characters(text) or self.prompt.paste(text)):
                at = shown_word(self.prompt.word)
                self.say(
                    msg("Pasting does nothing at {prompt}: it takes no text.", prompt=at), "muted"
                )

        self._keys_since_quit += 1
        self.attempt(put)

    def run(self, action: str) -> None:
        """Do what an action's key does, whether or not it has one."""
        if action in _OVER_ANY_DIALOG and self.works(action):
            self.commands[action]()  # a prompt would take "home" for the key of that name
        else:
            self.route(Key(action, action))

    def attempt(self, act: Callable[[], object]) -> None:
        self.message = []
        try:
            act()
        except InputError as error:
            self.say(error.words, "danger")
        except OSError as error:  # as when a path is too long, or a folder may not be looked into
            self.say(said_of(error), "danger")
        self.tell_of_files()

    def tell_of_files(self) -> None:
        """Of any that had to be copied before it was rewritten."""
        told = self.next_controller or self
        for notice in take_notices():
            told.say_too(notice)

    def route(self, key: Key) -> None:
        prompt = self.prompt
        if prompt.press(key):
            return
        if key.name == "escape" and self.dialogs:
            self.dialogs.pop()
        elif self.works(key.action):
            self.commands[key.action]()
        else:
            self.say(self._does_nothing(shown(key.name), shown_word(prompt.word)), "muted")

    def _does_nothing(self, key: str, prompt: str) -> Words:
        if self.dialogs:
            return msg("{key} does nothing at {prompt}; esc backs out.", key=key, prompt=prompt)
        return msg(
            "{key} does nothing at {prompt}; {help_key} lists the keys.",
            key=key,
            prompt=prompt,
            help_key=self.keymap["help"],
        )

    def _quit(self) -> None:
        if self._keys_since_quit == 1:
            self.next_controller = None
        self._keys_since_quit = 0
        home, key = self.trail[-1].home, self.keymap["quit"]
        if home and home.has_unsaved_work:
            self.say(
                msg("A session that you left is not saved. Press {key} again to quit.", key=key)
            )
        else:
            self.say(self.parting_words(key))
