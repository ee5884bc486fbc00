"""Random keys never raise, and never leave a file that reopens differently."""

import pytest

from sftui.session.play.driver import Session
from tests.tui.monkey import Monkey


@pytest.mark.parametrize("seed", range(8))
def test_any_keys_leave_a_session_that_reopens_as_it_was(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # it may save a file under any name
    monkey = Monkey(seed, tmp_path / "evening.toml")
    monkey.play(500)
    played = monkey.table.session
    played.close()
    reopened = Session.open(tmp_path / "evening.toml")
    reopened.close()
    assert (reopened.state, reopened.question) == (played.state, played.question)
