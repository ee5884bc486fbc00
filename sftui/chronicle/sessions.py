"""A chronicle's sessions, wherever they are kept: their order, and which of them count."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from sftui.chronicle.claims import Claims
from sftui.chronicle.gathering import claims_of
from sftui.chronicle.index import Index, Indexed, begins_with, opening_of
from sftui.session.play.driver import Session
from sftui.store.chronicle import Chronicle, is_sessions_folder
from sftui.words.message import Words, msg


class Listed(Struct):
    path: Path
    folder: Path
    """Where the paths of its sheets start from."""
    indexed: Indexed
    gave_way_to: Path | None = None
    """The file that holds all of this one, and more."""

    @property
    def claims(self) -> Claims:
        return self.indexed.claims

    @property
    def counts(self) -> bool:
        return not (self.claims.is_what_if or self.gave_way_to)

    @property
    def remark(self) -> Words:
        if self.claims.is_what_if:
            return msg("a what-if: it does not count")
        if self.gave_way_to:
            return msg("play went on in {session}", session=self.gave_way_to.stem)
        return msg("damaged") if self.indexed.damage else ""


def list_sessions(
    index: Index, paths: Iterable[Path], open_one: Session | None, chronicle: Chronicle
) -> list[Listed]:
    """The last one played comes last. Those that they lead to are listed too."""
    listed: dict[Path, Listed] = {}
    if open_one and (journal := open_one.journal):
        path = journal.path.resolve()
        indexed = Indexed(claims_of(open_one.timeline), opening_of(open_one.timeline))
        listed[path] = Listed(path, journal.folder, indexed)
    to_read = [*paths, *(path for each in listed.values() for path in _kin(each))]
    for path in to_read:
        if path not in listed:
            indexed = index.of(path)
            listed[path] = Listed(path, _began_in(path, indexed, chronicle), indexed)
            to_read += _kin(listed[path])
    index.save()
    in_order = sorted(listed.values(), key=_when_played)
    _find_earlier_copies(in_order)
    return in_order


def last_night(sessions: Iterable[Listed]) -> Listed | None:
    """The one that was begun last. Going back to an older one does not make that the latest."""

    def when_begun(each: Listed) -> tuple[object, ...]:
        began_in = each.claims.began_in
        return began_in, each.claims.sitting if began_in else 0, _in_words(each.path)

    return max((each for each in sessions if each.counts), key=when_begun, default=None)


def moved_to(listed: Listed) -> Path | None:
    named = listed.indexed.moved_to
    return Path(os.path.realpath(listed.path.parent / named)) if named else None


def _began_in(path: Path, indexed: Indexed, chronicle: Chronicle) -> Path:
    began = path.parent / indexed.sheets_from
    if not (indexed.sheets_from and began.is_dir()):
        return path.parent
    # A copy of a chronicle has the same sessions elsewhere, and must not write to the original.
    return (chronicle.sessions_folder if is_sessions_folder(began) else began).resolve()


def _kin(listed: Listed) -> list[Path]:
    parent = listed.claims.parent
    kin = [moved_to(listed), listed.path.parent / Path(parent).name if parent else None]
    return [path for path in kin if path and os.path.isfile(path)]  # noqa: PTH113 (never raises)


def _when_played(listed: Listed) -> tuple[object, ...]:
    """Format 1 has no sittings, and its files are named by date."""
    claims = listed.claims
    steps = claims.steps if claims.sitting else 0
    return claims.sitting, steps, not listed.indexed.moved_to, _in_words(listed.path)


def _in_words(path: Path) -> list[tuple[int, int, str]]:
    """So that night-10 follows night-9, and a branch its parent."""
    parts = re.findall(r"([0-9]{1,18})|([^0-9-]+)", path.stem)
    return [(1, int(number), "") if number else (0, 0, word) for number, word in parts]


def _find_earlier_copies(sessions: list[Listed]) -> None:
    """One that was moved or copied may hold a result that has since been undone."""
    nights: dict[str, list[Listed]] = defaultdict(list)
    for each in sessions:
        if each.indexed.opening and not each.claims.is_what_if:
            nights[each.indexed.opening].append(each)
    for copies in (copies for copies in nights.values() if len(copies) > 1):
        whole: list[Listed] = []
        for each in sorted(copies, key=_fullest_first):
            each.gave_way_to = next((w.path for w in whole if _holds_all_of(w, each)), None)
            if each.gave_way_to is None:
                whole.append(each)


def _fullest_first(listed: Listed) -> tuple[object, ...]:
    """The open session leads: it has no digest. Of equals, the plainest name does."""
    indexed = listed.indexed
    return bool(indexed.contents), bool(indexed.moved_to), -indexed.length, len(listed.path.name)


def _holds_all_of(whole: Listed, part: Listed) -> bool:
    if whole.indexed.contents == part.indexed.contents or moved_to(part) == whole.path:
        return True
    return begins_with(whole.path, part.indexed)
