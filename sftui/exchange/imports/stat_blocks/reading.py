"""Reading every character in a text.

The lines lose their markup (`markup`) and become `rows` of `tokens`, in which the `lexicon` finds
the game's names. `splitting` shares the rows out among the characters. For each, `titles` finds
the name, `walk` gathers what the rows say, and `weighing` makes that a sheet and its doubts.
"""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from msgspec import structs

from sftui.exchange.imports.stat_blocks.findings import RATINGS, Fact, Findings, shortened, span_of
from sftui.exchange.imports.stat_blocks.headers import name_of
from sftui.exchange.imports.stat_blocks.lexicon import Lexicon
from sftui.exchange.imports.stat_blocks.result import (
    Character,
    Choice,
    Doubt,
    Mark,
    Span,
    Taken,
    left_out,
    named_as,
)
from sftui.exchange.imports.stat_blocks.rows import lines_of, rows_of
from sftui.exchange.imports.stat_blocks.splitting import facts_by_row, is_firm, starts_of
from sftui.exchange.imports.stat_blocks.titles import best_title, read_title
from sftui.exchange.imports.stat_blocks.tokens import Row, leaves
from sftui.exchange.imports.stat_blocks.walk import Walk
from sftui.exchange.imports.stat_blocks.weighing import Weighing
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, plain
from sftui.rules.core.vocabulary import Vocabulary, vocabulary_of
from sftui.rules.model.library import Library
from sftui.rules.rulesets import DEFAULT, RULESETS, ruleset_named
from sftui.words.message import msg, named, plural

_FEW_LINES = 3
_ENOUGH = 3
"""How many things must be said of someone, counting the name, for it to be a stat block."""


def read_characters(text: str, library: Library) -> list[Character]:
    """At least one, or else an `InputError`. `library` is SF20's."""
    if len(text) > limits.FILE_BYTES:
        most = limits.FILE_BYTES // 1_000_000
        raise InputError(msg("The text is larger than {most} MB, the limit.", most=most))
    lexicon = _lexicon(vocabulary_of(ruleset_named(DEFAULT, library.house_rules), library))
    lines = unicodedata.normalize("NFC", text.encode(errors="replace").decode()).splitlines()
    rows = rows_of(lines, lexicon)
    facts = facts_by_row(rows, lexicon)
    if not _is_a_character([fact for row in facts for fact in row]):
        raise InputError(
            msg(
                "No character was found in the text. A stat block has a name and some ratings, "
                'such as "Strength 3, Punch 2".'
            )
        )
    starts = starts_of(rows, facts)
    if len(starts) > limits.LIST:
        raise InputError(
            msg("The text has more than {most} stat blocks, the limit.", most=limits.LIST)
        )
    edges = [0, *(rows[start].line for start in starts[1:]), len(lines)]
    characters = []
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], len(rows)], strict=True)):
        found = _findings(rows[start:end], facts[start:end], lexicon)
        own = sorted({*range(edges[number], edges[number + 1])} | lines_of(rows[start:end]))
        characters.append(_character(found, rows[start:end], {n: lines[n] for n in own}, lexicon))
    return characters


@lru_cache(maxsize=4)
def _lexicon(vocabulary: Vocabulary) -> Lexicon:
    return Lexicon(vocabulary)


def _is_a_character(facts: list[Fact]) -> bool:
    of_the_game = [f for f in facts if f.field in (*RATINGS, "style", "maneuver", "combo")]
    is_named = any(fact.field == "name" for fact in facts)
    is_described = any(fact.key in ("concept", "dice") for fact in facts)
    return len(of_the_game) >= _ENOUGH - 1 or (is_named and bool(of_the_game or is_described))


def _findings(rows: list[Row], facts: list[list[Fact]], lexicon: Lexicon) -> Findings:
    walk = Walk(lexicon)
    is_named = any(fact.field == "name" for row in facts for fact in row)
    firm = [n for n, row in enumerate(rows) if is_firm(row, facts[n])]
    rated = (n for n in firm if any(fact.field in RATINGS for fact in facts[n]))
    first = next(iter(firm), len(rows))
    titles = [] if is_named else best_title(rows[: first + 1], set())
    titles = titles or ([] if is_named else best_title(rows[: next(rated, first) + 1], set()))
    for place, row in enumerate(rows):
        if titles and place == titles[0][0]:
            read_title(titles[0][1], row, lexicon, walk.found)
            row = structs.replace(row, tokens=titles[0][1].rest)
        walk.read(row)
    found = walk.finish()
    if len(titles) > 1:
        names = [name_of(title.name) for _, title in titles]
        message = msg('Several lines could be the name. "{name}" is the first.', name=names[0])
        choices = tuple(map(named_as, names))
        found.doubts.append(Doubt(message, span_of(titles[0][1].name), choices, wants_name=True))
    _refuse_other_games(found, lexicon)
    return found


