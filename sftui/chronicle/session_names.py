"""A session, by the name that home shows for it."""

import os
from collections.abc import Sequence
from pathlib import Path

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.sessions import Listed
from sftui.rules.basics.errors import Unreadable
from sftui.rules.basics.names import did_you_mean, match
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import at_home
from sftui.store.packs import Packs
from sftui.words.message import either, msg, sentences


def find_session(chronicle: Chronicle, typed: str | Path | None = None) -> Path:
    """The file at a path, or the session of that name. With no name, tonight's."""
    if not typed:
        if (path := tonights_session(chronicle)) is None:
            none = msg("{folder} has no session yet.", folder=str(chronicle.folder))
            raise Unreadable(sentences(none, msg("Run `sftui` to start one.")))
        return path
    if path := session_named(chronicle, typed):
        return path
    if Path(typed).suffix.lower() == ".toml" or len(Path(typed).parts) > 1:
        return at_home(Path(typed))  # whoever reads it says what is wrong
    names = session_names(chronicle)
    latest = msg("Give a .toml file, or {names}.", names=either(names[-3:])) if names else ""
    problem = msg('There is no session "{name}".', name=str(typed))
    raise Unreadable(sentences(problem, did_you_mean(str(typed), names) or latest))


def session_named(chronicle: Chronicle, typed: str | Path) -> Path | None:
    """A file that is there comes before any name."""
    path = at_home(Path(typed))
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112 (they never raise)
        return path
    paths = {each.stem: each for each in _ledger(chronicle).session_paths()}
    name = str(typed) if str(typed) in paths else match(str(typed), paths)
    return paths[name] if name else None


def session_names(chronicle: Chronicle) -> list[str]:
    return [path.stem for path in _ledger(chronicle).session_paths()]


def tonights_session(chronicle: Chronicle) -> Path | None:
    """The one that was played last, which home would carry on."""
    last = last_played(_ledger(chronicle).sessions())
    return last.path if last else None


def last_played(sessions: Sequence[Listed]) -> Listed | None:
    return next((each for each in reversed(sessions) if each.counts), None)


def _ledger(chronicle: Chronicle) -> Ledger:
    """Listing sessions takes no pack, and a broken one must not stop it."""
    return Ledger(chronicle, Packs())
