"""Who comes in between fights: a stranger, a generated opponent, or someone with a sheet."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.rules.model.sheet import OPPONENT, Sheet
from sftui.rules.rulings.lineup import Entrant
from sftui.store.sheets import SheetFile
from sftui.tui.fight.fighters import NO_GROUPS, join
from sftui.tui.fight.recruit import Recruit
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.kit.keys import Key
from sftui.tui.people.walk_ons import bring_in, make_stranger, need_a_new_name
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, msg

_TO_THE_SCENE, _TO_THE_PARTY = msg("into the scene"), msg("into the party")


class Newcomer(Recruit):
    """A player's character joins the party, and anyone else the scene. Tab does the other."""

    def __init__(self, table: Table) -> None:
        self._other_way: dict[object, tuple[Words, Callable[[], None]]] = {}
        super().__init__(table, partial(join, table))
        self.question = msg("Who comes in?")

    def offered(self) -> list[Item]:
        """A new name comes before those that only have its letters somewhere inside."""
        items, name = super().offered(), " ".join(self.typing.text.split())
        if not name or name.lower().strip("'\"").endswith(".toml"):
            return items
        new = Item(
            msg("A stranger, {name}", name=name),
            partial(make_stranger, self.table, name),
            detail=msg("a name and a line"),
        )
        typed, listed = self.search_text(), {item.act for item in self.items}
        likely = {item.act for item in items if item.act in listed and _begins(item, typed)}
        items = sorted(items, key=lambda item: item.act not in likely)
        return [*items[: len(likely)], new, *items[len(likely) :]]

    def hints(self) -> list[Hint]:
        first, *rest = Menu.hints(self)
        other = self._other_way.get(self.offered()[self.cursor].act)
        return [first, *([("tab", other[0])] if other else []), *self.generating_hints(), *rest]

    def press_other(self, key: Key) -> bool:
        if key.name == "tab" and (other := self._other_way.get(self.offered()[self.cursor].act)):
            return self.finish(other[1])
        return super().press_other(key)

    def cast_items(self, files: list[SheetFile]) -> list[Item]:
        return []

    def item_for(self, file: SheetFile, style: Words) -> Item:
        ways = [
            (_TO_THE_PARTY, partial(self.take_file, file)),
            (_TO_THE_SCENE, partial(self._to_the_scene, file.sheet)),
        ]
        (_, act), other = ways if self.table.roster.is_for_a_player(file) else reversed(ways)
        self._other_way[act] = other
        return structs.replace(super().item_for(file, style), act=act)

    def take_made(self, entrant: Entrant) -> None:
        if entrant.party:
            super().take_made(entrant)
        else:
            need_a_new_name(self.table, entrant.sheet.name)
            self._to_the_scene(entrant.sheet.described(part=OPPONENT))

    def _to_the_scene(self, sheet: Sheet) -> None:
        if self.count > 1 and key(self.typing.text) != key(sheet.name):
            raise InputError(NO_GROUPS)
        bring_in(self.table, sheet)


def _begins(item: Item, typed: str) -> bool:
    """Whether each word that is typed begins a word of the name."""
    words = [key(word) for word in show(item.label).replace("-", " ").split()]
    begun = (any(word.startswith(key(each)) for word in words) for each in typed.split())
    return all(begun) or key(show(item.label)).startswith(key(typed))
