"""A prelude (B37), a story prompt (B38) and a rule, each asked for at the table."""

import pytest

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.views.table_view import PUBLIC
from sftui.store.notes import load_notes
from sftui.store.packs import Packs
from sftui.store.sheets import load_sheet
from sftui.tui.chronicle.story_prompts import draw_ahead
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.keys import Keymap
from sftui.words.language import speaking_for_now

HOOK = """[[hook]]
name = "Zebra crossing"
prelude = ["home"]
text = "A [b]zebra[/b] follows {name} home."
"""


@pytest.fixture
def evening(home, chronicle):
    """Only Ana has a prelude, so the table's one hook is hers."""
    (chronicle.folder / "packs").mkdir(exist_ok=True)
    (chronicle.folder / "packs" / "ours.toml").write_text(HOOK, "utf-8")
    with (chronicle.characters / "ana.toml").open("a", encoding="utf-8") as file:
        file.write('[prelude]\nhome = """Quetzal Street,\nupstairs."""\n')
    return home().burst("e⏎")


def test_answers_reach_the_sheet_and_prompts_at_once(evening, chronicle, sheet):
    evening.burst(":prelude⏎cy⏎⏎" + "Nineteen⏎" + "⏎⏎⏎⏎" + "Porto⏎" + "⎋⎋")

    assert sheet("Cy").prelude == {"age": "Nineteen", "home": "Porto"}
    assert (chronicle.characters / "cy.toml").read_text("utf-8").startswith("# As Cy wrote it.")
    assert "Age: Nineteen" in evening.burst(":story prompt⏎born the same").screen


def test_an_answer_can_be_emptied_and_one_left_alone_keeps_its_lines(evening, sheet):
    evening.burst(":prelude⏎ana⏎" + "6⏎")
    assert sheet("Ana").prelude == {"home": "Quetzal Street,\nupstairs."}

    evening.burst("6" + "⌫" * 30 + "⏎")
    assert sheet("Ana").prelude == {}


@pytest.mark.parametrize(
    ("typed", "read"),
    [("prelude = { age = 26 }", {"age": "26"}), ('prelude = "At sea."', {"story": "At sea."})],
)
def test_a_prelude_typed_another_way_is_read_and_kept(home, chronicle, sheet, typed, read):
    path = chronicle.characters / "cy.toml"
    path.write_text(f"{typed}\n{path.read_text('utf-8')}", "utf-8")

    home().burst("e⏎" + ":prelude⏎cy⏎" + "9Money⏎")

    assert sheet("Cy").prelude == read | {"reason": "Money"}
    assert sheet("Cy").rating("punch") == 3


def test_a_prompt_starts_a_scene_that_undo_takes_back(evening):
    assert "A [b]zebra[/b] follows Ana home." in evening.burst(":story prompt⏎zebra").screen

    evening.burst("⏎")
    assert str(evening.state.story.scene) == "Zebra crossing"
    assert "follows Ana home" in evening.log()
    assert "Nothing matches" in evening.burst(":story prompt⏎zebra").screen

    evening.burst("⎋u")
    assert evening.state.story.scene == ""
    assert "follows Ana home" in evening.burst(":story prompt⏎zebra").screen


def test_a_prompt_that_was_started_in_portuguese_replays_in_english(evening, chronicle, sftui):
    with speaking_for_now("pt_BR"):
        evening.burst(":gancho⏎")
        prompt = next(p for p in evening.controller.prompt.prompts if "Zebra" not in p.hook.name)
        evening.burst(f"{prompt.hook.name}⏎")
        assert prompt.hook.name not in evening.log()
    (session,) = chronicle.sessions()

    told = " ".join(sftui("replay", session, "--text").stdout.split())
    assert prompt.hook.name in told and str(prompt.words) in told
    offered = evening.burst(":story prompt⏎").controller.prompt.prompts
    assert prompt.hook not in [each.hook for each in offered]


def test_the_players_learn_of_no_prelude_and_no_prompt(evening, chronicle, sftui):
    evening.burst(":story prompt⏎zebra⏎" + "ldocks⏎")
    (session,) = chronicle.sessions()

    public = [evening.log(PUBLIC), evening.burst("p").screen]
    public += [sftui("replay", session, "--public", how).stdout for how in ("--json", "--text")]

    assert all("Ana" in text for text in public)
    assert [text for text in public if "zebra" in text.lower() or "Quetzal" in text] == []


def test_a_prompt_is_kept_once_for_the_next_session(evening, chronicle):
    evening.burst(":story prompt⏎zebra⇥⇥")

    (note,) = load_notes(chronicle.notes)
    assert (note.about, note.public) == ("Next session", False)
    assert note.text == "Zebra crossing: A [b]zebra[/b] follows Ana home."


def test_prompts_can_be_drawn_between_sessions(home, chronicle):
    keys = home()

    draw_ahead(keys.controller, Ledger(chronicle, Packs()), chronicle.roster())
    keys.burst("ferry⏎")

    assert load_notes(chronicle.notes)[0].text.startswith("The night ferry: ")
    assert chronicle.sessions() == []


def test_the_prelude_is_asked_at_creation_and_can_be_undone(keyboard, tmp_path):
    path = tmp_path / "new.toml"
    keys = keyboard(open_creation(Workbench.create(path, Packs(), "sf20"), Keymap()), (80, 24))

    keys.burst("Ana⏎boxing⏎←").press("end").burst("⏎" + "9Fame⏎" + "1Thirty⏎" + "⎋⎋")
    assert load_sheet(path, Packs()).sheet.prelude == {"reason": "Fame", "age": "Thirty"}
    assert "2 answers" in keys.screen

    keys.burst("u")
    assert load_sheet(path, Packs()).sheet.prelude == {"reason": "Fame"}


def test_a_sheet_shows_its_prelude_as_text_in_every_form(sftui, write, tmp_path):
    path = write("ana.toml", 'name = "Ana"\n[prelude]\nHome = "<i>Porto"\nold_flame = "Rui"')

    assert "Prelude\nHome town <i>Porto\nOld flame Rui" in sftui("sheet", path).stdout
    assert sftui.json("sheet", path)["prelude"] == {"Home": "<i>Porto", "old_flame": "Rui"}
    sftui("sheet", path, "--html", tmp_path / "ana.html")
    assert "<b>Home town </b>&lt;i&gt;Porto" in (tmp_path / "ana.html").read_text("utf-8")


def test_the_rulebook_answers_for_the_fight_that_is_on(table, samples):
    keys = table("marisol", "bogdan", size=(80, 24))

    assert "more damage than the target's Stamina" in keys.burst(":look a rule⏎dizzy").screen
    assert "Our ruling: An action unfinished" in keys.burst("⏎").screen
    assert 'Did you mean "Dizzy"?' in keys.burst("⏎" + "⌫" * 5 + "dizy").screen
