"""The scene screen, with an adventure and without."""

import shlex
import sys

import pytest

from sftui.rules.model.events import RollCalled, SceneEntered, Shown
from sftui.rules.views.table_view import PUBLIC
from sftui.store.notes import load_notes
from sftui.store.sessions.follower import Follower
from sftui.tui.kit.keys import Keymap
from sftui.tui.players.watch import WatchController

BET = "The captain has bet against his own champion."


def edit(keys, path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    keys.tick()


@pytest.fixture
def tv(boarding, keyboard, plain_letters):
    watch = keyboard(WatchController(Follower(boarding.session.journal.path), Keymap()), (80, 24))

    def screen():
        watch.tick()
        return watch.screen

    return screen


def test_one_key_each_shows_the_title_the_text_and_a_secret(boarding, tv):
    for key, text in (("0", "Boarding"), ("1", "The gangway sags"), ("5", BET)):
        assert text not in tv()
        assert boarding.count(key) == 1
        assert text in tv()
    assert f"☒ {BET}" in boarding.screen
    assert "☐ Her son" in boarding.screen
    assert "✓\u00a0shown" in boarding.screen

    boarding.type("u")
    assert BET not in tv()
    assert f"☐ {BET}" in boarding.screen


def test_enter_shows_nothing_and_a_second_press_adds_nothing(boarding):
    boarding.type("⏎⏎11")
    assert len(boarding.events(Shown)) == 1
    assert boarding.said == "The players can see that already."


def test_what_is_shown_stays_up_until_the_next_scene_shows_something(boarding, tv):
    boarding.type("01→")
    assert "gangway" in tv()
    boarding.type("1")
    assert "Two men put down their cards" in tv()
    assert "Boarding" not in tv()
    assert "hold" not in tv()


def test_two_keys_roll_what_is_written_for_the_whole_party(boarding):
    assert boarding.count("3 ") == 2
    (rolled,) = boarding.events(RollCalled)
    assert (rolled.roll.who, rolled.roll.traits, rolled.roll.difficulty) == (
        ("Ana", "Béla", "Cy", "Di"),
        ("perception", "alertness"),
        7,
    )
    assert boarding.controller.prompt.word == "SCENE"


def test_three_keys_lead_to_the_first_card_and_the_scene_comes_back_at_its_place(boarding):
    boarding.type("→").resize(80, 18).type("↓")
    page = boarding.lines[2:6]
    assert boarding.count("3⏎") == 2
    assert boarding.controller.prompt.word in ("CARD", "SPEED")
    assert "stevedores" not in boarding.screen

    boarding.type(">")
    assert "esc back to the scene" in boarding.resize(120, 36).screen
    boarding.type("⎋⏎")
    while boarding.controller.dialogs:
        boarding.type(" ")
    assert boarding.state.is_settled
    assert [x[:50] for x in boarding.resize(80, 18).lines[2:6]] == [x[:50] for x in page]


def test_a_foe_from_an_earlier_fight_gives_up_their_tag(boarding, chronicle):
    for name in ("Ogre", "Troll"):
        sheet = f'name = "{name}"\npart = "opponent"\ntechniques = {{ punch = 1 }}\n'
        (chronicle.characters / f"{name}.toml").write_text(sheet, "utf-8")
        (chronicle.encounters / f"{name}.toml").write_text(
            f'[[fighter]]\nsheet = "{name}"\n', "utf-8"
        )
    boarding.type("logre⏎>OXltroll⏎eh5-2")
    assert (boarding.health("Troll"), boarding.state.fighters["Troll"].tag) == (8, "5")
    assert "Ogre" not in boarding.type(">").controller.view.on_show


def test_a_person_comes_in_unseen_and_can_be_introduced(boarding, tv):
    boarding.type("2")
    assert "the purser" in boarding.screen
    assert "Quill" not in tv()
    boarding.type("2s")
    assert "You meet Mother Quill" in " ".join(tv().split())
    assert "purser" not in tv()
    assert "the purser" not in boarding.type("2x").screen


def test_links_lead_to_a_scene_a_note_and_a_bracket(boarding):
    assert boarding.type("7").state.story.scene == "The hold"
    assert "The night watchman can be bribed." in boarding.type("4").screen
    boarding.type("⎋→1")
    assert boarding.controller.prompt.word != "SCENE"
    assert "The cup" in boarding.screen


def test_an_unknown_name_offers_to_make_it(boarding, ferry, chronicle):
    edit(boarding, ferry, "[[Mother Quill]]", "[[The Tide Guild]]")
    assert 'line 15: Nothing is called "The Tide Guild".' in boarding.screen

    boarding.type("2nSmugglers.⏎")
    assert load_notes(chronicle.notes)[-1].about == "The Tide Guild"
    boarding.tick()
    assert "Nothing is called" not in boarding.screen


@pytest.mark.parametrize(
    ("keys", "made"),
    [("e+thug⏎⏎", "encounters/the-bilge.toml"), ("t⎋", "tournaments/the-bilge.toml")],
)
def test_or_an_encounter_or_a_tournament(boarding, ferry, chronicle, keys, made):
    edit(boarding, ferry, "[[Mother Quill]]", "[[The bilge]]")
    boarding.type(f"2{keys}").tick()
    assert (chronicle.folder / made).exists()
    assert "[2]\u00a0The bilge" in boarding.screen
    assert "Nothing is called" not in boarding.screen


def test_an_edit_is_taken_up_and_the_place_is_kept(boarding, ferry):
    boarding.type("5")
    edit(boarding, ferry, "## Boarding", "## The quay\n\nNew.\n\n## Boarding")
    assert "scene 2 of 4" in boarding.screen
    edit(boarding, ferry, "his own champion", "his own champions")
    assert "☒ The captain" in boarding.screen
    edit(boarding, ferry, "## Boarding", "## All aboard")
    assert "[0] All aboard" in boarding.screen


def test_a_file_that_goes_missing_is_said_and_still_plays(boarding, ferry):
    ferry.unlink()
    boarding.tick()
    assert "ferry.md" in boarding.screen
    assert "gangway" in boarding.type("1").log(PUBLIC)


def test_the_session_replays_without_the_file_which_is_never_written(boarding, ferry, sftui):
    before, path = ferry.read_bytes(), boarding.session.journal.path
    boarding.type("015→1").close()
    assert ferry.read_bytes() == before
    ferry.unlink()

    public = sftui("replay", path, "--public", "--text").output
    assert all(text in public for text in ("Scene: Boarding", "gangway", BET, "Two men"))
    assert "The hold" not in public
    assert "The hold" in sftui("replay", path, "--text").output


def test_a_restart_comes_back_to_the_scene(boarding, home):
    boarding.type("25")
    again = home().type("c").resize(120, 36)
    assert all(text in again.screen for text in ("[0] Boarding", "the purser", f"☒ {BET}"))
    assert f"☐ {BET}" in again.type("u").screen


def test_the_next_session_has_the_secrets_that_are_left_and_carries_on(boarding, home):
    boarding.type("05")
    keys = home().type("e")
    assert "Still unrevealed" in keys.screen
    assert "☐ Her son is locked in the hold." in keys.screen
    assert f"☐ {BET}" not in keys.screen

    keys.type("⏎").resize(120, 36)
    assert f"☒ {BET}" in keys.screen
    assert "Her son" not in keys.log(PUBLIC)
    assert "✓ Boarding" in keys.type("→").screen
    assert "✓ The hold" not in keys.type("→").screen


def test_home_runs_an_adventure_from_where_it_was_left(boarding, home, ferry):
    boarding.type("→1")
    assert home().type("G⏎⏎").state.story.scene == "The hold"

    ferry.with_name("another.md").write_text("## Elsewhere", "utf-8")
    assert home().type("Ganother⏎⏎").state.story.scene == "Elsewhere"


def test_home_copies_the_bundled_adventure_and_refuses_a_file_that_is_not_there(home, chronicle):
    keys = home().type("Gnowhere.md⏎")
    assert "nowhere.md" in keys.said
    assert not keys.controller.ledger.session_paths()

    keys.type("⎋G⏎o⏎⏎")
    assert "INSERT COIN" in keys.screen
    assert [fighter.name for fighter in keys.state.party()] == ["Ana", "Béla", "Cy", "Di"]


def test_an_adventure_can_be_left_behind(boarding, home):
    boarding.type("0")
    assert home().type("ea⏎").state.story.adventure == ""


def test_a_look_at_the_next_scene_and_back_leaves_no_trace(boarding):
    boarding.type("2→←")
    assert [event.title for event in boarding.events(SceneEntered)][-1:] == ["Boarding"]
    assert "the purser" in boarding.screen


def test_scenes_are_found_in_any_order_or_made_up(boarding, tv):
    assert boarding.type("Tring⏎").state.story.scene == "The ring"
    assert "[0] The galley" in boarding.type("TThe galley⏎").screen
    assert "galley" not in tv().lower()
    assert boarding.type("←").state.story.scene == "The ring"


def test_a_secret_that_is_out_of_view_is_not_revealed_unseen(boarding):
    boarding.resize(80, 18)
    assert "Her son" not in boarding.screen
    assert "Her son" in boarding.type("6").screen
    assert not boarding.events(Shown)
    assert len(boarding.type("6").events(Shown)) == 1


def test_every_one_of_very_many_things_can_be_used(boarding, ferry):
    edit(
        boarding,
        ferry,
        "## Boarding\n",
        "## Boarding\n" + "".join(f"- [ ] No. {n}.\n" for n in range(60)),
    )
    boarding.type("↓" * 14)
    key = next(line for line in boarding.lines if "No. 50." in line).split("[")[1][0]
    assert [event.text for event in boarding.type(key).events(Shown)] == ["No. 50."]


def test_keys_and_scenes_can_be_clicked_and_plain_text_cannot(boarding):
    assert not boarding.click("gangway").events(Shown)
    assert boarding.click("[5]").events(Shown) == [Shown("secret", BET)]
    assert boarding.click("The ring").state.story.scene == "The ring"


def test_an_evening_with_no_adventure(home, plain_letters):
    keys = home().type("e⏎TThe pier⏎!Rain, and one lamp.⏎")
    assert "[0] The pier ✓" in keys.screen
    assert "Jab" not in keys.screen
    keys.type("p")
    assert all(text in keys.screen for text in ("The pier", "Rain, and one lamp."))

    keys.type("pT⇥The trap⏎")
    assert "[0] The trap" in keys.screen
    assert "trap" not in keys.type("p").screen.lower()


def test_the_chronicles_adventures_are_offered_between_fights(ferry, home):
    keys = home().type("e⏎")
    assert "[1] ferry" in keys.screen
    assert "THE NIGHT FERRY" in keys.type("1").screen


def test_the_editor_is_given_the_file(boarding, ferry, monkeypatch):
    monkeypatch.setattr(boarding.controller, "terminal_lent", pytest.MonkeyPatch.context)
    editor = (
        "import pathlib, sys; file = pathlib.Path(sys.argv[1]);"
        "file.write_bytes(file.read_bytes().replace(b'gangway', b'plank'))"
    )
    monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", editor]))
    assert "The plank sags" in boarding.type("V").tick().screen


@pytest.mark.parametrize(
    ("thing", "keys"),
    [
        ("> Read at last.", "11"),
        ("- [ ] Told at last.", "11"),
        ("Wits + Alertness at last.", "1 "),
        ("[[Mother Quill]] at last.", "1"),
        ("[[docks]] at last.", "1⏎>⎋X⎋"),
    ],
)
def test_a_restart_comes_back_to_the_last_thing_used(ferry, home, thing, keys):
    filler = "Nothing happens.\n\n" * 30
    ferry.write_text(f"# Long\n\n## Wait\n\n{filler}{thing}\n\n{filler}", "utf-8")
    first = home().burst("e⏎G⏎")
    assert "at last" not in first.screen
    first.type(keys)

    assert "at last" in home().burst("c").screen


@pytest.mark.parametrize(("before", "after"), [("", "→"), ("TA detour⏎", "↓→")])
def test_a_key_just_after_the_file_is_saved_turns_its_new_pages(boarding, ferry, before, after):
    table = boarding.burst(before).controller
    table.tick = lambda: False  # the timer has yet to look at it
    assert "Boarding" in boarding.screen
    ferry.write_text(
        ferry.read_text("utf-8").replace("## The hold", "## The deck\n\nWet.\n\n## The hold"),
        "utf-8",
    )

    assert boarding.type(after).state.story.scene == "The deck"
