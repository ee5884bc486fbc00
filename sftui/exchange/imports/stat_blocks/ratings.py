"""Reading Traits, pools, Renown and records."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from msgspec import structs

from sftui.exchange.imports.stat_blocks.columns import Place
from sftui.exchange.imports.stat_blocks.findings import Fact, Field, Findings, Weight, quoted
from sftui.exchange.imports.stat_blocks.lexicon import COUNTED, Lexicon, is_small, is_understood
from sftui.exchange.imports.stat_blocks.pairing import Name, Pair, Rating, pairs_of, units_of
from sftui.exchange.imports.stat_blocks.result import Choice, Taken, left_out
from sftui.exchange.imports.stat_blocks.strays import aligned, are_one_run, as_one, tidied
from sftui.exchange.imports.stat_blocks.tokens import DASHES, Kind, Token, text_of
from sftui.rules.basics import limits
from sftui.rules.basics.names import key, plain
from sftui.rules.core.vocabulary import Meaning
from sftui.rules.model.sheet import Record
from sftui.rules.model.trait import OPEN_SECTIONS, free_trait
from sftui.words.message import msg, named

_HIGHEST_OF_AN_UNKNOWN = 10
_LONGEST_UNKNOWN = 5
_MOST_BOUTS = 1000
_ELEMENTS = ("air", "earth", "fire", "water")
_OF_RECORDS = ("record", "standing")
_SCALES = (5, 6, 7, 8, 10)
"""What a rating may be out of, as in "3/5"."""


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
        self._read_an_element(tokens)
        bare = [rating for name, rating in pairs if rating and not name]
        is_all_bare = 0 < len(bare) == len(pairs) and not self._above
        if is_all_bare and self._in_the_sheets_order(bare, place):
            return
        if len(pairs) > 1 and all(n and n.qualifier and not n.term and not r for n, r in pairs):
            self._columns = [name.qualifier for name, _ in pairs if name]
        for name, rating in tidied(pairs, self._columns, self._found):
            if name and name.term and (division := name.term.meaning("division")):
                self.division = division.key
                field: Field = "records" if place.heading == "record" else "details"
                self._found.add(Fact(field, "division", name.tokens, division.label))
            elif name and rating:
                self._rate(name, rating, place)
            elif name:
                self._leave_unrated(name, place)
            elif rating and not self._is_a_record(rating, place):
                self._loose.append(rating)

    def read_prose(self, tokens: Sequence[Token]) -> None:
        """A sentence that gives several ratings is believed. One or two may be only talk."""
        pairs = [
            (name, rating, meaning)
            for name, rating in self._pairs(tokens, Place())
            if name and name.term and rating and (meaning := name.term.meaning(*COUNTED))
            # "12 wins" is a record, and "lost 2 teeth" is not.
            if (meaning.kind == "record") == (rating.tokens[0].span < name.term.span)
            or name.term.text[0].isupper()
        ]
        self._found.mark(tokens, Taken.PROSE)
        opens_with_one = bool(pairs) and tokens[0] in (pairs[0][0].term, pairs[0][1].tokens[0])
        is_believed = len(pairs) + opens_with_one > 2
        if is_believed and not self._is_of_the_fighter(tokens):
            self._found.hearsay |= {token.span.line for token in tokens}
        for name, rating, meaning in pairs:
            if is_believed or not (meaning.is_short or meaning.kind == "record"):
                self._rate(name, rating, Place(), "in_prose" if is_believed else "mentioned")

    def _is_of_the_fighter(self, tokens: Sequence[Token]) -> bool:
        """ "She also has…" is, and so is "Ana has…". "Her rival has…" may not be."""
        names = (fact.text for fact in self._found.facts[: limits.LIST] if fact.field == "name")
        own = next(names, "").split()
        lead = takewhile(lambda token: not token.meaning(*COUNTED), tokens)
        return all(is_understood(token) or token.text in own for token in lead)

    def expect(self, head: list[Token], place: Place) -> None:
        """ "Physical" may have "4/3/4" under it."""
        if place.sections == ("attributes",) and place.group:
            self._unrated += [(Name([], name.term), place) for name in self._in_order(place, head)]

    def end_row(self) -> None:
        """Values with no name go to the labels above them."""
        loose = self._loose
        is_restated = any(rating.tokens[0].kind is Kind.NUMBER for rating in loose)
        above = self._above or (self._answered if is_restated else [])
        self._answered = []
        if len(loose) != len(above) and sum(len(each.values) for each in loose) == len(above):
            loose = [each for rating in loose for each in rating.each()]
        if len(above) == 1 and are_one_run(loose):
            loose = [as_one(loose)]
        under = (
            dict(enumerate(loose))
            if len(loose) == len(above)
            else aligned([name for name, _ in above], loose)
        )
        for number, (name, place) in enumerate(above):
            if rating := under.get(number):
                self._rate(name, rating, place)
                self._answered += [(name, place)] if name.means("pool") else []
            elif self._above and name.tokens and name.term:
                self._found.add(Fact("unrated", "", name.tokens, ",".join(place.sections)))
        for rating in loose:
            is_ruled = set(rating.tokens[0].text) <= {"*", " "} and not above and len(loose) == 1
            if not any(rating.values) or is_ruled or rating.tokens[0].kind is Kind.BOXES:
                self._found.mark(rating.tokens)
        self._above, self._unrated, self._loose = self._unrated, [], []

    def _read_an_element(self, tokens: Sequence[Token]) -> None:
        """ "Elemental (Fogo) 2", or "Elemental 2 (Fire)"."""
        for trait, remark in pairwise(token for token in tokens if not token.is_rating):
            if len(remark.inside) == 1 and any(m.key == "elemental" for m in trait.meanings):
                for element in filter(remark.inside[0].says, _ELEMENTS):
                    self._found.add(Fact("details", "element", [remark], element.title()))

    def _pairs(self, tokens: Sequence[Token], place: Place) -> list[Pair]:
        units, remarks = units_of(self._with_initials(tokens), bool(place.sections))
        self._found.mark(remarks, Taken.PROSE)
        self._found.mark([each for each in remarks if each.is_word])
        return list(pairs_of(units, self.awaits_values))

    def _with_initials(self, tokens: Sequence[Token]) -> list[Token]:
        """ "D" is draws beside "L", and derrotas beside "V": whichever is not there already."""
        given = {meaning.key for token in tokens if (meaning := token.meaning("record"))}
        missing = [field for field in Record.__struct_fields__ if given and field not in given]
        spelt = list(tokens)
        for place, token in enumerate(tokens):
            if token.kind is Kind.REMARK:
                spelt[place] = structs.replace(token, parts=self._with_initials(token.parts))
            if (
                len(token.text) > 1
                or token.meaning("record")
                or (token.gap and token.text.islower())
            ):
                continue
            for field in missing:
                names = self._lexicon.vocabulary.names_of(field, "record")
                if any(key(name)[0] == token.text.lower() for name in names):
                    spelt[place] = structs.replace(
                        token, meanings=[Meaning("record", field, field)]
                    )
                    missing.remove(field)
                    break
        return spelt

    def _in_order(self, place: Place, at: Sequence[Token]) -> list[Name]:
        if place.heading in _OF_RECORDS:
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
        is_a_record = place.heading in _OF_RECORDS and 1 < len(values) <= len(names)
        if len(values) != len(names) and not is_a_record:
            return False
        for name, rating in zip(names, values, strict=False):
            self._rate(name, rating, place)
        return True

    def _is_a_record(self, rating: Rating, place: Place) -> bool:
        """ "12-6-1", under its heading or beside a Rank or a division."""
        is_dashed = len(rating.values) > 1 and rating.tokens[1].text in DASHES
        is_shaped = (is_dashed or len(rating.values) > 2) and max(rating.values) < _MOST_BOUTS
        last = self._found.facts[-1:]
        follows = any(
            fact.field in ("records", "tallies") or fact.key == "division" for fact in last
        )
        if self._above or not is_shaped or not (follows or place.heading in _OF_RECORDS):
            return False
        return self._in_the_sheets_order([rating], Place("record"))

    def _leave_unrated(self, name: Name, place: Place) -> None:
        if name.means("pool", "tally"):
            self._subject = name.term
        if name.is_known:
            self._found.mark(name.tokens)
        if name.term or place.sections or name.qualifier:
            self._unrated.append((name, place))

    def _rate(self, name: Name, rating: Rating, place: Place, weight: Weight = "stated") -> None:
        minus = [rating.minus] if rating.minus else []
        tokens = sorted([*name.tokens, *minus, *rating.tokens], key=lambda token: token.span)
        term = name.term or (self._subject if name.qualifier else None)
        if rating.is_odd:
            if weight == "stated":
                self._ask_about_the_odd(name, rating, tokens)
            return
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

    def _ask_about_the_odd(self, name: Name, rating: Rating, tokens: list[Token]) -> None:
        first, last = rating.values[0], rating.values[-1]
        values = (first, first + (last if rating.tokens[1].text == "+" else 1))
        traits = [
            each for each in (name.term.meanings if name.term else ()) if each.kind == "trait"
        ]
        choices = [
            self._choice(each.key, each.label, each.section, value)
            for each in traits
            for value in values
            if value <= limits.RATING
        ]
        message = msg('"{text}" is not one whole number.', text=quoted(tokens))
        self._found.doubt(message, tokens, *choices, left_out())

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
        now: int | None
        full: int | None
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
            if full is not None and weight != "mentioned":
                message = msg('"{text}" is read as temporary, then permanent.', text=quoted(tokens))
                self._found.notice(message, tokens)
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
        if len(name.tokens) == 1 and name.tokens[0].meaning("header", "heading"):
            return  # as in "Character 2"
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
