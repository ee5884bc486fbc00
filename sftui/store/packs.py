"""Packs: maneuvers, weapons and styles as TOML. Bundled and homebrew ones share this loader."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, get_args

from msgspec import structs

from sftui.rules.effect import effect_of
from sftui.rules.errors import InputError
from sftui.rules.library import Library
from sftui.rules.maneuver import ANY_WEAPON, EffectRecord, Kind, Maneuver, Style, Weapon, WeaponKind
from sftui.rules.names import did_you_mean, key
from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.rules.rulesets.base import Ruleset
from sftui.rules.weapons import SIGHT
from sftui.store.fields import Fields, at
from sftui.store.files import bundled
from sftui.store.kinds import expect

_WORDS = {"none": "none", "one": "=1", "two": "=2", "three": "=3"}
_WIDEST_BLAST = 12
_CARD_KEYS_OF_A_WEAPON = (
    *("technique", "also", "book", "help", "chi", "willpower", "speed", "damage", "move"),
    *("effects", "rules", "reminders", "ruling"),
)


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


@cache
def _trait_keys(ruleset: Ruleset) -> dict[str, str]:
    return {
        key(name): name
        for name in (
            *(trait.key for trait in ruleset.traits),
            *(pool.key for pool in ruleset.pools),
            *ruleset.tallies,
            *ruleset.roles,
        )
    }


@cache
def _bundled_library(ruleset: str) -> Library:
    paths = sorted((bundled("content") / ruleset).glob("*.toml"))
    return _extend(Library(()), [Fields.of_file(path) for path in paths], ruleset_named(ruleset))


def _extend(base: Library, packs: list[Fields], ruleset: Ruleset) -> Library:
    """An entry with a name that is already known changes only the keys that it gives."""
    maneuvers = {key(maneuver.name): maneuver for maneuver in base.maneuvers}
    styles = {key(style.name): style for style in base.styles}
    help_lines = dict(base.help)
    for pack in packs:
        ruleset_of(pack)
        help_table = pack.table("help")
        help_lines |= {typed: help_table.text(typed) for typed in help_table}
        pack.text("name", "")
        for entry in pack.tables("style"):
            style = _style(entry, styles.get(key(entry.name("name"))), ruleset)
            styles[key(style.name)] = style
        for entry in pack.tables("maneuver"):
            maneuver = _maneuver(entry, maneuvers.get(key(entry.name("name"))), ruleset)
            maneuvers[key(maneuver.name)] = maneuver
        for entry in pack.tables("weapon"):
            weapon = _weapon(entry, maneuvers.get(key(entry.name("name"))), ruleset)
            maneuvers[key(weapon.name)] = weapon
        pack.refuse_unknown()
    typed = Library(maneuvers.values(), styles.values())
    return Library(
        (_with_proper_names(m, typed) for m in typed.maneuvers), typed.styles, help_lines
    )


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


def _style(entry: Fields, old: Style | None, ruleset: Ruleset) -> Style:
    return structs.replace(
        old or Style(entry.name("name")), **_given(entry, _fields_of(Style), ruleset)
    )


def _maneuver(entry: Fields, old: Maneuver | None, ruleset: Ruleset) -> Maneuver:
    given = _given(entry, _fields_of(Maneuver), ruleset)
    if old and old.kind in ("weapon", "armed") and "technique" in given:
        old = None  # a table's own maneuver that happens to have the name
    if old is None and "technique" not in given:
        raise entry.error("technique", 'a Technique, such as "punch"')
    return structs.replace(old or Maneuver(entry.name("name"), given["technique"]), **given)


def _weapon(entry: Fields, old: Maneuver | None, ruleset: Ruleset) -> Maneuver:
    """One flat table gives both the record and its weapon's part."""
    name, own = entry.name("name"), Weapon.__struct_fields__
    if old and old.weapon is None:
        raise InputError(
            f'{entry.where}: "{old.name}" is a maneuver. Give the weapon another name.'
        )
    fields = {key(field): field for field in ("name", *_CARD_KEYS_OF_A_WEAPON, *own)}
    given = _given(entry, fields, ruleset, _weapon_value)
    if old is None and "technique" not in given:
        raise entry.error("technique", 'a Technique, such as "swords"')
    old = old or Maneuver(name, given["technique"], "weapon", damage="+0")
    weapon = structs.replace(old.weapon or Weapon(), **{f: given.pop(f) for f in own if f in given})
    if weapon.kind == "fist" and weapon.punches == "none":
        weapon = structs.replace(weapon, punches="all")
    return structs.replace(old, weapon=weapon, **given)


