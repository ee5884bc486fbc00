"""Going down a character's rows, and handing each part to what can read it."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import structs

from sftui.exchange.imports.stat_blocks.clauses import LISTS, Clause, clauses_of
from sftui.exchange.imports.stat_blocks.columns import Columns, Place
from sftui.exchange.imports.stat_blocks.combos import has_a_combo, read_combos
from sftui.exchange.imports.stat_blocks.continuing import OpenList
from sftui.exchange.imports.stat_blocks.findings import Fact, Findings
from sftui.exchange.imports.stat_blocks.headers import read_header
from sftui.exchange.imports.stat_blocks.lexicon import (
    COUNTED,
    Lexicon,
    count_rated,
    is_figure,
    is_rated_at,
    is_sentence,
    is_style,
    is_understood,
)
from sftui.exchange.imports.stat_blocks.lists import has_maneuvers, rates_a_technique, read_names
from sftui.exchange.imports.stat_blocks.offers import is_hearsay, lead_of, offer
from sftui.exchange.imports.stat_blocks.pairing import QUALIFIERS
from sftui.exchange.imports.stat_blocks.ratings import Ratings
from sftui.exchange.imports.stat_blocks.result import Taken
from sftui.exchange.imports.stat_blocks.table_heads import table_head
from sftui.exchange.imports.stat_blocks.tokens import (
    COLONS,
    STOPS,
    WIDE,
    Kind,
    Row,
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
        self._open_list = OpenList(lexicon)
        self._lead: list[Token] = []
        """The last label, if it has words that are not understood: "Planned maneuvers"."""

    def read(self, row: Row) -> None:
        has_stats = any(token.meaning(*COUNTED, "header") for token in row.tokens)
        if row.is_chatter and row.tokens[0].text == "@":  # "@Rui I spent 14 xp"
            has_stats = count_rated(row.tokens) > 1
        if row.is_chatter and not has_stats:
            self.found.mark(row.tokens, Taken.PROSE)
            return
        self._row, awaited, self._awaited = row, self._awaited, ""
        table = table_head(row.tokens, self._columns.only, self._open_list.is_empty)
        if table:
            self.found.mark(row.tokens)
            row = structs.replace(row, tokens=table.headings)
        if table and table.opens:
            self._columns.set(table.opens)
            self._open_list.restart()
        place = self._columns.only or Place()
        is_in_a_list = place.heading in LISTS and place.is_block
        clauses = list(clauses_of(row, is_in_a_list))
        heads, is_alone = [], len(clauses) == 1
        for before, clause in zip([None, *clauses], clauses, strict=False):
            self.found.mark(clause.head)
            label = clause.label
            self._lead = lead_of(before, clause, self.found) if label else self._lead
            if label is None and awaited and _is_a_value(clause.tokens):
                self._header(awaited, clause, is_alone)
            elif label is None:
                for tokens, under in self._columns.parted(clause.tokens) if clause.tokens else ():
                    self._unlabelled(tokens, under)
            elif label.kind == "heading" and not trimmed(clause.tokens):
                under = Place.under(label, is_block=True)
                heads.append((clause.head[0], structs.replace(under, is_table=bool(table))))
                self._ratings.expect(clause.head, under)
            elif label.kind == "heading":
                self._labelled(clause, Place.under(label, is_block=False), is_alone)
            elif label.kind == "header":
                self._header(label.key, clause, is_alone)
                self._awaited = label.key if is_alone and not clause.tokens else ""
            else:
                self.found.mark([*clause.head, *clause.tokens], Taken.PROSE)
                if is_alone and not (clause.tokens and is_in_a_list):
                    self._columns.set(Place() if clause.tokens else _PROSE)
        if heads:
            self._open(heads, len(heads) == len(clauses))
        self._ratings.end_row()

    def finish(self) -> Findings:
        self._ratings.end_row()
        return self.found

    def _open(self, heads: list[tuple[Token, Place]], is_whole_row: bool) -> None:
        self._open_list.restart()
        if len(heads) == 1 and not is_whole_row and heads[0][0].gap < WIDE and self._columns.only:
            self._columns.set(heads[0][1])
        else:
            self._columns.open(heads, is_whole_row)

    def _header(self, field: str, clause: Clause, is_alone: bool) -> None:
        tokens = clause.tokens
        if field == "weapon":
            self._labelled(clause, Place("weapons", is_block=not tokens), is_alone)
            return
        if field == "division" and tokens:
            division = tokens[0].meaning("division")
            self._ratings.division = division.key if division else ""
            self._ratings.read(tokens[1:] if division else [], Place("standing"))
        read_header(field, tokens, self._lexicon, self.found, ends_row=is_alone)
        if is_alone:
            self._columns.set(Place())

    def _labelled(self, clause: Clause, place: Place, is_alone: bool) -> None:
        tokens, words = clause.tokens, trimmed(clause.tokens)
        if len(words) == 1 and words[0].kind is Kind.REMARK:
            tokens = words[0].inside
        if place.heading == "weapons" and rates_a_technique(tokens):
            place = Place("techniques", ("techniques",))
        if self._columns.only is not None or is_alone:
            self._columns.set(place)
        if place.heading in LISTS:
            self._list(tokens, place, clause.head)
        elif self._lead:
            self._ratings.read_prose([*self._lead, *tokens])
        elif is_sentence(tokens) and not any(token.is_rating for token in tokens[:5]):
            self._ratings.read_prose(tokens)
        else:
            self._rated(tokens, place)

    def _list(self, tokens: list[Token], place: Place, label: Sequence[Token] = ()) -> None:
        self._open_list.has_taken(self._row)
        known = len(self.found.facts)
        if place.heading == "team_combos":
            self.found.add(Fact("team_combo", "", tokens, plain(text_of(tokens))))
        elif place.heading == "combos":
            read_combos(tokens, self._lexicon, self.found, label)
        else:
            read_names(tokens, self._lexicon, self.found, are_weapons=place.heading == "weapons")
        if self._lead:
            offer(known, self._lead, tokens, self._lexicon, self.found)

    def _unlabelled(self, tokens: list[Token], place: Place) -> None:
        lexicon, words = self._lexicon, trimmed(tokens)
        if not words:
            return
        first, is_of_combos = words[0], place.heading == "combos"
        is_a_value = first.is_rating and self._ratings.awaits_values
        is_a_trait = bool(place.sections) and is_rated_at(words, 0)
        is_a_keepsake = place is _PROSE and len(words) == 1  # under "Equipment", a Stone is one
        if len(words) == 1 and any(t.meaning(*COUNTED, "style") for t in first.inside):
            self._unlabelled(first.inside, place)
        elif place.heading != "team_combos" and has_a_combo(words, lexicon, by_dashes=is_of_combos):
            self._list(tokens, Place("combos"))
        elif _is_a_cards_line(words, lexicon):
            self.found.mark(tokens, Taken.PROSE)
        elif is_hearsay(words, lexicon):
            known = len(self.found.facts)
            for token in filter(lexicon.is_special, words):
                read_names([token], lexicon, self.found)
            offer(known, [], words, lexicon, self.found)
        elif not is_a_value and self._open_list.goes_on(tokens, self._row, place):
            self._list(tokens, place)
        elif not (is_a_trait or is_a_keepsake) and has_maneuvers(words, lexicon):
            if self._columns.only is not None and self.found.facts:
                is_a_table = sum(token.kind is Kind.NUMBER for token in words) > 1
                self._columns.set(Place("maneuvers", is_block=len(words) == 1 or is_a_table))
            self._list(tokens, Place("maneuvers"))
        elif _is_a_style(words) and not place.sections:
            read_header("style", words, lexicon, self.found)
        else:
            self._loose(tokens, place)

    def _loose(self, tokens: list[Token], place: Place) -> None:
        """Ratings, or else prose."""
        head = _before_a_description(tokens)
        has_ratings = count_rated(head) > 0 or any(token.meaning(*COUNTED) for token in head[:2])
        is_data = has_ratings or self._ratings.awaits_values or any(t.text == ":" for t in head[:4])
        is_idle = place is _PROSE and not is_data
        if is_idle or is_sentence(head) or _is_talk(head) or _has_a_subject(head):
            self._ratings.read_prose(tokens)
            return
        if self._has_left(place, head):
            self._lead = []
            if self._columns.only is not None and (has_ratings or not place.is_block):
                self._columns.set(Place())
            place = Place()
        self._rated(tokens, place)

    def _has_left(self, place: Place, tokens: list[Token]) -> bool:
        """Whether the heading above has stopped counting, with no other in its stead."""
        sections = {m.section for token in tokens for m in token.meanings if m.kind == "trait"}
        is_apart = self._row.follows_a_blank
        if place.heading in (*LISTS, "prose"):
            return True
        if sections:
            return sections.isdisjoint(place.sections) and (is_apart or not place.is_block)
        has_pools = any(token.meaning("pool", "tally") for token in tokens)
        return has_pools or (is_apart and not place.is_block)

    def _rated(self, tokens: list[Token], place: Place) -> None:
        """A style or maneuvers may stand among the ratings: "Punch 3 (Head Butt, Haymaker)"."""
        lexicon, head = self._lexicon, _before_a_description(tokens)
        tail = tokens[len(head) :]
        self.found.mark(tail, Taken.PROSE)
        kept: list[Token] = []
        for number, token in enumerate(head):
            follows_a_rank = number > 1 and head[number - 2].meaning("tally")
            if (
                is_style(token)
                and not place.sections
                and (follows_a_rank or _is_whole(head, number))
            ):
                read_header("style", [token], lexicon, self.found)
            elif lexicon.is_special(token) and _is_whole(head, number):
                read_names([token], lexicon, self.found)
            else:
                kept.append(token)
        self._ratings.read(kept, place)
        if any(m.section == "techniques" for token in head[:2] for m in token.meanings):
            for names in (tail[1:], *(token.inside for token in head)):
                if has_maneuvers(names, lexicon):
                    read_names(names, lexicon, self.found)


def _is_whole(tokens: list[Token], place: int) -> bool:
    """Whether a word is no part of a longer name, and has no rating."""
    token, after = tokens[place], tokens[place + 1 : place + 2]
    is_led = place == 1 and tokens[0].is_rating
    starts = place == 0 or not tokens[place - 1].is_word or token.gap >= WIDE
    ends = all(
        each.text in (*STOPS, "/", "•", "–") or (each.is_word and each.gap >= WIDE)
        for each in after
    )
    return starts and ends and not is_led


def _before_a_description(tokens: list[Token]) -> list[Token]:
    """ "Allies 2" of "Allies 2 - his brothers, who run the docks"."""
    for place in range(2, min(len(tokens) - 1, 9)):
        if tokens[place - 1].is_rating and (tokens[place].text == ":" or is_dash(tokens, place)):
            tail = tokens[place + 1 :]
            if tail[0].meaning("division", "style") or tail[0].says(*QUALIFIERS):
                continue
            if is_sentence(tail) or not any(token.is_rating for token in tail):
                return tokens[:place]
    return tokens


def _is_a_value(tokens: list[Token]) -> bool:
    """Of a label that had the row above to itself."""
    opening = tokens[:4]
    return bool(tokens) and not count_rated(opening) and not any(t.text in COLONS for t in opening)


def _is_a_cards_line(words: list[Token], lexicon: Lexicon) -> bool:
    """ "Speed: 2" or "Cost: 1 Chi", under a maneuver. "Special: Fireball" is not."""
    if (
        not is_figure(words[0])
        or len(words) == 1
        or (words[1].is_word and not words[1].says("none"))
    ):
        return False
    return any(token.is_rating for token in words) or not has_maneuvers(words[2:], lexicon)


def _is_talk(tokens: list[Token]) -> bool:
    """Too short to be a sentence, but a greeting, a quotation or a lead-in."""
    if any(token.meaning(*COUNTED) or token.kind is Kind.DOTS for token in tokens):
        return False
    is_said = tokens[0].text in ('"', "“") or tokens[-1].text in ("!", "?", "...", "…")
    leads_in = tokens[-1].text == ":" and len(tokens) > 3
    return is_said or leads_in or any(token.says("hello", "sheet") for token in tokens)


def _has_a_subject(tokens: list[Token]) -> bool:
    """ "Her rival has Block 5" is a sentence, though it has few ordinary words."""
    lead = [*takewhile(lambda token: token.is_word and not token.meaning(*COUNTED), tokens)]
    if not 1 < len(lead) < len(tokens) or not is_rated_at(tokens, len(lead)):
        return False
    is_a_verb = lead[-1].says("the") and not lead[-1].says("particle")
    return is_a_verb and not all(map(is_understood, lead))


def _is_a_style(words: list[Token]) -> bool:
    others = words[1:]
    is_rated = any(each.is_rating for token in others for each in token.inside)
    return is_style(words[0]) and not is_rated and all(t.kind is Kind.REMARK for t in others)
