"""Starting the program, and what it loads."""

import subprocess
import sys

import pytest

from sftui import __version__
from sftui.cli import COMMANDS

PRINTING = """
import sys
from sftui.cli import cli

for command in sys.argv[1:]:
    assert not cli(command.split("|"), standalone_mode=False), command
assert "textual" not in sys.modules
"""


def python(*args):
    return subprocess.run([sys.executable, *args], capture_output=True, check=False)


def test_python_m_sftui_gives_the_version():
    assert python("-m", "sftui", "--version").stdout.split() == [b"sftui", __version__.encode()]


def test_help_and_the_printing_commands_never_import_textual(samples, tmp_path):
    jade, saved = samples / "jade.toml", tmp_path / "session.toml"
    commands = ["--help", *(f"{command}|--help" for command in COMMANDS), "roll|3", "maneuvers"]
    commands += [f"{command}|{jade}" for command in ("sheet", "cards", "check")]
    commands += [f"run|{samples / 'jade-vs-hugo.toml'}|--save|{saved}", f"replay|{saved}|--text"]

    result = python("-X", "utf8", "-c", PRINTING, *commands)

    assert result.returncode == 0, result.stderr.decode()


@pytest.mark.parametrize("command", [(), ("demo",)])
def test_a_screen_needs_a_terminal(sftui, command):
    assert "needs a terminal" in sftui.refusal(*command)
