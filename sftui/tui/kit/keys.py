"""The one table of actions. It feeds the keys, the help and the command palette."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, match
from sftui.rules.core.cards import Card
from sftui.rules.model.fan import FAN
from sftui.rules.model.library import JUMPING
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg, named, sentences


class Action(Struct, frozen=True):
    id: str
    key: str
    """The default. Empty for one that only the palette offers."""
    title: Words
    section: Words


def _section(section: Words, *rows: tuple[str, str, Words]) -> list[Action]:
    return [Action(*row, section) for row in rows]


CARDS, ANSWERS, TABLE = msg("Cards"), msg("At some prompts"), msg("At any prompt")
STORY, CHRONICLE = msg("The story"), msg("The chronicle")
DESK = msg("On every screen")
_BASIC_CARDS = (
    ("jab", "a", keyword("Jab")),
    ("strong", "s", keyword("Strong")),
    ("fierce", "d", keyword("Fierce")),
    ("short", "z", keyword("Short")),
    ("forward", "x", keyword("Forward")),
    ("roundhouse", "c", keyword("Roundhouse")),
    ("grab", "g", keyword("Grab")),
    ("block", "b", keyword("Block")),
    ("movement", "m", keyword("Movement")),
    ("jump", "j", keyword("Jump")),
    ("stunt", "k", keyword("Stunt")),
)
ACTIONS = (
    *_section(
        TABLE,
        ("interrupt", "i", msg("Interrupt")),
        ("interrupt_move", "I", msg("Interrupt part-way through the last move")),
        ("abort", "o", msg("Abort")),
        ("buy", "w", msg("Buy a success on the next roll")),
        ("faces", "f", msg("Type a roll's faces, or take over the program's last roll")),
        ("undo", "u", msg("Undo")),
        ("redo", "U", msg("Redo")),
        ("overrule", "e", msg("Overrule a number, condition, position or result")),
        ("add", "+", msg("Add a fighter, a group, a walk-on or a guest")),
        ("part", "_", msg("A fighter or a group flees, wakes, hides, changes sides or is armed")),
        ("rename", "", msg("Rename a fighter")),
        ("roll", "r", msg("Roll any Trait, pair, pool or set roll")),
        ("note", "t", msg("Take a note")),
        ("scene", "T", msg("Start a scene, or go to one of the adventure's")),
        ("party", "v", msg("View the party")),
        ("players", "p", msg("The players' view")),
        ("reference", "R", msg("Look a maneuver up in the reference")),
        ("suggest", ",", msg("Ask the autopilot: it suggests a card, or answers this prompt")),
        ("fight_it_out", ">", msg("Let the autopilot fight the rest of the bout")),
        ("why", "y", msg("Why: the sums behind the numbers")),
        ("find", "/", msg("Search the chronicle and the rules; in a hand, find a card")),
        ("zoom", "tab", msg("Enlarge the sheet, the log or the arena")),
        ("last_sheet", "[", msg("Show the fighter before")),
        ("next_sheet", "]", msg("Show the next fighter")),
        ("scroll_back", "pageup", msg("Scroll the log back")),
        ("scroll_on", "pagedown", msg("Scroll the log on")),
        ("new_fight", "N", msg("Set up a new fight")),
        ("replay", "L", msg("Replay this session")),
        ("save_as", "W", msg("Carry on in a new file")),
        ("power", "", msg("Use a power outside the turn")),
        ("improvise", "", msg("Improvise an unknown maneuver (house rule ranma)")),
        ("adds", "", msg("Grant adds: bonus dice this turn (house rule ranma)")),
        ("homebrew", "", msg("Make a new maneuver from an existing one")),
        ("figures", "h", msg("Give a fan maneuver or a fan style its figures")),
        ("hazard", "", msg("Hazards and advantages: a fall, fire, water, armour, Intimidation")),
        ("create", "J", msg("Create a character")),
        ("edit", "", msg("Edit or advance a character's sheet")),
        ("place", "", msg("Place a fighter on the map")),
        ("obstacles", "", msg("Place obstacles on the map")),
        ("rest", "", msg("Rest the party")),
        ("health_shown", "", msg("Show the players an opponent's health as a bar or a word")),
        ("guide", "", msg("Show or hide the guide")),
    ),
    *_section(
        STORY,
        ("adventure", "G", msg("Open an adventure")),
        ("editor", "V", msg("Edit the adventure in your own editor")),
        ("tell", "!", msg("Type some text for the players")),
        ("people", "P", msg("People: the roster, and each one's page")),
        ("news", "#", msg("News of the circuit, and who would want a rematch")),
        ("keep", "*", msg("Keep a walk-on in the chronicle")),
        ("deed", "H", msg("Honor or Glory for a deed")),
        ("rules", "", msg("Look a rule or a word up")),
        ("prelude", "", msg("A character's prelude")),
        ("summary", "", msg("A summary of the night or the last fight, for a group chat")),
        ("story_prompt", "", msg("Draw a story prompt from the party's Backgrounds")),
    ),
    *_section(
        CHRONICLE,
        ("results", "O", msg("The outcome of the last fight: record, Renown and Honor rolls")),
        ("encounter", "l", msg("Launch a prepared encounter with tonight's party")),
        ("tournament", "B", msg("Tournaments and their brackets")),
        ("time", "K", msg("Time passes: a rest, days of healing, the end of a story")),
        ("calendar", "Y", msg("The calendar: the date, and the tournaments that are coming")),
        ("circuit", "", msg("Circuit: switch the living circuit on or off, or add rivals")),
        ("notes", "M", msg("The chronicle's notes, and a search of every session's")),
        ("standings", "", msg("The standings")),
        ("waiting", "", msg("Results that wait for a sheet or a bracket")),
        ("end_night", "E", msg("End the night: experience, a recap, and results to the sheets")),
    ),
    *_section(
        DESK,
        ("home", "&", msg("Go home, and from there back again")),
        ("help", "?", msg("Help")),
        ("palette", ":", msg("Find any action")),
        ("print", "", msg("Print sheets, Combat Cards or an adventure")),
        ("stat_block", "", msg("A sheet as a stat block, for a forum or a chat")),
        ("export", "", msg("Export a report of a session")),
        ("import", "", msg("Import characters: paste them, or pick a file")),
        ("generate", "", msg("Generate a fighter of any style")),
        ("simulate", "", msg("Simulate a fight: who wins, and how often")),
        ("check", "", msg("Check the chronicle's files")),
        ("appearance", "ctrl+t", msg("Choose a theme, or ASCII")),
        ("language", "", msg("Choose the language (idioma: português)")),
        ("quit", "q", msg("Quit (twice)")),
    ),
    *_section(
        ANSWERS,
        ("no", "n", msg("No: let it land, stay put, play nothing")),
        ("again", ".", msg("The same again")),
        ("program_dice", "space", msg("Let the program roll these dice")),
        ("fresh_dice", "F", msg("Roll fresh dice, unlike those before an undo")),
    ),
    *(Action(action, key, named(card), CARDS) for action, key, card in _BASIC_CARDS),
)
WITHOUT_RENOWN = {
    "deed": msg("Experience for a deed"),
    "results": msg("The outcome of the last fight"),
}
"""Titles for a game that has no Honor or Glory."""
_LATECOMERS = [action.id for action in ACTIONS if action.section is STORY] + [
    "home",
    "create",
    "figures",
    "calendar",
]
"""Newer than some users' settings, so their keys give way to any that are set there."""
DESK_JOBS = ("print", "stat_block", "export", "import", "generate", "simulate", "check")
"""What the command line does, done on screen."""
_CARD_IDS = {card: action for action, _, card in _BASIC_CARDS}
_CARD_IDS["Attack"] = "jab"  # a guest's plain attack
_JUMPERS = ("jab", "strong", "fierce", "short", "forward", "roundhouse")
_NAMED_KEYS = {"tab", "shift+tab", "space", "pageup", "pagedown", "home", "end", "insert", "delete"}
QUIT_KEYS = ("ctrl+c", "ctrl+q")
SENT_AS = {
    "ctrl+m": "enter",
    "ctrl+j": "enter",
    "shift+enter": "enter",
    "ctrl+enter": "enter",
    "ctrl+i": "tab",
    "ctrl+h": "backspace",
    "ctrl+[": "escape",
}
"""Keys that most terminals cannot tell from another."""
_RESERVED = "0123456789-="
SHOWN = {
    "enter": "⏎",
    "escape": "esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


class Key(Struct, frozen=True):
    name: str
    """The character typed, a name such as "enter", or from the palette the action's id."""
    action: str = ""

    @property
    def text(self) -> str:
        """What it types into a field."""
        return " " if self.name == "space" else self.name if len(self.name) == 1 else ""

    @property
    def digit(self) -> int | None:
        return int(self.name) if len(self.name) == 1 and self.name in "0123456789" else None

    def picks(self, card: str, card_key: str) -> bool:
        return self.name in (card_key, _CARD_IDS.get(card))


class Keymap:
    def __init__(self, rebound: Mapping[str, str] | None = None) -> None:
        self._keys = {action.id: action.key for action in ACTIONS}
        self.left_out: list[Words] = []
        """Why any binding was not taken."""
        unbound = list(_LATECOMERS)
        for typed, key in (rebound or {}).items():
            action = match(typed, self._keys)
            if action is None:
                unknown = msg('keys: there is no action "{action}".', action=typed)
                raise InputError(sentences(unknown, did_you_mean(typed, self._keys)))
            key = key if len(key) <= 1 else key.lower().replace(" ", "")
            if twin := _sent_as(key):
                self.left_out.append(
                    msg(
                        'keys: {action} = "{key}" is left out: most terminals send it as {twin}.',
                        action=typed,
                        key=key,
                        twin=twin,
                    )
                )
                unbound.append(action)
            else:
                _check_key(typed, key)
                self._keys[action] = key
                unbound = [other for other in unbound if other != action]
        self._actions: dict[str, str] = {}
        # These keep their defaults, unless another action has taken them.
        for action in sorted(self._keys, key=unbound.__contains__):
            if action in unbound and self._actions.keys() & self._keys_for(action):
                self._keys[action] = ""
            for taken in self._keys_for(action):
                if (other := self._actions.setdefault(taken, action)) != action:
                    raise InputError(
                        msg(
                            'keys: "{key}" would be both {first} and {second}.',
                            key=taken,
                            first=other,
                            second=action,
                        )
                    )

    def _keys_for(self, action: str) -> list[str]:
        key = self._keys[action]
        if action in _JUMPERS and key.islower():
            return [key, key.upper()]
        return [key] if key else []

    def read(self, name: str) -> Key:
        return Key(name, self._actions.get(name, ""))

    def key_of(self, action: str) -> str:
        return self._keys[action]

    def __getitem__(self, action: str) -> str:
        """The key of an action, as it is shown."""
        return shown(self._keys[action])

    def card_keys(self, cards: Iterable[Card]) -> dict[str, str]:
        """Each card's key. The rest take digits in the order learned, and so keep them.

        Fan maneuvers take theirs from the far end, so that no key moves when one gets figures.
        """
        digits = list("1234567890")
        keys = {}
        # A weapon's cards come and go, so they must not move the others.
        cards = sorted(cards, key=lambda card: card.maneuver.kind in ("weapon", "armed"))
        for card in sorted(cards, key=lambda card: card.maneuver.book == FAN):
            if card.maneuver.book == FAN:
                keys[card.name] = digits.pop() if digits else ""
            elif action := _CARD_IDS.get(card.name.removeprefix(JUMPING)):
                key = self._keys[action]
                jumps = card.name.startswith(JUMPING)
                keys[card.name] = (key.upper() if key.islower() else "") if jumps else key
            else:
                keys[card.name] = digits.pop(0) if digits else ""
        return keys


def shown(key: str) -> str:
    """The space bar has no name printed on it, so it goes by the reader's word."""
    return show(msg("space")) if key == "space" else SHOWN.get(key, key)


def is_named_key(key: str) -> bool:
    return key in _NAMED_KEYS or bool(re.fullmatch(r"f\d\d?|ctrl\+[a-z]", key))


def _sent_as(key: str) -> Words:
    """The other key that most terminals would send for this one, if any."""
    if re.fullmatch(r"(ctrl\+shift|shift\+ctrl)\+[a-z]", key):
        return f"ctrl+{key[-1]}"
    if re.fullmatch(r"alt\+.", key):
        return msg("escape and then {key}", key=key[-1])
    return SENT_AS.get(key, "")


def _check_key(action: str, key: str) -> None:
    if key in QUIT_KEYS:
        raise InputError(
            msg('keys: {action} cannot be "{key}", which always quits.', action=action, key=key)
        )
    if key and key in _RESERVED:
        raise InputError(
            msg(
                'keys: {action} cannot be "{key}", which is for typing numbers.',
                action=action,
                key=key,
            )
        )
    if len(key) > 1 and not is_named_key(key):
        raise InputError(
            msg(
                'keys: {action} must be one character, or a key such as "tab" or "f2".',
                action=action,
            )
        )
