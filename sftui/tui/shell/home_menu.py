"""Home's menu, which stays when a line is picked."""

from collections.abc import Callable, Sequence

from msgspec import structs

from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.dialogs import BACK, Item, Menu
from sftui.tui.kit.keys import Key
from sftui.words.message import keyword, msg


class HomeMenu(Menu):
    is_modal = False

    def __init__(self, home: Controller, on_beginning: Callable[[], None]) -> None:
        """`on_beginning` comes before any line but one that goes back."""
        super().__init__(home, keyword("SFTUI"), msg("What now?"), [])
        self.on_beginning = on_beginning
        self.ways_back: Sequence[Item] = ()
        """To the screens that wait. They come first."""
        self.aside: Sequence[Item] = ()
        """Those that have a hint, and no line. One with no label has only its key."""

    def offered(self) -> list[Item]:
        return [*self.ways_back, *self.items]

    def hints(self) -> list[Hint]:
        own = [hint for hint in super().hints() if hint != BACK]
        return [*own, *((item.key, item.label) for item in self.aside if item.label)]

    def press_other(self, key: Key) -> bool:
        if key.name == "escape" and self.ways_back:
            return self.finish(self.ways_back[0].act)
        if item := next((item for item in self.aside if item.key == key.name), None):
            item.act()
            return True
        return super().press_other(key)

    def panel(self, width: int) -> Panel:
        return structs.replace(super().panel(width), title="")

    def finish(self, then: Callable[[], object]) -> bool:
        if then not in [item.act for item in self.ways_back]:
            self.on_beginning()
        then()
        return True
