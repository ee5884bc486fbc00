"""What the README calls applied in full is what has been checked against the book."""

import importlib
import pkgutil
import re
from pathlib import Path

from sftui.store.packs import Packs
from tests.rules import book
from tests.rules.book.checked import CHECKED

README = Path(__file__).parents[3] / "README.md"
LIBRARY = Packs().library()


def checked():
    for module in pkgutil.iter_modules(book.__path__):
        importlib.import_module(f"{book.__name__}.{module.name}")
    return CHECKED


def in_full(records):
    return {record.name for record in records if record.automation == "full"}


def test_every_maneuver_and_weapon_was_checked():
    names = {record.name for record in (*LIBRARY.search(), *LIBRARY.weapons)}

    assert names - checked() == set()


def test_the_readme_counts_those_applied_in_full():
    counts = re.findall(
        r"(\d+) of the (\d+)\s+(?:Special Maneuvers|weapons)", README.read_text("utf-8")
    )

    assert [(int(full), int(of)) for full, of in counts] == [
        (len(in_full(records)), len(records)) for records in (LIBRARY.search(), LIBRARY.weapons)
    ]
