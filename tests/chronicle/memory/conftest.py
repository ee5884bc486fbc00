import pytest

from sftui.rules.model import events as ev
from sftui.store.sheets import load_sheet
from sftui.tui.chronicle.adventures import open_adventure
from tests.chronicle.keeping import PACKS
from tests.chronicle.storyteller import CLOSE, NEXT, WIN
from tests.tui.conftest import keyboard  # noqa: F401

ADVENTURE = """# The Harbour Cup

## The weigh-in

> The scales stand on a fish crate. Nobody is looking at them.

[[Dona Zilda]] keeps the book.

- [ ] The judges were paid on Tuesday.

## The quay

Four thugs wait behind the **ice** house.
"""
ZILDA = (
    'name = "Dona Zilda"\npart = "extra"\nconcept = "A bookmaker"\nfaction = "The Association"\n'
)
NOTES = '[[note]]\nabout = "The fish market"\ntext = "Shuts at noon."\n'


@pytest.fixture(scope="session")
def season_played():
    """Its files, once some test has played it."""
    return {}


@pytest.fixture
def season(teller, season_played):
    """Session 1 meets Dona Zilda at the weigh-in. In session 2 Ana beats Bruno. Both are closed."""
    folder = teller.chronicle.folder
    if not season_played:
        season_played |= {p.relative_to(folder): data for p, data in _play(teller).files().items()}
    for path, data in season_played.items():
        (folder / path).write_bytes(data)
    return teller


def _play(teller):
    chronicle = teller.chronicle
    (path := chronicle.adventures / "cup.md").write_text(ADVENTURE, "utf-8")
    teller.file("zilda").write_text(ZILDA, "utf-8")
    chronicle.notes.write_text(NOTES, "utf-8")
    table = teller.start(NEXT).controller
    open_adventure(table, path)
    table.override([ev.Shown("title", "The weigh-in")])
    table.override([ev.PersonEntered(load_sheet(teller.file("zilda"), PACKS).sheet)])
    table.override([ev.Noted("Inês owes her a favour", False)])
    table.override([ev.AdventureOpened("", "")])
    return teller.type(CLOSE).start(NEXT + WIN + CLOSE).quit()


@pytest.fixture
def found(sftui):
    """Each hit of `sftui search`, as its kind and its text."""

    def found(*words):
        return [(hit["kind"], hit["text"]) for hit in sftui.json("search", *words)["hits"]]

    return found
