"""The circuit at the table: proposing a season from the sheets as they stand, and accepting it."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from sftui.analysis.rivals import World, seeded
from sftui.analysis.season import NO_WISHES, Progress, season_of
from sftui.chronicle.claims import postings_of
from sftui.chronicle.company import Company
from sftui.chronicle.days import calendar_of, due, passing
from sftui.chronicle.index import stamp_of
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.proposal import Proposal
from sftui.chronicle.seating import caught_up
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.basics.errors import InputError
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.growth import for_the_file, grown
from sftui.rules.model import events as ev
from sftui.rules.model.season import Growth, Season, Wishes
from sftui.rules.model.sheet import Sheet
from sftui.session.play.starting import after
from sftui.store.arenas import default_arena
from sftui.store.countries import countries_of
from sftui.store.disk.files import relative, toml_files
from sftui.store.disk.ids import digest
from sftui.store.roster import Roster
from sftui.words.message import msg


class Stale(InputError):
    """What a season was worked out from has changed since."""


class Circuit:
    """The chronicle as it stood when this was made. Only `accept` writes anything."""

    def __init__(self, ledger: Ledger, roster: Roster) -> None:
        self.ledger, self.roster = ledger, roster
        self._stamps = self._stamps_now()
        has_a_file = ledger.session and ledger.session.journal
        if not (has_a_file and (calendar := calendar_of(ledger))):
            raise InputError(msg("The circuit needs a chronicle with a calendar."))
        self.calendar = calendar
        self.builder = builder_for(roster.ruleset, roster.packs)
        countries = countries_of(roster.packs, roster.ruleset)
        self.world = World(self.builder, countries, calendar.seed, default_arena(2))
        self._company = Company(ledger, roster)
        self.sheets, self.left_out = self._company.sheets, self._company.left_out
        self._due: dict[int, list[Fixture]] = {}

    def due(self, days: int) -> list[Fixture]:
        if days not in self._due:
            self._due[days] = due(self.ledger, self.roster, days)
        return self._due[days]

    def propose(self, days: int, wishes: Wishes = NO_WISHES) -> Proposal:
        day, sheets = self.calendar.day, [*self.sheets.values()]
        wishes = structs.replace(wishes, sent={**self.calendar.sent, **wishes.sent})
        return Proposal(
            partial(season_of, self.world, sheets, self.due(days), day, day + days, wishes)
        )

    def seed(self, number: int, throw: int = 0) -> Proposal:
        """A season of newcomers only. None has a name that the chronicle has ever known."""
        taken = {each.name for each in self._company.books.known.values()}
        taken, day = taken | {each.name for each in self.sheets.values()}, self.calendar.day
        world = structs.replace(self.world, seed=self.world.seed + throw)

        def work(progress: Progress) -> Season:
            rivals: list[Sheet] = []
            progress(0, number)
            for sheet in seeded(world, number, taken):
                rivals.append(sheet)
                progress(len(rivals), number)
            return Season(day, day, {s.id: s.name for s in rivals}, newcomers=tuple(rivals))

        return Proposal(work)

    def accept(self, season: Season, *, doctor: bool = False) -> None:
        """Journal it and the passing of its days as one step, and deliver them."""
        ledger, company, days = self.ledger, self._company, season.end - season.start
        assert ledger.session
        self._need_current(season)
        events = passing(ledger, self.roster, days, doctor=doctor) if days else []
        self._need_current(season)  # that may have closed an earlier night
        passed = self._passed(structs.replace(season, growth=(*map(self._opening, season.growth),)))
        if not ledger.is_what_if:
            for who in passed.sheets:
                if (label := company.labels.get(who)) and label.id not in ("", who):
                    ledger.give_id(label.path, "sheet", who)  # it began as a copy of another
            if any(map(company.is_bound_to_order, postings_of(passed))):
                ledger.write_back()
        ledger.session.override([*events, passed, *self._at_the_table(season, events)])
        ledger.deliver()

    def _opening(self, growth: Growth) -> Growth:
        """By the file, which it reaches ahead of tonight's other results."""
        sheet = self._company.on_file.get(growth.id) or self.sheets[growth.id]
        return for_the_file(growth, sheet)

    def _passed(self, season: Season) -> ev.SeasonPassed:
        assert self.ledger.session and self.ledger.session.journal
        company, filed = self._company, {s.id: _filed(s) for s in season.newcomers}
        for who in (growth.id for growth in season.growth):
            filed[who] = _filed(self.sheets[who])
            if label := company.labels.get(who):
                last = "".join(company.on_file[who].applied[-1:])
                filed[who] = ev.Filed(label.name, label.path.name, last)
        characters = str(self.ledger.chronicle.characters.resolve())
        folder = relative(characters, self.ledger.session.journal.folder)
        return ev.SeasonPassed(digest(season), season, self.roster.ruleset, folder, filed)

    def _at_the_table(self, season: Season, first: list[ev.Event]) -> Iterator[ev.Event]:
        """These gain nothing that would be written back: the season has it."""
        assert self.ledger.session
        state = after(self.ledger.session.state, first)
        for growth in season.growth:
            if fighter := state.fighters.get(self._company.seats.get(growth.id, "")):
                yield from caught_up(state, fighter, grown(self.builder, fighter.sheet, growth))

    def _need_current(self, season: Season) -> None:
        """A change to someone who has no part in it does not matter."""
        if self._stamps_now() == self._stamps:
            return
        now, days = Circuit(self.ledger, self.roster), season.end - season.start
        if now._grounds(season) != self._grounds(season) or (
            days and due(self.ledger, self.roster, days) != self._due.get(days)
        ):
            raise Stale(msg("The sheets or the calendar have changed since this was worked out."))
        self._company = now._company

    def _grounds(self, season: Season) -> object:
        calendar = self.calendar
        sheets = {
            who: structs.replace(sheet, applied=())
            for who, sheet in self.sheets.items()
            if sheet.rival or who in season.names
        }
        return calendar.day, calendar.seed, calendar.sent, sheets

    def _stamps_now(self) -> object:
        chronicle, session = self.ledger.chronicle, self.ledger.session
        files = [*toml_files(chronicle.characters), *toml_files(chronicle.tournaments)]
        files += [chronicle.calendar, chronicle.ledger, *self.ledger.session_paths()]
        steps = session.timeline.steps[-1:] if session else []
        return steps, {path: stamp_of(path) for path in files}


def _filed(sheet: Sheet) -> ev.Filed:
    from sftui.store.sheet_writer import stem_for  # tomlkit is slow to load

    return ev.Filed(sheet.name, f"{stem_for(sheet.name)}.toml")
