"""What one of the app's libraries has that we lack, as the entries of a pack."""

import re
from collections.abc import Callable
from html import unescape

from sftui.exchange.imports.fighter_sheet.figures import maneuver_figures, weapon_figures
from sftui.exchange.imports.fighter_sheet.glossary import Glossary
from sftui.exchange.imports.fighter_sheet.reading import Entry, Json, brief, tidy
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, plain
from sftui.rules.model.maneuver import NO_TECHNIQUE
from sftui.rules.model.trait import OTHER
from sftui.words.message import Words, joined, keyword, msg, named

_NAME_TAKEN = msg("another entry has that name")
# What is written into a pack is in English.
_BY_HAND = "Imported with its figures alone. Apply any other rule by hand."  # not prose


def pack_entries(data: Json, glossary: Glossary) -> tuple[dict[str, list[Json]], list[Words]]:
    """The new entries, by a pack's names for its tables; and what could not be mapped."""
    library, entry = glossary.library, Entry(data)
    kinds: tuple[tuple[str, str, Callable[[str], str], Callable[[Entry, Glossary], Json]], ...] = (
        (keyword("style"), "fighting_styles", glossary.style, _style),
        (keyword("maneuver"), "special_maneuvers", glossary.maneuver, _maneuver),
        (keyword("weapon"), "weapons", glossary.weapon, _weapon),
    )
    unmapped: list[Words] = []
    tables = {"trait": _traits(entry, glossary, unmapped)}
    taken = set()
    for table, kind, name_of, convert in kinds:
        for item in entry.items(kind):
            each = Entry(item if isinstance(item, dict) else {})
            if not (id := each.text("id")) and not each.text("name"):
                unmapped.append(_entry_words(table, brief(item)))
                continue
            name = name_of(id) if id else tidy(each.text("name"))
            is_style = table == "style"
            if (library.style if is_style else library.maneuver)(name):
                continue  # ours has its rules applied, and is never replaced
            try:
                if (is_style, key(name)) in taken:
                    raise InputError(_NAME_TAKEN)
                tables.setdefault(table, []).append({"name": name, **convert(each, glossary)})
            except InputError as error:
                unmapped.append(_entry_words(table, name, error.words))
                continue
            taken.add((is_style, key(name)))
            each.skip("name", "sort", "bonusPointCost")
            unmapped += [_entry_words(table, name, rest) for rest in each.leftovers()]
    ids = [Entry(item).text("id") for item in entry.items("divisions") if isinstance(item, dict)]
    unknown = (glossary.name("divisions", id) for id in ids if not glossary.division(id))
    unmapped += [_entry_words(keyword("division"), name) for name in unknown]
    entry.skip("name", "version", "characters")
    unmapped += entry.leftovers()
    return {table: new for table, new in tables.items() if new}, unmapped


def _entry_words(kind: str, name: str, trouble: Words = "") -> Words:
    return joined(": ", [joined(" ", [named(kind), name]), trouble])


def _traits(library: Entry, glossary: Glossary, unmapped: list[Words]) -> list[Json]:
    new: dict[str, Json] = {}
    for item in library.items("traits"):
        entry = Entry(item if isinstance(item, dict) else {})
        id = entry.text("id")
        if not (found := glossary.traits(id) if id else []):
            name = glossary.name("traits", id) if id else brief(item)
            unmapped.append(_entry_words(keyword("Trait"), name))
        elif (trait := found[0]).is_free and trait.key not in glossary.library.traits:
            entry.skip("name", "category", "sort", "bonusPointCost", "isOptional", "unique")
            entry.skip("isWeaponTechnique", "isFirearmTechnique")
            keys = {
                "name": trait.label,
                "section": trait.section,
                "group": "" if trait.group == OTHER else trait.group,
                "help": " ".join(_prose(entry, "description")),
            }
            is_first = new.setdefault(key(trait.key), keys) is keys
            rest = entry.leftovers() if is_first else [_NAME_TAKEN]
            unmapped += [_entry_words(keyword("Trait"), trait.label, each) for each in rest]
    return list(new.values())


def _style(entry: Entry, _glossary: Glossary) -> Json:
    chi, willpower = entry.number("initialChi"), entry.number("initialWillpower")
    return {
        "chi": 3 if chi is None else chi,
        "willpower": 4 if willpower is None else willpower,
        "help": " ".join(_prose(entry, "description", "motto")),
    }


def _maneuver(entry: Entry, glossary: Glossary) -> Json:
    category = entry.text("category") or "punch"
    technique = NO_TECHNIQUE if category.lower() == "other" else _technique(category, glossary)
    figures, reminders = maneuver_figures(entry, glossary, technique)
    prices: dict[str, int] = {}
    for field, name_of in (
        ("stylePowerPointCosts", glossary.style),
        ("backgroundPowerPointCosts", lambda id: glossary.name("traits", id)),
    ):
        table = Entry(entry.table(field))
        prices |= {name_of(id): n for id in table.data if (n := table.number(id)) is not None}
    if anyone := entry.number("defaultPowerPointCost"):
        prices["Any"] = anyone
    return {
        "technique": technique,
        "help": " ".join(_prose(entry, "description")),
        **figures,
        "chi": entry.number("chiCost"),
        "willpower": entry.number("willpowerCost"),
        "power_points": dict({key(name): (name, n) for name, n in prices.items()}.values()),
        **_prerequisites(entry, glossary, reminders),
        "reminders": [*reminders, *_prose(entry, "ruleSummary", "notes")] or [_BY_HAND],
    }


def _weapon(entry: Entry, glossary: Glossary) -> Json:
    technique = _technique(entry.text("techniqueId"), glossary)
    is_gun = glossary.is_firearm(technique)
    figures, reminders = weapon_figures(entry, is_gun=is_gun)
    kinds = {"bows": "bow", "thrown_weapons": "thrown", "punch": "fist"}
    return {
        "technique": technique,
        "kind": "gun" if is_gun else kinds.get(technique, "melee"),
        "help": " ".join(_prose(entry, "description")),
        **figures,
        "reminders": [*reminders, *_prose(entry, "special")],
    }


def _technique(id: str, glossary: Glossary) -> str:
    if trait := glossary.technique(id):
        return trait.key
    raise InputError(msg("there is no Technique {name}", name=brief(id)))


def _prerequisites(entry: Entry, glossary: Glossary, reminders: list[str]) -> Json:
    traits, maneuvers = {}, []
    for data in entry.items("prerequisites"):
        need = Entry(data if isinstance(data, dict) else {})
        if need.text("type") == "maneuver" or need.text("requiredManeuverId"):
            maneuvers.append(glossary.maneuver(need.text("requiredManeuverId") or need.text("id")))
        elif found := glossary.traits(need.text("traitId") or need.text("id")):
            is_background = need.text("type").startswith("background")
            dots = need.number("minimumValue") or need.number("value") or 1
            traits[found[-1 if is_background else 0].key] = dots
        else:
            reminders.append(f"Needs {brief(data)}")  # not prose
    return {"requires_traits": traits, "requires_maneuvers": maneuvers}


def _prose(entry: Entry, *fields: str) -> list[str]:
    """The app's rich text, as one plain line each."""
    texts = (re.sub(r"</?[a-zA-Z][^<>]*>", " ", entry.text(field)) for field in fields)
    lines = (" ".join(plain(unescape(text)).split()) for text in texts)
    return [
        f"{line[: limits.NOTE]}…" if len(line) > limits.NOTE else line for line in lines if line
    ]
