"""The names that the screen shows are the command line's too."""

import pytest
from click.shell_completion import ShellComplete

from sftui.chronicle.session_names import find_session
from sftui.cli import cli, common
from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Noted
from sftui.session.play.driver import Session
from sftui.store.chronicle import Chronicle
from sftui.tui.shell import launch

AMBUSH = 'title = "Dock ambush"\n[[fighter]]\nsheet = "thug"\ncount = 2\n'


@pytest.fixture
def chronicle(sftui, samples):
    chronicle = Chronicle.find()
    chronicle.make()
    (chronicle.characters / "d.toml").write_text(
        'name = "Dario"\n[techniques]\npunch = 3\n', "utf-8"
    )
    (chronicle.characters / "u.toml").write_text(
        'name = "Unit 7"\nrole = "Opponent"\nchi = 1\n', "utf-8"
    )
    (chronicle.encounters / "one.toml").write_text(AMBUSH, "utf-8")
    (chronicle.tournaments / "t.toml").write_text('name = "Harbour Cup"\n[[entrant]]\n', "utf-8")
    session = Session.open(chronicle.sessions_folder / "2031-05-04.toml")
    session.override([Noted("A quiet night.", False)])
    session.close()
    return chronicle


@pytest.fixture
def played(monkeypatch):
    """The session's name and the entrants, each time that `play` would open the table."""
    opened = []

    def table(session, _roster, bout=None):
        entrants = [(each.sheet.name, each.count) for each in bout.entrants] if bout else []
        opened.append((session.journal.path, entrants))

    monkeypatch.setattr(common, "need_terminal", lambda *_: None)
    monkeypatch.setattr(launch, "table", table)
    return opened


@pytest.mark.parametrize("group", ["thug x4", "thug*4", "Thug ×4", "4 thug", "thug4"])
def test_a_group_is_typed_as_on_screen(sftui, chronicle, played, group):
    sftui("play", "2031-05-04", "Unit 7", group)
    assert played == [(chronicle.sessions()[0], [("Unit 7", 1), ("Thug", 4)])]
    assert sftui.json("cards", group) == sftui.json("cards", "thug")


def test_an_encounter_is_played_by_its_title(sftui, chronicle, played):
    new = chronicle.new_session()
    sftui("play", new, "dock ambush")
    assert played == [(new, [("Thug", 2)])]


def test_an_encounter_goes_by_its_title(sftui, chronicle):
    options = ("--fights", 2, "--seed", 1, "--jobs", 1)
    by_title = sftui("simulate", "Dock ambush", *options).stdout
    assert "Party" in by_title
    assert by_title == sftui("simulate", chronicle.encounters / "one.toml", *options).stdout
    assert 'Did you mean "Dock ambush"?' in sftui.refusal("simulate", "Dok ambush")


def test_written_orders_go_by_their_title(sftui, chronicle, samples):
    orders = (
        'title = "Bout"\nseed = 1\n[[fighter]]\nsheet = "thug"\n[[fighter]]\nsheet = "marisol"\n'
    )
    (chronicle.encounters / "two.toml").write_text(orders, "utf-8")
    assert sftui.json("run", "bout") == sftui.json("run", chronicle.encounters / "two.toml")


def test_two_of_one_title_are_not_guessed_between(sftui, chronicle):
    (chronicle.encounters / "two.toml").write_text(AMBUSH, "utf-8")
    assert "one and two are each called" in sftui.refusal("simulate", "Dock ambush")


def test_check_takes_names_and_folders(sftui, chronicle):
    assert "No problems in 3 files." in sftui("check", "Dario", "Dock ambush", "2031-05-04").stdout
    assert "No problems in 2 files." in sftui("check", chronicle.characters).stdout
    assert sftui.json("check", "harbour cup", status=1)["problems"][0]["file"].endswith("t.toml")
    assert 'Did you mean "Dario"?' in sftui.refusal("check", "Darrio")


def test_check_tells_every_mistake_of_a_sheet_by_its_name(sftui, chronicle):
    (chronicle.characters / "d.toml").write_text(
        'format = 1\nname = "Dario"\nchi = "a"\nstile = 1\n'
        '[attributes]\nwits = "two"\nstamina = "three"\n',
        "utf-8",
    )
    told = [each["message"] for each in sftui.json("check", "Dario", status=1)["problems"]]
    assert len(told) == 4
    assert all(any(word in each for each in told) for word in ("chi", "stile", "wits", "stamina"))


def test_a_session_goes_by_its_name_or_is_tonights(chronicle):
    (path,) = chronicle.sessions()
    assert find_session(chronicle, "2031-05-04") == find_session(chronicle) == path
    with pytest.raises(InputError, match="2031-05-04"):
        find_session(chronicle, "friday")


@pytest.mark.parametrize(
    ("line", "expected"),
    [("simulate dock", "dock-ambush"), ("play 20", "2031-05-04"), ("check har", "harbour-cup")],
)
def test_tab_completes_them(chronicle, line, expected):
    *args, incomplete = line.split()
    items = ShellComplete(cli, {}, "sftui", "_SFTUI_COMPLETE").get_completions(args, incomplete)
    assert [item.value for item in items] == [expected]


def test_the_help_quotes_what_a_shell_would_expand(sftui):
    assert '"thug*4"' in sftui("simulate", "--help").stdout
