"""The panes that take a fight's place between fights: the scenes, the page, and who is there."""

from functools import partial

from textual.geometry import Region, Size

from sftui.chronicle.days import date_for_show
from sftui.chronicle.index import stamp_of
from sftui.session.telling.programme import on_air_words
from sftui.tui.chronicle.adventures import go_to_scene
from sftui.tui.kit.render import Ink
from sftui.tui.panes.layout import WIDE, Plan
from sftui.tui.panes.pane import Pane, lit, window
from sftui.tui.panes.party import party_of
from sftui.tui.panes.reading import MARGINS, ReadingPane
from sftui.tui.scene import showing
from sftui.tui.scene.cast import Cards
from sftui.tui.scene.leaf import Leaf
from sftui.tui.scene.prompt import Contents, ScenePrompt
from sftui.tui.scene.things import Thing
from sftui.tui.table.table import Table
from sftui.words.columns import cell_len, clip, width_of
from sftui.words.language import show
from sftui.words.message import Words, msg
from sftui.words.styled import Line, styled

_LEAST_SIDE = 37
_NARROW_SIDE, _NARROW_LOG = 26, 5


class SceneBoard:
    def __init__(self, table: Table, ink: Ink) -> None:
        self.table, self.cards = table, Cards(table)
        self.heading = Pane(ink)
        self._dated: tuple[object, Words] = None, ""
        self.scenes, self.page, self.people = (ReadingPane(ink) for _ in range(3))
        self.panes: dict[str, Pane] = {
            "heading": self.heading,
            "scenes": self.scenes,
            "page": self.page,
            "people": self.people,
        }

    def draw(self, room: Size) -> Plan:
        """The plan also has places for the party and the log."""
        prompt = self.table.resting_prompt
        assert isinstance(prompt, ScenePrompt)
        contents = prompt.contents
        heading, body = Region(0, 0, *room).split_horizontal(1)
        self.heading.paint(heading.size, [self._heading(contents, room.width)])
        is_wide = room.width >= WIDE.width and room.height >= WIDE.height - 4
        plan = {"heading": heading, **(self._wide if is_wide else self._narrow)(body, contents)}
        if "scenes" in plan:
            self._show_scenes(plan["scenes"].size, contents)
        self._show_page(plan["page"].size, prompt)
        return plan

    def wheel(self, pane: Pane, rows: int) -> None:
        if pane is self.page and isinstance(prompt := self.table.resting_prompt, ScenePrompt):
            prompt.scroll(rows)

    def _wide(self, body: Region, contents: Contents) -> Plan:
        plan: Plan = {}
        if contents.adventure and len(contents.adventure.pages) > 1:
            longest = max(cell_len(page.title) for page in contents.adventure.pages)
            plan["scenes"], body = body.split_vertical(min(max(16, longest + 6), body.width // 5))
        plan["page"], side = body.split_vertical(body.width - max(_LEAST_SIDE, body.width // 4))
        side = self._side(plan, side, contents, spare=7)
        return {**plan, "log": side}

    def _narrow(self, body: Region, contents: Contents) -> Plan:
        plan: Plan = {}
        if self.table.position:
            body, plan["log"] = body.split_horizontal(body.height - _NARROW_LOG)
        if contents.cast or party_of(self.table.view):
            body, side = body.split_vertical(body.width - _NARROW_SIDE)
            rest = self._side(plan, side, contents, spare=0)
            last = "people" if contents.cast else "party"
            plan[last] = plan[last].union(rest) if rest.height else plan[last]
        return {**plan, "page": body}

    def _side(self, plan: Plan, side: Region, contents: Contents, spare: int) -> Region:
        """The party, and under it the people. Returns what they leave."""
        if party := party_of(self.table.view):
            most = (side.height - spare) // 2 if contents.cast else side.height - spare
            plan["party"], side = side.split_horizontal(min(len(party) + 2, most))
        if contents.cast:
            leaf = Leaf(self.cards.paragraphs(contents.cast), side.width - MARGINS)
            height = min(len(leaf.lines) + 2, side.height - spare) if spare else side.height
            plan["people"], side = side.split_horizontal(height)
            title = styled(msg("In the scene"), "heading")
            self.people.show(plan["people"].size, title, leaf.lines, 0, leaf.thing_at)
        return side

    def _heading(self, contents: Contents, width: int) -> Line:
        adventure, page = contents.adventure, contents.page
        name = adventure.title.upper() if adventure else "sftui"
        line: Line = [(f" {clip(name, width // 3)}", "title")]
        if adventure and page in adventure.scenes:
            number, count = adventure.scenes.index(page) + 1, len(adventure.scenes)
            line += [("  ", ""), *styled(msg("scene {n} of {all}", n=number, all=count), "muted")]
        if date := self._date():
            line += [("  ", ""), *styled(date, "accent")]
        what = on_air_words(self.table.view, self.table.timeline.events)
        on_tv = clip(show(msg("TV: {what}", what=what)), min(60, width - width_of(line) - 4))
        return [*line, (" " * (width - width_of(line) - cell_len(on_tv) - 1), ""), (on_tv, "muted")]

    def _date(self) -> Words:
        """The books are slow to read, so it is worked out only when it may have changed."""
        table = self.table
        if not (table.roster.home and table.chronicle.calendar.exists()):
            return ""
        now = stamp_of(table.chronicle.calendar), table.timeline.last_passing()
        if now != self._dated[0]:
            self._dated = now, date_for_show(table.ledger)
        return self._dated[1]

    def _show_page(self, size: Size, prompt: ScenePrompt) -> None:
        contents, leaf = prompt.contents, prompt.leaf(size.width - MARGINS, size.height - 2)
        title: Line = styled(msg("Between fights"), "heading")
        if contents.title:
            is_shown = showing.is_on_show(self.table, "title", contents.title)
            mark = (" ✓" if is_shown else "", "good")
            title = [contents.title_thing.span, (f" {show(contents.title)}", "title"), mark]

        def thing_at(column: int, row: int) -> Thing | None:
            is_its_key = row < 0 and column < 3 and contents.title
            return contents.title_thing if is_its_key else leaf.thing_at(column, row)

        self.page.show(size, title, leaf.lines, prompt.top, thing_at)

    def _show_scenes(self, size: Size, contents: Contents) -> None:
        assert contents.adventure
        pages, played = contents.adventure.pages, self.table.script.played()
        lines: list[Line] = [
            lit([("▶ ", "key"), (page.title, "name")], size.width - MARGINS + 1)
            if page is contents.page
            else [("✓ " if page.title in played else "  ", "good"), (page.title, "")]
            for page in pages
        ]
        place, rows = self.table.script.place_in(contents.adventure), size.height - 2

        def thing_at(column: int, row: int) -> Thing | None:
            is_one = 0 <= row < len(pages)
            return Thing("", partial(go_to_scene, self.table, pages[row].title)) if is_one else None

        top = window(len(lines), rows, None, place - rows // 2)
        self.scenes.show(size, styled(msg("Scenes"), "heading"), lines, top, thing_at)
