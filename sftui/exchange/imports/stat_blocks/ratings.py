"""Reading Traits, pools, Renown and records."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, structs

from sftui.exchange.imports.stat_blocks.findings import Fact, Field, Findings, quoted
from sftui.exchange.imports.stat_blocks.lexicon import COUNTED, Lexicon, is_small
from sftui.exchange.imports.stat_blocks.pairing import Name, Pair, Rating, pairs_of, units_of
from sftui.exchange.imports.stat_blocks.result import Choice, Taken, left_out
from sftui.exchange.imports.stat_blocks.tokens import DASHES, Kind, Token, text_of
from sftui.rules.basics import limits
from sftui.rules.basics.names import key, plain
from sftui.rules.core.vocabulary import Meaning
from sftui.rules.model.sheet import Record
from sftui.rules.model.trait import OPEN_SECTIONS, free_trait
from sftui.words.message import msg, named

Weight = Literal["stated", "in prose", "mentioned"]
_HIGHEST_OF_AN_UNKNOWN = 10
_LONGEST_UNKNOWN = 5
_SCALES = (5, 6, 7, 8, 10)
"""What a rating may be out of, as in "3/5"."""


class Place(Struct, frozen=True):
    """The heading that something stands under."""

    heading: str = ""
    sections: tuple[str, ...] = ()
    group: str = ""
    is_block: bool = False
    """The heading has a line to itself."""
    is_table: bool = False

    @classmethod
    def under(cls, label: Meaning, is_block: bool) -> "Place":
        both = ("backgrounds", "techniques") if label.key == "advantages" else ()
        return cls(label.key, (label.section,) if label.section else both, label.group, is_block)


class Ratings:
    """It remembers the labels that wait for values in the next row."""

    def __init__(self, lexicon: Lexicon, findings: Findings) -> None:
        self._lexicon, self._found = lexicon, findings
        self._above: list[tuple[Name, Place]] = []
        self._unrated: list[tuple[Name, Place]] = []
        self._loose: list[Rating] = []
        self._answered: list[tuple[Name, Place]] = []
        self._subject: Token | None = None
        """The pool or Renown that a bare "temporary" is about."""
        self._columns: list[str] = []
        self.division = ""

    @property
    def awaits_values(self) -> bool:
        return bool(self._above)

    def read(self, tokens: Sequence[Token], place: Place) -> None:
        pairs = self._pairs(tokens, place)
        if pairs and all(name is None for name, _ in pairs) and not self._above:
            if self._in_the_sheets_order([rating for _, rating in pairs if rating], place):
                return
        if len(pairs) > 1 and all(n and n.qualifier and not n.term and not r for n, r in pairs):
            self._columns = [name.qualifier for name, _ in pairs if name]
        for name, rating in _mended(pairs, self._columns, self._found):
            if name and name.term and (division := name.term.meaning("division")):
                self.division = division.key
                field: Field = "records" if place.heading == "record" else "details"
                self._found.add(Fact(field, "division", name.tokens, division.label))
            elif name and rating:
                self._rate(name, rating, place)
            elif name:
                self._leave_unrated(name, place)
            elif rating and not self._is_a_record(rating):
                self._loose.append(rating)

    def read_prose(self, tokens: Sequence[Token]) -> None:
        """A sentence that gives several ratings is believed. One or two may be only talk."""
        pairs = [(n, r) for n, r in self._pairs(tokens, Place()) if n and n.term and r]
        self._found.mark(tokens, Taken.PROSE)
        is_believed = len(pairs) > 2
        for name, rating in pairs:
            meaning = name.term.meaning(*COUNTED) if name.term else None
            if meaning and (is_believed or not (meaning.is_short or meaning.kind == "record")):
                self._rate(name, rating, Place(), "in prose" if is_believed else "mentioned")

    def expect(self, head: list[Token], place: Place) -> None:
        """ "Physical" may have "4/3/4" under it."""
        if place.sections == ("attributes",) and place.group:
            self._unrated += [(Name([], name.term), place) for name in self._in_order(place, head)]

    def end_row(self) -> None:
        """Values with no name go to the labels above them."""
        loose = self._loose
        above = self._above or (self._answered if loose else [])
        self._answered = []
        if len(loose) != len(above) and sum(len(each.values) for each in loose) == len(above):
            loose = [each for rating in loose for each in rating.each()]
        if len(above) == 1 and _are_one_run(loose):
            loose = [_as_one(loose)]
        under = dict(enumerate(loose)) if len(loose) == len(above) else _aligned(above, loose)
        for number, (name, place) in enumerate(above):
            if rating := under.get(number):
                self._rate(name, rating, place)
                self._answered += [(name, place)] if _means(name, "pool") else []
            elif self._above and name.tokens and name.term:
                self._found.add(Fact("unrated", "", name.tokens, ",".join(place.sections)))
        for rating in loose:
            is_ruled = set(rating.tokens[0].text) <= {"*", " "} and not above and len(loose) == 1
            if not any(rating.values) or is_ruled or rating.tokens[0].kind is Kind.BOXES:
                self._found.mark(rating.tokens)
        self._above, self._unrated, self._loose = self._unrated, [], []

    def _pairs(self, tokens: Sequence[Token], place: Place) -> list[Pair]:
        units, remarks = units_of(tokens, bool(place.sections))
        self._found.mark(remarks, Taken.PROSE)
        self._found.mark([each for each in remarks if each.is_word])
        if place.heading in ("record", "standing") or any(t.meaning("record") for t in tokens):
            _spell_out_initials([unit for unit in units if isinstance(unit, Name)], self._lexicon)
        return list(pairs_of(units, self.awaits_values))

    def _in_order(self, place: Place, at: Sequence[Token]) -> list[Name]:
        if place.heading in ("record", "standing"):
            meanings = [Meaning("record", field, field) for field in Record.__struct_fields__]
        else:
            meanings = [
                Meaning("trait", trait.key, trait.label, trait.section)
                for trait in self._lexicon.ruleset.traits
                if (trait.section,) == place.sections == ("attributes",)
                and place.group in ("", trait.group)
            ]
        return [Name([], structs.replace(at[0], meanings=[each])) for each in meanings]

    def _in_the_sheets_order(self, ratings: list[Rating], place: Place) -> bool:
        values = [each for rating in ratings for each in rating.each()]
        names = self._in_order(place, ratings[0].tokens)
        is_a_record = place.heading in ("record", "standing") and 1 < len(values) <= len(names)
        if len(values) != len(names) and not is_a_record:
            return False
        for name, rating in zip(names, values, strict=False):
            self._rate(name, rating, place)
        return True

    def _is_a_record(self, rating: Rating) -> bool:
        """ "12-6-1", after a Rank or a division, or before the K.O.s."""
        is_dashed = len(rating.values) > 1 and rating.tokens[1].text in DASHES
        is_shaped = len(rating.values) > 2 or (is_dashed and bool(self._found.facts))
        if self._above or not is_shaped or max(rating.values) > limits.RATING * 10:
            return False
        last = self._found.facts[-1] if self._found.facts else None
        follows = last is not None and (last.key in ("rank", "division") or last.field == "records")
        return (
            follows or (is_dashed and last is not None and last.field in ("pools", "tallies"))
        ) and self._in_the_sheets_order([rating], Place("record"))

    def _leave_unrated(self, name: Name, place: Place) -> None:
        if _means(name, "pool", "tally"):
            self._subject = name.term
        if name.is_known:
            self._found.mark(name.tokens)
        if name.term or place.sections or name.qualifier:
            self._unrated.append((name, place))

    def _rate(self, name: Name, rating: Rating, place: Place, weight: Weight = "stated") -> None:
        tokens = sorted([*name.tokens, *rating.tokens], key=lambda token: token.span)
        term = name.term or (self._subject if name.qualifier else None)
        if term is None:
            if not name.qualifier:
                self._rate_unknown(name, rating, place, tokens)
            return
        meaning = term.meaning(*COUNTED)
        if meaning is None or len(rating.values) > 2:
            self._found.doubt(msg('Not understood: "{text}"', text=quoted(tokens)), tokens)
        elif meaning.kind == "trait":
            self._rate_trait(term, rating, place, tokens, weight)
        elif meaning.kind == "record":
            number = rating.values[0]
            self._found.add(Fact("records", meaning.key, tokens, self.division, number, weight))
        else:
            self._subject = term
            self._rate_pool(meaning, name.qualifier, rating, tokens, weight)

    def _rate_trait(
        self, term: Token, rating: Rating, place: Place, tokens: list[Token], weight: Weight
    ) -> None:
        traits = [each for each in term.meanings if each.kind == "trait"]
        traits = [each for each in traits if each.section in place.sections] or traits
        value = rating.values[0]
        if len(rating.values) > 1 and (rating.values[1] not in _SCALES or rating.values[1] < value):
            for each in rating.values:
                self._found.add(Fact("traits", traits[0].key, tokens, "", each, weight))
        elif len(traits) == 1:
            self._found.add(Fact("traits", traits[0].key, tokens, "", value, weight))
        elif not value:
            self._found.mark(tokens)
        elif weight != "mentioned" and value <= limits.RATING:
            choices = (self._choice(each.key, each.label, each.section, value) for each in traits)
            message = msg('Two Traits go by that name. Which is "{text}"?', text=quoted(tokens))
            self._found.doubt(message, tokens, *choices, left_out())

    def _rate_pool(
        self, meaning: Meaning, qualifier: str, rating: Rating, tokens: list[Token], weight: Weight
    ) -> None:
        field: Field = "pools" if meaning.kind == "pool" else "tallies"
        drawn, values = rating.tokens[0], rating.values
        if meaning.key == "health" and values == [0] and drawn.kind in (Kind.BOXES, Kind.DOTS):
            values = [
                drawn.text.count("[") or len(drawn.text.replace(" ", ""))
            ]  # an unmarked track
        if qualifier in ("temporary", "current"):
            now, full = values[0], None
        else:
            now, full = values[0] if len(values) > 1 else None, values[-1]
        passing = f"temporary_{meaning.key}"
        if field == "tallies" and passing not in self._lexicon.ruleset.career.tallies:
            now, full = None, values[0]  # a Rank out of 10
        elif field == "tallies" and now is not None and full == 10:
            now, full = None, now  # likewise
        self._found.mark(tokens if weight != "mentioned" else [])
        if full is not None:
            self._found.add(Fact(field, meaning.key, tokens, "", full, weight))
        if now is None or (now == full and field == "pools"):
            return
        if field == "tallies":
            self._found.add(Fact(field, passing, tokens, "", now, weight))
        elif full is not None and now > full:
            self._found.add(Fact(field, meaning.key, tokens, "", now, weight))
        elif weight != "mentioned":
            message = msg(
                "{pool} stands at {now} in the text. The sheet starts with all of it.",
                pool=named(meaning.label),
                now=now,
            )
            self._found.notice(message, tokens)

    def _rate_unknown(self, name: Name, rating: Rating, place: Place, tokens: list[Token]) -> None:
        label, value = plain(text_of(name.tokens)), rating.values[0]
        is_a_name = len(name.tokens) <= _LONGEST_UNKNOWN and 1 < len(label) <= limits.NAME
        if not is_a_name or is_small(name.tokens[-1]) or value > _HIGHEST_OF_AN_UNKNOWN:
            return
        if len(rating.values) > 1 and rating.values[1:] not in ([scale] for scale in _SCALES):
            return
        sections = [each for each in place.sections if each in OPEN_SECTIONS] or OPEN_SECTIONS
        traits = [free_trait(section, label) for section in sections]
        if not value:
            self._found.mark(tokens)
        elif len(traits) == 1:
            self._found.add(Fact("traits", traits[0].key, tokens, "", value))
            self._found.groups |= {traits[0].key: place.group} if place.group else {}
        else:
            choices = (self._choice(each.key, label, each.section, value) for each in traits)
            message = msg(
                '"{text}" is not a Trait of the game. Where does it go?', text=quoted(tokens)
            )
            self._found.doubt(message, tokens, *choices, left_out())

    def _choice(self, trait: str, label: str, section: str, value: int) -> Choice:
        heading = named(self._lexicon.ruleset.traits.heading(section))
        words = msg("{trait} {n}, under {section}", trait=named(label), n=value, section=heading)
        return Choice(words, traits={trait: value})


def _means(name: Name, *kinds: str) -> bool:
    return bool(name.term and name.term.meaning(*kinds))


def _spell_out_initials(names: list[Name], lexicon: Lexicon) -> None:
    """A "D" is draws beside "L", and derrotas beside "V": whichever is not there already."""
    given = {m.key for name in names if name.term and (m := name.term.meaning("record"))}
    for name in names:
        if not name.term and len(name.tokens) == 1 and len(letter := key(name.tokens[0].text)) == 1:
            for field in (each for each in Record.__struct_fields__ if each not in given):
                if any(
                    key(each)[0] == letter for each in lexicon.vocabulary.names_of(field, "record")
                ):
                    name.term = structs.replace(
                        name.tokens[0], meanings=[Meaning("record", field, field)]
                    )
                    given.add(field)
                    break


def _mended(pairs: list[Pair], columns: list[str], found: Findings) -> list[Pair]:
    """With what trails a pair folded into it: more dots, a qualifier, or a remark."""
    mended: list[Pair] = []
    for name, rating in pairs:
        last, rated = mended[-1] if mended else (None, None)
        unit = name or rating
        if last is None or unit is None or unit.joint == ",":
            mended.append((name, rating))
        elif rated and rating and not name and len(columns) == 2 and _means(last, "pool", "tally"):
            last.qualifier = columns[0]
            mended.append((Name([], last.term, columns[1]), rating))
        elif rated and rating and not name and _is_restated(rated, rating):
            found.mark(rating.tokens)
        elif rated and rating and not name and _are_one_run([rated, rating]):
            mended[-1] = last, _as_one([rated, rating])
        elif rated and name and not rating and name.qualifier and not name.term:
            last.tokens, last.qualifier = [*last.tokens, *name.tokens], name.qualifier
        elif (
            name
            and not name.is_known
            and name.joint == ":"
            and not (rated and rating)
            and (rated or last.term)
        ):
            found.mark(name.tokens, Taken.PROSE)
            mended[-1] = last, rated or rating
        elif name and not name.term and name.qualifier and not rated and last.term and rating:
            mended[-1] = Name([*last.tokens, *name.tokens], last.term, name.qualifier), rating
        else:
            mended.append((name, rating))
    return mended


def _is_restated(first: Rating, second: Rating) -> bool:
    """ "●●● (3)", or the boxes in which a pool's points are crossed off."""
    kinds = first.tokens[0].kind, second.tokens[0].kind
    return kinds[0] is not kinds[1] and (first.values == second.values or kinds[1] is Kind.BOXES)


