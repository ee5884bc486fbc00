"""Who is due the experience point for a tournament, which each gives once (B32)."""

from contextlib import suppress

from sftui.chronicle.claims import awards_of
from sftui.chronicle.ledger import Ledger
from sftui.rules.basics.errors import InputError
from sftui.session.play.branching import was_closed
from sftui.session.telling.bouts import risen


def points_due(ledger: Ledger) -> dict[str, set[str]]:
    """By the fighter's name, the ids of the tournaments."""
    assert ledger.session
    timeline = ledger.session.timeline
    if due := risen(timeline):
        with suppress(InputError):  # the books cannot be read, and `waiting` names that
            for name, had in _had(ledger).items():
                due.get(name, set()).difference_update(had)
    return {name: tournaments for name, tournaments in due.items() if tournaments}


def _had(ledger: Ledger) -> dict[str, set[str]]:
    assert ledger.session
    books = ledger.books(as_if_closed=True)
    if (own := ledger.open_one(books.sessions)) is None:
        return {}
    # A night's first awards take the place of those that another branch of it gave.
    replaced = "" if was_closed(ledger.session.timeline) else awards_of(own.claims.night)
    return {
        name: {
            tournament
            for line in books.account_of(own.claims.owners[who], own).lines.values()
            if line.is_wanted and line.claim.occasion != replaced
            for tournament in line.posting.tournaments
        }
        for name, who in own.claims.owner_ids.items()
    }