def _weapon_value(entry: Fields, field: str, ruleset: Ruleset) -> object:
    match field:
        case "kind":
            return entry.word(field, get_args(WeaponKind))
        case "punches":
            return entry.word(field, ("none", "basic", "all"))
        case "hands":
            return entry.number(field, low=1, high=2)
        case "range":
            in_sight = key(str(entry.get(field))) == "sight"
            return SIGHT if in_sight else entry.number(field, high=SIGHT)
        case "range_traits":
            return tuple(_trait(entry, field, typed, ruleset) for typed in entry.texts(field))
        case "radius":
            return entry.number(field, high=_WIDEST_BLAST)
        case "block_soak" | "disarm_dice" | "grab_dice" | "throw_cost" | "backlash" | "shots":
            return entry.number(field, high=99)
        case "bladed" | "reloads":
            return entry.flag(field)
        case "soak_against":
            return entry.text(field, "")
    return _value(entry, field, ruleset)


def _given(
    entry: Fields,
    fields: dict[str, str],
    ruleset: Ruleset,
    value: Callable[[Fields, str, Ruleset], object] | None = None,
) -> dict[str, Any]:
    """Those of `fields` that an entry gives. Any other key is a mistake."""
    given = {}
    for typed in entry:
        if (field := fields.get(key(typed))) is None:
            hint = did_you_mean(typed, fields.values())
            raise InputError(f'{entry.where}: unknown key "{typed}".{hint}')
        if field != "name":
            given[field] = (value or _value)(entry, field, ruleset)
    return given


def _value(entry: Fields, field: str, ruleset: Ruleset) -> object:
    match field:
        case "speed" | "accuracy" | "damage" | "move":
            return _figure(entry, field)
        case "book" | "help" | "ruling" | "style":
            return entry.text(field, "")
        case "chi" | "willpower" | "borrows":
            return entry.number(field)
        case "everyone" | "restricted":
            return entry.flag(field)
        case "kind":
            return entry.word(field, (kind for kind in get_args(Kind) if kind != "weapon"))
        case "technique" if key(entry.text(field)) == ANY_WEAPON and _is_armed(entry):
            return ANY_WEAPON
        case "technique":
            return _trait(entry, field, entry.text(field), ruleset)
        case "damage_traits" | "closed_to":
            return tuple(_trait(entry, field, typed, ruleset) for typed in entry.texts(field))
        case "power_points":
            table = entry.table(field)
            return {typed: table.number(typed) for typed in table}
        case "requires_traits":
            table = entry.table(field)
            return {_trait(entry, field, typed, ruleset): table.number(typed) for typed in table}
        case "effects":
            return tuple(_effect(each, ruleset) for each in entry.tables(field))
    return entry.texts(field)


def _is_armed(entry: Fields) -> bool:
    return key(str(entry.get("kind", ""))) == "armed"


@cache
def _fields_of(record: type[Maneuver | Style]) -> dict[str, str]:
    return {key(field): field for field in record.__struct_fields__ if field != "weapon"}


def _trait(entry: Fields, field: str, typed: str, ruleset: Ruleset) -> str:
    if found := _trait_keys(ruleset).get(key(typed)):
        return found
    hint = did_you_mean(typed, [trait.key for trait in ruleset.traits])
    raise InputError(f'{entry.where}: {field}: there is no Trait "{typed}".{hint}')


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


def _effect(entry: Fields, ruleset: Ruleset) -> EffectRecord:
    record = {re.sub(r"[\s-]+", "_", typed.strip().lower()): entry.get(typed) for typed in entry}
    if "traits" in record:
        record["traits"] = [
            _trait(entry, "traits", typed, ruleset) for typed in entry.texts("traits")
        ]
    with at(entry.where):
        use = effect_of(record).__struct_config__.tag
    return {**record, "use": use}
