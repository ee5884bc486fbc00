import shutil
from pathlib import Path

import pytest

from tests.tui.chronicle.conftest import chronicle, home, sheet  # noqa: F401
from tests.tui.players.conftest import lettered, plain_letters  # noqa: F401

QUILL = 'name = "Mother Quill"\npart = "extra"\nconcept = "the purser"\ndice = 6\n'
CUP = """name = "The cup"
[[entrant]]
name = "Ana"
members = ["../characters/ana.toml"]
[[entrant]]
name = "Odile"
members = ["odile"]
"""


@pytest.fixture
def ferry(chronicle, samples):  # noqa: F811
    """The sample adventure, with all that it links to."""
    chronicle.adventures.mkdir(exist_ok=True)
    (chronicle.characters / "quill.toml").write_text(QUILL, "utf-8")
    (chronicle.tournaments / "cup.toml").write_text(CUP, "utf-8")
    shutil.copy(samples / "chronicle" / "notes.toml", chronicle.notes)
    return Path(shutil.copy(samples / "adventure.md", chronicle.adventures / "ferry.md"))


@pytest.fixture
def boarding(ferry, home):  # noqa: F811
    """At its first scene: 1 aloud, 2 Mother Quill, 3 4 rolls, 5 6 secrets, 7 the next scene."""
    return home().type("e⏎G⏎→").resize(120, 36)
