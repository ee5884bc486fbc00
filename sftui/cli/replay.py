"""`sftui replay`"""

from pathlib import Path

import click

from sftui.cli import common, printing
from sftui.exchange import exports
from sftui.exchange.text.fight_report import report_lines, report_of
from sftui.rules.basics.errors import InputError
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.telling.account import Account
from sftui.session.telling.replay import load_timeline
from sftui.store.disk.files import write_whole
from sftui.store.settings import output_encoding


@click.command()
@click.argument("session_file", metavar="SESSION.toml", type=Path)
@click.option("--text", "as_text", is_flag=True, help="Print a fight report.")
@click.option("--markdown", "as_markdown", is_flag=True, help="Print it as Markdown.")
@click.option("--html", "out", type=Path, metavar="OUT", help="Write it as one web page.")
@click.option("--force", is_flag=True, help="With --html: replace an earlier page.")
@click.option("--fight", type=int, metavar="N", help="Report only the Nth fight.")
@click.option("--public", is_flag=True, help="Only what the players may see.")
@common.json_option
def command(
    session_file: Path,
    as_text: bool,
    as_markdown: bool,
    out: Path | None,
    force: bool,
    fight: int | None,
    public: bool,
    as_json: bool,
) -> None:
    """Step through a session on screen, or make a report of it. The file is never changed."""
    if as_text + as_markdown + as_json > 1:
        raise InputError("Give one of --text, --markdown and --json.")
    if force and out is None:
        raise InputError("--force goes with --html OUT.")
    timeline, warnings = load_timeline(session_file)
    viewer = PUBLIC if public else STORYTELLER
    if not (as_text or as_markdown or as_json or out):
        if fight is not None:
            raise InputError("--fight goes with --text, --markdown, --html or --json.")
        common.need_terminal("Add --text, --markdown, --html OUT or --json for a report.")

        from sftui.tui.kit.destinations import Source
        from sftui.tui.shell import launch

        launch.replay(timeline, viewer, warnings, Source(session_file, common.roster))
        return
    account = Account(timeline, viewer)
    if out:
        if out.exists() and out.samefile(session_file):
            raise InputError(f"{out}: that is the session itself. Give a page, as report.html.")
        printing.check(out, None, force)
        write_whole(out, exports.export("HTML", timeline, account, fight).encode())
    if as_json:
        result = exports.as_json(timeline, account, fight, warnings)
        common.print_json(result | ({"file": str(out)} if out else {}))
    elif as_markdown:
        # Not stand-ins, for a terminal that lacks a sign: theirs include < and *.
        markdown, encoding = exports.export("Markdown", timeline, account, fight), output_encoding()
        common.echo(markdown.encode(encoding, "xmlcharrefreplace").decode(encoding).rstrip("\n"))
        common.print_lines([], warnings)
    elif as_text:
        common.print_lines(report_lines(report_of(account, fight)), warnings)
    else:
        secrets = "" if public else " It holds the storyteller's secrets; --public leaves them out."
        common.print_lines([[(f"Saved as {out}.{secrets}", "")]], warnings)
