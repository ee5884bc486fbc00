"""The command for each job of the desk. The work itself is in `exchange` and `chronicle`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sftui.chronicle.checking import files_of, problems_of
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.people import add_person
from sftui.rules.basics.errors import InputError
from sftui.rules.model.sheet import Sheet
from sftui.rules.views.table_view import STORYTELLER
from sftui.session.telling.replay import Replay, load_timeline
from sftui.store.disk.files import encoding_warning, relative, without_file
from sftui.tui.desk.importing import ask_what_to_import
from sftui.tui.desk.printing import ask_what_to_print
from sftui.tui.desk.stat_blocks import show_stat_block
from sftui.tui.desk.trials import ask_who_fights
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.destinations import OpenReplay, Source
from sftui.tui.kit.dialogs import Finder, Item, Page
from sftui.tui.kit.generating import ask_generated
from sftui.tui.kit.surroundings import chronicle_of, packs_from_outside, roster_of
from sftui.tui.replay.controller import ReplayController
from sftui.tui.replay.export import export
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import keyword, msg, plural, sentences
from sftui.words.styled import Line, styled


def _export(controller: Controller) -> None:
    """Of the session that is on show, or else of one that is picked."""

    def of(path: Path) -> None:
        timeline, warnings = load_timeline(path)
        opened = OpenReplay(timeline, Source(path, lambda: roster), len(timeline.events))
        replay = controller.go_to(opened)
        _export(replay)
        replay.say(sentences(*warnings))

    if isinstance(controller, ReplayController):
        export(controller, controller.replay, controller.source)
        return
    roster = roster_of(controller)
    if type(controller) is Table:
        replay, journal = Replay(controller.timeline, STORYTELLER), controller.session.journal
        replay.position = replay.length
        export(controller, replay, Source(journal.path, lambda: roster) if journal else None)
        return
    sessions = reversed(Ledger(chronicle_of(controller), roster.packs).sessions())
    items = [Item(each.path.stem, partial(of, each.path), detail=each.remark) for each in sessions]
    if not items:
        raise InputError(msg("No session has been played yet."))
    controller.ask(Finder(controller, keyword("EXPORT"), msg("Which session?"), items))


def _generate(controller: Controller) -> None:
    def keep(sheet: Sheet) -> None:
        file = add_person(roster, sheet)
        controller.read_files()
        controller.say(msg("Saved as {path}.", path=str(file.path)), "good")

    chronicle_of(controller)
    controller.need_for_keeps()
    roster = roster_of(controller)
    ask_generated(controller, roster, roster.ruleset, keep)


def _check(controller: Controller) -> None:
    chronicle = chronicle_of(controller)
    files = files_of(chronicle)
    problems = problems_of(chronicle, packs_from_outside(controller))
    checked = plural("{n} file", "{n} files", len(files) + len(chronicle.sessions()))
    verdict = msg("No problems in {files}.", files=checked)
    if problems:
        verdict = plural(
            "{n} problem in {files}.", "{n} problems in {files}.", len(problems), files=checked
        )
    lines: list[Line] = [styled(verdict, "warning" if problems else "good")]
    lines += [
        [
            (f"{relative(str(path.resolve()), chronicle.folder)}: ", "name"),
            (show(without_file(problem, path)), ""),
        ]
        for path, problem in problems
    ]
    lines += [styled(warning, "muted") for warning in map(encoding_warning, files) if warning]
    controller.ask(Page(controller, keyword("CHECK"), msg("The chronicle's files"), lines, "check"))


JOBS: dict[str, Callable[[Controller], None]] = {
    "print": ask_what_to_print,
    "stat_block": show_stat_block,
    "export": _export,
    "import": ask_what_to_import,
    "generate": _generate,
    "simulate": ask_who_fights,
    "check": _check,
}