def _refuse_other_games(found: Findings, lexicon: Lexicon) -> None:
    for fact in (fact for fact in found.facts if fact.key == "rules"):
        if key(fact.text) in (key(lexicon.ruleset.name), key(lexicon.ruleset.title)):
            continue
        for game in RULESETS.values():
            if key(fact.text) in (key(game.name), key(game.title)):
                problem = msg(
                    "The text has a sheet for {game}, whose stat blocks cannot be read.",
                    game=named(game.title),
                )
                raise InputError(problem)
        found.mark(fact.tokens, Taken.PROSE)


def _character(
    found: Findings, rows: list[Row], lines: dict[int, str], lexicon: Lexicon
) -> Character:
    """`lines` are the character's own, by their numbers in the whole text."""
    sheet = Weighing(found, lexicon).sheet()
    marks, doubts = [], found.doubts
    for span, taken in _runs(rows, found):
        marks.append(Mark(span, taken or Taken.UNCLEAR))
        if taken is None:
            text = " ".join(plain(lines[span.line][span.start : span.end]).split())
            note = Choice(msg("Put it in the notes"), details={"notes": text[: limits.NOTE]})
            message = msg('Not understood: "{text}"', text=shortened(text))
            doubts.append(Doubt(message, span, (left_out(), note)))
    doubts += list(_about_the_prose(marks, found, lines))
    written = [number for number, line in lines.items() if line.strip()]
    kept = [number for number in lines if written[0] <= number <= written[-1]]
    places = {number: place for place, number in enumerate(kept)}

    def moved(span: Span) -> Span:
        return Span(places[span.line], span.start, span.end)

    doubts.sort(
        key=lambda doubt: (not doubt.wants_name, doubt.span is None, doubt.span or Span(0, 0, 0))
    )
    return Character(
        sheet,
        "\n".join(lines[number] for number in kept),
        tuple(Mark(moved(mark.span), mark.taken) for mark in marks),
        tuple(structs.replace(each, span=each.span and moved(each.span)) for each in doubts),
    )


def _about_the_prose(marks: list[Mark], found: Findings, lines: dict[int, str]) -> Iterator[Doubt]:
    """Among the stats, each line is reported, or each long run of lines. Round them, it is once."""
    stats = [mark.span.line for mark in marks if mark.taken is Taken.UNDERSTOOD]
    noticed = {(doubt.span.line, doubt.span.start) for doubt in found.doubts if doubt.span}
    prose: dict[int, list[Span]] = {}
    for span in (mark.span for mark in marks if mark.taken is Taken.PROSE):
        has_words = any(map(str.isalnum, lines[span.line][span.start : span.end]))
        # A notice may quote what is inside a remark's brackets.
        if has_words and noticed.isdisjoint((span.line, span.start + n) for n in (0, 1)):
            prose.setdefault(span.line, []).append(span)

    def quote(line: int) -> str:
        pieces = (lines[line][span.start : span.end] for span in prose[line])
        return shortened(" ".join(plain(" … ".join(pieces)).split()))

    inside = [line for line in prose if stats and stats[0] <= line <= stats[-1]]
    for _, numbered in groupby(enumerate(inside), key=lambda each: each[1] - each[0]):
        run = [line for _, line in numbered]
        if len(run) > _FEW_LINES:
            message = plural(
                'Left in the text, and not on the sheet: "{text}" and more on the next {n} line',
                'Left in the text, and not on the sheet: "{text}" and more on the next {n} lines',
                len(run) - 1,
                text=quote(run[0]),
            )
            yield Doubt(message, prose[run[0]][0])
            continue
        for line in run:
            message = msg('Left in the text, and not on the sheet: "{text}"', text=quote(line))
            yield Doubt(message, prose[line][0])
    if len(prose) > len(inside):
        yield Doubt(msg("The prose round the stat block is left in the text."))


def _runs(rows: list[Row], found: Findings) -> Iterator[tuple[Span, Taken | None]]:
    """Neighbours that were taken alike. None is for what nothing has claimed."""
    tokens = {
        t.span: t
        for row in rows
        for t in leaves(row.tokens)
        if not t.is_sign or found.taken.get(t.span) is Taken.PROSE
    }
    doubted = {
        (doubt.span.line, doubt.span.start)
        for doubt in found.doubts
        if doubt.span and found.taken.get(doubt.span) is not Taken.PROSE
    }
    keyed, turn = [], 0
    for span in sorted(tokens):
        taken = found.taken.get(span)
        turn += taken is Taken.UNCLEAR and (span.line, span.start) in doubted
        keyed.append(((span.line, taken, turn), span))
    for (line, taken, _), run in groupby(keyed, key=lambda each: each[0]):
        spans = [span for _, span in run]
        yield Span(line, spans[0].start, spans[-1].end), taken
