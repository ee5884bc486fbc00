"""Set rolls at the table. Marisol has tag 1, and Bogdan 2."""

import pytest
from msgspec import structs

from sftui.rules.model import events as ev
from sftui.rules.rulings.naming import rename
from sftui.rules.views.table_view import PUBLIC, table_view
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout
from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from sftui.tui.story.rolls import roll_as_written
from sftui.words.language import speaking_for_now
from tests.tui.conftest import entrant, player
from tests.tui.keyboard import Blind


@pytest.fixture
def keyboard():
    return Blind


@pytest.fixture
def keys(table):
    keys = table()
    keys.controller.bring_in(player("marisol"), player("bogdan"))
    return keys


@pytest.fixture
def night(keyboard, tmp_path):
    """Opens a new session of one chronicle."""
    chronicle = Chronicle(tmp_path / "chronicle")
    chronicle.make()

    def open_one():
        session = Session.open(chronicle.new_session())
        return keyboard(open_table(session, chronicle.roster(), Keymap()))

    open_one.chronicle = chronicle
    return open_one


def pools(keys):
    return [(each.pool, each.difficulty) for each in keys.events(ev.Rolled)]


def cards(keys):
    return [card.name for report in keys.events(ev.Scouted) for card in report.cards]


def test_successes_give_each_step_up_to_their_number(keys):
    assert keys.burst("r1find a tour⏎⏎2").said.endswith(
        "For Marisol: its name, place and date; its host, and how long it lasts."
    )
    assert keys.burst("r.⏎0").said == "Marisol: failure."
    assert "its host" not in keys.log(PUBLIC)


def test_a_set_roll_has_its_own_difficulty_and_goal(keys):
    assert keys.burst("r1win over⏎⏎3").said == "Marisol: 3 of 5."
    assert keys.burst("⏎2").said.endswith("they are won over.")
    assert pools(keys) == [(2 + 1, 8)] * 2


def test_a_chase_is_a_race_to_5_with_either_pool(keys):
    assert keys.burst("r1chase⏎2/A van⏎4f41").said == "Marisol 3, A van 0: first to 5."
    assert keys.burst("f20").said.endswith("the other is caught, or shaken off.")
    assert pools(keys)[:2] == [(4 + 2, 6), (4, 6)]


def test_a_chart_needs_no_roll(keys):
    assert keys.burst("r1lift⏎").said == "Marisol: 250 lb."
    assert not pools(keys)


def test_naming_a_style_gives_no_card(keys):
    assert "the style is Shotokan Karate" in keys.burst("r2name a style⏎mari⏎⏎2").said
    assert (pools(keys)[0][1], cards(keys)) == (5, [])


def test_scouting_gives_the_style_and_then_cards_that_are_never_drawn_twice(keys):
    keys.burst("r1scout⏎kest⏎⏎4⏎" + "r.kest⏎⏎4")
    assert len(set(cards(keys))) == 3 + 3
    assert all(card in keys.screen for card in cards(keys))
    assert "nothing new" in keys.burst("⏎r.kest⏎⏎0").said


def test_undo_draws_the_same_cards(keys):
    first = cards(keys.burst("r1scout⏎kest⏎⏎4⏎"))
    assert cards(keys.burst("u" + "r1scout⏎kest⏎⏎4")) == first


def test_a_report_that_was_shown_in_portuguese_is_read_in_english(keys):
    keys.burst("r1scout⏎kest⏎⏎2")
    with speaking_for_now("pt_BR"):
        assert "Estilo:" in keys.burst("!").log(PUBLIC)
    assert "Style:" in keys.log(PUBLIC)


def test_what_is_learned_is_the_storytellers_until_it_is_shown(keys):
    assert "Kestrel" not in keys.burst("r1scout⏎kest⏎⏎2").log(PUBLIC)
    assert cards(keys)[0] in keys.burst("!").log(PUBLIC)


def test_what_is_learned_is_kept_for_later_sessions(night):
    first = night().burst("+marisol⏎" + "r1scout⏎kest⏎⏎4⏎")
    later = night().burst("+marisol⏎" + "r1scout⏎kest⇥")
    assert all(card in later.screen for card in cards(first))
    assert len({*cards(first), *cards(later.burst("⏎⏎⏎4"))}) == 6


