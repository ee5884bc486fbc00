"""Folding a session into its claims: what each step has gained is taken out of the state."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from msgspec import structs

from sftui.chronicle.claims import (
    Claim,
    Claims,
    Occasion,
    Owner,
    awards_of,
    days_of,
    fight_in,
    namesake_of,
    night_of,
    other_in,
    owner_of,
    postings_of,
    prize_of,
    result_of,
    wounds_of,
)
from sftui.rules.career.changes import Posting, opened, unwritten
from sftui.rules.career.rank import standing_in
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Gains, Sheet
from sftui.rules.model.state import Fighter, Game, State
from sftui.rules.model.tournament import Prize
from sftui.session.play.branching import is_what_if, origin_of
from sftui.session.play.starting import has_results_to_accept
from sftui.session.play.timeline import Timeline
from sftui.store.chronicle import CALENDAR
from sftui.store.sessions.entries import Entry


def claims_of(timeline: Timeline) -> Claims:
    return _Gathering(timeline).claims()


class _Gathering:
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
            self.owners.setdefault(game.tournament, _bracket_of(game))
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
        events = (*step.override, *step.events)
        ahead = [*takewhile(lambda event: not _brings_a_prize(event), events)]
        before = self._apply(ahead, state.fighters.copy())
        self._post_step(step, before)
        match events[len(ahead) :]:
            case [ev.TournamentWon() as won, *_] as prize:  # an occasion of its own
                before = self._apply(prize, before)
                claim = Claim(prize_of(won.id), "other", won.tournament)
                self._post(claim, self._gains(before), decides=True)
        written_back = next((e for e in reversed(events) if isinstance(e, ev.WrittenBack)), None)
        # In format 1, one with no changes only stopped undo at a sheet that had been edited.
        is_an_edit = any(isinstance(event, ev.SheetChanged) for event in step.override)
        if written_back and (written_back.changes or self.sitting or not is_an_edit):
            closes = any(isinstance(event, ev.NightClosed) for event in step.override)
            self._write_back(written_back, closes=closes)

    def _apply(self, events: Iterable[ev.Event], before: dict[str, Fighter]) -> dict[str, Fighter]:
        """Returns `before`, taken afresh whenever a fighter, a sheet or a name is new."""
        state = self.state
        for event in events:
            gains = state.gains
            event.apply(state)
            match event:
                case ev.WrittenBack():
                    state.gains = gains  # it has emptied them, and they are yet to be posted
                case ev.Joined(fighter) if fighter.source:
                    self._meet(fighter)
                case ev.Renamed(name, to) if name in self.owner_ids:
                    self.owner_ids[to] = self.owner_ids[name]
            if isinstance(event, ev.Joined | ev.SheetChanged | ev.Renamed):
                before = state.fighters.copy()
        return before

    def _meet(self, fighter: Fighter) -> None:
        owner = owner_of(fighter)
        if not fighter.character and fighter.name in self.owner_ids:
            known = self.owners[self.owner_ids[fighter.name]]
            owner = known if known.source == fighter.source else owner
        namesake = self.owners.get(owner.id)
        if owner.had_no_id and namesake and namesake.source != owner.source:
            owner = structs.replace(owner, id=namesake_of(owner))
        self.owners[owner.id], self.owner_ids[fighter.name] = owner, owner.id

    def _post_step(self, step: Entry, before: dict[str, Fighter]) -> None:
        """Post what a step of the storyteller's has gained."""
        state, kinds = self.state, {type(event): event for event in step.override}
        passed = [event for event in step.override if isinstance(event, ev.DaysPassed)]
        self.passings.update(event.id for event in passed)
        postings = [self._days(event) for event in passed]
        if not self.night and (self.owners or state.terms.game or state.games):
            self.night = night_of(self.began_in, step.file, state.terms.seed, self.owners.values())
        postings += [self._absent(each) for event in passed for each in event.absent]
        postings += self._gains(before, step.override)
        if isinstance(season := kinds.get(ev.SeasonPassed), ev.SeasonPassed):
            self.seasons.add(season.id)
            at_the_table = {each: self.owners[each] for each in self.owner_ids.values()}
            self.owners |= _owners_in(season) | at_the_table
            postings += postings_of(season)
        recorded = [event for event in step.override if isinstance(event, ev.GameRecorded)]
        for event in recorded:
            self.owners[event.game.tournament] = _bracket_of(event.game)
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
        return result_of(occasion, self.sitting, self._count((occasion, posting.owner)), posting)

    def _fight(self) -> Claim:
        return Claim(fight_in(self.night, self.state), "fight", str(self.state.terms.title))

    def _other(self, kind: Occasion, title: str, postings: list[Posting]) -> Claim:
        occasion = other_in(self.night, self.sitting, self._count("other"), postings)
        return Claim(occasion, kind, title)

    def _count(self, what: object) -> int:
        self.counts[what] += 1
        return self.counts[what]


def _brings_a_prize(event: ev.Event) -> bool:
    return isinstance(event, ev.TournamentWon) and event.prize != Prize()


def _replaced(sheet: Sheet, gains: Gains) -> Gains:
    return Gains(
        standings={division: standing_in(sheet, division) for division in gains.standings},
        ripening=None if gains.ripening is None else sheet.ripening,
    )


def _bracket_of(game: Game) -> Owner:
    return Owner(game.tournament, game.name, game.file, "bracket")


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
