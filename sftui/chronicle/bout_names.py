"""A fight, from names as they are typed: fighters, groups such as "thug x4", or an encounter."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from msgspec import structs

from sftui.chronicle.encounters import under_the_tables_rules
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError, Unreadable
from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import Bout, bout_of_file, usual_terms
from sftui.store.arenas import default_arena
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import at_home, toml_files
from sftui.store.disk.kinds import kind_of
from sftui.store.fight_files import load_fight
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile
from sftui.words.message import Words, listed, msg, sentences

_COUNTED = re.compile(
    r"(?:(\d{1,3})\s*[x×*]?\s+(.*))|(?:(.*?)(?:\s+[x×*]\s*|[×*]\s*|\s*)(\d{1,3}))"
)


def counted(typed: str) -> tuple[str, int]:
    """A name and how many: "thug ×6", "thug x6", "thug6" and "6 thug" are the same."""
    found = _COUNTED.fullmatch(typed.strip())
    if found is None:
        return re.sub(r"\s+[x×*]$|[×*]$", "", typed.strip()), 1
    return (found[2] or found[3] or "").strip(), int(found[1] or found[4])


def bout_named(roster: Roster, typed: Sequence[str]) -> tuple[Bout, bool]:
    """With whether it is one of the chronicle's encounters, which the party is to meet."""
    path = _fight_file(roster, typed[0]) if len(typed) == 1 else None
    bout = bout_of_file(load_fight(path, roster)) if path else _of_fighters(roster, typed)
    own = [each.resolve() for each in _files(roster, "encounters")]
    return under_the_tables_rules(bout, roster), bool(path and path.resolve() in own)


def encounter_titles(roster: Roster) -> dict[Path, str]:
    return {path: _called(path, "title") for path in _files(roster, "encounters")}


def tournament_names(roster: Roster) -> dict[Path, str]:
    return {path: _called(path, "name") for path in _files(roster, "tournaments")}


def path_called(typed: str, names: dict[Path, str]) -> Path | None:
    """By the file's name, or else by the one that is shown, which two files may share."""
    found = [path for path in names if key(path.stem) == key(typed)]
    found = found or [path for path, name in names.items() if key(name) == key(typed)]
    if len(found) > 1:
        files = listed(path.stem for path in found)
        raise InputError(
            msg('{files} are each called "{name}". Give one.', files=files, name=typed)
        )
    return next(iter(found), None)


def _files(roster: Roster, folder: str) -> list[Path]:
    return toml_files(roster.home.parent / folder) if roster.home else []


def _called(path: Path, field: str) -> str:
    with suppress(InputError):  # whoever opens it says what is wrong
        return Fields.of_file(path).text(field, "") or path.stem
    return path.stem


def _fight_file(roster: Roster, typed: str) -> Path | None:
    path = at_home(Path(typed))
    if path.suffix.lower() == ".toml":
        return path if kind_of(Fields.of_file(path)) == "fight file" else None  # not prose
    titles = encounter_titles(roster)
    if found := path_called(typed, titles):
        return found
    try:
        group_named(roster, typed)
    except Unreadable:
        if hint := did_you_mean(typed, titles.values()):
            problem = msg('There is no encounter "{name}".', name=typed)
            raise Unreadable(sentences(problem, hint)) from None
        raise
    return None


def _of_fighters(roster: Roster, typed: Sequence[str]) -> Bout:
    """Each is on their own, unless "vs" parts them into teams."""
    teams = [
        list(words) for is_vs, words in groupby(typed, lambda w: w.lower() == "vs") if not is_vs
    ]
    entrants: list[Entrant] = []
    warnings: list[Words] = []
    for team in teams if len(teams) > 1 else [[word] for words in teams for word in words]:
        groups = [group_named(roster, word) for word in team]
        warnings += [warning for file, _ in groups for warning in file.warnings]
        # A side's name is stored, so it is in English.
        side = str(listed(file.sheet.name for file, _ in groups)) if len(groups) > 1 else ""
        if side and any(side == other.side for other in entrants):
            side += " 2"
        entrants += [structs.replace(file.entrant, side=side, count=n) for file, n in groups]
    if len(entrants) < 2:
        raise InputError(msg("A fight needs two fighters or more, or one fight file."))
    size = sum(entrant.count for entrant in entrants)
    terms = usual_terms(entrants[0].sheet.ruleset, size)
    return Bout(tuple(entrants), default_arena(size), terms, warnings=tuple(warnings))


def group_named(roster: Roster, typed: str) -> tuple[SheetFile, int]:
    """A name may end in a number, so it is tried whole unless a sign says that it is a count."""
    name, count = counted(typed)
    if name in ("", typed.strip()):
        return roster.find(typed), 1
    if not re.search(r"[×*]", typed):
        with suppress(Unreadable):
            return roster.find(typed), 1
    if not 1 <= count <= limits.FIGHTERS:
        raise InputError(msg("A group has 1 to {most} members.", most=limits.FIGHTERS))
    return roster.find(name), count
