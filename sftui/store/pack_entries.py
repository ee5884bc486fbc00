"""One entry of a pack: a style, a maneuver or a weapon, key by key."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from typing import Any, get_args

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.core.effect import effect_of
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.maneuver import (
    ANY_WEAPON,
    NO_TECHNIQUE,
    EffectRecord,
    Kind,
    Maneuver,
    Style,
    Weapon,
    WeaponKind,
)
from sftui.rules.model.other_names import OtherNames
from sftui.rules.model.trait import OPEN_SECTIONS, Trait
from sftui.rules.model.weapons import SIGHT
from sftui.store.disk.fields import Fields, at, unknown_key
from sftui.store.disk.files import in_file
from sftui.words.message import Words, msg, plural, sentences

LIKE = "like"
"""The key that names the record that a new entry starts as a copy of."""
_TRAIT_LISTS = ("traits", "against", "within", "resisted", "escape", "grip", "roll", "unless_roll")
"""The parameters of effects that list Traits."""
_WORDS = {"none": "none", "one": "=1", "two": "=2", "three": "=3"}
_WIDEST_BLAST = 12
_CARD_KEYS_OF_A_WEAPON = (
    *("technique", "also", "book", "help", "chi", "willpower", "speed", "damage", "move"),
    *("effects", "rules", "reminders", "ruling"),
)


class Mistakes(InputError):
    """All that is wrong with a pack. As an error it gives the first."""

    def __init__(self, first: Words, *others: Words) -> None:
        more = plural(
            "`sftui check` lists {n} more mistake.",
            "`sftui check` lists {n} more mistakes.",
            len(others),
        )
        super().__init__(sentences(first, more) if others else first)
        self.each = first, *others


class Proofread(Fields):
    """A bundled pack, or an entry of one. A test has checked every key of it, and its spelling.

    To check them again would be a quarter of the time that a command takes to start.
    """

    def tables(self, name: str) -> list[Fields]:
        return [Proofread(entry, self.where) for entry in self.get(name, [])]

    def as_written(self) -> dict[str, Any]:
        return {
            field: tuple(value) if isinstance(value, list) else value
            for field, value in self._table.items()
            if field not in ("name", LIKE)
        }


class Game:
    """What an entry is read against: a ruleset, and the Traits that packs have given so far."""

    def __init__(self, ruleset: Ruleset, traits: Iterable[Trait], names: OtherNames) -> None:
        self.ruleset, self.names = ruleset, names
        self.traits = [*ruleset.traits, *traits]

    def rating(self, typed: str, section: str = "") -> str | None:
        """The key of a Trait, a pool or a tally. Of namesakes, the one in `section` is taken."""
        own = self._by_key.get(key(typed))
        if own and not section:
            return own
        called = [trait for trait in self.traits if key(trait.label) == key(typed)]
        if not (own or called):
            things = {key(thing) for thing in self.names.named("traits", typed)}
            called = [trait for trait in self.traits if key(trait.key) in things]
            own = None if called else next(filter(None, map(self._by_key.get, things)), None)
        fitting = [trait.key for trait in called if trait.section == section]
        if found := next(filter(None, (*fitting, own, *(trait.key for trait in called))), None):
            return found
        its_section, _, name = typed.partition(":")  # as the program writes a sheet's own Trait
        is_free = its_section in OPEN_SECTIONS and name.strip()
        return self.ruleset.traits.named_trait(its_section, name.strip()).key if is_free else None

    @cached_property
    def _by_key(self) -> dict[str, str]:
        ruleset = self.ruleset
        keys = (*(trait.key for trait in self.traits), *(pool.key for pool in ruleset.pools))
        return {key(name): name for name in (*keys, *ruleset.career.tallies, *ruleset.traits.roles)}


@contextmanager
def noting(mistakes: list[Words]) -> Iterator[None]:
    """Go on after a mistake, so that one reading finds them all."""
    try:
        yield
    except InputError as error:
        mistakes += error.each if isinstance(error, Mistakes) else [error.words]


def style_of(entry: Fields, old: Style | None, game: Game) -> Style:
    return structs.replace(
        old or Style(entry.name("name")), **_given(entry, _fields_of(Style), game)
    )


def maneuver_of(
    entry: Fields, old: Maneuver | None, game: Game, known: Iterable[Maneuver] = ()
) -> Maneuver:
    given = _given(entry, _fields_of(Maneuver), game)
    if old and old.kind in ("weapon", "armed") and "technique" in given:
        old = None  # a table's own maneuver that happens to have the name
    if old is None and "technique" not in given:
        raise _lacks_technique(entry, "punch", known)
    old = old or Maneuver(entry.name("name"), given["technique"], ruleset=game.ruleset.name)
    return _with_move_traits(structs.replace(old, **given))


def _with_move_traits(maneuver: Maneuver) -> Maneuver:
    """On a card of its own, the effect `moves-by` is another way to write `move_traits`."""
    bases = [effect for effect in maneuver.effects if effect["use"] == "moves-by"]
    if not (bases and maneuver.has_card):
        return maneuver
    rest = tuple(effect for effect in maneuver.effects if effect not in bases)
    return structs.replace(maneuver, move_traits=(str(bases[-1]["trait"]),), effects=rest)


def _lacks_technique(entry: Fields, example: str, known: Iterable[Maneuver]) -> InputError:
    """The entry may be meant to change one that is known, and have its name misspelt."""
    error = entry.error("technique", msg('a Technique, such as "{example}"', example=example))
    hint = did_you_mean(entry.name("name"), [m.name for m in known])
    return InputError(sentences(error.words, hint))


def weapon_of(
    entry: Fields, old: Maneuver | None, game: Game, known: Iterable[Maneuver] = ()
) -> Maneuver:
    """One flat table gives both the record and its weapon's part."""
    name, own = entry.name("name"), Weapon.__struct_fields__
    if old and old.weapon is None:
        raise entry.mistake(
            msg('"{name}" is a maneuver. Give the weapon another name.', name=old.name)
        )
    fields = {key(field): field for field in ("name", *_CARD_KEYS_OF_A_WEAPON, *own)}
    given = _given(entry, fields, game, _weapon_value)
    if old is None and "technique" not in given:
        raise _lacks_technique(entry, "swords", known)
    old = old or Maneuver(
        name, given["technique"], "weapon", damage="+0", ruleset=game.ruleset.name
    )
    weapon = structs.replace(old.weapon or Weapon(), **{f: given.pop(f) for f in own if f in given})
    if weapon.kind == "fist" and weapon.punches == "none":
        weapon = structs.replace(weapon, punches="all")
    return structs.replace(old, weapon=weapon, **given)


