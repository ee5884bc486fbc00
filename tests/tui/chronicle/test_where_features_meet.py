"""Going home, renaming and correcting, each crossed with the rest of an evening."""

from sftui.rules.model import events as ev
from sftui.rules.rulings import naming
from sftui.session.telling.honours import NightTally
from tests.tui.chronicle.test_three_sessions import BRAWL


def rename(keys, old, new):
    keys.controller.override(naming.rename(keys.controller.fight, old, new))


def test_quitting_anywhere_warns_of_an_unsaved_session_that_waits_at_home(home):
    assert "not saved" in home().burst("Da&fq").said


def test_a_correction_never_drops_the_story_that_followed_the_fight(home):
    keys = home().burst("e⏎l⏎" + "".join(BRAWL) + "Tdocks⏎").burst("er10")
    assert keys.events(ev.SceneBegan) == [ev.SceneBegan("docks")]
    assert keys.state.result


def test_the_demos_adventure_opens_twice_and_is_not_what_home_carries_on(home, chronicle):
    keys = home().burst("e⏎&D>").burst("G⎋&D>").burst("G")
    assert keys.state.story.adventure
    assert keys.burst("⎋&c").session.journal.path.parent == chronicle.folder / "sessions"


def test_a_renamed_champion_keeps_the_cup(home):
    keys = home().burst("e⏎")
    rename(keys, "Ana", "Sombra")
    keys.burst("B⏎Cup⏎p⏎1⏎1⏎1⏎")
    assert NightTally(keys.session.timeline.events).cups["Sombra"] == ["Cup"]


def test_a_table_that_waits_at_home_follows_a_rename(home):
    assert "Anita" in home().burst("e⏎l⏎&vana⏎rAnita⏎⎋⎋&").state.fighters
