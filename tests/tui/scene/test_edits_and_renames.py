"""An adventure and its people change under a session, which keeps up with them."""

import pytest

from sftui.rules.model.events import Shown
from sftui.session.telling.recap import recap

THREE = "## One\n> first\n\n- [ ] The fish is fake.\n\n## Two\n> second\n\n## Three\n> third\n"


@pytest.fixture
def night(chronicle):
    chronicle.adventures.mkdir(exist_ok=True)
    (path := chronicle.adventures / "night.md").write_text(THREE, "utf-8")
    return path


def test_a_key_that_two_things_in_view_have_asks_which(night, home):
    night.write_text("## One\n" + "".join(f"- [ ] secret {n}\n" for n in range(1, 24)), "utf-8")
    keys = home().type("e⏎G⏎").resize(120, 40).type("1")
    assert keys.events(Shown) == []
    assert keys.type("↓⏎").events(Shown) == [Shown("secret", "secret 21")]


def test_a_retitled_scene_is_found_after_a_restart(night, home):
    home().burst("e⏎G⏎→→1").close()
    night.write_text("## Prologue\n" + THREE.replace("Three", "Finale"), "utf-8")
    assert home().burst("⏎").controller.script.page.title == "Finale"


def test_a_secret_stays_known_under_a_new_title_and_new_words(night, home):
    keys = home().type("e⏎G⏎2")
    night.write_text(THREE.replace("One", "The market").replace("is fake", "is a fake"), "utf-8")
    keys.tick()
    assert "☒ The fish is a fake." in keys.screen


def test_a_search_opens_a_scene_at_its_hit(night, home):
    night.write_text("## One\n" + "filler\n\n" * 60 + "The receipt is forged.\n", "utf-8")
    assert "The receipt is forged." in home().type("e⏎G⏎/receipt⏎").screen


def test_making_the_person_mends_the_link(night, home):
    night.write_text("## One\n[[Mãe Rosa]] waits.\n", "utf-8")
    keys = home().type("e⏎G⏎")
    assert "Nothing is called" in keys.screen
    keys.type("1⏎sells fish⏎").tick()
    assert "Nothing is called" not in keys.screen


def test_someone_once_met_is_named_in_a_later_scene(night, home):
    keys = home().burst("e⏎G⏎+Wong⏎sells fish⏎*").type("3s→").burst("+Wong⏎").type("1")
    assert "saved Wong" in recap(keys.burst("H⏎saved Wong⏎h1⏎").session.timeline)


def test_undoing_a_rename_leaves_one_person(night, home):
    keys = home().burst("e⏎G⏎+Old Man⏎sells fish⏎*P⏎rWong⏎⎋⎋u+Wong⏎")
    assert [sheet.name for sheet in keys.state.story.cast] == ["Wong"]


def test_someone_kept_has_a_page_even_after_an_undo(night, home):
    assert "Their page" in home().burst("e⏎G⏎+Wong⏎fish⏎*u").type("3").screen


def test_a_history_follows_a_rename_and_skips_scenes_only_looked_at(night, home, chronicle, sftui):
    home().burst("e⏎G⏎+Old Man⏎sells fish⏎→→+Old Man⏎x⏎P⏎rWong⏎").close()
    for name in ("Wong", "Ana"):
        told = sftui("--chronicle", chronicle.folder, "history", name).output
        assert [told.count(f"Scene: {title}") for title in ("One", "Two", "Three")] == [1, 0, 1]


@pytest.mark.parametrize("line", ['dice = "d10"', "faction = 3", 'attitude = ["a"]', "id = [1]"])
def test_a_sheet_opens_whatever_it_has_under_a_newer_key(sftui, write, line):
    told = sftui("sheet", write("z.toml", f'name = "Z"\n{line}\n'))
    assert (told.exit_code, line.split()[0] in told.stderr) == (0, True)
