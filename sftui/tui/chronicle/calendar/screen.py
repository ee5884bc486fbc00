"""The calendar's screen, at the table or at home: today, and what is coming."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path

from sftui.chronicle.days import begin_calendar, calendar_of, entered, has_a_circuit, today
from sftui.chronicle.index import stamp_of
from sftui.exchange.text.fixtures import fixture_row, prospect_lines
from sftui.rules.basics.errors import InputError
from sftui.rules.career.calendar import Calendar, Fixture, fixtures
from sftui.rules.career.dates import MONTH, date_words
from sftui.rules.career.prospects import Prospect, prospect_of
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import entrant_of
from sftui.store.calendars import change_calendar, series_of
from sftui.store.set_rolls import set_rolls
from sftui.tui.chronicle.calendar.form import add_fixture, ask_day, change_fixture
from sftui.tui.chronicle.calendar.going import WORD, offer_to_go
from sftui.tui.chronicle.days import ask_days, between_fights, pass_days
from sftui.tui.chronicle.keeper import Keeper
from sftui.tui.chronicle.opening import with_a_party
from sftui.tui.fight.results import once_settled
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.dialogs import BACK, STEPS, Dialog, Item, Meanwhile, Menu
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.columns import wrapped
from sftui.words.message import Words, joined, keyword, listed, msg, sentences
from sftui.words.styled import Line, styled

Tonight = Callable[[Callable[[Table], None]], None]
_HEADINGS = (msg("For the party"), msg("Open, but above their Rank"), msg("Closed to them"))
_FINDING = keyword("Find a tournament")
"""The set roll (B8)."""
_FURTHEST = 48
"""In months: far enough to see the next Grand Tournament."""


def show_calendar(
    controller: Controller,
    to_table: Callable[[], Table],
    on_begun: Callable[[], None] = lambda: None,
    *,
    for_the_circuit: bool = False,
    tonight: Tonight | None = None,
) -> None:
    """`to_table` gives the session in which days pass.

    At home, `tonight` finds the one for a tournament: the next, if the last night is closed.
    """
    assert isinstance(controller, Keeper)
    ledger = controller.ledger

    def show(with_the_circuit: bool) -> None:
        controller.ask(screen := _Screen(controller, to_table, tonight))
        if with_the_circuit:
            screen.switch_the_circuit()

    def begin() -> None:
        begin_calendar(ledger)
        on_begun()
        show(False)

    def begin_both() -> None:
        ledger.need_for_keeps()
        table = to_table()
        table.attempt(lambda: once_settled(table, partial(_begin_with_a_circuit, table, on_begun)))

    if ledger.chronicle.calendar.exists():
        show(for_the_circuit)
    else:
        detail = msg("it counts the days, and offers tournaments")
        items = [Item(msg("Start a calendar"), begin, "y", detail)]
        if "rank" in ruleset_named(controller.roster.ruleset).career.tallies:
            detail = msg("rivals fight those that the party misses")
            items.append(Item(msg("And a living circuit"), begin_both, "c", detail))
        controller.ask(Menu(controller, WORD, msg("This chronicle has no calendar."), items))


def _begin_with_a_circuit(table: Table, on_begun: Callable[[], None]) -> None:
    """Rivals are made from the calendar's seed, so it comes first, and goes if they are refused."""
    from sftui.tui.chronicle.circuit.switching import switch  # the generator is slow to load

    def afterwards() -> None:
        if has_a_circuit(table.chronicle):
            on_begun()
            table.ask(_Screen(table, lambda: table))
        else:
            table.chronicle.calendar.unlink(missing_ok=True)
            table.say_too(msg("No calendar was started."), "muted")

    between_fights(table)
    begin_calendar(table.ledger)
    table.ask(Meanwhile(table, WORD, "", afterwards))
    switch(table)


