"""`sftui replay`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.exchange import results
from sftui.exchange.transcript import transcript
from sftui.rules.views import PUBLIC, STORYTELLER
from sftui.session.replay import load_timeline


@click.command()
@click.argument("session_file", metavar="SESSION.toml", type=Path)
@click.option("--text", "as_text", is_flag=True, help="Print the log.")
@click.option("--public", is_flag=True, help="Only what the players may see.")
@common.json_option
def command(session_file: Path, as_text: bool, public: bool, as_json: bool) -> None:
    """Step through a session on screen, or print its log. The file is never changed."""
    timeline, warnings = load_timeline(session_file)
    viewer = PUBLIC if public else STORYTELLER
    if as_json:
        common.print_json(results.replay(timeline, viewer, warnings))
    elif as_text:
        common.print_lines(transcript(timeline, viewer), warnings)
    else:
        common.need_terminal("Add --text or --json to print the log.")

        from sftui.tui import launch

        launch.replay(timeline, viewer, warnings)
