"""What one session says that sheets, brackets and the calendar should have.

Its results are grouped by occasion: a fight, a given bout, or the night's awards, wounds or days.
A copy or a branch of the session gives the same occasions the same ids, so each can count once.

Sheets keep these ids. They are made of facts alone, and how they are made can never change.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import PurePath
from typing import Literal

from msgspec import Struct, structs

from sftui.rules.career.changes import Posting, opened, unwritten
from sftui.rules.career.rank import standing_in
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Change, Gains, Sheet
from sftui.rules.model.state import Fighter, Game, State
from sftui.rules.model.tournament import Prize
from sftui.session.play.branching import is_what_if, origin_of
from sftui.session.play.starting import has_results_to_accept
from sftui.session.play.timeline import Timeline
from sftui.store.chronicle import CALENDAR
from sftui.store.disk.ids import digest, usual_id
from sftui.store.sessions.entries import Entry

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


def claims_of(timeline: Timeline) -> Claims:
    return _Gathering(timeline).claims()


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


def bracket_of(game: Game) -> Owner:
    return Owner(game.tournament, game.name, game.file, "bracket")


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


def _owners_in(event: ev.SeasonPassed) -> dict[str, Owner]:
    return {
        its_id: Owner(
            its_id,
            filed.name,
            f"{event.folder}/{filed.file}",
            ruleset=event.ruleset,
            last_applied=filed.last_applied,
        )
        for its_id, filed in event.sheets.items()
    }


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


class _Gathering:
    """Folds a session, and takes what each step has gained out of the state."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.state = timeline, State()
        self.origin = origin_of(timeline)
        self.night, self.sitting = "", 0
        own_steps = timeline.steps[1:] if self.origin else timeline.steps
        self.began_in = own_steps[0].sitting if own_steps else 0
        self.owners: dict[str, Owner] = {}
        self.owner_ids: dict[str, str] = {}
        """By fighter. It holds when a ruling gives a fighter another sheet."""
        self.written: dict[str, Claim] = {}
        self.since: dict[str, Claim] = {}
        self.voids: list[str] = []
        self.passings: set[str] = set()
        self.seasons: set[str] = set()
        self.counts: Counter[object] = Counter()
        for step in own_steps:
            self._take(step)

    def claims(self) -> Claims:
        timeline, state = self.timeline, self.state
        standing = {game.id for game in state.games}
        taken_back = [event for event in timeline.games if event.game.id not in standing]
        undone = [self._days(each) for each in timeline.passings if each.id not in self.passings]
        for season in timeline.seasons:
            if season.id not in self.seasons:
                self.owners = _owners_in(season) | self.owners
                undone += postings_of(season)
        for game in (event.game for event in taken_back):
            self.owners.setdefault(game.tournament, bracket_of(game))
            undone.append(Posting(game.id, game.tournament, game=game))
        has_gains = any(not p.is_at_once for claim in self.since.values() for p in claim.postings)
        return Claims(
            self.night,
            self.began_in,
            timeline.sitting,
            len(timeline.steps),
            is_what_if(timeline),
            self.origin.parent if self.origin else "",
            self.owners,
            self.owner_ids,
            tuple(self.written.values()),
            tuple(self.since.values()),
            has_gains or bool(self.night and unwritten(fight_of(state))),
            tuple(self.voids),
            tuple(result for event in taken_back for result in event.voids),
            tuple(undone),
            self._fight() if has_results_to_accept(state) else None,
        )

    def _take(self, step: Entry) -> None:
        state, self.sitting = self.state, step.sitting or self.sitting
        if not step.override:  # an answer, as nearly all are
            for event in step.events:
                event.apply(state)
            if state.gains:
                self._post(self._fight(), self._gains(state.fighters))
            return
        before, written_back, won = state.fighters.copy(), None, None
        for event in (*step.override, *step.events):
            if isinstance(event, ev.TournamentWon) and event.prize != Prize():
                self._post_step(step, before)
                won = event
            if isinstance(event, ev.WrittenBack):
                written_back, gains = event, state.gains
                event.apply(state)
                state.gains = gains
            else:
                event.apply(state)
            if isinstance(event, ev.Joined) and event.fighter.source:
                self._meet(event.fighter)
            if isinstance(event, ev.Renamed) and event.fighter in self.owner_ids:
                self.owner_ids[event.to] = self.owner_ids[event.fighter]
            if isinstance(event, ev.Joined | ev.SheetChanged | ev.Renamed):
                before = state.fighters.copy()
        if won:
            prize = Claim(prize_of(won.id), "other", won.tournament)
            self._post(prize, self._gains(before), decides=True)
        else:
            self._post_step(step, before)
        # In format 1, one with no changes only stopped undo at a sheet that had been edited.
        is_an_edit = any(isinstance(event, ev.SheetChanged) for event in step.override)
        if written_back and (written_back.changes or self.sitting or not is_an_edit):
            closes = any(isinstance(event, ev.NightClosed) for event in step.override)
            self._write_back(written_back, closes=closes)

    def _meet(self, fighter: Fighter) -> None:
        owner = owner_of(fighter)
        if not fighter.character and fighter.name in self.owner_ids:
            known = self.owners[self.owner_ids[fighter.name]]
            owner = known if known.source == fighter.source else owner
        namesake = self.owners.get(owner.id)
        if owner.had_no_id and namesake and namesake.source != owner.source:  # in another folder
            owner = structs.replace(owner, id=digest([owner.id, owner.source]))
        self.owners[owner.id], self.owner_ids[fighter.name] = owner, owner.id

    def _post_step(self, step: Entry, before: dict[str, Fighter]) -> None:
        """Post what a step of the storyteller's has gained."""
        state, kinds = self.state, {type(event): event for event in step.override}
        passed = [event for event in step.override if isinstance(event, ev.DaysPassed)]
        self.passings.update(event.id for event in passed)
        postings = [self._days(event) for event in passed]
        if not self.night and (self.owners or state.terms.game or state.games):
            # The file's first name and what the sheets had tell two nights of one seed apart.
            applied = [owner.last_applied for owner in self.owners.values()]
            self.night = digest([self.began_in, step.file, state.terms.seed, applied])
        postings += [self._absent(each) for event in passed for each in event.absent]
        postings += self._gains(before, step.override)
        if isinstance(season := kinds.get(ev.SeasonPassed), ev.SeasonPassed):
            self.seasons.add(season.id)
            at_the_table = {each: self.owners[each] for each in self.owner_ids.values()}
            self.owners |= _owners_in(season) | at_the_table
            postings += postings_of(season)
        recorded = [event for event in step.override if isinstance(event, ev.GameRecorded)]
        for event in recorded:
            self.owners[event.game.tournament] = bracket_of(event.game)
            self.voids += event.voids
            postings.append(Posting(event.game.id, event.game.tournament, game=event.game))
        settled, given = kinds.get(ev.FightSettled), kinds.get(ev.BoutDecided)
        closed = kinds.get(ev.NightClosed)
        if isinstance(settled, ev.FightSettled):
            if self.night and not settled.declined:
                self._post(self._fight(), postings, decides=True)
        elif isinstance(given, ev.BoutDecided):
            self._post(self._other("fight", given.title, postings), postings, decides=True)
        elif isinstance(closed, ev.NightClosed) and closed.is_first:
            self._post(Claim(awards_of(self.night), "awards"), postings, decides=bool(self.night))
        elif passed:
            self._post(Claim(days_of(self.night), "days"), postings, decides=True)
        elif isinstance(season, ev.SeasonPassed):  # a seeding, which no other days replace
            self._post(Claim(season.id, "other"), postings, decides=True)
        elif postings and state.phase != "idle" and not recorded:
            self._post(self._fight(), postings)
        elif postings:
            self._post(self._other("other", "", postings), postings, decides=True)

    def _days(self, event: ev.DaysPassed) -> Posting:
        self.owners[event.calendar] = Owner(event.calendar, CALENDAR, CALENDAR, "calendar")
        return Posting(event.id, event.calendar, days=event.days)

    def _absent(self, one: ev.Absent) -> Posting:
        owner = Owner(one.character, one.name, one.source, ruleset=one.ruleset)
        self.owners.setdefault(owner.id, owner)
        return Posting("", owner.id, one.gains, spent=one.spent)

    def _gains(self, before: dict[str, Fighter], step: Iterable[ev.Event] = ()) -> list[Posting]:
        gains, self.state.gains = self.state.gains, {}
        points = {e.fighter: e.tournaments for e in step if type(e) is ev.Earned and e.tournaments}
        return [
            Posting(
                "",
                self.owner_ids[name],
                gained,
                _replaced(before[name].sheet, gained),
                opens=opened(before[name].sheet, gained),
                tournaments=points.get(name, ()),
            )
            for name, gained in gains.items()
            if name in before and before[name].source
        ]

    def _write_back(self, event: ev.WrittenBack, *, closes: bool) -> None:
        if not self.night:
            return
        owners = [self.owner_ids[change.fighter] for change in event.changes]
        wounds = [
            Posting("", owner, spent=change.spent)
            for owner, change in zip(owners, event.changes, strict=True)
            if change.spent
        ]
        occasion = wounds_of(self.night)
        self._post(Claim(occasion, "wounds"), wounds, decides=True)
        if not closes:  # a branch that was only looked into must not replace the night's wounds
            accepted = (
                c.decided_in for c in (self.written | self.since).values() if c.kind != "wounds"
            )
            earlier = self.written.get(occasion)
            decided_in = max(self.began_in, earlier.decided_in if earlier else 0, *accepted)
            yields = 2 if self.origin else 1
            self.since[occasion] = structs.replace(
                self.since[occasion], decided_in=decided_in, yields=yields
            )
        batches = {owner: change.id for owner, change in zip(owners, event.changes, strict=True)}
        self.written |= self.since
        self.since = {}
        if any(batches.values()):
            for occasion, claim in self.written.items():
                postings = tuple(
                    p if p.batch else structs.replace(p, batch=batches.get(p.owner, ""))
                    for p in claim.postings
                )
                self.written[occasion] = structs.replace(claim, postings=postings)

    def _post(self, claim: Claim, postings: list[Posting], *, decides: bool = False) -> None:
        if not (postings or decides):
            return
        occasion = claim.occasion
        claim = self.since.get(occasion) or self.written.get(occasion) or claim
        named = tuple(
            each if each.id else structs.replace(each, id=self._id(occasion, each))
            for each in postings
        )
        claim = structs.replace(claim, postings=claim.postings + named)
        if decides:
            verdict = tuple(each.id for each in named)
            claim = structs.replace(claim, decided_in=self.sitting, verdict=verdict, yields=0)
        self.since[occasion] = claim

    def _id(self, occasion: str, posting: Posting) -> str:
        number = self._count((occasion, posting.owner))
        facts = [posting.owner, self.sitting, number, posting.gains, posting.spent]
        return f"{occasion}-{digest(facts, 3)}"

    def _fight(self) -> Claim:
        terms = self.state.terms
        occasion = digest([self.night, "fight", self.state.fight, terms.seed])
        return Claim(occasion, "fight", str(terms.title))

    def _other(self, kind: Occasion, title: str, postings: list[Posting]) -> Claim:
        """An occasion that no other line of play has, unless it has the very same results."""
        facts = [(each.id, each.owner, each.gains) for each in postings]
        return Claim(digest([self.night, self.sitting, self._count("other"), facts]), kind, title)

    def _count(self, what: object) -> int:
        self.counts[what] += 1
        return self.counts[what]


def _replaced(sheet: Sheet, gains: Gains) -> Gains:
    return Gains(
        standings={division: standing_in(sheet, division) for division in gains.standings},
        ripening=None if gains.ripening is None else sheet.ripening,
    )
