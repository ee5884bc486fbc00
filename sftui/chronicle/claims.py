"""What one session says that sheets, brackets and the calendar should have.

Its results are grouped by occasion: a fight, a given bout, or the night's awards, wounds or days.
A copy or a branch of the session gives the same occasions the same ids, so each can count once.

Sheets keep these ids. They are made of facts alone, and how they are made can never change.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import PurePath
from typing import Literal

from msgspec import Struct, structs

from sftui.rules.career.changes import Posting
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Change
from sftui.rules.model.state import Fighter, State
from sftui.store.disk.ids import digest, usual_id

Kind = Literal["sheet", "bracket", "calendar"]
Occasion = Literal["fight", "awards", "wounds", "days", "other"]


class Owner(Struct, frozen=True, omit_defaults=True):
    """Whose results they are, as a session last knew them."""

    id: str
    name: str
    source: str
    """A sheet's path from the session's folder, or a bracket's or the calendar's file name."""
    kind: Kind = "sheet"
    ruleset: str = ""
    had_no_id: bool = False
    last_applied: str = ""
    """The last result that the sheet had when it was read."""


class Claim(Struct, frozen=True, omit_defaults=True):
    """One session's results of one occasion."""

    occasion: str
    kind: Occasion
    title: str = ""
    postings: tuple[Posting, ...] = ()
    decided_in: int = -1
    """The sitting in which they were accepted. A fight that is still on has none."""
    verdict: tuple[str, ...] = ()
    """The ids of those that came of accepting it, rather than in the course of the fight."""
    yields: int = 0
    """Of two that were decided in one sitting, the one with more of this gives way."""

    @property
    def is_of_format_1(self) -> bool:
        return self.decided_in < 1


class Claims(Struct, frozen=True, omit_defaults=True):
    night: str = ""
    """The same for every copy and branch. Empty while no file has a stake in the session."""
    began_in: int = 0
    sitting: int = 0
    steps: int = 0
    is_what_if: bool = False
    parent: str = ""
    owners: dict[str, Owner] = {}
    owner_ids: dict[str, str] = {}
    """By the fighter's name."""
    written: tuple[Claim, ...] = ()
    """As they stood when the session last wrote back, so that undo cannot reach them."""
    since: tuple[Claim, ...] = ()
    """Those that are new, or have grown, since then."""
    has_unwritten: bool = False
    voids: tuple[str, ...] = ()
    unvoided: tuple[str, ...] = ()
    """Results that were cleared with their bout, until undo took that back."""
    undone: tuple[Posting, ...] = ()
    """Games, days and seasons that undo has taken back. Their files may have them."""
    unaccepted: Claim | None = None
    """The last fight, if its results have been neither accepted nor declined."""

    @property
    def latest(self) -> list[Claim]:
        return list({claim.occasion: claim for claim in (*self.written, *self.since)}.values())


def owner_of(fighter: Fighter) -> Owner:
    sheet = fighter.sheet
    return Owner(
        fighter.character or usual_id(sheet.name, PurePath(fighter.source)),
        sheet.name,
        fighter.source,
        ruleset=sheet.ruleset,
        had_no_id=not fighter.character,
        last_applied=sheet.applied[-1] if sheet.applied else "",
    )


def postings_of(event: ev.SeasonPassed) -> list[Posting]:
    """Each id begins with the season's."""
    season = event.season
    return [
        *(Posting(event.id + _ending(x.id), x.id, growth=x) for x in season.growth),
        *(Posting(event.id + _ending(x.id), x.id, newcomer=x) for x in season.newcomers),
    ]


@cache
def _ending(owner: str) -> str:
    return f"-{digest(owner, 3)}"


def occasion_of(result_id: str) -> str:
    return result_id.partition("-")[0]


def wounds_of(night: str) -> str:
    return digest([night, "wounds"])


def awards_of(night: str) -> str:
    return digest([night, "awards"])


def days_of(night: str) -> str:
    """All of a night's days are one occasion, so time in two branches never adds up."""
    return digest([night, "days"])


def prize_of(tournament: str) -> str:
    """One occasion whichever session crowns its champion, so that it is given once."""
    return digest([tournament, "prize"])


def night_of(began_in: int, file: str, seed: int, owners: Iterable[Owner]) -> str:
    """The file's first name and what the sheets had tell two nights of one seed apart."""
    return digest([began_in, file, seed, [owner.last_applied for owner in owners]])


def fight_in(night: str, state: State) -> str:
    return digest([night, "fight", state.fight, state.terms.seed])


def other_in(night: str, sitting: int, number: int, postings: Iterable[Posting]) -> str:
    """An occasion that no other line of play has, unless it has the very same results."""
    return digest([night, sitting, number, [(p.id, p.owner, p.gains) for p in postings]])


def result_of(occasion: str, sitting: int, number: int, posting: Posting) -> str:
    """`number` counts its owner's results of that occasion."""
    facts = [posting.owner, sitting, number, posting.gains, posting.spent]
    return f"{occasion}-{digest(facts, 3)}"


def namesake_of(owner: Owner) -> str:
    """For a sheet with no id, whose usual one is taken by a sheet in another folder."""
    return digest([owner.id, owner.source])


def with_batch_id(change: Change, events: Iterable[ev.Event]) -> Change:
    """Named as 0.1.0 names it, which may have written it from a copy that we do not know of."""
    past = [event for event in events if not isinstance(event, ev.Branched)]
    arrival, fighter = next(
        (number, event.fighter)
        for number, event in enumerate(past)
        if isinstance(event, ev.Joined) and event.fighter.source == change.source
    )
    if fighter.character:
        return change
    written = (
        each for event in past if isinstance(event, ev.WrittenBack) for each in event.changes
    )
    earlier = sum(each.source == change.source for each in written)
    return structs.replace(
        change, id=f"{digest([past[: arrival + 1], earlier])}-{digest(change, 2)}"
    )
