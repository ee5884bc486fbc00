"""Who rolls, and who resists: fighters, people in the scene, or anybody else."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.names import match
from sftui.rules.model.events import PersonEntered, TraitRoll
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulings import roll_pools, roll_terms
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import BACK, Finder, Item, NumberField
from sftui.tui.kit.digits import TEENS
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import Typing, whole_name
from sftui.tui.table.table import Table
from sftui.tui.table.who import WhoListed, WhoOrParty
from sftui.words.message import Words, keyword, msg

WORD = keyword("ROLL")
Names = tuple[str, ...]


class WhoRolls(WhoOrParty):
    def __init__(self, table: Table, done: Callable[[Names], None]) -> None:
        super().__init__(table, WORD, msg("Who rolls?"), done)

    def hints(self) -> list[Hint]:
        *hints, back = super().hints()
        return [*hints, (self.table.keymap["find"], msg("several, or anyone else")), back]

    def press(self, key: Key) -> bool:
        if super().press(key):
            return True
        return key.action == "find" and self.finish(
            lambda: self.table.ask(_Several(self.table, WORD, self.question, self.picked))
        )


class WhoResists(WhoListed):
    """Someone, or so many dice that are nobody's."""

    def __init__(
        self,
        table: Table,
        named: Callable[[str], None],
        dice: Callable[[int], None],
        word: str = WORD,
    ) -> None:
        super().__init__(table, word, msg("Who resists?"), [], named)
        self.resist = dice

    def hints(self) -> list[Hint]:
        others = (self.table.keymap["find"], msg("anyone else"))
        return [(msg("tag"), msg("a character")), ("⏎", msg("so many dice")), others, BACK]

    def press(self, key: Key) -> bool:
        table, word = self.table, self.word
        if key.name == "enter":
            return self.finish(
                partial(ask_dice, table, msg("How many dice resist?"), self.resist, word)
            )
        if super().press(key):
            return True
        return key.action == "find" and self.finish(
            lambda: table.ask(_Anyone(table, word, self.question, lambda who: self.done(*who)))
        )


class _Anyone(Finder):
    """Someone from the chronicle comes into the scene, so that the session has their sheet."""

    def __init__(
        self, table: Table, word: str, question: Words, done: Callable[[Names], None]
    ) -> None:
        self.table, self.done, self.people = table, done, dict(_absent(table))
        story = table.fight.state.story
        places: dict[str, Words] = {sheet.name: msg("in the scene") for sheet in story.cast}
        places |= dict.fromkeys(table.fight.state.fighters, msg("at the table"))
        places |= dict.fromkeys(self.people, msg("comes into the scene"))
        items = [self._item(name, place) for name, place in places.items()]
        super().__init__(table, word, question, items, self._stranger)

    def matches(self, item: Item) -> Words:
        return item.label

    def _item(self, name: str, detail: Words) -> Item:
        return Item(name, partial(self.take, name), detail=detail)

    def _stranger(self, typed: str) -> list[Item]:
        is_known = match(typed, (str(item.label) for item in self.items))
        is_a_name = 0 < len(typed) <= limits.NAME and not is_known
        return [self._item(whole_name(typed), msg("someone with no sheet"))] if is_a_name else []

    def take(self, *names: str) -> None:
        if entering := [PersonEntered(self.people[name]) for name in names if name in self.people]:
            self.table.override(entering)
        self.done(names)


class _Several(_Anyone):
    _ticked: Names = ()

    def hints(self) -> list[Hint]:
        done = msg("those ticked") if self._ticked and not self.typing.text else msg("choose")
        return [("⏎", done), ("tab", msg("tick, and pick another")), BACK]

    def offered(self) -> list[Item]:
        return [
            structs.replace(item, key="✓") if item.label in self._ticked else item
            for item in super().offered()
        ]

    def press(self, key: Key) -> bool:
        items = super().offered()
        if key.name == "enter" and self._ticked and not self.typing.text:
            return self.finish(self.take)
        if key.name != "tab" or not items:
            return super().press(key)
        item = items[self.cursor]
        others = tuple(name for name in self._ticked if name != item.label)
        self._ticked = others if item.label in self._ticked else (*others, str(item.label))
        self.items = self.items if item in self.items else [*self.items, item]
        self.cursor = min(self.items.index(item) + 1, len(self.items) - 1)
        self.typing = Typing()
        return True

    def take(self, *names: str) -> None:
        super().take(*dict.fromkeys((*self._ticked, *names)))


def ask_dice(table: Table, question: Words, done: Callable[[int], None], word: str = WORD) -> None:
    def checked(dice: int) -> None:
        roll_pools.check_dice(dice)
        done(dice)

    table.ask(NumberField(table, word, question, checked, usual=TEENS))


def with_every_pool(
    table: Table, roll: TraitRoll, done: Callable[[TraitRoll], None], word: str = WORD
) -> None:
    """Ask for the dice of anyone who has neither stats nor a pool."""

    def given(dice: int) -> None:
        with_every_pool(table, roll_terms.with_dice(roll, lacking[:1], dice), done, word)

    if lacking := roll_pools.lacking_dice(table.fight, roll):
        ask_dice(table, msg("How many dice does {name} roll?", name=lacking[0]), given, word)
    else:
        done(roll)


def _absent(table: Table) -> Iterator[tuple[str, Sheet]]:
    state = table.fight.state
    for sheet in (file.sheet for file in table.roster.own()):
        is_here = sheet.name in state.fighters or state.story.person(sheet.name)
        if sheet.ruleset == state.terms.ruleset and not (is_here or sheet.retired or sheet.draft):
            yield sheet.name, sheet
