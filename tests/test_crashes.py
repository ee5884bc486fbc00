"""The real program, killed or failing. benchmarks/crashes.py does the killing 200 times."""

import re
import sys
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest

from sftui import cli
from sftui.session.telling.replay import load_timeline

pytest.importorskip("termios")

from benchmarks.crashes import Victim, kill_in_a_fight, kill_in_a_write_back
from benchmarks.seasons import Circuited, Kills

FAULTY = """
from sftui.cli import main
from sftui.session.play.driver import Session
Session.undo = lambda session: 1 / 0
main()
"""


@pytest.mark.parametrize(
    ("kill", "seed"), [(kill_in_a_fight, 0), (kill_in_a_fight, 1), (kill_in_a_write_back, 0)]
)
def test_a_kill_loses_nothing(tmp_path, kill, seed):
    kill(tmp_path, Random(seed))


def test_a_fault_on_screen_gives_the_terminal_back_and_saves_even_the_demo():
    with Victim([sys.executable, "-c", FAULTY, "demo"]) as victim:
        victim.wait_for("Yara")
        victim.send("tkeep this\ru")
        seen, is_cooked = victim.last_words()

    after_the_screen = seen.rpartition("\x1b[?1049l")[2]
    assert is_cooked
    assert "Traceback" not in seen
    assert "ZeroDivisionError" in after_the_screen
    report = Path(re.search(r"send (\S+)", after_the_screen)[1])
    assert "undo.py" in report.read_text(encoding="utf-8")
    timeline, _ = load_timeline(Path(re.search(r'play "(.+)"', after_the_screen)[1]))
    assert timeline.events[-1].text == "keep this"


@pytest.mark.parametrize("has_log_folder", [True, False])
def test_a_fault_in_a_command_is_two_lines_and_a_report(
    monkeypatch, capsys, tmp_path, write, has_log_folder
):
    logs = tmp_path / "logs" if has_log_folder else write("logs", "")
    monkeypatch.setattr("sftui.store.fault_reports.user_log_path", lambda *_, **__: logs)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(cli, "gc", Mock())  # main tunes the collector of the whole process
    monkeypatch.setattr("sftui.session.play.rolling.fresh_seed", lambda: 1 / 0)
    monkeypatch.setattr(sys, "argv", ["sftui", "roll", "3"])

    with pytest.raises(SystemExit, match="70"):
        cli.main()

    (report,) = (logs if has_log_folder else tmp_path).glob("*.txt")
    first, second = capsys.readouterr().err.splitlines()
    assert "ZeroDivisionError" in first
    assert str(report) in second
    assert "['roll', '3']" in report.read_text(encoding="utf-8")


def test_a_season_that_is_killed_is_whole_or_absent(tmp_path):
    kills = Kills(Circuited.made(tmp_path / "seeded", rivals=6), tmp_path)

    assert len({repr(kills.nobody), repr(kills.before), repr(kills.after)}) == 3
    # These seeds kill it once a first sheet has been written.
    for kill in (kills.in_a_month, kills.in_a_seeding):
        assert kill(Random(0)).startswith("whole")