def _are_one_run(ratings: list[Rating]) -> bool:
    """Dots in groups. A group can only follow one that is full, or be empty itself."""
    drawn = [rating.tokens[0] for rating in ratings]
    return len(drawn) > 1 and all(
        one.kind is other.kind is not Kind.NUMBER
        and other.gap <= 4
        and (not other.value or one.value == len(one.text) >= 5)
        for one, other in zip(drawn, drawn[1:], strict=False)
    )


def _as_one(ratings: list[Rating]) -> Rating:
    first = structs.replace(ratings[0].tokens[0], value=sum(each.values[0] for each in ratings))
    first.text = "".join(each.tokens[0].text for each in ratings)[:40]
    first.parts = [token for each in ratings for token in (each.tokens[0].parts or each.tokens)][
        :40
    ]
    return Rating([first], [first.value])


def _aligned(above: list[tuple[Name, Place]], loose: list[Rating]) -> dict[int, Rating]:
    """Where some labels have no value: by the cell, or else by what stands straight below."""
    labels = {number: name.tokens[0] for number, (name, _) in enumerate(above) if name.tokens}
    if any(label.cell for label in labels.values()):
        cells = {label.cell: number for number, label in labels.items()}
        return {cells[r.tokens[0].cell]: r for r in loose if r.tokens[0].cell in cells}
    if len(above) == 1 and loose:
        return {0: loose[0]} if loose[0].joint == "," and len(loose[0].values) < 3 else {}
    columns = {
        column: number
        for number, label in labels.items()
        for column in range(label.span.start - 1, label.span.start + len(label.text))
    }
    return {columns[at]: r for r in loose if (at := r.tokens[0].span.start) in columns}
