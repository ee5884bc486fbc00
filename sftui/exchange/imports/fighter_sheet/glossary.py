"""From the app's ids to our names. Its libraries, where they are given, say what an id means."""

from collections.abc import Callable, Iterable

from sftui.exchange.imports.fighter_sheet.reading import LIBRARY_LISTS, Entry, Json, tidy, words_of
from sftui.rules.basics.names import key, match
from sftui.rules.career.rank import DIVISIONS
from sftui.rules.core.vocabulary import Vocabulary, vocabulary_of
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.model.trait import Trait, free_trait
from sftui.rules.rulesets import DEFAULT, ruleset_named

_OTHERWISE_KNOWN = {"hadouken": "Fireball"}
_CATEGORIES = {
    "talents": ("abilities", "Talents"),
    "skills": ("abilities", "Skills"),
    "knowledge": ("abilities", "Knowledges"),
    "techniques": ("techniques", ""),
    "backgrounds": ("backgrounds", ""),
}


class Glossary:
    def __init__(self, library: Library, theirs: Iterable[Json]) -> None:
        self.library, self._game = library, ruleset_named(DEFAULT)
        self._entries: dict[tuple[str, str], Entry] = {}
        for data in theirs:
            for kind in LIBRARY_LISTS:
                entries = (Entry(e) for e in Entry(data).items(kind) if isinstance(e, dict))
                for entry in entries:
                    self._entries.setdefault((kind, entry.text("id")), entry)

    def name(self, kind: str, id: str) -> str:
        """What the app calls it."""
        entry = self._entries.get((kind, id))
        name = tidy(entry.text("name")) if entry else ""
        return name or words_of(id)

    def style(self, id: str) -> str:
        return self._ours("fighting_styles", id, self.library.style)

    def maneuver(self, id: str) -> str:
        return self._ours("special_maneuvers", id, self.library.maneuver)

    def weapon(self, id: str) -> str:
        return self._ours("weapons", id, self.library.weapon)

    def division(self, id: str) -> str | None:
        return match(id, DIVISIONS) or match(self.name("divisions", id), DIVISIONS)

    def traits(self, id: str) -> list[Trait]:
        """More than one if nothing tells them apart: Arena is a Knowledge and a Background.

        One that we lack is the table's own, if a library says what kind it is.
        """
        section, group = self._place_of(id)
        names = words_of(id), self.name("traits", id)
        known = (*self._game.traits, *self.library.traits.values())
        words = vocabulary_of(self._game, self.library)
        called = [[t for t in known if key(t.label) == key(name)] for name in names]
        called += [words.traits(name) for name in names if not _is_short(name, words)]
        if not section:
            return next(filter(None, called), [])
        fitting = (t for found in called for t in found if t.section == section)
        return [next(fitting, free_trait(section, names[1], group))]

    def technique(self, id: str) -> Trait | None:
        found = self.traits(id if ("traits", id) in self._entries else id.lower())
        return next((trait for trait in found if trait.section == "techniques"), None)

    def is_firearm(self, technique: str) -> bool:
        flagged = (
            trait.key
            for (kind, id), entry in self._entries.items()
            if kind == "traits" and entry.flag("isFirearmTechnique")
            for trait in self.traits(id)
        )
        return technique in ("firearms", "heavy_weapons") or technique in flagged

    def _place_of(self, id: str) -> tuple[str, str]:
        """The section and the group that a library gives a Trait. Nothing for an Attribute."""
        entry = self._entries.get(("traits", id), Entry({}))
        section, group = _CATEGORIES.get(entry.text("category"), ("", ""))
        is_weapon = entry.flag("isWeaponTechnique") or entry.flag("isFirearmTechnique")
        if section == "techniques" and is_weapon:
            return section, "Weapons"
        return section, "Unique" if section == "backgrounds" and entry.flag("unique") else group

    def _ours(self, kind: str, id: str, find: Callable[[str], Maneuver | Style | None]) -> str:
        """Ids are not translated, so they are tried before names."""
        theirs = self.name(kind, id)
        found = find(words_of(id)) or find(theirs) or find(_OTHERWISE_KNOWN.get(id, theirs))
        return found.name if found else theirs


def _is_short(name: str, words: Vocabulary) -> bool:
    return any(meaning.is_short for meaning in words.meanings(name, "trait"))
