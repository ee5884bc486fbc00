"""Rising Forces plays with SF20's maneuvers, styles and weapons. This puts them in its terms."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.rulesets.rising_forces.sf20_terms import OWN_TRAITS, reworded

_TRAIT_PARAMETERS = ("trait", "traits", "against", "within")


def adopted(library: Library, ruleset: str) -> Library:
    """What comes with one of SF20's Backgrounds or house rules stays behind."""
    records = (
        record
        for record in library.records
        if not (record.house_rule or record.kind == "natural")
        and not (record.everyone and record.requires_traits)
    )
    help_lines = {
        key: reworded(text) for key, text in library.help.items() if key not in OWN_TRAITS
    }
    return Library(
        (_maneuver(record, ruleset) for record in records), map(_style, library.styles), help_lines
    )


def _maneuver(record: Maneuver, ruleset: str) -> Maneuver:
    weapon = record.weapon
    return structs.replace(
        record,
        ruleset=ruleset,
        technique=_key(record.technique),
        requires_traits={_key(trait): dots for trait, dots in record.requires_traits.items()},
        damage_traits=_keys(record.damage_traits),
        effects=tuple(map(_effect, record.effects)),
        weapon=weapon and structs.replace(weapon, range_traits=_keys(weapon.range_traits)),
        barred_by="",
        spared_by="",
        help=reworded(record.help),
        rules=tuple(map(reworded, record.rules)),
        reminders=tuple(map(reworded, record.reminders)),
        ruling=reworded(record.ruling),
    )


def _style(style: Style) -> Style:
    return structs.replace(
        style,
        requires_traits={_key(trait): dots for trait, dots in style.requires_traits.items()},
        closed_to=(),
        known_for=_keys(style.known_for),
        help=reworded(style.help),
        rules=tuple(map(reworded, style.rules)),
        reminders=tuple(map(reworded, style.reminders)),
    )


def _effect(value: Any, parameter: str = "") -> Any:
    """An effect's record, with the effects that are nested in it."""
    if isinstance(value, dict):
        return {name: _effect(each, name) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_effect(each, parameter) for each in value]
    if not isinstance(value, str):
        return value
    if parameter in _TRAIT_PARAMETERS:
        return _key(value)
    return reworded(value).replace("{stamina", "{endurance") if " " in value else value


def _key(trait: str) -> str:
    return OWN_TRAITS.get(trait, trait)


def _keys(traits: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(_key, traits))
