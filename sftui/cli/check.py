"""`sftui check`"""

from pathlib import Path

import click

from sftui.chronicle.checking import check_new, files_of, problems_in, problems_of
from sftui.chronicle.file_names import file_named
from sftui.cli import common
from sftui.cli.help import Command
from sftui.rules.creation.audit import Audit
from sftui.store.adventures.files import is_adventure
from sftui.store.chronicle import MARKER, Chronicle
from sftui.store.disk.files import encoding_warning, in_file, toml_files, without_file
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg, plural
from sftui.words.styled import Line, styled


@click.command(
    cls=Command,
    help=keyword(
        "Check files of any kind, folders of them, or a whole chronicle. Problems give status 1.\n"
        "\n"
        "A fighter, an encounter, a tournament, a session or an adventure can be given by name."
    ),
)
@click.argument("to_check", metavar="FILE|FOLDER|NAME...", type=Path, nargs=-1, required=True)
@click.option(
    "--new", "is_new", is_flag=True, help=keyword("Also hold a sheet to the creation budgets.")
)
@common.pack_option
@common.json_option
def command(
    to_check: tuple[Path, ...], is_new: bool, packs: tuple[Path, ...], as_json: bool
) -> None:
    problems: list[tuple[Path, Words]] = []
    warnings: list[Words] = []
    audits: dict[Path, Audit] = {}
    table_packs = [*toml_files(common.chronicle().folder / "packs"), *common.all_packs(packs)]
    checked: list[Path] = []
    sessions = 0
    for path in (each for typed in to_check for each in _found(typed)):
        if path.is_dir():
            chronicle = Chronicle(path)
            checked += files_of(chronicle)
            sessions += len(chronicle.sessions())
            problems += problems_of(chronicle, common.all_packs(packs))
            continue
        checked.append(path)
        found = problems_in(path, lambda: common.roster(packs), table_packs)
        problems += [(path, problem) for problem in found]
        if is_new and (audit := check_new(path, common.roster(packs).packs)):
            said = [without_file(problem, path) for problem in found]
            problems += [(path, p.words) for p in audit.problems if p.words not in said]
            warnings += [in_file(path, note.words) for note in audit.notes]
            audits[path] = audit
    problems = [(path, without_file(problem, path)) for path, problem in problems]
    warnings += filter(None, map(encoding_warning, checked))
    if as_json:
        listing = [{"file": str(path), "message": str(problem)} for path, problem in problems]
        result = {"ok": not problems, "problems": listing, **(_freebies(audits) if is_new else {})}
        common.print_json(result, warnings)
    else:
        spent = [(path, msg("{points} spent.", points=a.spent_words)) for path, a in audits.items()]
        lines: list[Line] = [
            [(f"{path}: ", "name"), (show(words), "")] for path, words in (*problems, *spent)
        ]
        verdict = _verdict(len(problems), len(checked) + sessions)
        common.print_lines([*lines, styled(verdict)], warnings)
    raise SystemExit(1 if problems else 0)


def _found(typed: Path) -> list[Path]:
    """A folder that is no chronicle stands for the files in it."""
    path = file_named(common.chronicle(), typed)
    if not path.is_dir() or (path / MARKER).exists():
        return [path]
    adventures = sorted(each for each in path.glob("[!.]*") if is_adventure(each))
    return [*toml_files(path), *adventures] or [path]


def _freebies(audits: dict[Path, Audit]) -> dict[str, object]:
    spent = {str(path): audit.freebies_spent for path, audit in audits.items()}
    return {"freebies_spent": max(spent.values(), default=None), "freebies_by_file": spent}


def _verdict(problems: int, files: int) -> Words:
    if not problems:
        return plural("No problems in {n} file.", "No problems in {n} files.", files)
    checked = plural("{n} file", "{n} files", files)
    return plural("{n} problem in {files}.", "{n} problems in {files}.", problems, files=checked)
