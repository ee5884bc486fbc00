"""Finders know the community's names."""

import pytest

from sftui.tui.kit.dialogs import Finder, Item
from tests.tui.conftest import entrant
from tests.tui.moments import at_the_table


def offered(keys):
    table = at_the_table([entrant("marisol", party=True), entrant("bogdan")], "ring")
    return [str(item.label) for item in table.type(keys).controller.prompt.offered()]


@pytest.mark.parametrize(
    ("keys", "first"),
    [
        ("Rhadou", "Fireball"),
        ("Rbastao", "Staff"),
        ("Rfaca de comb", "Combat Knife"),
        ("/bloqueio", "Block"),
        ("r⏎percepção + prontidão", "Perception + Alertness"),
        ("r⏎forca", "Strength"),
        ("r⏎força de vontade", "Willpower"),
        ("r⏎soco + chute", "Punch + Kick"),
    ],
)
def test_a_finder_in_a_fight(keys, first):
    assert offered(keys)[0] == first


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("sal", ["Sally", "Saltos", "Jump"]),
        ("salto", ["Jump", "Saltos"]),
        ("alto", ["Saltos"]),
        ("sally", ["Sally", "Dash"]),
    ],
)
def test_another_name_comes_first_only_when_it_is_typed_whole(typed, labels):
    items = [Item("Jump", print, also=["Salto"]), Item("Sally", print), Item("Saltos", print)]
    items += [Item("Dash", print, also=["Sally"])] * (typed == "sally")
    finder = Finder(None, "FIND", "", items)
    finder.paste(typed)
    assert [item.label for item in finder.offered()] == labels


def test_the_search(sftui, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "Dragon Punch" in sftui("search", "shoryuken").stdout
