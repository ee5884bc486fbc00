"""Going down a character's rows, and handing each part to what can read it."""

from collections.abc import Sequence

from msgspec import structs

from sftui.exchange.imports.stat_blocks.clauses import LISTS, Clause, clauses_of
from sftui.exchange.imports.stat_blocks.columns import Columns
from sftui.exchange.imports.stat_blocks.findings import Fact, Findings
from sftui.exchange.imports.stat_blocks.headers import read_header
from sftui.exchange.imports.stat_blocks.lexicon import (
    COUNTED,
    FIGURES,
    Lexicon,
    is_figure,
    is_rated_at,
    is_sentence,
    is_small,
)
from sftui.exchange.imports.stat_blocks.lists import (
    has_a_combo,
    has_maneuvers,
    items_of,
    read_combos,
    read_names,
)
from sftui.exchange.imports.stat_blocks.ratings import Place, Ratings
from sftui.exchange.imports.stat_blocks.result import Taken
from sftui.exchange.imports.stat_blocks.rows import Row
from sftui.exchange.imports.stat_blocks.tokens import (
    COLONS,
    WIDE,
    Kind,
    Token,
    is_dash,
    text_of,
    trimmed,
)
from sftui.rules.basics.names import plain

_PROSE = Place("prose", is_block=True)


