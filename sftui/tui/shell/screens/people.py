"""The people's screen: the roster with a glance at one of it, or one person's page."""

from textual.geometry import Size

from sftui.tui.kit.render import Ink
from sftui.tui.panes.layout import WIDE, Plan
from sftui.tui.panes.pane import Pane, lit, more, window
from sftui.tui.panes.prompt import PanelPane
from sftui.tui.people.controller import People
from sftui.tui.people.page import HISTORY, NOTES, SHEET, PersonPage
from sftui.tui.people.roster import RosterList
from sftui.tui.shell.screens.base import BaseScreen
from sftui.words.columns import wrapped
from sftui.words.language import show
from sftui.words.message import named
from sftui.words.styled import Line

_GLANCE_ROWS = 7
_HEAD_ROWS = 4
_WHEEL = 3


class _List(PanelPane):
    def thing_at(self, x: int, y: int) -> object:
        """In a tuple, or a dialog over the list would take it for a line of its own."""
        return (super().thing_at(x, y),)


class _Reading(Pane):
    """One of a page's panes. The notes have a cursor, and the others only scroll."""

    shows_keys = True

    def __init__(self, ink: Ink, subject: str) -> None:
        super().__init__(ink)
        self.subject, self._top = subject, 0

    def show(self, size: Size, page: PersonPage) -> None:
        width, rows, profile = size.width - 4, size.height - 2, page.profile
        place, has_focus = page.places[self.subject], page.focus == self.subject
        if self.subject == NOTES:
            noted = profile.notes.lines(width)
            place = min(place, len(noted) - 1)
            page.note, self._top = noted[place][1], window(len(noted), rows, place, self._top)
            lines = [
                lit([(" ", ""), *line], width + 2)
                if has_focus and note and note is page.note
                else [(" ", ""), *line]
                for line, note in noted
            ]
        else:
            read = profile.sheet_lines if self.subject == SHEET else profile.history_lines
            lines = [[(" ", ""), *line] for line in read(width)]
            place = self._top = window(len(lines), rows, None, place)
        page.places[self.subject] = place
        title: Line = [("▸ " if has_focus else "", "key"), (show(named(self.subject)), "heading")]
        self.paint_framed(size, title, lines[self._top :], foot=more(self._top, rows, len(lines)))

    def thing_at(self, x: int, y: int) -> object:
        return self.subject


class PeopleScreen(BaseScreen):
    controller: People

    def __init__(self, controller: People, ink: Ink) -> None:
        super().__init__(controller, ink)
        self.top, self.list, self.glance = Pane(ink), _List(ink), Pane(ink)
        self.readings = {subject: _Reading(ink, subject) for subject in (SHEET, NOTES, HISTORY)}
        self.panes = {"top": self.top, "list": self.list, "glance": self.glance, **self.readings}

    def draw(self, room: Size) -> Plan:
        view = self.controller.resting_prompt
        if isinstance(view, PersonPage):
            return self._draw_page(room, view)
        assert isinstance(view, RosterList)
        top, body = room.region.split_horizontal(1)
        if room.width >= WIDE.width:
            listing, glance = body.split_vertical(room.width * 3 // 5)
        else:
            listing, glance = body.split_horizontal(body.height - _GLANCE_ROWS)
        self.top.paint(top.size, [view.tabs()])
        self.list.show(listing.size, view.listing(listing.width - 4))
        title, lines = view.glance(glance.width - 4)
        self.glance.paint_framed(glance.size, title, [[(" ", ""), *line] for line in lines])
        return {"top": top, "list": listing, "glance": glance}

    def _draw_page(self, room: Size, page: PersonPage) -> Plan:
        profile, width = page.profile, room.width - 2
        head = wrapped([profile.title(), *profile.head()], width)[:_HEAD_ROWS] + profile.last_met()
        top, body = room.region.split_horizontal(len(head))
        self.top.paint(top.size, [[(" ", ""), *line] for line in head])
        left, right = body.split_vertical(room.width // 2)
        plan = {NOTES: left, HISTORY: right}
        if SHEET in page.panes:
            notes = len(page.profile.notes.lines(right.width - 4)) + 2
            plan[SHEET] = left
            plan[NOTES], plan[HISTORY] = right.split_horizontal(min(notes, right.height // 2))
        for subject, region in plan.items():
            self.readings[subject].show(region.size, page)
        return {"top": top, **plan}

    def on_pane_wheeled(self, event: Pane.Wheeled) -> None:
        view = self.controller.resting_prompt
        if isinstance(event.pane, _Reading) and isinstance(view, PersonPage):
            view.scroll(event.pane.subject, -_WHEEL if event.up else _WHEEL)
        elif event.pane is self.list and not self.controller.dialogs:
            self.controller.press("up" if event.up else "down")
        self.redraw()
