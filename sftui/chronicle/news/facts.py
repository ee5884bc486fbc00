"""The facts that news is told from: those of the seasons and of the table, in one order."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from sftui.chronicle.memory import Memory
from sftui.chronicle.memory.moments import Bout, Championship, Circuit, Moment, Promotion
from sftui.chronicle.memory.nights import Night
from sftui.chronicle.memory.persons import Person
from sftui.rules.career.rank import MIXED, home_division
from sftui.rules.model.season import Held, Season
from sftui.rules.model.sheet import Sheet


class Who(Struct, eq=False):
    name: str
    """What they are called now."""
    sheet: Sheet | None = None
    is_party: bool = False

    @property
    def is_active(self) -> bool:
        """Not a nameless thug, nor someone who has been deleted or has retired."""
        return not self.sheet.retired if self.sheet else self.is_party


class Fact(Struct, kw_only=True, eq=False):
    session: int = 0
    """None has that number: 0 is for a season that is only proposed."""
    day: int | None = None
    """Only the circuit's facts have one."""
    tournament: str = ""
    is_secret: bool = False
    """It comes of a fight that had someone in it whom the players did not see."""
    called: dict[Who, str] = {}
    """The names that they had at the table."""


class Match(Fact):
    winners: tuple[Who, ...]
    losers: tuple[Who, ...]
    """In a draw, they are all among these."""
    ranks: dict[Who, int]
    """Before it, of those on whose records it went."""
    is_knockout: bool = False
    division: str = ""

    @property
    def is_duel(self) -> bool:
        return len(self.winners) == len(self.losers) == 1


class Title(Fact):
    champions: tuple[Who, ...]
    grade: str = ""


class Ranked(Fact):
    who: Who
    division: str
    was: int
    now: int


class Retirement(Fact):
    who: Who


class Arrival(Fact):
    who: Who


class Facts:
    """`all` has the earliest first."""

    def __init__(self, sheets: Sequence[Sheet], memory: Memory | None) -> None:
        self._sheets = {sheet.id: sheet for sheet in sheets if sheet.id}
        self._unnumbered = {sheet.name: sheet for sheet in sheets if not sheet.id}
        self._memory = memory
        self._known: dict[object, Who] = {}
        self.stretches: list[tuple[int, int]] = []
        """Each season's first and last day."""
        self.all: list[Fact] = []
        self.days: dict[Fact, int] = {}
        """For those of the table, the day on which the season before them ended."""
        day = 0
        for night in memory.nights if memory else ():
            for moment, facts in self._of_a_night(night):
                day = max(day, moment.season.end) if isinstance(moment, Circuit) else day
                self.days |= {fact: day if fact.day is None else fact.day for fact in facts}
        # An old session may have been opened again, and days have passed in it.
        self.all = sorted(self.days, key=self.days.__getitem__)

    def add_proposed(self, season: Season) -> list[Fact]:
        self._sheets = {sheet.id: sheet for sheet in season.newcomers} | self._sheets
        facts = list(self._of_a_season(season, 0))
        self.all += facts
        return facts

    def _of_a_night(self, night: Night) -> Iterator[tuple[Moment, list[Fact]]]:
        last: Match | None = None
        ranks: dict[str, int] = {}
        for _, alike in groupby(night.counted, lambda each: (type(each), each.position)):
            moment, *others = alike
            if isinstance(moment, Circuit):
                yield moment, list(self._of_a_season(moment.season, night.number))
            elif isinstance(moment, Bout) and moment.is_decided:
                last, ranks = self._match(night, moment), moment.ranks
                yield moment, [last]
            elif isinstance(moment, Promotion) and last and moment.who in ranks:
                who = self._at(night, moment.who)
                fact = Ranked(who, moment.division, ranks[moment.who], moment.rank)
                fact.session, fact.is_secret = night.number, last.is_secret
                fact.called = last.called
                yield moment, [fact]
            elif isinstance(moment, Championship):
                names = [each.who for each in (moment, *others) if isinstance(each, Championship)]
                called = {self._at(night, name): name for name in names}
                title = Title(
                    (*called,), session=night.number, tournament=moment.tournament, called=called
                )
                yield moment, [title]

    def _match(self, night: Night, bout: Bout) -> Match:
        people = {name: self._at(night, name) for name in bout.sides}
        return Match(
            tuple(people[name] for name, side in bout.sides.items() if side == bout.winner),
            tuple(people[name] for name, side in bout.sides.items() if side != bout.winner),
            {people[name]: rank for name, rank in bout.ranks.items() if name in people},
            bout.is_knockout,
            bout.division,
            session=night.number,
            tournament=bout.game.name if bout.game else "",
            is_secret=bout.has_hidden,
            called={who: name for name, who in people.items()},
        )

    def _of_a_season(self, season: Season, session: int) -> Iterator[Fact]:
        people = {id_: self._with_id(id_, name) for id_, name in season.names.items()}
        self.stretches.append((season.start, season.end))
        facts = [fact for held in season.held for fact in _of_a_fixture(held, people)]
        for fact in sorted(facts, key=lambda fact: fact.day or 0):
            fact.session = session
            yield fact

    def _with_id(self, character: str, name: str) -> Who:
        if character not in self._known:
            sheet = self._sheets.get(character)
            self._known[character] = _who(sheet) if sheet else Who(name)
        return self._known[character]

    def _at(self, night: Night, name: str) -> Who:
        assert self._memory
        person: Person = self._memory.persons.at(night, name)
        if person.id in self._sheets:
            return self._with_id(person.id, person.name)
        if (known := person.id or person) not in self._known:
            sheet = self._unnumbered.get(person.name) if person.path else None
            is_party = night.moments.faces[name].is_guest
            self._known[known] = _who(sheet) if sheet else Who(person.name, None, is_party)
        return self._known[known]


def _who(sheet: Sheet) -> Who:
    return Who(sheet.name, sheet, sheet.is_played)


def _of_a_fixture(held: Held, people: dict[str, Who]) -> Iterator[Fact]:
    for bout in held.bouts:
        ranks = {people[corner.id]: corner.rank for corner in bout.fighters.values()}
        winners = tuple(people[who] for who in bout.winners)
        losers = tuple(who for who in ranks if who not in winners)
        yield Match(
            winners, losers, ranks, bout.knockout, held.division, day=bout.day, tournament=held.name
        )
        for corner in bout.fighters.values():
            if corner.new_rank != corner.rank:
                who, division = people[corner.id], held.division
                division = home_division(who.sheet) if division == MIXED and who.sheet else division
                yield Ranked(who, division, corner.rank, corner.new_rank, day=bout.day)
    day = max((bout.day for bout in held.bouts), default=held.day)
    if held.champion:
        champions = tuple(people[who] for who in held.champions)
        yield Title(champions, held.grade, day=day, tournament=held.name)
    yield from (Retirement(people[who], day=day) for who in held.retiring)
    yield from (Arrival(people[who], day=day) for who in held.arriving)
