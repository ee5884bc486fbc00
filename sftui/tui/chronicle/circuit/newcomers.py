"""New rivals, for a look before they are written."""

from collections.abc import Callable, Sequence
from functools import partial

from sftui.chronicle.circuit import Circuit
from sftui.exchange.text.season import score
from sftui.exchange.text.sheet_text import sheet_lines, sheet_title
from sftui.rules.career.rank import DIVISIONS, division_title, home_division, rank_in
from sftui.rules.model.season import Season
from sftui.rules.model.sheet import Sheet
from sftui.tui.chronicle.circuit.working import WORD, Working
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import STEPS, Dialog, Meanwhile, Page
from sftui.tui.kit.keys import Key, shown
from sftui.tui.table.delivery import tell_what_waits
from sftui.tui.table.table import Table
from sftui.words.columns import pad, right
from sftui.words.language import show
from sftui.words.message import msg, named, plural
from sftui.words.styled import Line

_SHEET_WIDTH = 74


def show_sheet(table: Table, circuit: Circuit, sheet: Sheet, above: Sequence[Line] = ()) -> None:
    lines = [*above, *sheet_lines(sheet, circuit.builder.ruleset, _SHEET_WIDTH)]
    table.ask(Page(table, WORD, sheet_title(sheet), lines, "program_dice"))


def make_rivals(table: Table, number: int, written: Callable[[], None]) -> None:
    def make(throw: int, instead_of: Dialog | None = None) -> None:
        circuit = Circuit(table.ledger, table.roster)
        what = plural("Making {n} rival.", "Making {n} rivals.", number)
        table.ask(
            Working(
                table, what, circuit.seed(number, throw), partial(look, circuit, throw, instead_of)
            )
        )

    def look(circuit: Circuit, throw: int, instead_of: Dialog | None, season: Season) -> None:
        if instead_of:
            table.dialogs.remove(instead_of)
        table.ask(_Newcomers(table, circuit, season, partial(make, throw + 1), written))

    table.ask(Meanwhile(table, WORD, msg("Reading the sheets."), partial(make, 0)))


class _Newcomers(Dialog):
    """The rivals as they would be, by division and Rank."""

    fills_screen = True

    def __init__(
        self,
        table: Table,
        circuit: Circuit,
        season: Season,
        others: Callable[[Dialog], None],
        written: Callable[[], None],
    ) -> None:
        super().__init__(table, WORD, msg("Not yet written."))
        self.table, self.circuit, self.season = table, circuit, season
        self.others, self.written = others, written
        self.sheets = sorted(season.newcomers, key=_standing)
        self.cursor = 0
        self._places: list[int] = []
        """The line that each was last drawn on."""

    def hints(self) -> list[Hint]:
        return [
            ("⏎", msg("accept")),
            ("↑↓", msg("choose")),
            (shown("space"), msg("sheet")),
            ("r", msg("other rivals")),
            ("esc", msg("leave")),
        ]

    def panel(self, width: int) -> Panel:
        lines: list[Line] = []
        room, division = min(32, (width - 18) // 2), None
        heads = right(show(msg("Rank")), 6) + right(show(msg("Won–lost")), 11)
        self._places = []
        for sheet in self.sheets:
            if division != (division := home_division(sheet)):
                name = pad(show(division_title(division)), 2 * room)
                lines += [[]] if lines else []
                lines.append([(name, "heading"), (heads, "muted")])
            self._places.append(len(lines))
            figures = f"{rank_in(sheet, division):>6}{score(sheet.whole_record):>11}"
            style = pad(f" {show(named(sheet.style))}", room)
            lines.append([(pad(sheet.name, room), "name"), (style, "muted"), (figures, "")])
        title = plural("Proposed: {n} rival", "Proposed: {n} rivals", len(self.sheets))
        return Panel(title, lines, self._places[self.cursor])

    def click(self, what: object) -> bool:
        if is_a_rival := what in self._places:
            self.cursor = self._places.index(what)
            self._show_the_sheet()
        return is_a_rival

    def press(self, key: Key) -> bool:
        table = self.table
        if key.name in STEPS:
            self.cursor = max(0, min(self.cursor + STEPS[key.name], len(self.sheets) - 1))
        elif key.name in ("enter", "a"):
            write = partial(self.finish, self._accept)
            table.ask(Meanwhile(table, WORD, msg("Writing the sheets."), write))
        elif key.name == "space":
            self._show_the_sheet()
        elif key.name == "r":
            self.others(self)
        elif key.name == "escape":
            self.finish(lambda: table.say(msg("No rival was written."), "muted"))
        else:
            return False
        return True

    def _show_the_sheet(self) -> None:
        show_sheet(self.table, self.circuit, self.sheets[self.cursor])

    def _accept(self) -> None:
        self.table.change(lambda: self.circuit.accept(self.season))
        self.written()
        tell_what_waits(self.table)


def _standing(sheet: Sheet) -> tuple[int, int, int]:
    division = home_division(sheet)
    return DIVISIONS.index(division), -rank_in(sheet, division), -sheet.whole_record.wins
