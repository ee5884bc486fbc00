"""Packs: maneuvers and styles as TOML. Bundled and homebrew ones go through this one loader."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, get_args

from msgspec import structs

from sftui.rules.effect import effect_of
from sftui.rules.errors import InputError
from sftui.rules.library import Library
from sftui.rules.maneuver import EffectRecord, Kind, Maneuver, Style
from sftui.rules.names import did_you_mean, key
from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.rules.rulesets.base import Ruleset
from sftui.store.fields import Fields, at
from sftui.store.files import bundled
from sftui.store.kinds import expect

_WORDS = {"none": "none", "one": "=1", "two": "=2", "three": "=3"}


class Packs:
    """The bundled packs, then a table's own. Each ruleset is loaded when first asked for."""

    def __init__(self, homebrew: Sequence[Path] = ()) -> None:
        self._homebrew = [expect(Fields.of_file(path), "pack") for path in homebrew]
        self._libraries: dict[str, Library] = {}
        for pack in self._homebrew:
            self.library(ruleset_of(pack).name)  # a mistake shows now, not in mid-fight

    def library(self, ruleset: str = DEFAULT) -> Library:
        rules = ruleset_named(ruleset)
        if rules.name not in self._libraries:
            own = [pack for pack in self._homebrew if ruleset_of(pack) is rules]
            base = _bundled_library(rules.name)
            self._libraries[rules.name] = _extend(base, own, rules) if own else base
        return self._libraries[rules.name]


def ruleset_of(file: Fields) -> Ruleset:
    name = file.text("ruleset", DEFAULT)
    with at(file.where):
        return ruleset_named(name)


def trait_named(ruleset: Ruleset, typed: str) -> str | None:
    return _trait_keys(ruleset).get(key(typed))


@cache
def _trait_keys(ruleset: Ruleset) -> dict[str, str]:
    return {key(name): name for name in (*(trait.key for trait in ruleset.traits), *ruleset.roles)}


@cache
def _bundled_library(ruleset: str) -> Library:
    paths = sorted((bundled("content") / ruleset).glob("*.toml"))
    return _extend(Library(()), [Fields.of_file(path) for path in paths], ruleset_named(ruleset))


def _extend(base: Library, packs: list[Fields], ruleset: Ruleset) -> Library:
    """An entry with a name that is already known changes only the keys that it gives."""
    maneuvers = {key(maneuver.name): maneuver for maneuver in base.maneuvers}
    styles = {key(style.name): style for style in base.styles}
    for pack in packs:
        ruleset_of(pack)
        pack.text("name", "")
        for entry in pack.tables("style"):
            style = _style(entry, styles.get(key(entry.name("name"))))
            styles[key(style.name)] = style
        for entry in pack.tables("maneuver"):
            maneuver = _maneuver(entry, maneuvers.get(key(entry.name("name"))), ruleset)
            maneuvers[key(maneuver.name)] = maneuver
        pack.refuse_unknown()
    typed = Library(maneuvers.values(), styles.values())
    return Library((_with_proper_names(m, typed) for m in typed.maneuvers), typed.styles)


def _with_proper_names(maneuver: Maneuver, library: Library) -> Maneuver:
    """A name that nothing defines stays as typed: a price may be for a Background."""

    def style(typed: str) -> str:
        found = library.style(typed)
        return found.name if found else "Any" if key(typed) == "any" else typed

    def cards(typed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(library.card_name(name) or name for name in typed)

    return structs.replace(
        maneuver,
        power_points={style(typed): price for typed, price in maneuver.power_points.items()},
        requires_maneuvers=cards(maneuver.requires_maneuvers),
        goes_with=cards(maneuver.goes_with),
    )


def _style(entry: Fields, old: Style | None) -> Style:
    readers: dict[str, Any] = {
        **dict.fromkeys(("chi", "willpower"), entry.number),
        **dict.fromkeys(("also", "grants", "rules", "reminders"), entry.texts),
        "book": entry.text,
        "restricted": entry.flag,
    }
    given = {name: read(name) for name, read in readers.items() if name in entry}
    entry.refuse_unknown()
    return structs.replace(old or Style(entry.name("name")), **given)


def _maneuver(entry: Fields, old: Maneuver | None, ruleset: Ruleset) -> Maneuver:
    def trait(field: str, typed: str) -> str:
        if found := trait_named(ruleset, typed):
            return found
        hint = did_you_mean(typed, [each.key for each in ruleset.traits])
        raise InputError(f'{entry.where}: {field}: there is no Trait "{typed}".{hint}')

    def ratings(field: str) -> dict[str, int]:
        table = entry.table(field)
        return {name: table.number(name) for name in table}

    readers: dict[str, Any] = {
        **dict.fromkeys(("chi", "willpower"), entry.number),
        **dict.fromkeys(("book", "ruling"), lambda field: entry.text(field, "")),
        **dict.fromkeys(("also", "requires_maneuvers", "goes_with"), entry.texts),
        **dict.fromkeys(("rules", "reminders"), entry.texts),
        **dict.fromkeys(("speed", "accuracy", "damage", "move"), lambda f: _figure(entry, f)),
        "technique": lambda field: trait(field, entry.text(field)),
        "kind": lambda field: entry.word(field, get_args(Kind)),
        "everyone": entry.flag,
        "requires_traits": lambda f: {trait(f, t): dots for t, dots in ratings(f).items()},
        "power_points": ratings,
        "damage_traits": lambda field: tuple(trait(field, t) for t in entry.texts(field)),
        "effects": lambda field: tuple(_effect(each, trait) for each in entry.tables(field)),
    }
    given = {name: read(name) for name, read in readers.items() if name in entry}
    entry.refuse_unknown()
    if old is None and "technique" not in given:
        raise entry.error("technique", 'a Technique, such as "punch"')
    return structs.replace(old or Maneuver(entry.name("name"), given["technique"]), **given)


def _figure(entry: Fields, field: str) -> str:
    value = entry.get(field)
    if isinstance(value, int) and not isinstance(value, bool):
        value = f"{value:+}"
    text = "".join(str(value).split()).replace("−", "-").replace("–", "-")
    text = _WORDS.get(text.lower(), text)
    if not re.fullmatch(
        r"[+=-][0-9]{1,2}" if field == "accuracy" else r"[+=-][0-9]{1,2}|none", text
    ):
        raise entry.error(field, 'a modifier ("+2", "-1"), a fixed figure ("=1") or "none"')
    return text.replace("=", "+") if field == "accuracy" else text


def _effect(entry: Fields, trait: Callable[[str, str], str]) -> EffectRecord:
    record = {re.sub(r"[\s-]+", "_", typed.strip().lower()): entry.get(typed) for typed in entry}
    if "traits" in record:
        record["traits"] = [trait("effects", typed) for typed in entry.texts("traits")]
    with at(entry.where):
        use = effect_of(record).__struct_config__.tag
    return {**record, "use": use}
