import pytest


@pytest.fixture
def replay(sftui, samples):
    return lambda *more: sftui("--chronicle", samples / "season", "replay", *more, "--text")


def test_a_session_goes_by_the_name_that_home_shows(replay, samples):
    by_file = replay(samples / "season" / "sessions" / "2026-12-26-2.toml")
    assert (by_file.exit_code, replay("2026-12-26-2").output) == (0, by_file.output)


def test_with_no_name_it_is_the_last_played(replay):
    assert replay().output == replay("2026-12-26-3").output != replay("2026-12-26-2").output