class Walk:
    def __init__(self, lexicon: Lexicon) -> None:
        self.found = Findings()
        self._lexicon = lexicon
        self._ratings = Ratings(lexicon, self.found)
        self._columns = Columns()
        self._awaited = ""
        """A label that had a line to itself, such as "Name"."""
        self._row = Row([], 0)
        self._above = Row([], 0)
        self._listed: Row | None = None
        """The last row that gave the open list a name."""

    def read(self, row: Row) -> None:
        if row.is_chatter and not any(token.meaning(*COUNTED, "header") for token in row.tokens):
            self.found.mark(row.tokens, Taken.PROSE)
            return
        self._above, self._row = self._row, row
        awaited, self._awaited = self._awaited, ""
        is_table, row = self._without_a_tables_head(row)
        place = self._columns.only or Place()
        clauses = list(clauses_of(row, place.heading in LISTS and place.is_block))
        heads: list[tuple[Token, Place]] = []
        for clause in clauses:
            self.found.mark(clause.head)
            label = clause.label
            if label is None and awaited and self._is_a_value(awaited, clause):
                self._header(awaited, clause.tokens, len(clauses) == 1)
            elif label is None:
                for tokens, under in self._columns.parted(clause.tokens) if clause.tokens else ():
                    self._unlabelled(tokens, under)
            elif label.kind == "heading" and not trimmed(clause.tokens):
                under = Place.under(label, is_block=True)
                heads.append((clause.head[0], structs.replace(under, is_table=is_table)))
                self._ratings.expect(clause.head, under)
            elif label.kind == "heading":
                self._labelled(clause.tokens, Place.under(label, is_block=False), len(clauses) == 1)
            elif label.kind == "header":
                self._header(label.key, clause.tokens, len(clauses) == 1)
                self._awaited = "" if clause.tokens or len(clauses) > 1 else label.key
            else:
                self.found.mark([*clause.head, *clause.tokens], Taken.PROSE)
                if len(clauses) == 1 and not (
                    clause.tokens and place.heading in LISTS and place.is_block
                ):
                    self._columns.set(_PROSE)
        if heads:
            self._open(heads, len(heads) == len(clauses))
        self._ratings.end_row()

    def finish(self) -> Findings:
        self._ratings.end_row()
        return self.found

    def _open(self, heads: list[tuple[Token, Place]], is_whole_row: bool) -> None:
        self._listed = None
        if len(heads) == 1 and not is_whole_row and heads[0][0].gap < WIDE and self._columns.only:
            self._columns.set(heads[0][1])
        else:
            self._columns.open(heads, is_whole_row)

    def _without_a_tables_head(self, row: Row) -> tuple[bool, Row]:
        """ "Speed  Damage  Move" opens a table of maneuvers, and "Trait  Dots" says nothing."""
        tokens = row.tokens
        if any(token.is_rating for token in tokens) or is_sentence(tokens):
            return False, row
        figures = [place for place, token in enumerate(tokens) if token.says(*FIGURES)]
        if len(figures) < 2:
            words = [token for token in tokens if not token.is_sign]
            if any(word.says("rating") for word in words) and all(
                w.says("rating") or w.meaning("heading", "header") for w in words
            ):
                self.found.mark(tokens)
                kept = [w for w in words if (m := w.meaning("heading")) and m.key != "traits"]
                return False, structs.replace(row, tokens=kept)
            return False, row
        self.found.mark(tokens)
        before = tokens[: figures[0]]
        keys = [m.key for token in before if (m := token.meaning("heading", "header"))]
        if len(keys) > 1 and keys[-1] == "maneuvers" and keys[0] not in (*LISTS, "name"):
            return True, structs.replace(row, tokens=before)
        above = self._columns.only or Place()
        of_weapons = keys[:1] in (["weapon"], ["weapons"]) or (
            above.heading == "weapons" and "maneuvers" not in keys and self._listed is None
        )
        of_combos = keys[:1] == ["combos"]
        heading = "weapons" if of_weapons else "combos" if of_combos else "maneuvers"
        self._columns.set(Place(heading, is_block=True, is_table=True))
        self._listed = None
        return True, structs.replace(row, tokens=[])

    def _is_a_value(self, awaited: str, clause: Clause) -> bool:
        tokens = clause.tokens
        if not tokens or any(is_rated_at(tokens, place) for place in range(min(3, len(tokens)))):
            return False
        return not any(token.text in COLONS for token in tokens[:4]) or awaited == "notes"

    def _header(self, field: str, tokens: list[Token], is_alone: bool) -> None:
        if field == "weapon":
            self._labelled(tokens, Place("weapons", is_block=not tokens), is_alone)
            return
        if field == "division" and tokens:
            self._ratings.division = (
                division.key if (division := tokens[0].meaning("division")) else ""
            )
            if division:
                self._ratings.read(tokens[1:], Place("standing"))
        read_header(field, tokens, self._lexicon, self.found, ends_row=is_alone)
        if is_alone:
            self._columns.set(Place())

    def _labelled(self, tokens: list[Token], place: Place, is_alone: bool) -> None:
        words = trimmed(tokens)
        if len(words) == 1 and words[0].kind is Kind.REMARK:
            tokens = words[0].inside
        if place.heading == "weapons" and tokens and is_rated_at(tokens, 0, "trait"):
            if sum(token.is_rating for token in tokens[:4]) == 1 or (
                len(tokens) > 2 and tokens[2].text == ","
            ):
                place = Place("techniques", ("techniques",))
        if self._columns.only is not None or is_alone:
            self._columns.set(place)
        if place.heading in LISTS:
            self._list(tokens, place)
        elif (
            is_sentence(tokens)
            and not any(is_rated_at(tokens, n) for n in range(min(2, len(tokens))))
            and not any(t.is_rating for t in tokens[:4])
        ):
            self._ratings.read_prose(tokens)
        else:
            self._rated(tokens, place)

    def _list(self, tokens: list[Token], place: Place) -> None:
        self._listed = self._row
        if place.heading == "team combos":
            self.found.add(Fact("team combo", "", tokens, plain(text_of(tokens))))
        elif place.heading == "combos":
            read_combos(tokens, self._lexicon, self.found)
        else:
            read_names(tokens, self._lexicon, self.found, are_weapons=place.heading == "weapons")

    def _unlabelled(self, tokens: list[Token], place: Place) -> None:
        lexicon, words = self._lexicon, trimmed(tokens)
        if not words:
            return
        first = words[0]
        if (
            len(words) == 1
            and first.kind is Kind.REMARK
            and any(t.meaning(*COUNTED, "style") for t in first.inside)
        ):
            self._unlabelled(first.inside, place)
        elif (
            is_figure(first)
            and len(words) > 1
            and (not words[1].is_word or words[1].says("none"))
            and not (
                first.says("cost")
                and has_maneuvers(words[1:], lexicon)
                and not any(t.is_rating for t in words)
            )
        ):
            self.found.mark(tokens, Taken.PROSE)  # a line of a maneuver's card
        elif place.heading != "team combos" and has_a_combo(
            words, lexicon, by_dashes=place.heading == "combos"
        ):
            self._listed = self._row if place.heading == "combos" else self._listed
            read_combos(tokens, lexicon, self.found)
        elif place.heading in LISTS and self._goes_on(words, place):
            self._list(tokens, place)
        elif (
            place is not _PROSE
            and has_maneuvers(words, lexicon)
            and not (place.sections and is_rated_at(words, 0))
        ):
            if self._columns.only is not None and len(words) > 1:
                self._columns.set(Place("maneuvers"))
            self._list(tokens, Place("maneuvers"))
        elif (
            first.meaning("style")
            and not is_rated_at(words, 0)
            and all(t.kind is Kind.REMARK for t in words[1:])
            and not place.sections
        ):
            read_header("style", words, lexicon, self.found)
        else:
            self._loose(tokens, words, place)

    def _goes_on(self, words: list[Token], place: Place) -> bool:
        """Whether the open list has this row too."""
        first, row, listed = words[0], self._row, self._listed
        ratings = sum(token.is_rating for token in words)
        if self._ratings.awaits_values and first.is_rating:
            return False
        if first.meaning("pool", "tally", "record", "division") and (
            len(words) == 1 or not words[1].is_word or words[1].meanings
        ):
            return False
        if first.is_rating and (
            len(words) == 1 or not words[1].is_word or words[1].meaning(*COUNTED)
        ):
            return False
        if is_rated_at(words, 0, "trait") and not place.is_table:
            is_a_card = first.meaning("maneuver", "weapon") and (
                (ratings > 1 and not any(is_rated_at(words, n) for n in range(1, len(words))))
                or (place.is_block and not row.follows_a_blank)
            )
            return bool(is_a_card)
        if place.heading == "combos":
            is_linked = any(t.kind is Kind.ARROW or t.says("then") or t.text in "-–" for t in words)
            is_close = listed is None or not row.follows_a_blank
            has_cards = bool(first.meaning("maneuver")) or first.says("none")
            return (
                is_close
                and not is_sentence(words)
                and (is_linked or has_cards)
                and not any(t.meaning("style") for t in words)
            )
        item = next(items_of(words[:40], self._lexicon), None)
        if item is None or is_sentence(item.name):
            return False
        name = item.name
        if len(name) == 1 and (
            name[0].meaning("maneuver", "weapon", "trait") or name[0].says("none")
        ):
            return True
        if any(t.says("hello", "sheet") or t.meaning("style") for t in words[:12]) and not ratings:
            return False
        if (
            words[-1].text in "?!"
            or row.tokens[-1].text in ("?", "!", ":")
            or (is_small(first) and len(name) > 1 and not text_of(name).istitle())
        ):
            return False
        if (
            listed is None
            or (row.is_bulleted and listed.is_bulleted)
            or (ratings > 1 and place.is_block)
        ):
            return not is_rated_at(words, min(2, len(words) - 1))
        if sum(map(self._lexicon.is_special, words)) and not is_sentence(words):
            return True
        if row.follows_a_blank:
            return (
                place.is_block
                and listed.follows_a_blank
                and listed.stands_out == row.stands_out
                and not is_sentence(words[:8])
            )
        if place.is_block:
            is_alike = listed.is_bulleted == row.is_bulleted and listed.stands_out >= row.stands_out
            return (
                is_alike
                and (listed.tokens[0].text.islower() or not first.text.islower())
                and not (place.is_table and not ratings and len(words) > 3)
            )
        is_labelled = any(token.text in COLONS for token in words[:4])
        was_open = listed is self._above and (
            listed.tokens[-1].text in (",", ";") or listed.tokens[-1].says("and")
        )
        has_more = any(token.text == "," for token in words) and text_of(name).istitle()
        return not is_labelled and (was_open or has_more)

    def _loose(self, tokens: list[Token], words: list[Token], place: Place) -> None:
        """Ratings, or else prose."""
        head = _before_a_description(words, self._lexicon)
        is_talk = any(token.says("hello", "sheet") for token in head) and not any(
            token.meaning(*COUNTED) for token in head
        )
        has_ratings = any(is_rated_at(head, n) for n in range(len(head))) or any(
            t.meaning(*COUNTED) for t in head[:2]
        )
        if (
            is_sentence(tokens if head is words else head)
            or is_talk
            or (place is _PROSE and not has_ratings and not self._ratings.awaits_values)
        ):
            self._ratings.read_prose(tokens)
            return
        sections = {m.section for t in head for m in t.meanings if m.kind == "trait"}
        is_foreign = bool(sections) and not sections & {*place.sections}
        has_pools = not sections and any(token.meaning("pool", "tally") for token in head)
        has_lapsed = self._row.follows_a_blank and not place.is_block and not sections
        if (
            has_pools
            or has_lapsed
            or place.heading in (*LISTS, "prose")
            or (is_foreign and (self._row.follows_a_blank or not place.is_block))
        ):
            if self._columns.only is not None and (has_ratings or has_lapsed):
                self._columns.set(Place())
            place = Place()
        self._rated(tokens, place)

    def _rated(self, tokens: list[Token], place: Place) -> None:
        """Maneuvers may stand among the ratings, as in "Punch 3 (Dragon Punch, Head Butt)"."""
        lexicon, head = self._lexicon, _before_a_description(tokens, self._lexicon)
        tail = tokens[len(head) :]
        self.found.mark(tail, Taken.PROSE)
        kept: list[Token] = []
        for number, token in enumerate(head):
            before, after = head[number - 1] if number else None, head[number + 1 : number + 2]
            is_whole = (before is None or not before.is_word or token.gap >= WIDE) and all(
                each.text in (",", ";", ".") or (each.is_word and each.gap >= WIDE)
                for each in after
            )
            if (
                is_whole
                and lexicon.is_special(token)
                and not (before and before.is_rating and number == 1)
            ):
                read_names([token], lexicon, self.found)
            elif is_whole and token.meaning("style") and not place.sections:
                read_header("style", [token], lexicon, self.found)
            else:
                kept.append(token)
        self._ratings.read(kept, place)
        if any(m.section == "techniques" for token in head[:2] for m in token.meanings):
            for names in (tail[1:], *(token.inside for token in head)):
                if names and has_maneuvers(names, lexicon):
                    read_names(names, lexicon, self.found)


def _before_a_description(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """ "Allies 2" of "Allies 2 - his brothers, who run the docks"."""
    for place in range(2, min(len(tokens), 9)):
        if tokens[place - 1].is_rating and (tokens[place].text == ":" or is_dash(tokens, place)):
            tail: Sequence[Token] = tokens[place + 1 :]
            has_ratings = any(token.is_rating for token in tail)
            if (
                any(token.is_word for token in tail)
                and (not has_ratings or is_sentence(tail))
                and not any(
                    t.meaning("division") or t.says("temporary", "permanent") for t in tail[:1]
                )
            ):
                return tokens[:place]
    return tokens
