"""The one search: what the chronicle has, with the rules and the maneuvers, in order."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec import Struct

from sftui.chronicle.memory.passages import Passage
from sftui.chronicle.memory.query import IN_ITS_TEXT, ITS_NAME, Query, folded
from sftui.chronicle.memory.search import Logged, Rivals, Search, Someone
from sftui.exchange.text.history import last_met, record_words, session_name
from sftui.exchange.text.maneuver_text import maneuver_lines, technique_words
from sftui.exchange.text.rule_text import RuleIndex
from sftui.rules.basics.names import plain
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.rule import Rule
from sftui.store.notes import NEXT_SESSION, Note, pieces_of
from sftui.store.packs import Packs
from sftui.store.rulebook import rules_of
from sftui.words.columns import cell_len, fit, pad, width_of
from sftui.words.language import language, show
from sftui.words.message import Words, joined, keyword, msg, named, plural
from sftui.words.styled import Line, text_of

Found = Rivals | Someone | Note | Passage | Logged | Rule | Maneuver
KINDS: dict[type, str] = {
    Rivals: keyword("record"),
    Someone: keyword("person"),
    Note: keyword("note"),
    Passage: keyword("scene"),
    Logged: keyword("log"),
    Rule: keyword("rule"),
    Maneuver: keyword("maneuver"),
}
_KEPT_IN: dict[type, str] = {Rule: "rules", Maneuver: "maneuvers"}
_TITLE_WIDTH = 22
_LEAD_IN = 24
"""How many characters may come before the first word that was sought, in a line that is cut."""


class Hit(Struct, frozen=True):
    found: Found
    title: Words
    text: Words
    path: Path | None = None

    @property
    def kind(self) -> str:
        return KINDS[type(self.found)]


class OneSearch:
    def __init__(
        self, search: Search, ruleset: str = "", house_rules: tuple[str, ...] | None = None
    ) -> None:
        """In the chronicle's game and under its house rules, unless a fight has others."""
        self.search, self._house_rules = search, house_rules
        self._ruleset = ruleset or search.roster.ruleset

    @property
    def library(self) -> Library:
        return self.search.roster.packs.library(self._ruleset)

    def prepare(self) -> object:
        """Read now what the first letter would wait for. Any thread may."""
        return self.search.sheets, self._rules, self._maneuvers

    def hits(self, query: Query, *, every_one: bool = False) -> Iterator[Hit]:
        """What has that name, and then what only has the words. Each is made when it is wanted."""
        if not query.words:
            return iter(())
        search = self.search
        own: list[Found] = [*search.people(query), *search.notes(query), *search.passages(query)]
        books: list[Found] = []
        if search.has_files:
            books += self._rules.find(query.typed)
            books += [maneuver for maneuver, letters in self._maneuvers if query.is_in(letters)]
        ranked = [(_closeness(query, each, self.library), each) for each in (*own, *books)]
        by_name = sorted((pair for pair in ranked if pair[0] < IN_ITS_TEXT), key=lambda p: p[0])
        by_name.sort(key=lambda pair: _is_on_the_circuit(pair[1]))  # they may be hundreds
        rivals = search.rivals(query)
        found: Iterator[Found] = chain(
            [each for closeness, each in by_name if closeness == ITS_NAME],
            [rivals] if rivals else [],
            [each for closeness, each in by_name if closeness != ITS_NAME],
            [each for closeness, each in ranked[: len(own)] if closeness == IN_ITS_TEXT],
            search.story(query),
            [each for closeness, each in ranked[len(own) :] if closeness == IN_ITS_TEXT],
            search.blows(query, every_one=every_one),
        )
        return (self._hit(query, each) for each in found)

    def json(self, hit: Hit) -> dict[str, Any]:
        folder, is_public = self.search.ledger.chronicle.folder, self.search.is_public
        path, found = hit.path, hit.found
        file = _KEPT_IN.get(type(found), "sessions") if path is None else path.as_posix()
        if path and (path := path.resolve()).is_relative_to(folder):
            file = path.relative_to(folder).as_posix()
        text = hit.text
        if not isinstance(found, Passage | Logged | Rivals) and text != hit.title:
            text = joined(": ", [hit.title, text])
        told: dict[str, Any] = {"text": str(text), "kind": hit.kind, "title": str(hit.title)}
        if isinstance(found, Passage):
            told |= {"adventure": found.adventure, "line": found.line}
        elif isinstance(found, Logged) and found.night:
            told |= {"session": found.night.number or None, "more": found.more}
            file = session_name(found.night, is_public=True) if is_public else file
        return {"file": file} | told

    def _hit(self, query: Query, found: Found) -> Hit:
        memory = self.search.memory
        match found:
            case Rivals(one, other):
                assert memory
                between = memory.history(one).against(other)
                told = msg(
                    "{name} against {other}: {record}",
                    name=one.name,
                    other=other.name,
                    record=record_words(between.record),
                )
                never = msg(
                    "{name} and {other} have never fought.", name=one.name, other=other.name
                )
                return Hit(found, one.name, told if between.chapters else never)
            case Someone(name, also, line, facts, file, person):
                met: Words = ""
                if memory and person:
                    met = last_met(memory.lately(person), memory.tonight) or msg("Not met yet")
                why = max((name, line, *also, *facts), key=query.count_in)
                parts = [met, _unlinked(line)] if why in (name, line) else [_unlinked(why), met]
                text = joined(" · ", [*parts] if any(parts) else [name])
                return Hit(found, name, text, file.path if file else None)
            case Note(about, text):
                subject = named(about) if about == NEXT_SESSION else about
                return Hit(found, subject, _unlinked(text), self.search.ledger.chronicle.notes)
            case Passage(path, adventure, scene, _, text, is_title):
                where = text if text == adventure else joined(" · ", [text, adventure])
                return Hit(found, scene.title, where if is_title else text, path)
            case Logged(None, _, text):
                return Hit(found, msg("Tonight"), text)
            case Logged(night, _, text):
                assert night
                title = msg("Session {number}", number=night.number)
                return Hit(found, title if night.number else msg("A what-if"), text, night.path)
            case Rule():
                return Hit(found, named(found.name), found.words)
            case Maneuver():
                lines = [text_of(line).lstrip("• ") for line in maneuver_lines(found)]
                is_by_name = _closeness(query, found, self.library) < IN_ITS_TEXT
                gist = (
                    named(found.help) if is_by_name else max(lines, key=query.count_in, default="")
                )
                return Hit(found, named(found.name), joined(" · ", [technique_words(found), gist]))

    @cached_property
    def _rules(self) -> RuleIndex:
        packs = self.search.roster.packs
        rules = rules_of(packs, self._ruleset, self._house_rules)
        if bundled := self._bundled:
            published = rules_of(bundled, self._ruleset, self._house_rules)
            rules = [rule for rule in rules if rule in published]
        return _rule_index(tuple(rules), language())

    @cached_property
    def _maneuvers(self) -> list[tuple[Maneuver, str]]:
        maneuvers = _maneuver_index(self.library, language())
        if bundled := self._bundled:
            published = bundled.library(self._ruleset)
            maneuvers = [(m, text) for m, text in maneuvers if published.maneuver(m.name) == m]
        return maneuvers

    @cached_property
    def _bundled(self) -> Packs | None:
        """For the players, if the table has packs of its own: those may hold a villain's secret."""
        own = self.search.roster.packs
        if not (self.search.is_public and own.homebrew):
            return None
        packs = Packs()
        packs.house_rules = own.house_rules
        return packs


