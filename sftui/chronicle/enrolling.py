"""Giving a sheet or a tournament its id, and settling which of two files keeps one."""

from pathlib import Path

from sftui.chronicle.books import Books
from sftui.chronicle.claims import Kind, Owner
from sftui.chronicle.identity import Label, label_of
from sftui.chronicle.ledger import Ledger
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.store.disk.files import in_file
from sftui.words.message import msg, sentences


def enrol(ledger: Ledger, books: Books, path: Path, kind: Kind, *, is_picked: bool) -> str:
    """The id of the file at `path`, which from now on it has to itself.

    Of two copies under one name, one that `is_picked` is the real one. Otherwise it is the one
    that stands where the sessions last knew it.
    """
    its_id = _settle(ledger, books, path, kind, is_picked)
    books.claimed[its_id] = path
    return its_id


def _settle(ledger: Ledger, books: Books, path: Path, kind: Kind, is_picked: bool) -> str:
    label = label_of(path, kind)
    if label.error:
        raise InputError(label.error)
    if not label.id:
        return _give(ledger, books, label, kind, id_for(books, label, kind))
    holders = books.holders_at_home(label.id, kind)
    if not books.is_at_home(path):
        is_another = any(key(each.name) != key(label.name) for each in holders)
        if is_another or books.claimed.get(label.id, path) != path:
            return _give(ledger, books, label, kind, books.unused_id(label, kind))
        return label.id
    if len(holders) < 2 or ledger.is_what_if:
        return label.id
    if (owner := books.known.get(label.id)) is not None:
        namesakes = [each for each in holders if key(each.name) == key(owner.name)]
        if not namesakes:
            cause = books.shelf(path.parent, kind).search(owner).cause
            raise InputError(
                sentences(
                    in_file(owner.name, cause), msg("It waits among the chronicle's results.")
                )
            )
        in_its_place = [each for each in namesakes if each.path.name == Path(owner.source).name]
        if label not in (namesakes if is_picked else in_its_place or namesakes):
            return _give(ledger, books, label, kind, books.unused_id(label, kind))
    keep(ledger, books, path, owner or Owner(label.id, label.name, path.name, kind))
    return label.id


def keep(ledger: Ledger, books: Books, path: Path, owner: Owner) -> None:
    """The file at `path` is the owner's. Each copy becomes a new character or tournament."""
    shelf = books.shelf(path.parent, owner.kind)
    for copy in [each for each in shelf.holders(owner.id) if each.path != path]:
        _write_id(ledger, books, copy.path, owner.kind, books.unused_id(copy, owner.kind))
    if shelf.labels[path.name].id != owner.id:
        _write_id(ledger, books, path, owner.kind, owner.id)


def _write_id(ledger: Ledger, books: Books, path: Path, kind: Kind, new: str) -> None:
    ledger.give_id(path, kind, new)
    books.shelf(path.parent, kind).read_again(path)


def id_for(books: Books, label: Label, kind: Kind) -> str:
    """That of whomever the sessions know it as, or else a new one."""
    for account in books.accounts.values():
        is_free = books.claimed.get(account.owner.id, label.path) == label.path
        if is_free and account.owner.kind == kind and books.search(account).found == label:
            return account.owner.id
    return books.unused_id(label, kind)


def _give(ledger: Ledger, books: Books, label: Label, kind: Kind, new: str) -> str:
    if not ledger.is_what_if:
        try:
            _write_id(ledger, books, label.path, kind, new)
        except InputError as error:  # it is still known by its path and name
            ledger.failures[label.path] = error.words
    return new
