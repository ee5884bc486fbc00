"""Where an adventure's links lead."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Literal

from msgspec import Struct

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.rulesets import ruleset_named
from sftui.store.adventures.files import is_adventure, markdown_in
from sftui.store.adventures.outline import Adventure, Link, Problem, Scene
from sftui.store.adventures.reading import load_adventure
from sftui.store.chronicle import MARKER, Chronicle
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import in_file, toml_files
from sftui.store.disk.kinds import kind_of
from sftui.store.notes import load_notes
from sftui.store.roster import Roster
from sftui.store.sessions.journal import holds_a_session
from sftui.store.sheet_names import adopt_name
from sftui.words.message import Words, msg, sentences

Kind = Literal["scene", "person", "encounter", "tournament", "note", "page", "unknown"]
"""A note is one of the chronicle's. A page is a Markdown file that is only to be read."""
_KINDS: dict[str | None, Kind] = {
    "fight file": "encounter",  # not prose
    "tournament": "tournament",
}


class Target(Struct, frozen=True):
    kind: Kind
    name: str
    """A scene's title, a note's subject, or what the link calls the thing."""
    path: Path | None = None
    why_unknown: Words = ""


class Links:
    """It remembers what it has read, so make another when files have changed."""

    def __init__(self, adventure: Adventure, roster: Roster) -> None:
        self.adventure, self.roster = adventure, roster
        self.folder = adventure.path.parent
        self.chronicles = _chronicles(adventure.path, roster)
        self._found: dict[tuple[str, str, bool], Target] = {}

    def target(self, link: Link) -> Target:
        written = link.name, link.heading, link.is_within
        if written not in self._found:
            self._found[written] = self._find(link)
        return self._found[written]

    def problems(self, scene: Scene) -> list[Problem]:
        """Its own, and its links that lead nowhere."""
        broken = (Problem(link.line, self.target(link).why_unknown) for link in scene.links)
        found = {*scene.problems, *(problem for problem in broken if problem.words)}
        return sorted(found, key=lambda problem: (problem.line, str(problem.words)))

    def all_problems(self) -> list[Words]:
        """Each with its file and its line."""
        adventure = self.adventure
        found = [*adventure.problems, *(p for page in adventure.pages for p in self.problems(page))]
        found.sort(key=lambda problem: problem.line)
        return [in_file(adventure.path, at_line(problem)) for problem in found]

    def _find(self, link: Link) -> Target:
        if link.is_within:
            return _scene_of(self.adventure, link.heading)
        typed = PurePosixPath(link.name)
        if link.is_path or len(typed.parts) > 1:
            for path in self._paths(link.name):
                return self._of_file(path, link)
        is_a_file = typed.suffix.lower() == ".toml" or is_adventure(Path(typed.name))
        name = typed.stem if is_a_file else typed.name if link.is_path else link.name
        for called in dict.fromkeys((name, PurePosixPath(name).name)):
            for target in self._called(called, link):
                return target
        problem = msg('Nothing is called "{name}".', name=link.name)
        names = [*self._titles.values(), *self._notes.values()]
        known = [*(target.name for target in names), *(p.title for p in self.adventure.pages)]
        return Target("unknown", name, None, sentences(problem, did_you_mean(name, known)))

    def _paths(self, typed: str) -> Iterator[Path]:
        for folder in (self.folder, *(chronicle.folder for chronicle in self.chronicles)):
            for suffix in ("", ".toml", ".md"):
                if os.path.isfile(path := folder / f"{typed}{suffix}"):  # noqa: PTH113 (never raises)
                    yield Path(os.path.normpath(path))

    def _called(self, name: str, link: Link) -> Iterator[Target]:
        """The likeliest first. A file's name is quicker to look for than what is written in it."""
        wanted = key(name)
        if wanted in self._stems and not link.heading:
            yield self._of_file(self._stems[wanted], link)
        if wanted in self._titles and not link.heading:
            yield self._titles[wanted]
        if wanted in self._notes and not link.heading:
            yield self._notes[wanted]
        if page := self.adventure.page(name):
            yield Target("scene", page.title, self.adventure.path)
        if wanted in self._markdown:
            yield self._of_file(self._markdown[wanted], link)
        yield from (each[wanted] for each in (self._titles, self._notes) if wanted in each)
        with suppress(InputError):  # one of the bundled fighters
            yield Target("person", self.roster.find(name).sheet.name)

    def _of_file(self, path: Path, link: Link) -> Target:
        try:
            if path.suffix.lower() == ".toml":
                return _of_toml(path)
            if not is_adventure(path):
                raise InputError(in_file(path.name, msg("sftui cannot open such a file.")))
            other = load_adventure(path, ruleset_named(self.roster.ruleset), self.roster)
        except InputError as error:
            return Target("unknown", link.name, path, error.words)
        is_own = path.resolve() == self.adventure.path.resolve()
        if link.heading or is_own:
            return _scene_of(self.adventure if is_own else other, link.heading)
        if len(other.scenes) > 1 and path.resolve().is_relative_to(self.folder.resolve()):
            return Target("scene", other.pages[0].title, path)
        return Target("page", other.title, path)

    @cached_property
    def _files(self) -> list[Path]:
        folders = [
            folder
            for each in self.chronicles
            for folder in (each.characters, each.encounters, each.tournaments)
        ]
        beside = [
            path
            for path in toml_files(self.folder)
            if path.name not in _NOT_LINKED and not holds_a_session(path)
        ]
        return [*(path for folder in folders for path in toml_files(folder)), *beside]

    @cached_property
    def _stems(self) -> dict[str, Path]:
        return {key(path.stem): path for path in reversed(self._files)}

    @cached_property
    def _titles(self) -> dict[str, Target]:
        """A person answers to an earlier name too, unless someone else has it now."""
        found: dict[str, Target] = {}
        earlier: dict[str, Target] = {}
        for path in self._files:
            with suppress(InputError):  # `check` names it
                target = found.setdefault(key((its := _of_toml(path)).name), its)
                if its.kind == "person":
                    earlier |= dict.fromkeys(map(key, Fields.of_file(path).texts("also")), target)
        return earlier | found

    @cached_property
    def _notes(self) -> dict[str, Target]:
        found: dict[str, Target] = {}
        for chronicle in self.chronicles:
            with suppress(InputError):  # `check` names it
                for note in load_notes(chronicle.notes):
                    found.setdefault(key(note.about), Target("note", note.about, chronicle.notes))
        return found

    @cached_property
    def _markdown(self) -> dict[str, Path]:
        """Those beside it, in the chronicle, and in the Obsidian vault that it is in."""
        vaults = [at for at in self.adventure.path.resolve().parents if (at / ".obsidian").is_dir()]
        folders = [*(chronicle.folder for chronicle in self.chronicles), *vaults[:1]]
        beside = filter(is_adventure, sorted(self.folder.glob("[!.]*")))
        paths = [*beside, *(path for folder in folders for path in markdown_in(folder))]
        return {key(path.stem): path for path in reversed(paths)}


