"""Any of a chronicle's files, by its path or by the name that the screen shows for it."""

import os
from contextlib import suppress
from pathlib import Path

from sftui.chronicle.bout_names import encounter_titles, group_named, path_called, tournament_names
from sftui.chronicle.identity import label_of
from sftui.chronicle.session_names import session_named, session_names
from sftui.rules.basics.errors import InputError, Unreadable
from sftui.rules.basics.names import did_you_mean
from sftui.store.adventures.files import adventure_files, find_adventure
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import at_home, toml_files
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.words.message import msg, sentences


def file_named(chronicle: Chronicle, typed: Path) -> Path:
    """It may be one that is broken, so each is read no further than its name."""
    if _is_a_path(typed):
        return at_home(typed)
    name, roster = str(typed), Roster(Packs(), [chronicle.characters])
    with suppress(InputError):
        roster = chronicle.roster()
    kinds = _shown_names(chronicle, roster)
    for names in kinds:
        if path := path_called(name, names):
            return path
    if path := session_named(chronicle, name):
        return path
    if os.path.lexists(adventure := find_adventure(name, chronicle)):
        return adventure
    with suppress(Unreadable):
        return group_named(roster, name)[0].path
    known = [each for names in kinds for each in names.values()]
    problem = msg("{name}: no such file, and nothing in the chronicle is called that.", name=name)
    raise Unreadable(sentences(problem, did_you_mean(name, [*known, *session_names(chronicle)])))


def fight_file_named(roster: Roster, typed: Path) -> Path:
    if _is_a_path(typed):
        return at_home(typed)
    titles = encounter_titles(roster)
    if path := path_called(str(typed), titles):
        return path
    problem = msg("{name}: no such file, and no encounter is called that.", name=str(typed))
    raise Unreadable(sentences(problem, did_you_mean(str(typed), titles.values())))


def tournament_named(chronicle: Chronicle, typed: Path) -> Path:
    if _is_a_path(typed):
        return at_home(typed)
    names = tournament_names(Roster(Packs(), [chronicle.characters]))
    if path := path_called(str(typed), names):
        return path
    problem = msg("{name}: no such file, and no tournament is called that.", name=str(typed))
    raise Unreadable(sentences(problem, did_you_mean(str(typed), names.values())))


def every_name(chronicle: Chronicle) -> list[str]:
    """All that `file_named` takes of the chronicle's own."""
    kinds = _shown_names(chronicle, Roster(Packs(), [chronicle.characters]))
    adventures = [path.stem for path in adventure_files(chronicle)]
    return [
        *(name for names in kinds for name in names.values()),
        *session_names(chronicle),
        *adventures,
    ]


def _shown_names(chronicle: Chronicle, roster: Roster) -> list[dict[Path, str]]:
    sheets = {p: label_of(p, "sheet").name or p.stem for p in toml_files(chronicle.characters)}
    return [sheets, encounter_titles(roster), tournament_names(roster)]


def _is_a_path(typed: Path) -> bool:
    is_a_files_name = typed.suffix.lower() in (".toml", ".md") or len(typed.parts) > 1
    return is_a_files_name or os.path.lexists(at_home(typed))
