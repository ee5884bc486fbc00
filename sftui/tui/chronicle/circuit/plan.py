"""A proposed season and the storyteller's changes to it. It writes nothing."""

from msgspec import structs

from sftui.chronicle.circuit import Circuit
from sftui.exchange.text.season import pinned_words
from sftui.rules.basics.errors import InputError
from sftui.rules.career.calendar import Fixture
from sftui.rules.model.season import Bout, Held, Season, Wishes
from sftui.rules.model.sheet import Sheet
from sftui.tui.chronicle.circuit.sending import ask_whom_to_send, sent_words
from sftui.tui.chronicle.circuit.working import Working
from sftui.tui.table.table import Table
from sftui.words.message import Words, msg, sentences


class Plan:
    def __init__(self, table: Table, circuit: Circuit, wishes: Wishes, season: Season) -> None:
        self.table, self.circuit = table, circuit
        self.wishes, self.season = wishes, season
        self.fixtures = circuit.due(season.end - season.start)
        self.earlier: list[tuple[Wishes, Season, Words]] = []
        """As it was before each change, with that change's words."""

    def held(self, fixture: Fixture) -> Held | None:
        return next((held for held in self.season.held if held.fixture == fixture.id), None)

    def sent_to(self, fixture: Fixture) -> tuple[str, ...]:
        return (self.circuit.calendar.sent | self.wishes.sent).get(fixture.id, ())

    def is_pinned(self, sheet: Sheet) -> bool:
        return self.wishes.pinned.get(sheet.id, sheet.pinned)

    def give(self, bout: Bout, winner: str) -> None:
        if winner != bout.winner:
            told = msg("The bout goes to {name}.", name=self.season.names[winner])
            self._wish(told, winners=self.wishes.winners | {bout.id: winner})

    def strike(self, fixture: Fixture) -> None:
        name = fixture.title
        if fixture.id in self.wishes.struck:
            others = tuple(each for each in self.wishes.struck if each != fixture.id)
            self._wish(msg("{name} is held after all.", name=name), struck=others)
        else:
            told = msg("{name} is struck out.", name=name)
            self._wish(told, struck=(*self.wishes.struck, fixture.id))

    def pin(self, who: str) -> None:
        sheet = self.circuit.sheets.get(who)
        if sheet is None:
            told = msg(
                "{name} is new, and can be pinned once this is accepted.",
                name=self.season.names[who],
            )
            raise InputError(told)
        if not sheet.rival:
            raise InputError(msg("{name} is no rival, and needs no pin.", name=sheet.name))
        pinned = not self.is_pinned(sheet)
        self._wish(pinned_words(sheet.name, pinned), pinned=self.wishes.pinned | {who: pinned})

    def send(self, fixture: Fixture) -> None:
        def chosen(sheet: Sheet, sent: tuple[str, ...]) -> None:
            told = sent_words(sheet, fixture, sent)
            self._wish(told, sent=self.wishes.sent | {fixture.id: sent})

        if fixture.id in self.wishes.struck:
            raise InputError(msg("{name} is struck out. x restores it.", name=fixture.title))
        sheets = self.circuit.sheets.values()
        ask_whom_to_send(
            self.table, self.circuit.builder, sheets, fixture, self.sent_to(fixture), chosen
        )

    def throw_again(self) -> None:
        self._wish(msg("The dice are thrown again."), throw=self.wishes.throw + 1)

    def take_back(self) -> None:
        if not self.earlier:
            raise InputError(msg("There is nothing to undo."))
        self.wishes, self.season, told = self.earlier.pop()
        self.table.say(msg("Undone: {change}", change=told), "muted")

    def _wish(self, told: Words, **changes: object) -> None:
        """If the work is stopped, the wish is dropped with it."""

        def take(season: Season) -> None:
            self.earlier.append((self.wishes, self.season, told))
            self.wishes, self.season = wishes, season
            undo = msg("{key} takes it back.", key=self.table.keymap["undo"])
            self.table.say(sentences(told, undo), "good")

        wishes = structs.replace(self.wishes, **changes)
        proposal = self.circuit.propose(self.season.end - self.season.start, wishes)
        self.table.ask(Working(self.table, msg("Working out what follows."), proposal, take))
