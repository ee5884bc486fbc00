"""The characters of one text, and what the user has decided about each."""

from collections.abc import Callable, Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec import Struct, structs

from sftui.exchange.imports.stat_blocks.reading import read_characters
from sftui.exchange.imports.stat_blocks.result import Character, Choice, Doubt, Span
from sftui.exchange.imports.stat_blocks.saving import save_character
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.rules.model.sheet import OPPONENT
from sftui.store.chronicle import Chronicle
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile, load_sheet
from sftui.words.message import Words, msg

_NOBODY = ("npc", "pdm")
"""What a sheet gives as its player, in English and Portuguese, when it has none."""


class Entry(Struct, frozen=True):
    character: Character
    as_pasted: str
    """What is kept beside the sheet, whatever has been retyped."""
    answers: tuple[tuple[Words, Choice], ...] = ()
    """Each with its doubt's message, so that it can be given again after a retyping."""

    def settled(self, doubt: Doubt, choice: Choice) -> "Entry":
        answers = (*self.answers, (doubt.message, choice))
        return Entry(self.character.settled(doubt, choice), self.as_pasted, answers)

    def retyped(self, span: Span, typed: str, packs: Packs) -> "Entry":
        lines = self.character.lines
        lines[span.line] = lines[span.line][: span.start] + typed + lines[span.line][span.end :]
        character, *others = read_characters("\n".join(lines), packs.library())
        if others:
            raise InputError(msg("With that, the text would hold more than one character."))
        entry = Entry(character, self.as_pasted)
        for message, choice in self.answers:
            doubt = next((d for d in entry.character.doubts if d.message == message), None)
            if doubt or choice.name:
                entry = entry.settled(doubt or Doubt(message), choice)
        return entry


class Batch:
    def __init__(self, characters: Sequence[Character]) -> None:
        self.entries = [Entry(character, character.original) for character in characters]
        self.place = 0
        self.part = ""
        """What the user has made them. It holds for the rest too, as for a page of opponents."""
        self.saved: list[SheetFile] = []
        self.fighters: list[SheetFile] = []
        """Those of the saved who go on into a fight."""
        self.close_its_screen: Callable[[], None] = lambda: None
        self._before: list[tuple[int, Entry, str]] = []

    @property
    def entry(self) -> Entry:
        return self.entries[self.place]

    @property
    def character(self) -> Character:
        character = self.entry.character
        details = character.sheet.details
        is_unplayed = "part" not in details and match(details.get("player", ""), _NOBODY)
        part = self.part or (OPPONENT if is_unplayed else "")
        if part in ("", character.sheet.part):
            return character
        return structs.replace(character, sheet=character.sheet.described(part=part))

    @property
    def is_done(self) -> bool:
        return self.place == len(self.entries)

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def change(self, entry: Entry | None = None, part: str = "") -> None:
        self._before.append((self.place, self.entry, self.part))
        self.entries[self.place], self.part = entry or self.entry, part or self.part

    def skip(self) -> None:
        self.change()
        self.place += 1

    def undo(self) -> None:
        if not self._before:
            raise InputError(msg("There is nothing to undo here. A sheet that is saved stays."))
        self.place, entry, self.part = self._before.pop()
        self.entries[self.place] = entry

    def save(self, chronicle: Chronicle, packs: Packs, *, fights: bool) -> None:
        character = structs.replace(self.character, original=self.entry.as_pasted)
        chronicle.make()
        library = packs.library(character.sheet.ruleset)
        file = load_sheet(
            Path(save_character(character, chronicle.characters, library).file), packs
        )
        self.saved.append(file)
        if fights:
            self.fighters.append(file)
        self.place, self._before = self.place + 1, []


class Unfinished:
    """What waits in a chronicle's paste box, from whichever screen that is opened."""

    def __init__(self) -> None:
        self.batches: list[Batch] = []
        self.pieces: list[str] = []
        """Text that has yet to be read. Each piece but the last ends in a tab or a new line."""


_UNFINISHED: WeakKeyDictionary[Roster, Unfinished] = WeakKeyDictionary()


def unfinished(roster: Roster) -> Unfinished:
    """By the roster, which outlasts any one screen."""
    return _UNFINISHED.setdefault(roster, Unfinished())