def _weapon_value(entry: Fields, field: str, game: Game) -> object:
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
            return tuple(_trait(entry, field, typed, game) for typed in entry.texts(field))
        case "radius":
            return entry.number(field, high=_WIDEST_BLAST)
        case "block_soak" | "disarm_dice" | "grab_dice" | "throw_cost" | "backlash" | "shots":
            return entry.number(field, high=99)
        case "performs":
            table = entry.table(field)
            return {name: table.number(name) for name in table}
        case "bladed" | "reloads" | "trips":
            return entry.flag(field)
        case "soak_against":
            return entry.text(field, "")
    return _value(entry, field, game)


def _given(
    entry: Fields,
    fields: dict[str, str],
    game: Game,
    value: Callable[[Fields, str, Game], object] | None = None,
) -> dict[str, Any]:
    """Those of `fields` that an entry gives. Any other key is a mistake."""
    if isinstance(entry, Proofread):
        return entry.as_written()
    given: dict[str, Any] = {}
    mistakes: list[Words] = []
    for typed in (typed for typed in entry if key(typed) not in ("name", LIKE)):
        if (field := fields.get(key(typed))) is None:
            mistakes.append(in_file(entry.where, unknown_key(typed, [*fields.values(), LIKE])))
            continue
        with noting(mistakes):
            given[field] = (value or _value)(entry, field, game)
    if mistakes:
        raise Mistakes(*mistakes)
    return given


