"""The prompt between fights, and the scene that it stands under."""

from functools import cached_property, partial

from sftui.rules.model.sheet import Sheet
from sftui.store.adventures.outline import Adventure, Scene
from sftui.tui.fight.prompts.idle import IdlePrompt
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.kit.keys import Key
from sftui.tui.scene import cast, showing, unwritten
from sftui.tui.scene.choosing import turn_page
from sftui.tui.scene.leaf import Leaf
from sftui.tui.scene.things import TITLE_KEY, Paragraph, Thing, Things
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg
from sftui.words.styled import Line, styled

_SCROLLS = {"up": -3, "down": 3, "home": -(10**6), "end": 10**6}
_TURNS = {"left": -1, "right": 1}


class Contents:
    """All that is in the scene. Keys are dealt in the order of reading."""

    def __init__(self, table: Table) -> None:
        story = table.fight.state.story
        self.things = Things(table.keymap)
        self.paragraphs = list(unwritten.closed_night(table))
        self.adventure: Adventure | None = None
        self.page: Scene | None = None
        links = table.script.links if story.adventure else None
        if story.adventure and table.script.trouble:
            self.paragraphs.append(Paragraph([styled(table.script.trouble, "danger")]))
        if links:
            self.adventure = links.adventure
            self.page = table.script.page if story.scene == story.page else None
        if links and self.page:
            from sftui.tui.scene.written import Written  # Markdown's parser is slow to load

            self.paragraphs += Written(table, links, self.page, self.things).paragraphs()
        else:
            self.paragraphs += unwritten.paragraphs(table, self.things)
        self.title = self.page.heading if self.page else story.scene
        self.title_thing = Thing(
            TITLE_KEY, partial(showing.put_on_show, table, "title", self.title)
        )
        self.cast: list[tuple[Sheet, Thing]] = []
        for sheet in story.cast:
            offer = partial(cast.offer, table, sheet)
            thing = self.things.of(cast.as_a_thing(sheet.name), sheet.name, offer)
            self.cast.append((sheet, thing))


class ScenePrompt(IdlePrompt):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.story = table.fight.state.story
        if self.story.scene or self.story.adventure:
            self.word, self.is_blank = keyword("SCENE"), False
        self._leaf: tuple[int, Leaf] | None = None
        self._rows = 0

    @cached_property
    def contents(self) -> Contents:
        return Contents(self.table)

    def leaf(self, width: int, rows: int) -> Leaf:
        """The page, for a pane that has this much room. Keys go by what it last showed."""
        if self._leaf is None or self._leaf[0] != width:
            self._leaf = width, Leaf(self.contents.paragraphs, width)
        self._rows = rows
        if line := self.table.line_sought:
            self.table.line_sought = 0
            self.table.read_to[self._place] = self._leaf[1].row_of_line.get(line, 0)
        elif self._place not in self.table.read_to:
            self.table.read_to[self._place] = self._row_left_at(self._leaf[1])
        return self._leaf[1]

    def _row_left_at(self, leaf: Leaf) -> int:
        """When a session is reopened, the last thing used comes into view, with what follows."""
        table, page = self.table, self.contents.page
        if not (page and (links := table.script.links)):
            return 0
        from sftui.tui.scene.bookmark import last_used  # Markdown's parser is slow to load

        row = leaf.row_of_line.get(last_used(table, links, page), 0)
        return row if row > self._rows // 2 else 0

    @property
    def top(self) -> int:
        length = len(self._leaf[1].lines) if self._leaf else 0
        return max(0, min(self.table.read_to.get(self._place, 0), length - self._rows))

    @property
    def _place(self) -> tuple[str, str]:
        return self.story.adventure, str(self.story.scene)

    def scroll(self, rows: int) -> None:
        self.table.read_to[self._place] = self.top + rows

    def text(self) -> Line:
        return styled(msg("What now?")) if self.word == "SCENE" else super().text()

    def hints(self) -> list[Hint]:
        contents, keys = self.contents, self.table.keymap
        hints: list[Hint] = []
        if contents.things.keys:
            hints.append((contents.things.keys, msg("use it")))
        if contents.title and not showing.is_on_show(self.table, "title", contents.title):
            hints.append((TITLE_KEY, msg("show the title")))
        if self._leaf and len(self._leaf[1].lines) > self._rows:
            hints.append(("↑↓", msg("read on")))
        if not contents.adventure:
            return [*hints, *super().hints()]
        urgent = {keys["results"], keys["tournament"]}
        hints = [*(hint for hint in super().hints() if hint[0] in urgent), *hints]
        hints += [("←→", msg("scene")), (keys["add"], msg("someone")), (keys["no"], msg("fight"))]
        return [*hints, (keys["find"], msg("search")), (keys["end_night"], msg("end the night"))]

    def press(self, key: Key) -> bool:
        table, contents = self.table, self.contents
        if key.name == "escape" and (table.zoom or table.browsing):
            table.zoom, table.browsing = "", None
        elif key.name in _SCROLLS:
            self.scroll(_SCROLLS[key.name])
        elif key.name in _TURNS and contents.adventure:
            turn_page(table, contents.adventure, _TURNS[key.name])
        elif things := contents.things.with_key(key.name):
            self._use(things)
        elif key.name == TITLE_KEY and contents.title:
            self._use([contents.title_thing])
        else:
            return super().press(key)
        return True

    def click(self, what: object) -> bool:
        if isinstance(what, Thing):
            what.use()
        return isinstance(what, Thing)

    def _use(self, things: list[Thing]) -> None:
        table, thing = self.table, min(things, key=self._distance)
        in_view = [each for each in things if not self._distance(each)]
        if len(in_view) > 1:
            items = [Item(" ".join(each.label.split()), each.use) for each in in_view]
            table.ask(Menu(table, self.word, msg("Which {key}?", key=thing.key), items))
            return
        is_covered = bool(table.zoom or table.browsing)
        table.zoom, table.browsing = "", None
        if thing.is_for_players and (is_covered or self._distance(thing)):
            if self._leaf and self._distance(thing):
                self.scroll(self._leaf[1].rows_of(thing)[0] - self.top - 1)
            table.say(msg("Here it is. {key} again shows it to the players.", key=thing.key))
        else:
            thing.use()

    def _distance(self, thing: Thing) -> int:
        """In rows, from what is in view."""
        rows = self._leaf[1].rows_of(thing) if self._leaf else []
        first, last = self.top, self.top + self._rows - 1
        return min((max(0, first - row, row - last) for row in rows), default=0)
