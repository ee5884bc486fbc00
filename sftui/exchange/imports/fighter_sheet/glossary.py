"""From the app's ids to our names. Its libraries, where they are given, say what an id means."""

from collections.abc import Callable, Iterable

from sftui.exchange.imports.fighter_sheet.reading import LIBRARY_LISTS, Entry, Json, tidy, words_of
from sftui.rules.basics.names import key, match
from sftui.rules.career.rank import DIVISIONS
from sftui.rules.core.traits import Trait
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.rulesets import DEFAULT, ruleset_named

_OTHERWISE_KNOWN = {"hadouken": "Fireball"}


class Glossary:
    def __init__(self, library: Library, theirs: Iterable[Json]) -> None:
        self.library = library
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
        """More than one if nothing tells them apart: Arena is a Knowledge and a Background."""
        known = ruleset_named(DEFAULT).traits
        found = [t for t in known if key(t.label) == key(words_of(id))]
        found = found or [t for t in known if key(t.label) == key(self.name("traits", id))]
        if len(found) > 1 and (entry := self._entries.get(("traits", id))):
            is_background = entry.text("category") == "backgrounds"
            return [t for t in found if (t.section == "backgrounds") == is_background]
        return found

    def _ours(self, kind: str, id: str, find: Callable[[str], Maneuver | Style | None]) -> str:
        """Ids are not translated, so they are tried before names."""
        theirs = self.name(kind, id)
        found = find(words_of(id)) or find(theirs) or find(_OTHERWISE_KNOWN.get(id, theirs))
        return found.name if found else theirs
