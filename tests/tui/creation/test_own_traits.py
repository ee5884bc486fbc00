"""Adding a Trait of the table's own on the creation screen."""

import pytest

from sftui.chronicle.sheet_editor import Workbench
from sftui.store.packs import Packs
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.keys import Keymap
from tests.rules.creation.making import on_disk
from tests.tui.keyboard import Blind

COOKING = "abilities:Cooking"


@pytest.fixture
def editing(path, write):
    def open_on(text, step, pack=""):
        path.write_text(f'name = "Ann"\n{text}', "utf-8")
        packs = Packs([write("pack.toml", pack)])
        return Blind(open_creation(Workbench(path, packs, "sf20"), Keymap())).tab_to(step)

    return open_on


@pytest.mark.parametrize("game", ["sf20", "warrior"])
def test_an_ability_is_added_to_a_group_rated_and_dropped(editing, path, game):
    keys = editing(f'ruleset = "{game}"', "Abilities").type("aCooking⏎2+")
    assert (on_disk(path).rating(COOKING), on_disk(path).trait_groups) == (2, {COOKING: "Skills"})

    keys.type("⌫")
    assert "Cooking" not in path.read_text("utf-8")
    keys.type("u")
    assert on_disk(path).trait_groups == {COOKING: "Skills"}


def test_experience_buys_the_first_dot(editing, path):
    editing("experience = 10", "Techniques").type("aWar Fans⏎+")
    sheet = on_disk(path)

    assert (sheet.rating("techniques:War Fans"), sheet.tallies["experience"]) == (2, 10 - 3 - 3)


def test_a_packs_trait_is_on_offer_with_its_help(editing, path):
    pack = '[[trait]]\nname = "Cooking"\nsection = "abilities"\ngroup = "Skills"\nhelp = "Woks."'
    keys = editing("", "Abilities", pack).type("/cook⏎")
    assert keys.controller.prompt.text()[-1][0] == "Woks."

    keys.type("3")
    assert (on_disk(path).rating(COOKING), on_disk(path).trait_groups) == (3, {COOKING: "Skills"})


@pytest.mark.parametrize(
    ("typed", "said"), [("punch", "Punch is under Techniques."), ("Chi", "cannot be a Trait")]
)
def test_a_name_that_the_sheet_could_not_hold_is_refused(editing, path, typed, said):
    assert said in editing("", "Backgrounds").type(f"a{typed}⏎").said
    assert len(on_disk(path).traits) == 9


def test_a_trait_may_be_called_format_where_the_file_has_its_own(path):
    path.write_text('format = 1\nname = "Ann"\n[abilities]\nFormat = 2', "utf-8")
    assert on_disk(path).rating("abilities:Format") == 2

    path.write_text('name = "Ann"\n[abilities]\nformat = 1', "utf-8")
    assert on_disk(path).rating("abilities:format") == 0


@pytest.mark.parametrize("text", ["", "format = 1", "[backgrounds]\nfame = 1"])
def test_a_trait_called_format_can_be_added_to_any_sheet(editing, path, text):
    editing(text, "Backgrounds").type("aFormat⏎+")
    assert on_disk(path).rating("backgrounds:Format") == 2
