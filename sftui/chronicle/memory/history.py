"""One person's history: their scenes, fights, deeds and purchases, and their record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct, structs

from sftui.chronicle.memory.moments import (
    AWARDS,
    Bout,
    Championship,
    Circuit,
    Gain,
    Promotion,
    Scene,
)
from sftui.chronicle.memory.nights import Night
from sftui.chronicle.memory.persons import Person, Persons
from sftui.rules.model.sheet import Purchase, Record
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words

Outcome = Literal["win", "loss", "draw"]
_AS_A_RECORD = {"win": Record(wins=1), "loss": Record(losses=1), "draw": Record(draws=1)}


class Fought(Struct, frozen=True):
    title: Words
    opponents: dict[Person, Outcome | None]
    """With how it went against each. There is none where a third side won."""
    allies: tuple[Person, ...]
    result: Outcome | None
    """None for a fight that was not finished, or whose results were declined."""
    position: int
    day: int | None = None
    """Of a bout on the circuit, which was fought off screen."""


class Deed(Struct, frozen=True):
    """Renown or experience, won or lost for one reason."""

    reason: Words
    tallies: dict[str, int]
    is_of_a_fight: bool


Happening = Scene | Fought | Deed | Promotion | Championship


class Chapter(Struct, frozen=True):
    """Their part in one session."""

    night: Night
    happenings: list[Happening]
    purchases: tuple[Purchase, ...]
    """Those that their sheet first had in it."""

    @property
    def places(self) -> list[Words]:
        """The title of each scene and fight. One may be empty."""
        return [
            each.title
            for each in self.happenings
            if isinstance(each, Scene) or (isinstance(each, Fought) and each.day is None)
        ]


class History(Struct, frozen=True):
    name: str
    chapters: list[Chapter] = []
    """The first session first."""
    ruleset: str = ""
    bought_since: tuple[Purchase, ...] = ()
    """What is on their sheet, and has not been to the table yet."""
    is_public: bool = False

    @property
    def fights(self) -> list[tuple[Night, Fought]]:
        return [
            (chapter.night, each)
            for chapter in self.chapters
            for each in chapter.happenings
            if isinstance(each, Fought)
        ]

    @property
    def record(self) -> Record:
        """Of all their fights, on the street or in the ring."""
        results = (fight.result for _, fight in self.fights)
        return sum((_AS_A_RECORD[result] for result in results if result), Record())

    @property
    def records(self) -> dict[Person, Record]:
        """Against each opponent, the most often met first."""
        records: dict[Person, Record] = {}
        for _, fight in self.fights:
            for opponent, result in fight.opponents.items():
                if result:
                    records[opponent] = records.get(opponent, Record()) + _AS_A_RECORD[result]
        return dict(sorted(records.items(), key=lambda pair: -pair[1].matches))

    @property
    def earned(self) -> dict[str, int]:
        """What their deeds and awards come to, by tally."""
        sums: Counter[str] = Counter()
        for chapter in self.chapters:
            for deed in (each for each in chapter.happenings if isinstance(each, Deed)):
                sums.update(deed.tallies)
        return {tally: amount for tally, amount in sums.items() if amount}

    def against(self, other: Person) -> "History":
        """Only the fights between the two, each with its result between them."""
        chapters = []
        for chapter in self.chapters:
            fights: list[Happening] = [
                structs.replace(f, opponents={other: f.opponents[other]}, result=f.opponents[other])
                for f in chapter.happenings
                if isinstance(f, Fought) and other in f.opponents
            ]
            chapters += [Chapter(chapter.night, fights, ())] if fights else []
        return History(self.name, chapters, self.ruleset, is_public=self.is_public)


def chapters_of(person: Person, persons: Persons, owned: Sequence[Purchase]) -> Iterator[Chapter]:
    """`owned` is all that they have bought. One that was taken back since is not told of."""
    undated = Counter(owned)
    had: Counter[Purchase] = Counter()
    for night in persons.nights:
        faces = person.parts.get(night, {})
        now = Counter(purchase for face in faces.values() for purchase in face.purchases)
        bought, had = (now & undated) - had, had | now
        is_in_it = faces or night in persons.with_seasons
        happenings = _happenings(night, set(faces), persons, person.id) if is_in_it else []
        if happenings or bought:
            yield Chapter(night, happenings, tuple(bought.elements()))


def latest_chapters(person: Person, persons: Persons) -> list[Chapter]:
    """Of the last two nights on which they were seen, with no purchases."""
    found: list[Chapter] = []
    for night, faces in reversed(person.parts.items()):
        if len({each.night.number for each in found}) == 2:
            break
        chapter = Chapter(night, _happenings(night, set(faces), persons), ())
        found += [chapter] if chapter.places else []
    return found[::-1]


def _happenings(
    night: Night, names: set[str], persons: Persons, character: str = ""
) -> list[Happening]:
    """With their id, those of the circuit too."""
    found: list[Happening] = []
    for moment in night.counted:
        if isinstance(moment, Bout):
            name = next((name for name in moment.sides if name in names), None)
            found += [_fought(night, moment, name, persons)] if name else []
        elif isinstance(moment, Scene | Promotion | Championship) and moment.who in names:
            found.append(moment)
        elif isinstance(moment, Gain) and moment.who in names:
            _add_gain(found, moment)
        elif isinstance(moment, Circuit) and character in moment.season.names:
            found += _off_screen(moment, character, persons)
    return found


def _off_screen(circuit: Circuit, character: str, persons: Persons) -> Iterator[Happening]:
    names, position = circuit.season.names, circuit.position
    for held in circuit.season.held:
        for bout in held.bouts:
            if not (own := bout.fighters.get(character)):
                continue
            ours, theirs = (
                [persons.with_id(c.id, names[c.id]) for c in side if c != own]
                for side in sorted(bout.sides, key=lambda side: own not in side)
            )
            result: Outcome = "win" if own.id in bout.winners else "loss" if bout.winner else "draw"
            opponents: dict[Person, Outcome | None] = dict.fromkeys(theirs, result)
            yield Fought(fixture_text(held.name), opponents, (*ours,), result, position, bout.day)
            if own.new_rank != own.rank:
                yield Promotion(names[character], own.new_rank, position=position)
        if character in held.champions:
            yield Championship(names[character], held.name, position=position)


def _add_gain(found: list[Happening], gain: Gain) -> None:
    """The Honor and the Glory of one deed are two events."""
    for each in reversed(found):
        if not isinstance(each, Deed):
            break
        if each.reason == gain.reason and gain.tally not in each.tallies:
            each.tallies[gain.tally] = gain.amount
            return
    found.append(Deed(gain.reason, {gain.tally: gain.amount}, gain.occasion not in ("", AWARDS)))


def _fought(night: Night, bout: Bout, name: str, persons: Persons) -> Fought:
    side = bout.sides[name]
    result: Outcome | None = None
    if bout.is_decided:
        result = "draw" if bout.winner is None else "win" if bout.winner == side else "loss"
    opponents = {
        persons.at(night, other): None if result == "loss" and theirs != bout.winner else result
        for other, theirs in bout.sides.items()
        if theirs != side
    }
    allies = (other for other, theirs in bout.sides.items() if theirs == side and other != name)
    beside = tuple(persons.at(night, ally) for ally in allies)
    return Fought(bout.title, opponents, beside, result, bout.position)
