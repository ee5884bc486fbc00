"""Who is due the experience point for a tournament, which each gives once (B32)."""

from collections.abc import Iterable
from contextlib import suppress

from sftui.chronicle.books import Books
from sftui.chronicle.claims import awards_of
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.sessions import Listed
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.rules.model.events import Earned, Event, Renamed
from sftui.session.play.branching import was_closed
from sftui.session.telling.bouts import risen
from sftui.session.telling.replay import load_timeline


def points_due(ledger: Ledger) -> dict[str, set[str]]:
    """By the fighter's name, the ids of the tournaments."""
    assert ledger.session
    timeline = ledger.session.timeline
    if due := risen(timeline):
        with suppress(InputError):  # the books cannot be read, and `waiting` names that
            books = ledger.books(as_if_closed=True)
            own = ledger.open_one(books.sessions)
            # A night's first awards take the place of those that another branch of it gave.
            replaced = own.claims.night if own and not was_closed(timeline) else None
            for name, tournaments in due.items():
                if own and name in own.claims.owner_ids:
                    tournaments -= _on_a_sheet(name, books, own, replaced)
                else:
                    others = (x for x in books.sessions if x is not own)
                    nights = [x for x in others if x.counts and x.claims.night != replaced]
                    tournaments -= _with_no_sheet(name, timeline.events, nights, tournaments)
    return {name: tournaments for name, tournaments in due.items() if tournaments}


def _on_a_sheet(name: str, books: Books, own: Listed, replaced: str | None) -> set[str]:
    account = books.account_of(own.claims.owners[own.claims.owner_ids[name]], own)
    return {
        tournament
        for line in account.lines.values()
        if line.is_wanted and (replaced is None or line.claim.occasion != awards_of(replaced))
        for tournament in line.posting.tournaments
    }


def _with_no_sheet(
    name: str, tonight: Iterable[Event], nights: list[Listed], tournaments: set[str]
) -> set[str]:
    """There is no account to ask, so the nights of those tournaments are read."""
    had = _given(tonight, name)
    for night in nights:
        if not tournaments.isdisjoint(night.claims.owners):
            had |= _given(load_timeline(night.path)[0].events, name)
    return had


def _given(events: Iterable[Event], name: str) -> set[str]:
    """To whoever has had that name, under any other as well."""
    had: dict[str, set[str]] = {}
    for event in events:
        if type(event) is Earned:
            had.setdefault(key(event.fighter), set()).update(event.tournaments)
        elif type(event) is Renamed:
            had[key(event.to)] = had.setdefault(key(event.fighter), set())
    return had.get(key(name), set())
