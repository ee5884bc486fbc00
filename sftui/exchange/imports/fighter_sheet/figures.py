"""The Speed, Damage and Move of one of the app's maneuvers or weapons, as the keys of a pack."""

import re
from collections.abc import Sequence

from sftui.exchange.imports.fighter_sheet.glossary import Glossary
from sftui.exchange.imports.fighter_sheet.reading import Entry, Json, tidy
from sftui.rules.basics import limits
from sftui.rules.model.maneuver import NO_TECHNIQUE

_FIELDS = {"speed": "speed", "damage": "damage", "move": "movement"}
_WORDS = {"none": "none", "nenhum": "none", "one": "=1", "um": "=1", "two": "=2", "dois": "=2"}
_NUMBER = re.compile(r"([+-]?)\s*([0-9]{1,2})(?![0-9])")
_TIMES = re.compile(r"[x×*]\s*([1-5])(?![.,]?[0-9])", re.IGNORECASE)


def maneuver_figures(entry: Entry, glossary: Glossary, technique: str) -> tuple[Json, list[str]]:
    """The keys, and a reminder for each figure that says more than they do."""
    keys: Json = {}
    reminders: list[str] = []
    usual = _usual_bases(technique)
    for figure, base in _bases(entry, glossary, technique).items():
        keys[figure], times = _figure(entry, figure, "Modifier", reminders)
        if not base:
            keys[figure] = _from_nothing(keys[figure])
        elif keys[figure][0] in "+-" and base * times != usual[figure]:
            keys[f"{figure}_traits"] = base * times
    return keys, reminders


def weapon_figures(entry: Entry, *, is_gun: bool) -> tuple[Json, list[str]]:
    reminders: list[str] = []
    keys = {figure: _figure(entry, figure, "", reminders)[0] for figure in _FIELDS}
    return keys | ({"move": _from_nothing(keys["move"])} if is_gun else {}), reminders


def _figure(entry: Entry, figure: str, suffix: str, reminders: list[str]) -> tuple[str, int]:
    """The figure, and how many times its base counts. What is not all read stays left over."""
    field = _FIELDS[figure] + suffix
    typed = entry.text(field) or str(entry.number(field, -limits.RATING) or 0)
    if (word := _WORDS.get(typed.lower())) and (word, figure) != ("none", "speed"):
        return word, 1
    number = _NUMBER.match(typed.replace("−", "-").replace("–", "-"))
    times = _TIMES.match(typed) if suffix else None  # the app multiplies no weapon's figure
    if (found := number or times) is None or found.end() < len(typed):
        reminders.append(f"{figure.title()}: {tidy(typed)}")
        entry.leave(field)
    return f"{int(number[1] + number[2]):+}" if number else "+0", int(times[1]) if times else 1


def _from_nothing(figure: str) -> str:
    """A modifier to no Trait at all is a fixed figure."""
    return f"={max(0, int(figure))}" if figure[0] in "+-" else figure


def _usual_bases(technique: str) -> dict[str, list[str]]:
    """What a figure starts from where a pack does not say."""
    if technique == "focus":
        return {"speed": ["wits"], "damage": ["intelligence", "focus"], "move": ["athletics"]}
    damage = ["strength"] if technique == NO_TECHNIQUE else ["strength", technique]
    return {"speed": ["dexterity"], "damage": damage, "move": ["athletics"]}


def _bases(entry: Entry, glossary: Glossary, technique: str) -> dict[str, list[str]]:
    """The app's, except that Focus goes by Wits and Intelligence unless it is overridden."""

    def override(field: str, otherwise: Sequence[str] = ()) -> list[str]:
        found = glossary.traits(entry.text(field)) if entry.text(field) else []
        if not found:
            entry.leave(field)
        return [found[0].key] if found else [*otherwise]

    usual, is_firearm = _usual_bases(technique), glossary.is_firearm(technique)
    attribute, trait = override("damageAttributeOverride"), override("damageTraitOverride")
    if attribute or trait or is_firearm:
        attribute = attribute or ([] if is_firearm else ["strength"])
        usual["damage"] = attribute + (trait or usual["damage"][1:])
    return {
        "speed": override("speedTraitOverride", ["wits"] if is_firearm else usual["speed"]),
        "damage": usual["damage"],
        "move": override("movementTraitOverride", [] if is_firearm else usual["move"]),
    }
