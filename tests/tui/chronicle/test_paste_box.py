"""Pasting a character: the box, the doubts, and the way on into a fight."""

import pytest

from sftui.rules.model import events as ev
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.going_home import go_home
from sftui.tui.shell.home import Home
from sftui.tui.shell.routes import equip
from sftui.words.styled import text_of
from tests.tui.keyboard import Blind

PIKE = """Name: Pike
Style: Boxing
Physical: 4/3/4 Social: 2/1/2 Mental: 3/2/3
Techniques: Punch 4, Block 3, Athletics 2
Health 12, Chi 1, Willpower 7
Maneuvers: Head Butt
"""
MOTH = PIKE.replace("Pike", "Moth").replace("Punch 4", "Punch 2")
DOUBTFUL = "Name: Pike\nStaff 2\n" + PIKE.removeprefix("Name: Pike\n")


class Desk(Blind):
    """It follows the keys from screen to screen, and counts a paste as one of them."""

    def press(self, *keys):
        for key in keys:
            super().press(key)._follow()
        return self

    def paste(self, text):
        self.presses += 1
        self.controller.paste(text.replace("\n", "\r"))
        return self._follow()

    def _follow(self):
        left = self._controller
        self._controller, left.next_controller = left.next_controller, left
        equip(here := self._controller)
        here.commands["home"] = lambda: go_home(here)
        return self

    @property
    def word(self):
        return self.controller.prompt.word

    @property
    def sides(self):
        return ["\n".join(map(text_of, p.lines)) for p in self.controller.prompt.facing(70, 30)]


@pytest.fixture
def start(chronicle):
    desks = []

    def start():
        for desk in desks:
            desk.controller.close()
        desks[:] = [Desk(Home(chronicle, chronicle.roster(), Keymap()))]
        return desks[0]._follow()

    yield start
    desks[0].controller.close()


@pytest.fixture
def desk(start):
    return start()


def saved(chronicle):
    return {file.sheet.name for file in chronicle.roster().own()} - {"Ana", "Béla", "Cy", "Di"}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param("", "f⏎", id="from home"),
        pytest.param("i", "f⏎", id="from the box"),
        pytest.param("v", "f⏎", id="from the roster"),
        pytest.param("e⏎", "f⏎", id="a player between fights"),
        pytest.param("e⏎", "pf⏎", id="an opponent between fights"),
        pytest.param("e⏎&", "pf⏎", id="from home to the table that waits"),
        pytest.param("e⏎n+", "p⏎⏎", id="from the setup's finder"),
        pytest.param("f", "f", id="into a running fight"),
        pytest.param("e⏎l⏎", "f", id="into a running brawl"),
        pytest.param("f+", "⏎", id="from a running fight's finder"),
    ],
)
def test_a_pasted_block_plays_its_first_card_within_eight_keys(desk, before, after):
    desk.type(before).presses = 0
    desk.paste(PIKE).type(after)
    desk.type("d")
    assert desk.state.plays["Pike"].card == "Fierce" and desk.presses <= 8


def test_joining_a_fight_is_undone_and_outlasts_a_restart(start, chronicle):
    desk = start().type("f").paste(PIKE).type("pfu")
    assert "Pike" not in desk.state.fighters and saved(chronicle) == {"Pike"}
    desk.type("U")
    pike = start().type("c").state.fighters["Pike"]
    assert pike.sheet.part == "opponent" and pike.source and not pike.party


def test_a_doubt_is_marked_in_signs_and_settled_by_a_key(desk, sheet):
    pasted, understood = desk.paste(DOUBTFUL).sides
    assert "?1  «Staff 2»" in pasted and "✓   Style: Boxing" in pasted
    assert "Staff" not in understood and "Staves" not in understood
    choices = desk.controller.prompt.doubt.choices
    staves = next(n for n, choice in enumerate(choices, 1) if "staves" in choice.traits)
    pasted, understood = desk.type(str(staves)).sides
    assert "«" not in pasted and "Staves 2" in understood
    assert "«Staff 2»" in desk.type("u").sides[0]
    desk.type(f"{staves}⏎")
    assert sheet("Pike").rating("staves") == 2


def test_a_doubt_that_is_left_is_written_at_the_head_of_the_sheet(desk, chronicle):
    assert "1 doubt" in desk.paste(DOUBTFUL).type("⏎").said
    head, _, rest = (chronicle.characters / "pike.toml").read_text("utf-8").partition("format")
    assert "Staff" in head and "staff" not in rest.lower()


def test_a_notice_is_marked_too_and_can_be_accepted(desk, sheet):
    desk.paste(PIKE.replace("Head Butt", "Head Butt, Ferry Hook\nPlayer: NPC"))
    assert "!1  Maneuvers: Head Butt, «Ferry Hook»" in desk.sides[0]
    assert "doubt" not in desk.type("1⏎").said and "h gives figures" in desk.said
    assert sheet("Pike").maneuvers == ("Head Butt", "Ferry Hook")
    assert sheet("Pike").part == "opponent"


def test_retyping_keeps_earlier_answers_and_the_text_as_it_was_pasted(desk, chronicle, sheet):
    text = DOUBTFUL.replace("Head Butt", "Head Btut")
    desk.paste(text).type("1nPike Lee⏎eHead Butt⏎⏎")
    assert sheet("pike-lee").maneuvers == ("Head Butt",)
    assert sheet("pike-lee").rating("staff") + sheet("pike-lee").rating("staves") == 2
    assert (chronicle.characters / "pike-lee.txt").read_text("utf-8") == text


