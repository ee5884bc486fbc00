"""Switching the circuit on, with a look at its rivals first, and off again."""

from functools import partial

from msgspec import structs

from sftui.analysis.rivals import World
from sftui.chronicle.circuit import Circuit
from sftui.chronicle.days import has_a_circuit
from sftui.chronicle.sheet_editor import builder_for
from sftui.exchange.text.season import score
from sftui.exchange.text.sheet_text import sheet_lines, sheet_title
from sftui.rules.basics.errors import InputError
from sftui.rules.career.rank import DIVISIONS, division_title, home_division, rank_in
from sftui.rules.model.season import Season
from sftui.rules.model.sheet import Record, Sheet
from sftui.store.calendars import change_calendar
from sftui.tui.chronicle.circuit.working import WORD, Working
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import STEPS, Dialog, Item, Menu, NumberField, Page
from sftui.tui.kit.digits import Usual
from sftui.tui.kit.keys import Key
from sftui.tui.table.delivery import tell_what_waits
from sftui.tui.table.table import Table
from sftui.words.columns import pad, right
from sftui.words.language import show
from sftui.words.message import Words, msg, named, plural
from sftui.words.styled import Line

USUAL, A_FEW, MOST = 60, 12, 300
"""How many rivals are offered for a new circuit and for a full one, and the most made at once."""


def switch(table: Table) -> None:
    table.need_for_keeps()
    roster, is_on = table.roster, has_a_circuit(table.chronicle)
    if not is_on:
        World(builder_for(roster.ruleset, roster.packs), (), 0)  # it refuses a game with no Ranks
    rivals = sum(file.sheet.rival and not file.sheet.retired for file in roster.own())
    if not (rivals or is_on):
        _ask_how_many(table, msg("Switch the circuit on, with how many rivals?"), USUAL)
        return
    ask = partial(_ask_how_many, table, msg("How many more rivals?"), max(USUAL - rivals, A_FEW))
    if is_on:
        state = plural("It is on, with {n} rival.", "It is on, with {n} rivals.", rivals)
        off = partial(_switch_off, table)
        turn = Item(msg("Switch it off"), off, "x", msg("the rivals stay as they are"))
    else:
        state = plural("It is off, with {n} rival.", "It is off, with {n} rivals.", rivals)
        turn = Item(msg("Switch it on"), partial(_switch_on, table), "c")
    more = Item(msg("More rivals"), ask, "+")
    table.ask(Menu(table, WORD, state, [more, turn] if is_on else [turn, more]))


def _ask_how_many(table: Table, question: Words, usual: int) -> None:
    def done(number: int) -> None:
        if not 0 <= number <= MOST:
            raise InputError(msg("That must be from {low} to {high}.", low=0, high=MOST))
        if number:
            _make(table, number, 0)
        else:
            _switch_on(table)

    table.ask(NumberField(table, WORD, question, done, usual, usual=Usual(MOST)))


def _make(table: Table, number: int, throw: int, instead_of: Dialog | None = None) -> None:
    def look(season: Season) -> None:
        if instead_of:
            table.dialogs.remove(instead_of)
        table.ask(_Newcomers(table, circuit, season, throw))

    circuit = Circuit(table.ledger, table.roster)
    what = plural("Making {n} rival.", "Making {n} rivals.", number)
    table.ask(Working(table, what, circuit.seed(number, throw), look))


def _switch_on(table: Table) -> None:
    change_calendar(table.chronicle.calendar, lambda was: structs.replace(was, circuit=True))
    told = msg(
        "The circuit is on: as days pass ({key}), the rivals fight the tournaments that the party "
        "misses.",
        key=table.keymap["time"],
    )
    table.say(told, "good")


def _switch_off(table: Table) -> None:
    change_calendar(table.chronicle.calendar, lambda was: structs.replace(was, circuit=False))
    table.say(msg("The circuit is off. Days pass, and the rivals stay as they are."), "good")


class _Newcomers(Dialog):
    """The rivals as they would be, by division and Rank."""

    fills_screen = True

    def __init__(self, table: Table, circuit: Circuit, season: Season, throw: int) -> None:
        super().__init__(table, WORD, msg("Nothing is written yet."))
        self.table, self.circuit, self.season, self.throw = table, circuit, season, throw
        self.sheets = sorted(season.newcomers, key=_standing)
        self.cursor, self._width = 0, 0
        self._places: list[int] = []
        """The line that each was last drawn on."""

    def hints(self) -> list[Hint]:
        return [
            ("⏎", msg("accept")),
            ("↑↓", msg("choose")),
            ("space", msg("sheet")),
            ("r", msg("other rivals")),
            ("esc", msg("leave")),
        ]

    def panel(self, width: int) -> Panel:
        lines: list[Line] = []
        room, division = min(32, (width - 18) // 2), None
        heads = right(show(msg("Rank")), 6) + right(show(msg("Won–lost")), 11)
        self._places, self._width = [], width
        for sheet in self.sheets:
            if division != (division := home_division(sheet)):
                title = pad(show(division_title(division)), 2 * room)
                lines += [[]] * bool(lines) + [[(title, "heading"), (heads, "muted")]]
            self._places.append(len(lines))
            figures = f"{rank_in(sheet, division):>6}{score(_record(sheet)):>11}"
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
            self.finish(self._accept)
        elif key.name == "space":
            self._show_the_sheet()
        elif key.name == "r":
            _make(table, len(self.sheets), self.throw + 1, self)
        elif key.name == "escape":
            self.finish(lambda: table.say(msg("No rival was written."), "muted"))
        else:
            return False
        return True

    def _show_the_sheet(self) -> None:
        sheet = self.sheets[self.cursor]
        lines = sheet_lines(sheet, self.circuit.builder.ruleset, min(self._width or 74, 74))
        self.table.ask(Page(self.table, WORD, sheet_title(sheet), lines, "program_dice"))

    def _accept(self) -> None:
        table = self.table
        table.change(lambda: self.circuit.accept(self.season))
        _switch_on(table)
        where = msg("{key} has their pages.", key=table.keymap["people"])
        table.say_too(where, "good")
        tell_what_waits(table)


def _record(sheet: Sheet) -> Record:
    return sum(sheet.records.values(), Record())


def _standing(sheet: Sheet) -> tuple[int, int, int]:
    division = home_division(sheet)
    return DIVISIONS.index(division), -rank_in(sheet, division), -_record(sheet).wins