def _value(entry: Fields, field: str, game: Game) -> object:
    match field:
        case "speed" | "accuracy" | "damage" | "move":
            return _figure(entry, field)
        case "book" | "help" | "ruling" | "style" | "merit" | "prices_of":
            return entry.text(field, "")
        case "house_rule" | "barred_by" | "spared_by":
            return entry.word(field, game.ruleset.house_rules) if entry.text(field, "") else ""
        case "chi" | "willpower" | "borrows":
            return entry.number(field)
        case "everyone" | "restricted":
            return entry.flag(field)
        case "kind":
            return entry.word(field, (kind for kind in get_args(Kind) if kind != "weapon"))
        case "technique" if key(entry.text(field)) == ANY_WEAPON and _is_armed(entry):
            return ANY_WEAPON
        case "technique" if key(entry.text(field)) == NO_TECHNIQUE:
            return NO_TECHNIQUE
        case "technique":
            return _trait(entry, field, entry.text(field), game)
        case "speed_traits" | "damage_traits" | "move_traits" | "closed_to" | "known_for":
            return tuple(_trait(entry, field, typed, game) for typed in entry.texts(field))
        case "power_points":
            table = entry.table(field)
            return {typed: table.number(typed) for typed in table}
        case "requires_traits":
            table = entry.table(field)
            return {_trait(entry, field, typed, game): table.number(typed) for typed in table}
        case "effects":
            return tuple(_effect(each, game) for each in entry.tables(field))
    return entry.texts(field)


def _is_armed(entry: Fields) -> bool:
    return key(str(entry.get("kind", ""))) == "armed"


@cache
def _fields_of(record: type[Maneuver | Style]) -> dict[str, str]:
    return {
        key(field): field
        for field in record.__struct_fields__
        if field not in ("weapon", "ruleset")
    }


def _trait(entry: Fields, field: str, typed: str, game: Game) -> str:
    if found := game.rating(typed, "techniques" if field in ("technique", "known_for") else ""):
        return found
    hint = did_you_mean(typed, [t.label if t.is_free else t.key for t in game.traits])
    hint = hint or msg("If it is your own, declare it with [[trait]].")
    raise entry.mistake(sentences(msg('there is no Trait "{name}".', name=typed), hint), field)


def _figure(entry: Fields, field: str) -> str:
    value = entry.get(field)
    if isinstance(value, int) and not isinstance(value, bool):
        value = f"{value:+}"
    text = "".join(str(value).split()).replace("−", "-").replace("–", "-")
    text = _WORDS.get(text.lower(), text)
    if not re.fullmatch(r"[+=-][0-9]{1,2}|none", text):
        raise entry.error(field, msg('a modifier ("+2", "-1"), a fixed figure ("=1") or "none"'))
    return text.replace("=", "+") if field == "accuracy" else text


def _effect(entry: Fields, game: Game) -> EffectRecord:
    record = {re.sub(r"[\s-]+", "_", typed.strip().lower()): entry.get(typed) for typed in entry}
    for field in _TRAIT_LISTS:
        if field in record and (field != "against" or isinstance(record[field], list)):
            record[field] = [_trait(entry, field, typed, game) for typed in entry.texts(field)]
    if "trait" in record:
        record["trait"] = _trait(entry, "trait", entry.text("trait"), game)
    if "effects" in record:
        record["effects"] = [_effect(each, game) for each in entry.tables("effects")]
    with at(entry.where):
        use = effect_of(record).__struct_config__.tag
    return {**record, "use": use}