def test_several_are_gone_through_and_any_may_be_skipped(desk, chronicle, sheet):
    desk.paste("\n".join([PIKE, MOTH, PIKE.replace("Pike", "Gull")])).type("p⏎xux⏎")
    assert saved(chronicle) == {"Pike", "Gull"} and sheet("Gull").part == "opponent"
    assert not desk.controller.dialogs


def test_two_who_are_pasted_together_fight_each_other(desk):
    assert [*desk.paste(f"{PIKE}\n{MOTH}").type("ff⏎").state.fighters] == ["Pike", "Moth"]


def test_a_namesake_is_a_question(desk, chronicle):
    before = (chronicle.characters / "cy.toml").read_bytes()
    assert "taken" in desk.paste(PIKE.replace("Pike", "CY")).type("⏎").said
    assert "already someone called Ana" in desk.type("nana⏎").said
    assert not saved(chronicle)
    desk.type("⎋1⏎")
    assert saved(chronicle) == {"CY 2"}
    assert (chronicle.characters / "cy.toml").read_bytes() == before


@pytest.mark.parametrize("away", ["⎋", "&n⎋", "⎋&"])
def test_nothing_is_lost_by_leaving(desk, sheet, away):
    desk.type("e⏎").paste(DOUBTFUL).type(f"1p{away}:import⏎↓⏎")
    assert not desk.controller.prompt.doubts
    desk.type("⏎")
    assert sheet("Pike").part == "opponent"


def test_a_paste_that_is_finished_at_home_is_gone_from_the_table(desk, chronicle):
    desk.type("e⏎").paste(PIKE).type("&i↓⏎⏎&")
    assert saved(chronicle) == {"Pike"} and not desk.controller.dialogs


def test_text_that_comes_as_keys_is_only_text(desk, chronicle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pike.txt").write_text(MOTH, "utf-8")
    text = PIKE.replace("Name: ", "").replace(" Social", "\tSocial") + "\nqq & ? fx :print"
    table = desk.type("f:import⏎").controller
    steps = len(desk.session.timeline.steps)
    desk.type(text.replace("\n", "⏎").replace("\t", "⇥") + "⏎x⌫⌫⎋:import⏎").press("ctrl+d")
    assert desk.controller is table and len(desk.session.timeline.steps) == steps
    desk.type("⏎")
    assert (chronicle.characters / "pike.txt").read_text("utf-8") == f"{text}\n"


def test_a_paste_may_be_longer_than_a_text_field_holds(desk, chronicle):
    prose = "They met on the ferry, and neither would say who won. " * 500
    desk.type("i").paste(f"{PIKE}\n{prose}\n\n{MOTH}").type("⏎⏎")
    assert saved(chronicle) == {"Pike", "Moth"}
    assert prose.strip() in (chronicle.characters / "pike.txt").read_text("utf-8")


def test_a_file_is_read_by_its_path_or_dropped_in(desk, chronicle, tmp_path):
    (tmp_path / "pike.txt").write_text(PIKE, encoding="utf-16")
    (tmp_path / "my moth.txt").write_text(MOTH, "utf-8")
    desk.type(f"i{tmp_path}/pike.txt⏎⏎").paste(f"'{tmp_path}/my moth.txt' ").type("⏎")
    assert saved(chronicle) == {"Pike", "Moth"}


def test_text_with_no_character_says_so_and_stays_in_the_box(desk):
    text = "See you on Saturday.\nBring dice."
    assert "character" in desk.paste(text).said and not desk.controller.dialogs
    assert "character" in desk.type("i").paste(text).said and "Bring dice." in desk.screen


def test_a_note_takes_a_block_as_text_and_the_players_view_takes_none(desk, chronicle):
    desk.type("ft").paste(PIKE).type("⏎")
    assert "Head Butt" in desk.events(ev.Noted)[0].text
    assert "Pasting does nothing" in desk.type("p").paste(PIKE).said
    assert desk.word == "PLAYERS" and not saved(chronicle)


def test_a_table_of_another_game_is_told_so(start, chronicle):
    (chronicle.folder / "chronicle.toml").write_text('ruleset = "warrior"\n', "utf-8")
    desk = start().type("f").paste(PIKE)
    assert "the table plays Warrior" in desk.screen
    assert "cannot be mixed" in desk.type("f").said and not saved(chronicle)
    desk = start().paste(PIKE).type("f⏎")
    assert desk.state.terms.ruleset == "sf20" and "Pike" in desk.state.fighters


def test_the_text_stands_beside_the_sheet_on_a_small_screen(home):
    keys = home().paste(DOUBTFUL)
    assert "Pasted" in keys.lines[0] and "Understood" in keys.lines[0]
    assert "Name: Pike" in keys.lines[1] and "Pike · Boxing" in keys.lines[1]
    assert "Nothing is in doubt" in keys.click("Leave it out").screen


def test_a_block_is_copied_or_saved_and_reads_back(desk, chronicle, sheet):
    copied = []
    desk.type("vcy⏎").controller.copy = copied.append
    desk.type("bcs⏎⏎")
    assert (chronicle.folder / "printouts" / "cy.txt").read_text("utf-8") == f"{copied[0]}\n"
    desk.paste(copied[0]).type("1⏎")
    assert sheet("cy-2").traits == sheet("Cy").traits and sheet("cy-2").pools == sheet("Cy").pools
