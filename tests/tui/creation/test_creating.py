from msgspec import structs

from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from tests.rules.creation.making import TYRUS, bare, on_disk, problems


def test_the_books_example_takes_at_most_ninety_keys(bench, path, sftui):
    keys = bench().burst("Tyrus Jackson")
    steps = (
        "⏎west⏎",
        "443132224⇥",
        "210222" + "210121" + "001102⇥",
        "200001011⇥",
        "33011⇥",
        "sli⏎" + "back fi⏎" + "knu⏎" + "jump⏎⇥",
        "⏎a1*⏎⇥",
        "2127⇥",
    )
    for step in steps:
        keys.burst(step)

    assert "Tyrus Jackson is legal." in keys.screen
    keys.burst("⏎")
    assert keys.presses - len("Tyrus Jackson") <= 90
    assert structs.replace(on_disk(path), id="") == bare(TYRUS)
    checked = sftui.json("check", "--new", path)
    assert (checked["ok"], checked["freebies_spent"]) == (True, 15)


def test_budgets_and_cards_follow_each_dot_and_undo(bench, path):
    keys = bench().burst("Ann⏎box⏎")
    assert "Attr 7/5/3  Abil 9/7/4  Bkgd 5  Tech 8  PP 7  Renown 3  Freebies 15" in keys.screen

    def jab():
        return next(line for line in keys.lines if "a Jab" in line).split()[-4:-2]

    assert "Attr 2/5/3" in keys.burst("34").screen
    assert jab() == ["6", "2"]
    keys.burst("u")
    assert (jab(), on_disk(path).rating("dexterity")) == (["3", "2"], 1)
    keys.burst("U")
    assert on_disk(path).rating("dexterity") == 4


def test_the_picker_names_what_is_missing_and_adds_it_in_one_key(bench):
    keys = bench().burst("Ann⏎shoto⏎⇥⇥⇥3⇥dragon p")

    assert "4 PP" in next(line for line in keys.lines if "▸ Dragon Punch" in line)
    assert "Missing: Punch 4 (has 3), Athletics 1 (has 0), Jump and Power Uppercut" in keys.screen
    keys.burst("+")
    assert keys.controller.sheet.maneuvers == ("Jump", "Power Uppercut", "Dragon Punch")
    assert not keys.controller.problems


def test_a_maneuver_taken_alone_can_have_its_chain_later(bench):
    keys = bench().burst("Ann⏎shoto⏎⇥⇥⇥⇥dragon p⏎")
    assert "Dragon Punch needs" in keys.said

    assert "+ add what it needs" in keys.burst("⎋").screen
    assert not keys.burst("+").controller.problems


def test_a_styles_free_maneuver_cannot_be_dropped(bench):
    keys = bench().burst("Ann⏎jiu⏎→→→→⌫")

    assert "comes with Jiu Jitsu" in keys.said


def test_a_villain_over_budget_is_warned_and_saved(bench, path):
    keys = bench().burst("Ann⏎sumo⏎8")
    assert "Lower it to 5" in keys.said

    assert "done all the same" in keys.burst("88←←").screen
    keys.burst("⏎")
    assert (on_disk(path).draft, on_disk(path).rating("stamina")) == (False, 8)


def test_finish_it_for_me_is_one_step_to_undo(bench, monkeypatch):
    monkeypatch.setattr("sftui.tui.creation.commands.fresh_seed", lambda: 1)
    keys = bench(size=(120, 36)).burst("Ann⏎sumo⏎5")
    before = keys.controller.sheet

    assert "Ann is legal." in keys.burst("f").screen
    assert keys.burst("u").controller.sheet == before


def test_a_manager_is_offered_among_the_styles(bench):
    sheet = bench().burst("Sal⏎manager⏎").controller.sheet

    assert (sheet.details, sheet.pools["willpower"], problems(sheet)) == (
        {"role": "Manager"},
        4,
        [],
    )


def test_a_nature_changes_the_budgets_at_once(bench):
    assert "Attr 9/2/4" in bench().burst("Ann⏎wu⏎←/hybrid⏎3").screen


def test_a_draft_is_left_and_taken_up_again_from_the_home_screen(keyboard, tmp_path):
    chronicle = Chronicle(tmp_path)
    chronicle.make()
    keys = keyboard(Home(chronicle, chronicle.roster(), Keymap()))

    assert "kept as a draft" in keys.type("a").burst("Ann⏎sumo⏎4").type("⎋").said
    assert "Taking up Ann" in keys.type("a").said
    assert "Saved as" in keys.type("←⏎").said
    assert on_disk(chronicle.characters / "ann.toml").rating("strength") == 4
    assert "editing freely" in keys.type("d⏎").screen

    (chronicle.characters / "ann.toml").write_text("broken", "utf-8")
    assert "NOT SAVED" in keys.type("⇥5").screen
    assert "Press esc again" in keys.type("⎋").said
    assert isinstance(keys.type("⎋").controller, Home)


def test_starting_afresh_puts_each_cursor_back_at_the_top(bench):
    keys = bench().burst("Ann⏎sumo⏎333").burst("X").burst("Bea⏎sumo⏎4")
    assert (keys.controller.sheet.name, keys.controller.sheet.rating("strength")) == ("Bea", 4)


def test_the_arrows_move_the_cursor_in_a_field_and_otherwise_change_the_step(bench):
    keys = bench().burst("Mei Lng←←i⏎")
    assert (keys.controller.sheet.name, keys.controller.step) == ("Mei Ling", 0)
    assert keys.burst("⎋→").controller.step == 1
    assert keys.burst("←").controller.step == 0
