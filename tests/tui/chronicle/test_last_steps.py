"""The last steps of a fight and of a night."""

from tests.tui.chronicle.test_three_sessions import BRAWL


def test_the_night_does_not_claim_to_have_saved_a_bundled_fighter(home, sheet):
    keys = home().burst("e⏎+kestrel⏎E⏎⏎")
    assert "no sheet for Kestrel" in keys.said
    keys.burst("*")
    assert sheet("Kestrel").tallies["experience"] == 1
    home().burst("e⏎E⏎⏎")
    assert sheet("Kestrel").tallies["experience"] == 2


def test_a_fight_that_a_ruling_ended_can_be_corrected(home):
    keys = home().burst("e⏎l⏎" + "".join(BRAWL[:-1]) + "ee1")
    assert keys.state.result
    assert keys.burst("er1").session.reopened
