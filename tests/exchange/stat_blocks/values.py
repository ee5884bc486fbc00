"""Sheets in the shape of the JSON beside each sample, and in that of `layouts.txt`."""

from pathlib import Path

from msgspec import structs

from sftui.exchange.imports.stat_blocks.reading import read_characters
from sftui.rules.rulesets import ruleset_named
from sftui.store.packs import Packs

PACKS = Packs()
LIBRARY = PACKS.library()
GAME = ruleset_named("sf20")
SAMPLES = sorted((Path(__file__).parents[2] / "samples" / "stat-blocks").glob("*.txt"))


def read(text):
    return read_characters(text, LIBRARY)


def only(text):
    [character] = read(text)
    return character


def values(sheet):
    found = {"name": sheet.name, "style": sheet.style, **sheet.pools, **sheet.tallies}
    for trait in GAME.traits.traits_of(sheet):
        if rating := sheet.rating(trait.key):
            name = trait.label.lower().replace(" ", "_").replace("/", "_")
            found.setdefault(trait.section, {})[name] = rating
    found["maneuvers"] = list(sheet.maneuvers)
    found["combos"] = list(map(str, sheet.combos))
    found["record"] = {name: structs.asdict(each) for name, each in sheet.records.items()}
    return {name: value for name, value in (found | sheet.details).items() if value}


def brief(sheet, expected):
    """As short statements. Attributes of 1 are left out, and usual pools unless `expected`."""
    usual = {"health": 10} | GAME.pools.usual_pools(sheet, LIBRARY.style(sheet.style))
    said = set()
    for name, value in values(sheet).items():
        if name == "attributes":
            said |= {"/".join(map(str, value.values()))} - {"/".join("1" * 9)}
        elif name == "record":
            said |= {f"{d} {'-'.join(map(str, r.values()))}" for d, r in value.items()}
        elif isinstance(value, dict):
            said |= {f"{name[0]}.{trait} {rating}" for trait, rating in value.items()}
        elif isinstance(value, list):
            said.add(f"{name} {', '.join(value)}")
        elif value != usual.get(name) or f"{name} {value}" in expected:
            said.add(f"{name} {value}")
    return said


def layouts():
    """Each has "==== its title", its text, and "---->" before the values of each character."""
    whole = Path(__file__).with_name("layouts.txt").read_text(encoding="utf-8")
    for case in f"\n{whole}".split("\n==== ")[1:]:
        title, _, case = case.partition("\n")
        text, *expected = case.split("\n---->")
        yield title, text, [{" ".join(s.split()) for s in each.split(";")} for each in expected]
