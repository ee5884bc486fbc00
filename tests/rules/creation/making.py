"""Sheets for the tests of creation, made as the screen makes them."""

from pathlib import Path

from msgspec import structs

from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.creation.audit import audit_new
from sftui.rules.model.sheet import parse_combo
from sftui.store.packs import Packs
from sftui.store.sheets import load_sheet

PACKS = Packs()
BUILDER = builder_for("sf20", PACKS)
STYLES = [style.name for style in BUILDER.library.styles]
TYRUS = load_sheet(Path(__file__).parents[2] / "samples" / "tyrus.toml", PACKS).sheet
_NATURES = ("animal_hybrid", "cyborg")


def made(style="Boxing", maneuvers=(), combos=(), **given):
    """A new character with their free dots, and then the ratings and details given."""
    blank = BUILDER.blank("Ann")
    first = {k: v for k, v in given.items() if k in _NATURES or isinstance(v, str)}
    sheet = BUILDER.with_free_dots(changed(BUILDER.styled(blank, style), **first), blank)
    sheet = BUILDER.learned(changed(sheet, **given), *maneuvers)
    return structs.replace(sheet, combos=tuple(map(parse_combo, combos)))


def changed(sheet, **given):
    for key, value in given.items():
        sheet = (BUILDER.described if isinstance(value, str) else BUILDER.rated)(sheet, key, value)
    return sheet


def freebies(sheet):
    return audit_new(BUILDER, sheet).freebies_spent


def problems(sheet):
    return [str(problem) for problem in audit_new(BUILDER, sheet).problems]


def maneuver(name):
    return BUILDER.library.maneuver(name)


def price(sheet, name):
    return BUILDER.price(sheet, maneuver(name))


def bare(sheet):
    """To compare sheets: a rating of 0 and a rating left out are the same."""
    traits, tallies = (
        {k: v for k, v in each.items() if v} for each in (sheet.traits, sheet.tallies)
    )
    return structs.replace(sheet, traits=traits, tallies=tallies)


def on_disk(path):
    return bare(load_sheet(path, PACKS).sheet)
