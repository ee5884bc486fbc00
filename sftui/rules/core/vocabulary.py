"""Every word that names something in one game: its own names, and those that its packs add."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct, structs

from sftui.rules.basics.names import key
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.core.traits import Trait
from sftui.rules.model.library import JUMPING, Library
from sftui.rules.model.maneuver import Maneuver

Kind = Literal[
    "trait",
    "pool",
    "tally",
    "replaced",
    "style",
    "weapon",
    "maneuver",
    "heading",
    "header",
    "prose",
    "division",
    "record",
    "word",
]
"""`replaced` is a Trait of the game that this one builds on: its key is the stand-in's.
`header` is a key of a sheet that holds text, and `prose` a label that a sheet has no place for.
`record` is wins, losses, draws or knockouts, and `word` a small one, such as "none" or "or"."""

RATED: tuple[Kind, ...] = ("trait", "pool", "tally")
_LISTED: dict[str, Kind] = {
    "headings": "heading",
    "header": "header",
    "prose": "prose",
    "divisions": "division",
    "record": "record",
    "words": "word",
}
"""The tables of `[names]` whose things are only there. A thing's key is one of its names."""


class Meaning(Struct, frozen=True):
    kind: Kind
    key: str
    """As a sheet has it. For a style, a weapon or a maneuver, its proper name."""
    label: str
    section: str = ""
    """The section that a Trait is in, or that a heading opens."""
    group: str = ""
    """Likewise, such as "Physical" or "Talents"."""
    is_short: bool = False
    """The word is cut short, and may be plain prose too: "Man", "Per", "For"."""


class Vocabulary:
    """Case, accents, spaces and punctuation do not count. Nothing is ever matched by nearness."""

    def __init__(self, ruleset: Ruleset, library: Library) -> None:
        self.ruleset, self.library = ruleset, library
        self._traits = {trait.key: trait for trait in ruleset.traits} | library.traits
        self._spelt = list(dict.fromkeys((*self._rated(), *self._records(), *self._listed())))
        self._meanings: dict[str, list[Meaning]] = {}
        self._by_key: dict[str, list[tuple[str, Meaning]]] = {}
        for name, meaning in self._spelt:
            self._by_key.setdefault(meaning.key, []).append((name, meaning))
            alike = self._meanings.setdefault(key(name), [])
            if not any((m.kind, m.key) == (meaning.kind, meaning.key) for m in alike):
                alike.append(meaning)

    def meanings(self, typed: str, *kinds: Kind) -> list[Meaning]:
        """All that a word names, or only what is of these kinds."""
        return [m for m in self._meanings.get(key(typed), ()) if not kinds or m.kind in kinds]

    def key_of(self, typed: str, *kinds: Kind) -> str | None:
        """The one thing of these kinds that a word names. None if it names none, or several."""
        keys = {meaning.key for meaning in self.meanings(typed, *kinds)}
        return keys.pop() if len(keys) == 1 else None

    def traits(self, typed: str, section: str = "") -> list[Trait]:
        """Those of that name in the section, or else in any. More than one is a question."""
        named = [self._traits[meaning.key] for meaning in self.meanings(typed, "trait")]
        return [trait for trait in named if trait.section == section] or named

    def spellings(self, *kinds: Kind) -> list[tuple[str, Meaning]]:
        """Every name as it is written, with what it names."""
        return [(name, m) for name, m in self._spelt if not kinds or m.kind in kinds]

    def names_of(self, thing: str, *kinds: Kind) -> list[str]:
        """Every whole name of the thing of these kinds that has this key."""
        spelt = self._by_key.get(thing, ())
        return list(dict.fromkeys(name for name, m in spelt if m.kind in kinds and not m.is_short))

    def card_names(self, card: str, weapon: Maneuver | None = None) -> list[str]:
        """Every name of a card. An armed one is also called after the `weapon` in hand."""
        library, others = self.library, self.library.other_names
        record = library.maneuver(card)
        names = list(library.names_of(record)) if record else []
        if not record and (basic := library.maneuver(card.removeprefix(JUMPING))):
            jumps = others.word("jump")
            names += [f"{jump} {name}" for jump in jumps for name in library.names_of(basic)]
        if weapon:
            arms = (*library.names_of(weapon), *others.of("traits", weapon.technique))
            names += [f"{arm} {blow}" for arm in arms for blow in others.of("armed", card)]
        return names

    def _rated(self) -> Iterator[tuple[str, Meaning]]:
        ruleset, others = self.ruleset, self.library.other_names
        renamed = ruleset.traits.renamed
        rated = [
            *(Meaning("trait", t.key, t.label, t.section, t.group) for t in self._traits.values()),
            *(Meaning("pool", pool.key, pool.label) for pool in ruleset.pools.every_pool),
            *(Meaning("tally", *tally) for tally in ruleset.career.tallies.items()),
        ]
        for meaning in rated:
            yield meaning.label, meaning
            if meaning.key not in renamed:  # or else the packs' names are for the older Trait
                yield from _spelt(others.of("traits", meaning.key), meaning)
                short = structs.replace(meaning, is_short=True)
                yield from _spelt(others.of("short", meaning.key), short)
        for old, new in renamed.items():
            meaning = Meaning("replaced", new, ruleset.traits.label(new))
            yield from _spelt((old, *others.of("traits", old)), meaning)

    def _records(self) -> Iterator[tuple[str, Meaning]]:
        library = self.library
        for style in library.styles:
            names = (name for name in library.names_of(style) if library.style(name) is style)
            yield from _spelt(names, Meaning("style", style.name, style.name))
        for record in (record for record in library.records if record.kind != "note"):
            kind: Kind = "weapon" if record.weapon else "maneuver"
            names = (name for name in library.names_of(record) if library.maneuver(name) is record)
            yield from _spelt(names, Meaning(kind, record.name, record.name))

    def _listed(self) -> Iterator[tuple[str, Meaning]]:
        traits = self.ruleset.traits
        opens = {key(t.group): (t.section, t.group) for t in traits}
        opens |= {s: (s, "") for s in (*(t.section for t in traits), *traits.free_form)}
        opens.pop("weapons", None)  # it heads a list of weapons more often than their Techniques
        first: dict[tuple[str, str], str] = {}
        for table, typed, names in self.library.other_names.listed:
            if kind := _LISTED.get(table):
                thing = first.setdefault((table, key(typed)), typed)
                place = opens.get(thing, ()) if kind == "heading" else ()
                yield from _spelt((thing, *names), Meaning(kind, thing, thing.title(), *place))
        for section, word in traits.section_words.items():
            yield word, Meaning("heading", section, word, section)
        for detail in traits.details:
            yield detail, Meaning("header", detail, detail.replace("_", " ").title())


def _spelt(names: Iterable[str], meaning: Meaning) -> Iterator[tuple[str, Meaning]]:
    return ((name, meaning) for name in names)


@lru_cache(maxsize=16)
def vocabulary_of(ruleset: Ruleset, library: Library) -> Vocabulary:
    return Vocabulary(ruleset, library)