class _Screen(Dialog):
    fills_screen = True

    def __init__(
        self, controller: Controller, to_table: Callable[[], Table], tonight: Tonight | None = None
    ) -> None:
        super().__init__(controller, WORD, "")
        self.tonight = tonight
        assert isinstance(controller, Keeper)
        self.ledger, self.roster, self.to_table = controller.ledger, controller.roster, to_table
        self.path = self.ledger.chronicle.calendar
        self.series = series_of(self.roster.packs, self.roster.ruleset)
        self.cursor, self.months, self.doctor = 0, 2, False
        self.calendar, self.party = Calendar(), list[Entrant]()
        self.prospects: list[Prospect] = []
        self.entered: dict[str, Path] = {}
        self.names: dict[str, str] = {}
        self._read_at: object = None
        self._rows: list[int | None] = []
        self._read()

    @property
    def prospect(self) -> Prospect | None:
        return self.prospects[self.cursor] if self.prospects else None

    def text(self) -> Line:
        now = msg("It is {date}.", date=date_words(self.calendar.day))
        return styled(sentences(now, msg("Days pass with a doctor.") if self.doctor else ""))

    def hints(self) -> list[Hint]:
        hints: list[Hint] = [("d", msg("days pass")), ("t", msg("to a date")), ("+", msg("add"))]
        if prospect := self.prospect:
            strike = msg("restore") if self._is_struck(prospect.fixture) else msg("strike out")
            hints = [("⏎", msg("go to it")), *hints, ("e", msg("change")), ("x", strike)]
            hints += [("s", msg("send"))] if self.calendar.circuit else []
        return [*hints, ("c", msg("circuit")), ("← →", msg("how far")), ("D", msg("doctor")), BACK]

    def panel(self, width: int) -> Panel:
        with suppress(InputError):  # the next key tells of it
            self._read()
        lines: list[Line] = []
        self._rows = []
        for group, its_own in groupby(enumerate(self.prospects), lambda row: self._group(row[1])):
            if self.party:
                lines.append(styled(_HEADINGS[group], "heading"))
                self._rows.append(None)
            for place, each in its_own:
                lines.append(fixture_row(each, self.calendar.day, self._status(each), width))
                self._rows.append(place)
        day, days = date_words(self.calendar.day), self.months * MONTH
        date = msg("{date}, and the next {days} days", date=day, days=days)
        title = joined(" · ", [date, msg("the circuit is on") if self.calendar.circuit else ""])
        if not self.prospect:
            return Panel(title, [styled(msg("No tournament is coming."), "muted")])
        about = prospect_lines(self.prospect, ruleset_named(self.roster.ruleset))
        cursor = self._rows.index(self.cursor)
        return Panel(title, lines, cursor, footer=wrapped(about, width))

    def click(self, what: object) -> bool:
        rows = dict(enumerate(self._rows))
        if not isinstance(what, int) or (place := rows.get(what)) is None:
            return False
        self.cursor = place
        return True

    def press(self, key: Key) -> bool:
        if key.name == "escape":
            return False
        self._read()
        controller, day = self.controller, self.calendar.day
        acts: dict[str, Callable[[], object]] = {
            "d": partial(self._at_the_table, partial(ask_days, doctor=self.doctor)),
            "t": partial(self._at_the_table, self._ask_date),
            "c": self.switch_the_circuit,
            "D": lambda: setattr(self, "doctor", not self.doctor),
            "+": partial(self._for_keeps, partial(add_fixture, controller, self.path, day)),
            "left": partial(self.show, self.months // 2, self.prospect),
            "right": partial(self.show, self.months * 2, self.prospect),
        }
        if prospect := self.prospect:
            edit = partial(change_fixture, controller, self.path, prospect.fixture, day)
            acts |= {name: partial(self._point, by) for name, by in STEPS.items()}
            acts |= {
                "enter": partial(self._go, prospect),
                "s": partial(self._send, prospect.fixture),
                "r": partial(self._at_the_table, _find),
                "e": partial(self._for_keeps, edit),
                "x": partial(self._for_keeps, partial(self._strike, prospect.fixture)),
            }
        if key.name in acts:
            acts[key.name]()
        elif key.action in ("undo", "redo", "news") and key.action in controller.commands:
            controller.commands[key.action]()
        else:
            return False
        return True

    def show(self, months: int, prospect: Prospect | None) -> None:
        self.months = max(1, min(months, _FURTHEST))
        self._read()
        self._point_at(prospect)

    def switch_the_circuit(self) -> None:
        from sftui.tui.chronicle.circuit.switching import switch  # the generator is slow to load

        self._at_the_table(switch)

    def _send(self, fixture: Fixture) -> None:
        from sftui.tui.chronicle.circuit.sending import send_ahead

        send_ahead(self.controller, self.ledger, self.roster, fixture)

    def _read(self) -> None:
        """Afresh, if the file or the session has changed. The cursor keeps to its fixture."""
        session = self.ledger.session
        now = stamp_of(self.path), session and session.timeline.steps[-1:], self.months
        if now == self._read_at:
            return
        calendar = calendar_of(self.ledger)
        if calendar is None:
            raise InputError(msg("This chronicle has no calendar."))
        was = self.prospect
        self.calendar, self.entered, self._read_at = calendar, entered(self.ledger), now
        own = self.roster.own()
        self.names = {file.sheet.id: file.sheet.name for file in own}
        here = [entrant_of(session.state, f) for f in session.state.party()] if session else []
        played = (f for f in own if f.sheet.is_played and f.sheet.ruleset == self.roster.ruleset)
        self.party = here or [file.entrant for file in played]
        last = calendar.day + self.months * MONTH
        coming = fixtures(calendar, self.series, calendar.day, last, struck_too=True)
        self.prospects = sorted((prospect_of(each, self.party) for each in coming), key=self._group)
        self._point_at(was)

    def _point_at(self, prospect: Prospect | None) -> None:
        ids = [each.fixture.id for each in self.prospects]
        is_there = prospect and prospect.fixture.id in ids
        self.cursor = ids.index(prospect.fixture.id) if prospect and is_there else 0

    def _group(self, prospect: Prospect) -> int:
        """Its place among `_HEADINGS`."""
        if not self.party or prospect.fixture.id in self.entered:
            return 0
        return int(prospect.is_above_them) if prospect.qualified else 2

    def _status(self, prospect: Prospect) -> Words:
        fixture = prospect.fixture
        sent = [self.names[x] for x in self.calendar.sent.get(fixture.id, ()) if x in self.names]
        if self._is_struck(fixture):
            return msg("struck out")
        if fixture.id in self.entered:
            return msg("entered")
        if sent:
            return msg("sent: {names}", names=listed(sent))
        is_only_some = len(prospect.qualified) < len(self.party)
        return listed(each.sheet.name for each in prospect.qualified) if is_only_some else ""

    def _is_struck(self, fixture: Fixture) -> bool:
        return fixture.id in self.calendar.struck

    def _point(self, by: int) -> None:
        self.cursor = max(0, min(self.cursor + by, len(self.prospects) - 1))

    def _for_keeps(self, act: Callable[[], object]) -> None:
        self.ledger.need_for_keeps()
        act()

    def _strike(self, fixture: Fixture) -> None:
        is_struck = not self._is_struck(fixture)
        change_calendar(self.path, lambda was: was.with_struck(fixture, is_struck=is_struck))

    def _go(self, prospect: Prospect) -> None:
        if self._is_struck(fixture := prospect.fixture):
            raise InputError(msg("{name} is struck out. x restores it.", name=fixture.title))

        def go(table: Table) -> None:
            self._read()
            days, now = fixture.day - self.calendar.day, prospect_of(fixture, self.party)
            offer_to_go(table, now, self.party, days, doctor=self.doctor)

        def go_from(table: Table) -> None:
            there = self._moved_to(table)
            if there.prospect and there.prospect.fixture == fixture:
                there.press(Key("enter"))

        if self.tonight:
            self.tonight(go_from)
        else:
            self._at_the_table(partial(with_a_party, then=go))

    def _ask_date(self, table: Table) -> None:
        now = today(table.ledger) or self.calendar.day

        def go(day: int) -> None:
            if day > now:
                pass_days(table, day - now, doctor=self.doctor)

        ask_day(table, now, go)

    def _at_the_table(self, act: Callable[[Table], object]) -> None:
        """Days belong in a session, so from home this screen moves to the last one."""
        table = self.to_table()

        def go_on() -> None:
            between_fights(table)
            if table is not self.controller:
                self._moved_to(table)
            act(table)

        table.attempt(lambda: once_settled(table, go_on))

    def _moved_to(self, table: Table) -> "_Screen":
        table.ask(screen := _Screen(table, lambda: table))
        screen.doctor = self.doctor
        screen.show(self.months, self.prospect)
        return screen


def _find(table: Table) -> None:
    from sftui.tui.story.rolling.set_rolls import set_roll_item  # the rolls are slow to load
    from sftui.tui.story.rolling.who import WhoRolls
    from sftui.tui.story.rolls import take_the_rules

    take_the_rules(table)
    rolls = set_rolls(table.roster.packs, table.ruleset.name)[0]
    if (roll := next((each for each in rolls if each.name == _FINDING), None)) is None:
        raise InputError(msg("This game has no roll for finding a tournament."))

    def call(who: tuple[str, ...]) -> None:
        set_roll_item(table, who, roll).act()

    table.ask(WhoRolls(table, call))