_NOT_LINKED = (MARKER, "notes.toml", "ledger.toml")


def check_adventure(path: Path, roster: Roster) -> list[Words]:
    adventure = load_adventure(path, ruleset_named(roster.ruleset), roster)
    return Links(adventure, roster).all_problems()


def at_line(problem: Problem) -> Words:
    return in_file(msg("line {line}", line=problem.line), problem.words)


def chronicle_round(path: Path) -> Chronicle | None:
    """The one that a file lies in."""
    folders = path.resolve().parents
    return next((Chronicle(folder) for folder in folders if (folder / MARKER).is_file()), None)


def _chronicles(path: Path, roster: Roster) -> list[Chronicle]:
    """The table's, and the adventure's own if it lies in another."""
    own = [Chronicle(roster.home.parent.resolve())] if roster.home else []
    other = chronicle_round(path)
    return own + ([other] if other and all(other.folder != each.folder for each in own) else [])


def _scene_of(adventure: Adventure, heading: str) -> Target:
    if page := adventure.page_with(heading) if heading else adventure.pages[0]:
        return Target("scene", page.title, adventure.path)
    problem = msg('{file} has no scene "{name}".', file=adventure.path.name, name=heading)
    advice = did_you_mean(heading, [page.title for page in adventure.pages])
    return Target("unknown", heading, adventure.path, sentences(problem, advice))


def _of_toml(path: Path) -> Target:
    file = adopt_name(Fields.of_file(path))
    found = kind_of(file)
    if found not in (*_KINDS, "sheet", None):
        problem = msg("it is no person, encounter or tournament.")
        raise InputError(in_file(path.name, problem))
    kind = _KINDS.get(found, "tournament" if path.parent.name == "tournaments" else "person")
    name = file.text("title", "") if kind == "encounter" else file.text("name", "")
    return Target(kind, name or path.stem, path)
