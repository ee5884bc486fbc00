"""The ledger: every accepted result reaches the right sheet, bracket or calendar, exactly once.

A result is journalled first, in its session. It is then applied to its file as that stands, which
records the result's id in the same rename. So whatever happens in between, it is either done or
still to do, and the books tell which.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from msgspec import structs

from sftui.chronicle.books import Balance, Books
from sftui.chronicle.claims import Kind, with_batch_id
from sftui.chronicle.identity import Label
from sftui.chronicle.index import Index
from sftui.chronicle.newcomers import Newcomers
from sftui.chronicle.sessions import Listed, list_sessions
from sftui.chronicle.squaring import bracket_with, calendar_with, squared
from sftui.rules.basics.errors import InputError
from sftui.rules.career.changes import unwritten
from sftui.rules.engine import fight_of
from sftui.rules.model.events import Event, WrittenBack
from sftui.rules.model.sheet import Sheet
from sftui.session.play.branching import is_what_if
from sftui.session.play.driver import Session
from sftui.session.play.starting import after
from sftui.store.calendars import change_calendar
from sftui.store.chronicle import Chronicle, is_sessions_folder
from sftui.store.decisions import Decisions, Sent, load_decisions, save_decisions
from sftui.store.disk.files import in_file, relative, without_file
from sftui.store.packs import Packs
from sftui.store.tournaments import load_tournament, save_tournament
from sftui.words.message import Words, msg, sentences


class Ledger:
    def __init__(self, chronicle: Chronicle, packs: Packs, session: Session | None = None) -> None:
        """`session` is the one that is open at the table."""
        self.packs, self.session = packs, session
        # A session belongs to the chronicle that it began in, from wherever it is opened.
        began = session.journal.folder if session and session.journal else Path()
        is_its_own = is_sessions_folder(began)
        self.chronicle = Chronicle(began.parent if is_its_own else chronicle.folder.resolve())
        self.failures: dict[Path, Words] = {}
        """Why a file could not be written, the last time that it was tried."""

    @cached_property
    def index(self) -> Index:
        return Index(self.chronicle.folder)

    @property
    def is_what_if(self) -> bool:
        return bool(self.session and is_what_if(self.session.timeline))

    def need_for_keeps(self) -> None:
        if self.is_what_if:
            raise InputError(msg("This session is a what-if, and changes no file but its own."))

    # Reading

    def decisions(self) -> Decisions:
        return load_decisions(self.chronicle.ledger)

    def elsewhere(self) -> list[Path]:
        """The sessions that are kept outside the chronicle, whether or not they are there."""
        with suppress(InputError):  # `books` raises it
            named = self.decisions().sessions
            return [Path(os.path.realpath(self.chronicle.folder / each)) for each in named]
        return []

    def session_paths(self) -> list[Path]:
        own = [path.resolve() if path.is_symlink() else path for path in self.chronicle.sessions()]
        return own + [path for path in self.elsewhere() if os.path.isfile(path)]  # noqa: PTH113

    def sessions(self) -> list[Listed]:
        return list_sessions(self.index, self.session_paths(), self.session, self.chronicle)

    def next_sitting(self) -> int:
        """One more than any other session has. The last one played just carries its own on."""
        own = self.session.timeline.sitting if self.session else 0
        path = self.open_path()
        others = [
            self.index.of(each).claims.sitting for each in self.session_paths() if each != path
        ]
        self.index.save()
        return max(own, max(others, default=0) + 1)

    def books(self, *, as_if_closed: bool = False, voids: Sequence[str] = ()) -> Books:
        sessions = self.sessions()
        closing = self.open_one(sessions) if as_if_closed else None
        return Books(self.chronicle, sessions, self.decisions(), closing, voids)

    def open_one(self, sessions: Iterable[Listed]) -> Listed | None:
        path = self.open_path()
        return next((each for each in sessions if each.path == path), None)

    def open_path(self) -> Path | None:
        journal = self.session.journal if self.session else None
        return journal.path.resolve() if journal else None

    # Writing

    def write_back(self, first: Sequence[Event] = ()) -> None:
        """Journal `first` and the session's wounds as one step, and deliver all that is due."""
        assert self.session
        has_sheets = any(f.source for f in self.session.state.fighters.values())
        if self.is_what_if or not (has_sheets or self.session.timeline.last_passing()):
            if first:
                self.session.override(first)
        else:
            _write_back(self.session, first)
        self.deliver()

    def close_the_others(self) -> list[Words]:
        """Write back every night that was never closed. Returns what opening them had to tell."""
        notices: list[Words] = []
        sessions = self.sessions()
        open_one = self.open_one(sessions)
        for each in sessions:
            if each.counts and each.claims.has_unwritten and each is not open_one:
                try:
                    session = Session.open(each.path)
                except InputError as error:
                    self.failures[each.path] = error.words
                    continue
                try:
                    _write_back(session)
                finally:
                    session.close()
                notices += [
                    in_file(each.path.name, without_file(n, each.path.name))
                    for n in session.notices
                ]
                self.failures[each.path] = session.journal.trouble if session.journal else ""
        self.deliver()
        return notices

    def deliver(self) -> Books | None:
        """Bring each file to what the books say. What fails is tried again the next time.

        Returns the books as they then stand, if they can be read.
        """
        try:
            books = self.books()
        except InputError:  # `waiting` names it
            return None
        journal = self.session.journal if self.session else None
        if self.is_what_if or (self.session and (journal is None or journal.trouble)):
            return books  # nothing reaches a file before it is safe in its session
        self.keep_track(books)
        self._settle_newcomers(books)
        for balance in books.balances():
            if (label := balance.search.found) and (balance.give or balance.take_back):
                try:
                    self._apply(label, balance)
                    self.failures.pop(label.path, None)
                except InputError as error:
                    self.failures[label.path] = error.words
                if (kind := balance.account.owner.kind) != "calendar":
                    books.shelf(label.path.parent, kind).read_again(label.path)
        return books

    def _settle_newcomers(self, books: Books) -> None:
        newcomers = Newcomers(self.chronicle, self.packs, books)

        def save_the_list() -> None:
            if (made := tuple(newcomers.made)) != books.listed_newcomers:
                with suppress(InputError):  # they are listed the next time
                    self._decide(lambda was: structs.replace(was, newcomers=made))
                    books.listed_newcomers = made

        save_the_list()
        newcomers.settle(self.failures)
        save_the_list()

    def keep_track(self, books: Books) -> None:
        """Remember the open session, if it is kept elsewhere and bears on the chronicle's files."""
        own = self.open_one(books.sessions)
        folder = self.chronicle.sessions_folder
        if own is None or own.claims.is_what_if or not own.claims.steps:
            return
        if own.path.parent == folder.resolve() or own.path in self.session_paths():
            return
        accounts = (books.account_of(owner, own) for owner in own.claims.owners.values())
        found = (books.search(account).found for account in accounts)
        began_here = own.folder == folder.resolve()
        if began_here or any(label and books.is_at_home(label.path) for label in found):
            named = relative(str(own.path), self.chronicle.folder)
            try:
                self._decide(lambda was: structs.replace(was, sessions=(*was.sessions, named)))
            except InputError as error:
                assert self.session
                self.session.notices.append(
                    sentences(msg("The chronicle cannot keep track of this session."), error.words)
                )

    def give_id(self, path: Path, kind: Kind, new: str) -> None:
        if kind == "sheet":
            self._change_sheet(path, lambda sheet: structs.replace(sheet, id=new))
        else:
            save_tournament(path, structs.replace(load_tournament(path), id=new))

    # The storyteller's word on what waits

    def drop(self, ids: Iterable[str]) -> None:
        self._decide(lambda was: structs.replace(was, dropped=(*was.dropped, *ids)))

    def send(self, ids: Iterable[str], label: Label) -> None:
        sent = Sent(label.id, label.name, label.path.name, tuple(ids))
        self._decide(lambda was: structs.replace(was, sent=(*was.sent, sent)))
        self.deliver()

    def forget(self, session: Path) -> None:
        def without(was: Decisions) -> Decisions:
            kept = zip(was.sessions, self.elsewhere(), strict=True)
            return structs.replace(was, sessions=tuple(n for n, path in kept if path != session))

        self._decide(without)

    def _decide(self, change: Callable[[Decisions], Decisions]) -> None:
        save_decisions(self.chronicle.ledger, change(self.decisions()))

    def _apply(self, label: Label, balance: Balance) -> None:
        owner = balance.account.owner
        if owner.kind == "sheet":
            self._change_sheet(label.path, lambda sheet: squared(sheet, balance, self.packs))
            return
        if owner.kind == "calendar":
            change_calendar(label.path, lambda calendar: calendar_with(calendar, balance))
            return
        tournament = load_tournament(label.path)
        entered = bracket_with(tournament, balance)[0]
        if entered != tournament:
            save_tournament(label.path, structs.replace(entered, id=label.id or owner.id))

    def _change_sheet(self, path: Path, change: Callable[[Sheet], Sheet]) -> None:
        from sftui.store.sheet_writer import change_sheet  # tomlkit is slow to load

        change_sheet(path, self.packs, change)


def _write_back(session: Session, first: Sequence[Event] = ()) -> None:
    so_far = [*session.timeline.events, *first]
    changes = unwritten(fight_of(after(session.state, first)))
    session.override([*first, WrittenBack(tuple(with_batch_id(each, so_far) for each in changes))])
