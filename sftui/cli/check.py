"""`sftui check`"""

from pathlib import Path

import click

from sftui.cli import common
from sftui.rules.names import count
from sftui.session.checking import problems_in
from sftui.session.spans import Line


@click.command()
@click.argument("files", metavar="FILE...", type=Path, nargs=-1, required=True)
@common.pack_option
@common.json_option
@click.pass_context
def command(
    ctx: click.Context, files: tuple[Path, ...], packs: tuple[Path, ...], as_json: bool
) -> None:
    """Check sheets, packs, fight files and sessions. Exits with 1 if it finds problems."""
    problems = [
        {"file": str(path), "message": message.removeprefix(f"{path}: ")}
        for path in files
        for message in problems_in(path, lambda: common.roster(packs))
    ]
    if as_json:
        common.print_json({"ok": not problems, "problems": problems, "warnings": []})
    else:
        lines: list[Line] = [[(f"{p['file']}: ", "name"), (p["message"], "")] for p in problems]
        verdict = count(len(problems), "problem") if problems else "No problems"
        common.print_lines([*lines, [(f"{verdict} in {count(len(files), 'file')}.", "")]])
    ctx.exit(1 if problems else 0)