def test_scouting_too_soon_or_twice_in_a_bout_is_a_ruling(table):
    keys = table(player("marisol"), "bogdan").burst("r1scout⏎⏎")
    assert "watched for 0 of 3 turns" in keys.screen
    assert "has studied" not in keys.burst("⏎1⏎").log()
    assert "allowed, though Marisol has studied Bogdan" in keys.burst("r.⏎⏎1").log()


@pytest.mark.parametrize(("glory", "is_known"), [(5, False), (6, True)])
def test_glory_6_gives_away_the_style_and_the_special_maneuvers(table, glory, is_known):
    star = entrant("marisol")
    star = structs.replace(star, sheet=structs.replace(star.sheet, tallies={"glory": glory}))
    keys = table(player("bogdan"), star).burst("r1scout⏎⇥")
    assert ("Fireball (Speed" in keys.screen, "Nothing yet" not in keys.screen) == (is_known,) * 2


def test_a_table_adds_and_changes_set_rolls_and_hears_of_a_broken_one(night):
    (night.chronicle.folder / "packs").mkdir(exist_ok=True)
    (night.chronicle.folder / "packs" / "ours.toml").write_text(
        '[[roll]]\nname = "Haggle"\npool = "Wits + Streetwise"\ngives.2 = "half price"\n'
        '[[roll]]\nname = "Sneak"\ndifficulty = 9\n'
        '[[roll]]\nname = "Bake"\npool = "Wits + Cakes"\n',
        "utf-8",
    )
    keys = night().burst("+marisol⏎r1")
    assert "Cakes" in keys.said
    assert "half price" in keys.burst("hagg⏎⏎2").said
    assert pools(keys.burst("r1sneak⏎⏎1")) == [(6, 6), (5, 9)]


def test_someone_from_the_chronicle_comes_into_the_scene_to_roll(night):
    (night.chronicle.characters / "zilda.toml").write_text('name = "Zilda"\ndice = 6\n', "utf-8")
    keys = night().burst("r/zil⏎wits⏎⏎")
    assert (pools(keys), [each.name for each in keys.state.story.cast]) == ([(6, 6)], ["Zilda"])


def test_in_warrior_a_style_has_to_be_watched(table):
    keys = table()
    keys.controller.start_fight(Bout((player("imre"), entrant("wren")), None))
    keys.burst("r1name a style⏎⏎")
    assert "watched for 0 of 1 turn" in keys.screen


class TestRisingForces:
    """Ansa has Reflexes 3, Intuition 4 and Small Boats 2. Disadvantage is 6, and Advantage 4."""

    @pytest.fixture
    def keys(self, table):
        keys = table()
        keys.controller.bring_in(player("ansa"))
        return keys

    def test_a_fitting_background_takes_the_abilitys_place(self, keys):
        assert pools(keys.burst("r1swerve⏎ " + "r.bboats⏎ ")) == [(4, 5), (4 + 2, 5)]

    @pytest.mark.parametrize(("written", "odds"), [(4, 4), (5, 5), (7, 5), (8, 6)])
    def test_a_written_roll_is_in_its_own_traits_and_dice(self, keys, written, odds):
        roll_as_written(keys.controller, ("dexterity", "backgrounds:Sailing"), written)
        assert pools(keys.burst("bboats⏎ ")) == [(3 + 2, odds)]

    def test_no_success_is_automatic(self, keys):
        assert "no success is automatic" in keys.burst("r1intu light⏎o").said

    def test_a_retry_has_disadvantage(self, keys):
        assert pools(keys.burst("r1intuition⏎⏎0" + "r..⏎0" + "r.⏎0")) == [(4, 5), (4, 6), (4, 6)]

    def test_an_empty_table_rolls_the_chronicles_dice(self, night):
        night.chronicle.set_rules("rising-forces", ())
        (rolled,) = night().burst("r=19⏎").events(ev.Rolled)
        assert rolled.wild and max(rolled.faces) <= 6


def test_a_report_on_show_does_not_give_away_the_new_name_of_someone_hidden(keys):
    table = keys.controller
    table.bring_in(entrant("kestrel"))
    keys.burst("r1scout⏎kest⏎⏎2!")
    (report,) = keys.state.story.on_show

    table.override([ev.HidingChanged("Kestrel", True)])
    table.override(rename(table.fight, "Kestrel", "Your Sister"))
    assert table_view(table.fight, PUBLIC).stage == (report,)
