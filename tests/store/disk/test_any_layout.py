"""Whatever can be read can be written to, and reads back as was meant."""

import pytest
import rtoml
from msgspec import structs

from sftui.rules.model.sheet import Purchase, RankedBout, Record, Standing
from sftui.rules.model.state import Terms
from sftui.store.arenas import bundled_arenas
from sftui.store.disk.documents import put, rewriting
from sftui.store.disk.files import read_toml, take_notices
from sftui.store.encounters import save_encounter
from sftui.store.notes import Note, change_note, load_notes
from sftui.store.pack_writer import add_to_pack
from sftui.store.packs import Packs
from sftui.store.sheet_writer import update_sheet
from sftui.store.sheets import load_sheet
from sftui.store.tournaments import load_tournament, save_tournament
from tests.store.layouts import LAYOUTS

PACKS = Packs()
SHEET = {
    "name": "Inês",
    "maneuvers": ["Jump", "Throw"],
    "ledger": [{"kind": "maneuver", "what": "Throw", "cost": 4}],
    "attributes": {"strength": 3, "stamina": 2, "wits": 2},
    "techniques": {"punch": 1, "kick": 2},
    "spent": {"chi": 1, "health": 2},
    "record": {"freestyle": {"wins": 1, "losses": 1}},
    "standing": {"freestyle": {"rank": 1, "fights": ["win 1"]}},
}
CHANGES = [
    {"id": "a1", "applied": ("night-1",), "maneuvers": ("Throw", "Foot Sweep")},
    {"records": {"freestyle": Record(2, 1), "duelist": Record(1)}},
    {"standings": {"freestyle": Standing(2), "duelist": Standing(1, (RankedBout("win", 1),))}},
    {"spent": {"willpower": 2}, "ledger": ()},
    {"spent": {}, "ledger": (Purchase("maneuver", "Throw", 4), Purchase("maneuver", "Jump", 4))},
]


@pytest.fixture(params=LAYOUTS)
def saved(request, write):
    def saved(table):
        path = write("a.toml", LAYOUTS[request.param](table))
        assert read_toml(path) == table
        return path

    return saved


def test_a_sheet(saved):
    before = load_sheet(saved(SHEET), PACKS).sheet
    traits = {name: rating for name, rating in before.traits.items() if name != "punch"}
    for change in [*CHANGES, {"traits": traits | {"dexterity": 4, "block": 1, "alertness": 2}}]:
        after = structs.replace(before, **change)

        update_sheet(path := saved(SHEET), before, after, PACKS.library())

        assert load_sheet(path, PACKS).sheet == after


ANCHOR = {"name": "Anchor", "like": "Fierce", "power_points": {"Any": 4}}


@pytest.mark.parametrize("had", [[], [ANCHOR], ANCHOR], ids=["none", "a list", "one table"])
def test_a_pack(saved, had):
    path = saved({"maneuver": had, "style": [{"name": "Inês", "chi": 1, "willpower": 6}]})
    record = structs.replace(PACKS.library().maneuver("Foot Sweep"), name="Low Tide", also=())

    add_to_pack(path, record, Packs([path]))

    library = Packs([path]).library()
    assert library.maneuver("Low Tide") == record
    assert library.style("Inês") and bool(library.maneuver("Anchor")) == bool(had)


@pytest.mark.parametrize("is_list", [True, False])
def test_notes(saved, is_list):
    note = {"about": "Inês", "text": "Owes 5", "public": True}
    first, changed, second = Note(**note), Note("Inês", "Paid"), Note("Bo", "Late", True)
    path = saved({"note": [note] if is_list else note})

    for old, new, left in [
        (None, second, [first, second]),
        (first, changed, [changed, second]),
        (second, None, [changed]),
        (changed, None, []),
        (None, first, [first]),
    ]:
        change_note(path, old, new)
        assert load_notes(path) == left


def test_a_tournament(saved):
    entrants = [{"name": name, "members": [name]} for name in ("Inês", "Bo", "Caio")]
    path = saved({"games": {"1-2": ["Bo"], "2-3": ["Bo"]}, "entrant": entrants, "name": "Cup"})
    cup = load_tournament(path)
    cup = structs.replace(cup, entries=cup.entries[::-1], games={"1-3": ("Inês",)})

    save_tournament(path, cup)

    assert load_tournament(path) == cup


def test_an_encounter(saved):
    path = saved({"arena": {"columns": 9, "rows": 7}, "fighter": [{"sheet": "Thug"}], "seed": 7})
    arena = structs.replace(bundled_arenas()["Back alley"], name="Inês")

    save_encounter(path, Terms(title="Docks"), arena, [], "")

    table = read_toml(path)
    assert (table["arena"]["name"], table["fighter"], table["seed"]) == ("Inês", [], 7)


def test_toml_1_1_keeps_its_comments_and_needs_no_copy(write):
    text = 'bell = "\\e\\x41"\nat = 07:32\nodd = nan\nkeys = {\n  undo = "z",  # mine\n}\n'

    with rewriting(path := write("a.toml", text)) as document:
        put(document, "theme", "light")

    assert (path.read_text("utf-8"), take_notices()) == (f'{text}theme = "light"\n', [])


def test_where_the_layout_cannot_be_kept_the_old_file_is(write):
    path = write("a.toml", text := "keys = { undo =\n 'z' }  # mine\n")

    with rewriting(path) as document:
        put(document, "theme", "light")

    assert rtoml.load(path) == {"keys": {"undo": "z"}, "theme": "light"}
    assert path.with_name("a.toml.original").read_text("utf-8") == text
    assert "comments" in str(take_notices()[0])


def test_a_table_put_among_dotted_keys_does_not_swallow_the_keys_below(write):
    with rewriting(path := write("a.toml", "a.b = 1\nc = 2\na.d = 3\n")) as document:
        put(document["a"], "z", {"q": 4})

    assert rtoml.load(path) == {"a": {"b": 1, "d": 3, "z": {"q": 4}}, "c": 2}
