"""The standings of every division, in one list. Typing narrows it, and a row opens the person."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from sftui.rules.basics.names import plain
from sftui.rules.career.rank import division_title, home_division
from sftui.rules.career.standings import Placing, standings, with_tonights
from sftui.rules.career.titles import titles_of
from sftui.rules.model.sheet import Sheet
from sftui.store.roster import Roster
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.destinations import OpenPeople
from sftui.tui.kit.dialogs import BACK, Finder, Item
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.columns import cell_len, pad, right
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named, plural
from sftui.words.styled import Line, styled

_AT_A_GLANCE = 15
"""In a longer list, the party is at the top as well."""
_PARTY, _RETIRED = msg("The party"), msg("retired")


def show_standings(controller: Controller, roster: Roster) -> None:
    controller.ask(Standings(controller, roster))


class Standings(Finder):
    def __init__(self, controller: Controller, roster: Roster) -> None:
        super().__init__(controller, keyword("STANDINGS"), msg("Find:"), [])
        self.roster = roster
        self._rows: dict[object, tuple[Words, Placing]] = {}
        """Each item's section and placing, by its `act`."""
        self._lines: dict[tuple[object, int], Line] = {}
        self._shown: list[int | None] = []
        """The item on each line that was last drawn."""
        self.division = ""
        """The only one that is shown, if any."""
        self._read()
        self.fills_screen = len(self.items) > _AT_A_GLANCE

    def _read(self) -> None:
        divisions = standings(self._sheets())
        self._divisions = list(dict.fromkeys(["", *divisions, self.division]))
        every = [each for placings in divisions.values() for each in placings]
        party = [each for each in every if each.sheet.is_played and len(every) > _AT_A_GLANCE]
        self._rows, self._lines, self._is_stale = {}, {}, False
        self.items = [self._item(_PARTY, each) for each in party]
        self.items += [self._item(division_title(each.division), each) for each in every]
        self._names = max((cell_len(each.sheet.name) for each in every), default=0)

    def _sheets(self) -> list[Sheet]:
        """At the table, with tonight's matches, which reach the files when the night ends."""
        sheets, table = [file.sheet for file in self.roster.own()], self.controller
        if isinstance(table, Table) and not table.ledger.is_what_if:
            return [with_tonights(sheet, table.fight.state) for sheet in sheets]
        return sheets

    def _item(self, section: Words, placing: Placing) -> Item:
        sheet = placing.sheet
        act = partial(self._open, OpenPeople(sheet.name, sheet.id))
        self._rows[act] = section, placing
        words = [division_title(placing.division), sheet.details.get("team", ""), *sheet.also]
        words += [*titles_of(sheet), named(sheet.style), _RETIRED if sheet.retired else ""]
        return Item(sheet.name, act, detail=joined(" ", words), is_minor=not sheet.is_played)

    def _open(self, page: OpenPeople) -> None:
        self.controller.go_to(page)
        self._is_stale = True  # their page can change them

    def offered(self) -> list[Item]:
        """What is found keeps its order, so that it still reads as standings."""
        if self._is_stale:
            self._read()
        found = set(map(id, super().offered()))
        items = [item for item in self.items if id(item) in found and self._is_shown(item)]
        self.cursor = max(0, min(self.cursor, len(items) - 1))
        return items

    def _is_shown(self, item: Item) -> bool:
        """A search looks in every division. Above them all, the party is in its own."""
        section, placing = self._rows[item.act]
        if self.typing.text:
            return section != _PARTY
        shown = self.division or (home_division(placing.sheet) if section == _PARTY else "")
        return shown in ("", placing.division)

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def hints(self) -> list[Hint]:
        page: list[Hint] = [("⏎", msg("their page"))] if self.offered() else []
        following = division_title(self._division_after(1)) or msg("every division")
        has_more = len(self._divisions) > 2 and not self.typing.text
        return [*page, *([("tab", following)] if has_more else []), BACK]

    def _division_after(self, by: int) -> str:
        return self._divisions[(self._divisions.index(self.division) + by) % len(self._divisions)]

    def press_other(self, key: Key) -> bool:
        if key.name in ("tab", "shift+tab") and not self.typing.text:
            self.division, self.cursor = self._division_after(1 if key.name == "tab" else -1), 0
            return True
        before = self.typing.text
        was_used = super().press_other(key)
        if self.typing.text != before and (best := self._best_match()):
            self.cursor = self.offered().index(best)
        return was_used

    def _best_match(self) -> Item | None:
        return next(filter(self._is_shown, super().offered()), None)

    def click(self, what: object) -> bool:
        return (
            isinstance(what, int) and what < len(self._shown) and super().click(self._shown[what])
        )

    def panel(self, width: int) -> Panel:
        items = self.offered()
        if not items:
            self._shown = []
            none = msg("Nothing matches.") if self.items else msg("Nobody has fought a match yet.")
            return Panel(msg("Standings"), [styled(none, "muted")])
        lines: list[Line] = []
        self._shown = []
        for section, own in groupby(enumerate(items), lambda each: self._rows[each[1].act][0]):
            lines.append(styled(section, "heading"))
            self._shown.append(None)
            for number, item in own:
                if (item.act, width) not in self._lines:
                    self._lines[item.act, width] = self._line(*self._rows[item.act], width)
                lines.append(self._lines[item.act, width])
                self._shown.append(number)
        section = self._rows[items[self.cursor].act][0]
        title = msg("{division}: place, Rank, and won–lost–drawn", division=section)
        return Panel(title, lines, self._shown.index(self.cursor))

    def _line(self, section: Words, placing: Placing, width: int) -> Line:
        sheet, record = placing.sheet, placing.record
        about: Words = plain(sheet.details.get("team", "")) or named(sheet.style)
        if sheet.retired or section == _PARTY:
            about = _RETIRED if sheet.retired else division_title(placing.division)
        role = "muted" if sheet.retired else "accent" if sheet.is_played else "name"
        knockouts = plural("{n} KO", "{n} KOs", record.knockouts) if record.knockouts else ""
        figures = (
            pad(show(msg("Rank {rank}", rank=placing.rank)), 9)
            + right(f"{record.wins}–{record.losses}–{record.draws}", 9)
            + right(show(knockouts), 9)
        )
        return [
            (right(str(placing.place or ""), 3), "muted"),
            (" ● " if sheet.is_played else "   ", "accent"),
            (pad(sheet.name, min(self._names, width // 3)) + "  ", role),
            (figures, "muted" if sheet.retired else ""),
            *((f"  {show(title)}", "title") for title in titles_of(sheet)),
            (f"  {show(about)}", "muted"),
        ]
