"""A sheet as a compact stat block, to paste in a forum or a chat. It can be imported again."""

import re
from collections.abc import Iterable, Iterator

from sftui.exchange.text.sheet_text import detail_label, detail_words, entry_words
from sftui.rules.basics.names import plain
from sftui.rules.career.rank import division_title
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.core.traits import Trait
from sftui.rules.model.sheet import Record, Sheet, combo_words
from sftui.words.language import show
from sftui.words.message import Words, joined, msg, named, plural

_Row = tuple[Words, Words]
"""A line's label, and what follows it."""
_MARKUP = re.compile(r"[\\`*_~|<@\[]|:\w+:|&\w+;")
_IN_GROUPS = ("attributes", "abilities")
_FENCE = "```"


def stat_block(sheet: Sheet, ruleset: Ruleset) -> str:
    """Plain text. If a chat would take any of the user's own words for markup, it is fenced."""
    rows = [*_who(sheet, ruleset), *_stats(sheet, ruleset), *_career(sheet, ruleset)]
    rows += [(detail_label("notes"), line) for line in sheet.details.get("notes", "").split("\n")]
    lines = [show(joined(": ", row)) for row in rows if show(row[1]).strip()]
    text = "\n".join(" ".join(plain(line).split()) for line in lines)
    return f"{_FENCE}\n{text}\n{_FENCE}" if _MARKUP.search(text) else text


def _who(sheet: Sheet, ruleset: Ruleset) -> Iterator[_Row]:
    yield msg("Name"), sheet.name
    yield detail_label("rules"), named(ruleset.title)
    if sheet.style:
        yield detail_label("style"), named(sheet.style)
    for detail, text in sheet.details.items():
        if detail == "natural_abilities":  # it is read back as typed, and the rules know English
            yield detail_label(detail), text
        elif detail not in ("notes", "weapon", "division"):
            yield detail_label(detail), detail_words(detail, text)


def _stats(sheet: Sheet, ruleset: Ruleset) -> Iterator[_Row]:
    if sheet.needs_stats:
        yield msg("Dice"), str(sheet.dice or "")
        return
    traits = ruleset.traits.traits_of(sheet)

    def rated(these: Iterable[Trait]) -> Words:
        return _ratings((trait.label, sheet.rating(trait.key)) for trait in these)

    for section in ("attributes", "abilities", "backgrounds", "techniques"):
        groups = ruleset.traits.groups(section) if section in _IN_GROUPS else ()
        had = [t for t in traits if t.section == section]
        had = [t for t in had if sheet.rating(t.key) or section == "attributes"]
        for group in groups:
            yield named(group), rated(t for t in had if t.group == group)
        yield named(ruleset.traits.heading(section)), rated(t for t in had if t.group not in groups)
    pools = [pool for pool in ruleset.pools if pool.key in sheet.pools]
    yield "", _ratings((pool.label, sheet.pools[pool.key]) for pool in pools)
    if weapon := sheet.details.get("weapon"):
        yield detail_label("weapon"), detail_words("weapon", weapon)
    yield msg("Maneuvers"), joined(", ", map(named, sheet.maneuvers))
    yield msg("Combos"), joined("; ", map(combo_words, sheet.combos))
    yield msg("Team combos"), joined("; ", map(combo_words, sheet.team_combos))
    for kind in ruleset.traits.lists:
        yield named(kind.label), joined(", ", entry_words(sheet, kind.key))


def _career(sheet: Sheet, ruleset: Ruleset) -> Iterator[_Row]:
    tallies = [tally for tally in ruleset.career.tallies if tally in sheet.tallies]
    yield "", _ratings((ruleset.traits.label(tally), sheet.tallies[tally]) for tally in tallies)
    yield detail_label("division"), sheet.details.get("division", "")
    yield from ((msg("Record"), record) for record in record_words(sheet))


def record_words(sheet: Sheet) -> list[Words]:
    """The matches fought in each division."""
    records = sheet.records.items()
    return [joined(" ", [division_title(division), _fought(each)]) for division, each in records]


def _ratings(ratings: Iterable[tuple[str, int]]) -> Words:
    return joined(", ", [joined(" ", [named(label), str(n)]) for label, n in ratings])


def _fought(record: Record) -> Words:
    counts = [
        plural("{n} win", "{n} wins", record.wins),
        plural("{n} loss", "{n} losses", record.losses),
        plural("{n} draw", "{n} draws", record.draws),
        plural("{n} KO", "{n} KOs", record.knockouts),
    ]
    return joined(", ", counts)
