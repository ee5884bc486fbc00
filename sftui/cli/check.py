"""`sftui check`"""

from pathlib import Path

import click

from sftui.chronicle.checking import check_new, files_of, problems_in, problems_of
from sftui.cli import common
from sftui.rules.basics.names import count
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import encoding_warning, toml_files
from sftui.words.styled import Line


@click.command()
@click.argument("files", metavar="FILE|FOLDER...", type=Path, nargs=-1, required=True)
@click.option("--new", "is_new", is_flag=True, help="Also hold a sheet to the creation budgets.")
@common.pack_option
@common.json_option
def command(files: tuple[Path, ...], is_new: bool, packs: tuple[Path, ...], as_json: bool) -> None:
    """Check files of any kind, or a whole chronicle. Problems give status 1."""
    problems, warnings, spent, words = [], [], {}, {}
    table_packs = [*toml_files(common.chronicle().folder / "packs"), *common.all_packs(packs)]
    checked: list[Path] = []
    sessions = 0
    for path in files:
        if path.is_dir():
            chronicle = Chronicle(path)
            checked += files_of(chronicle)
            sessions += len(chronicle.sessions())
            problems += [
                {"file": str(file), "message": message.removeprefix(f"{file}: ")}
                for file, message in problems_of(chronicle, common.all_packs(packs))
            ]
            continue
        checked.append(path)
        found = problems_in(path, lambda: common.roster(packs), table_packs)
        messages = [message.removeprefix(f"{path}: ") for message in found]
        if is_new and (audit := check_new(path, common.roster(packs).packs)):
            messages += map(str, audit.problems)
            warnings += [f"{path}: {note}" for note in audit.notes]
            spent[str(path)], words[path] = audit.freebies_spent, audit.spent_words
        problems += [{"file": str(path), "message": message} for message in messages]
    warnings += filter(None, map(encoding_warning, checked))
    if as_json:
        freebies = {"freebies_spent": max(spent.values(), default=None), "freebies_by_file": spent}
        result = {"ok": not problems, "problems": problems, **(freebies if is_new else {})}
        common.print_json({**result, "warnings": warnings})
    else:
        lines: list[Line] = [[(f"{p['file']}: ", "name"), (p["message"], "")] for p in problems]
        lines += [[(f"{file}: ", "name"), (f"{coins} spent.", "")] for file, coins in words.items()]
        verdict = count(len(problems), "problem") if problems else "No problems"
        common.print_lines(
            [*lines, [(f"{verdict} in {count(len(checked) + sessions, 'file')}.", "")]], warnings
        )
    raise SystemExit(1 if problems else 0)