@lru_cache(maxsize=4)
def _rule_index(rules: tuple[Rule, ...], _language: str) -> RuleIndex:
    return RuleIndex(rules)


@lru_cache(maxsize=4)
def _maneuver_index(library: Library, _language: str) -> list[tuple[Maneuver, str]]:
    """Each with its folded text. It is slow to tell, so the next search has it too."""
    own = (each for each in library.maneuvers if each.kind != "guest")
    return [
        (m, folded(" ".join([*_names(m, library), *map(text_of, maneuver_lines(m))]))) for m in own
    ]


def _unlinked(text: str) -> str:
    return "".join(words for words, _ in pieces_of(text))


def _names(record: Rule | Maneuver, library: Library) -> list[str]:
    """As they are shown, in English, and as the community has them."""
    own = [spelt for name in (record.name, *record.also) for spelt in (show(named(name)), name)]
    return [*own, *(library.names_of(record) if isinstance(record, Maneuver) else ())]


def _is_on_the_circuit(found: Found) -> bool:
    return isinstance(found, Someone) and found.file is not None and found.file.sheet.rival


def _closeness(query: Query, found: Found, library: Library) -> int:
    match found:
        case Someone(name, also):
            return query.closeness(name, also)
        case Note(name) | Passage(text=name, is_title=True):
            return query.closeness(name)
        case Rule(is_off=False) | Maneuver():
            name, *others = _names(found, library)
            return query.closeness(name, others)
    return IN_ITS_TEXT


def hit_lines(hits: list[Hit], query: Query, width: int) -> list[Line]:
    """One for each, in columns."""
    heads = [(show(named(hit.kind)), plain(show(hit.title))) for hit in hits]
    kinds = max((cell_len(kind) for kind, _ in heads), default=0) + 1
    titles = min(max((cell_len(title) for _, title in heads), default=0), _TITLE_WIDTH, width // 4)
    lines: list[Line] = []
    for hit, (kind, title) in zip(hits, heads, strict=True):
        more = hit.found.more if isinstance(hit.found, Logged) else 0
        tail = f" {show(msg('(+{more} more)', more=more))}" if more else ""
        text, room = marked(show(hit.text), query), width - kinds - titles - 2 - cell_len(tail)
        if isinstance(hit.found, Passage | Logged) or not query.is_in(folded(title)):
            text = _from_the_hit(text, room)
        head: Line = [(pad(kind, kinds), "muted"), (pad(title, titles) + "  ", "name")]
        lines.append([*head, *_cut(text, room), (tail, "muted")])
    return lines


def marked(text: str, query: Query) -> Line:
    """With the words that were sought picked out."""
    line: Line = []
    for word in plain(text).split():
        line += [(" ", ""), (word, "accent" if query.count_in(word) else "")]
    return line[1:]


def more_words(logged: Logged) -> Words:
    told = plural(
        "{n} more line of this session's fights has it.",
        "{n} more lines of this session's fights have it.",
        logged.more,
    )
    return told if logged.more else ""


def _from_the_hit(line: Line, width: int) -> Line:
    first = next((n for n, (_, role) in enumerate(line) if role), 0)
    if width_of(line[: first + 1]) >= width:
        start = first
        while start and width_of(line[start - 2 : first]) <= min(_LEAD_IN, width // 3):
            start -= 2
        line = [("…", "muted"), *line[start:]]
    return line


def _cut(line: Line, width: int) -> Line:
    """Between words, if there are several."""
    if width_of(line) <= width:
        return line
    line = line[:width]
    while len(line) > 2 and width_of(line) >= width:
        line.pop()
    line = line[:-1] if line[-1] == (" ", "") else line
    return [*line, ("…", "muted")] if width_of(line) < width else fit(line, width)
