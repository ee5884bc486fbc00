"""`sftui replay`"""

from pathlib import Path

import click

from sftui.chronicle.session_names import find_session
from sftui.cli import common, printing
from sftui.cli.help import Command
from sftui.exchange import exports
from sftui.exchange.text.fight_report import report_lines, report_of
from sftui.rules.basics.errors import InputError
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.telling.account import Account
from sftui.session.telling.replay import load_timeline
from sftui.store.disk.files import write_whole
from sftui.store.settings import output_encoding
from sftui.words.message import keyword, msg, sentences
from sftui.words.styled import styled


@click.command(
    cls=Command,
    help=keyword(
        "Step through a session on screen, or make a report of it. The file is never changed."
        " Give its file or its name, or neither for the one that was played last."
    ),
)
@click.argument("session_file", metavar="[SESSION]", type=Path, required=False)
@click.option("--text", "as_text", is_flag=True, help=keyword("Print a fight report."))
@click.option("--markdown", "as_markdown", is_flag=True, help=keyword("Print it as Markdown."))
@click.option(
    "--summary", is_flag=True, help=keyword("Print a ringside report that fits a chat message.")
)
@click.option("--html", "out", type=Path, metavar="OUT", help=keyword("Write it as one web page."))
@click.option("--force", is_flag=True, help=keyword("With --html: replace an earlier page."))
@click.option("--fight", type=int, metavar="N", help=keyword("Report only the Nth fight."))
@click.option("--public", is_flag=True, help=keyword("Only what the players may see."))
@common.json_option
def command(
    session_file: Path | None,
    as_text: bool,
    as_markdown: bool,
    summary: bool,
    out: Path | None,
    force: bool,
    fight: int | None,
    public: bool,
    as_json: bool,
) -> None:
    if [as_text, as_markdown, as_json].count(True) > 1:
        raise InputError(msg("Give one of --text, --markdown and --json."))
    if summary and (as_text or as_markdown):
        raise InputError(msg("--summary is a report by itself. Leave out --text and --markdown."))
    if force and out is None:
        raise InputError(msg("--force goes with --html OUT."))
    session_file = find_session(common.chronicle(), session_file)
    timeline, warnings = load_timeline(session_file)
    viewer = PUBLIC if public else STORYTELLER
    if not (as_text or as_markdown or summary or as_json or out):
        if fight is not None:
            raise InputError(msg("--fight goes with --text, --markdown, --html or --json."))
        common.need_terminal(msg("Add --text, --markdown, --html OUT or --json for a report."))

        from sftui.tui.kit.destinations import Source
        from sftui.tui.shell import launch

        launch.replay(timeline, viewer, warnings, Source(session_file, common.roster))
        return
    if out:
        if out.exists() and out.samefile(session_file):
            raise InputError(
                msg(
                    "{path}: that is the session itself. Give a page, as report.html.",
                    path=str(out),
                )
            )
        printing.check(out, None, force)
        write_whole(out, exports.export("HTML", timeline, viewer, fight).encode())
    if as_json:
        result = exports.as_json(timeline, viewer, fight, warnings, with_summary=summary)
        common.print_json(result | ({"file": str(out)} if out else {}))
    elif as_markdown or summary:
        # Not stand-ins, for a terminal that lacks a sign: theirs include < and *.
        form = "summary" if summary else "Markdown"
        markdown, encoding = exports.export(form, timeline, viewer, fight), output_encoding()
        common.echo(markdown.encode(encoding, "xmlcharrefreplace").decode(encoding).rstrip("\n"))
        common.print_lines([], warnings)
    elif as_text:
        common.print_lines(report_lines(report_of(Account(timeline, viewer), fight)), warnings)
    else:
        saved = msg("Saved as {path}.", path=str(out))
        secrets = msg("It holds the storyteller's secrets; --public leaves them out.")
        common.print_lines([styled(saved if public else sentences(saved, secrets))], warnings)
