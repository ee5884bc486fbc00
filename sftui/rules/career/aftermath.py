"""Settling a fight: the record, Renown, and the Honor rolls that win back Chi and Willpower."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from sftui.rules.career.deeds import Deed
from sftui.rules.career.rank import division_for, rank_in, standing_in, with_matches
from sftui.rules.career.renown import Conduct, foes_fought
from sftui.rules.combat.scoring import scored
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.model import sapping
from sftui.rules.model.answers import Throw
from sftui.rules.model.questions import Roll
from sftui.rules.model.sheet import RankedBout, Record, Sheet, Standing
from sftui.rules.model.state import Fighter, State
from sftui.rules.rulesets import ruleset_named
from sftui.words.message import keyword, msg, named


def with_a_career(state: State) -> list[Fighter]:
    """Those in the last fight whose results anyone keeps."""
    return [f for f in state.entered() if (f.party or f.source) and not f.sheet.guest]


def guests(state: State) -> list[Fighter]:
    """The players in the last fight whose sheets are only on paper."""
    return [f for f in state.entered() if f.party and f.sheet.guest]


def is_unsettled(state: State) -> bool:
    matters = bool(with_a_career(state) or guests(state) or state.terms.game)
    return state.result is not None and not state.is_settled and matters


def record_of(state: State, fighter: Fighter, knockouts: int) -> Record:
    winner = state.result.winner if state.result else None
    if winner is None:
        return Record(draws=1, knockouts=knockouts)
    return Record(wins=1, knockouts=knockouts) if winner == fighter.side else Record(losses=1)


def missing(fight: Fight, name: str) -> dict[str, int]:
    """What an Honor roll could give back: the emptiest pool first, and sapped Attributes last."""
    fighter = fight[name]
    pools = [fight.ruleset.traits.role(role) for role in ("effort", "energy")]
    lacks = {pool: fighter.sheet.pools[pool] - fighter.pools[pool] for pool in pools}
    emptiest = sorted(lacks, key=lambda pool: -lacks[pool])
    return {p: lacks[p] for p in emptiest if lacks[p] > 0} | sapping.points(fighter.lasting)


def honor_roll(fight: Fight, name: str) -> Roll | None:
    """None if there are no dice to roll, or nothing to win back."""
    terms = fight.terms(name, "honor")
    if not (fight.ruleset.career.honor_restores and terms[0].value and missing(fight, name)):
        return None
    difficulty = fight.ruleset.dice.difficulty
    return Roll(
        fighter=name,
        purpose=keyword("honor"),
        terms=terms,
        pool=terms[0].value,
        difficulty=difficulty,
        about=msg("Honor"),
    )


def regained(fight: Fight, name: str, successes: int, first: str | None = None) -> dict[str, int]:
    """Each success goes to a sapped Attribute or else the emptier pool, unless one is `first`."""
    lacks, given = missing(fight, name), dict.fromkeys(missing(fight, name), 0)

    def need(pool: str) -> tuple[bool, bool, int]:
        return pool == first, pool not in fight[name].pools, lacks[pool] - given[pool]

    for _ in range(min(successes, sum(lacks.values()))):
        given[max((pool for pool in lacks if given[pool] < lacks[pool]), key=need)] += 1
    return {pool: amount for pool, amount in given.items() if amount}


def honor_rolled(fight: Fight, name: str, throw: Throw, first: str | None) -> list[ev.Event]:
    if not (roll := honor_roll(fight, name)):
        return []
    rolled = scored(fight, roll, throw)
    events: list[ev.Event] = [rolled]
    for pool, points in regained(fight, name, rolled.successes, first).items():
        if sapped := sapping.of_trait(fight[name].lasting, pool):
            events += [ev.EffectEnded(name, each.name) for each in sapped[-points:]]
            label = named(fight.ruleset.traits.label(pool))
            told = msg("regains {amount} {pool}", amount=points, pool=label)
            events.append(ev.Told(name, told, secret=not fight[name].party))
        else:
            events.append(ev.Restored(name, pool, points, keyword("Honor")))
    return events


def declined() -> list[ev.Event]:
    """The fight counts for nothing: no record, no Renown, and no game in a bracket."""
    return [ev.Ruled(msg("the fight leaves no results")), ev.FightSettled(declined=True)]


def for_winning(fight: Fight) -> dict[str, int]:
    """The experience that the last fight suggests for those with a career, and for guests."""
    winner = fight.state.result.winner if fight.state.result else None
    points = fight.ruleset.career.victory_experience
    earners = (*with_a_career(fight.state), *guests(fight.state))
    return {f.name: points if f.side == winner else 0 for f in earners}


def spoils(experience: Mapping[str, int]) -> list[ev.Event]:
    """The events of accepted results, in a game that has no Renown."""
    earned = (
        ev.Earned(name, "experience", n, msg("the fight")) for name, n in experience.items() if n
    )
    return [ev.FightSettled(), *earned]


def foes_of(state: State, fighter: Fighter, conduct: Conduct | None = None) -> list[Sheet]:
    return [foe.sheet for foe in foes_fought(state, fighter, conduct)]


def after_match(
    sheet: Sheet, division: str, record: Record, foes: Iterable[Sheet], *, advances: bool = True
) -> tuple[Sheet, Standing | None]:
    """Of several opponents, the highest Rank counts."""
    result: Literal["win", "loss", "draw"] = (
        "win" if record.wins else "loss" if record.losses else "draw"
    )
    bout = RankedBout(result, max((rank_in(foe, division) for foe in foes), default=1))
    ruleset, division = ruleset_named(sheet.ruleset), division_for(sheet, division)
    standing = ruleset.career.standing_after(standing_in(sheet, division), bout, advances=advances)
    return with_matches(
        sheet, {division: record}, {division: standing} if standing else None
    ), standing


def recorded(
    fighter: Fighter,
    division: str,
    record: Record,
    foes: Iterable[Sheet] = (),
    *,
    advances: bool = True,
) -> list[ev.Event]:
    after, standing = after_match(fighter.sheet, division, record, foes, advances=advances)
    division = division_for(fighter.sheet, division)
    rank, was = rank_in(after, division), rank_in(fighter.sheet, division)
    return [
        ev.MatchRecorded(
            fighter.name,
            division,
            record,
            after.tallies["rank"],
            rank if rank != was else 0,
            standing,
        )
    ]


def earned(fighter: Fighter, deeds: Sequence[Deed]) -> list[ev.Event]:
    """Temporary Renown stops at 0."""
    events: list[ev.Event] = []
    for kind in ("honor", "glory"):
        pool = f"temporary_{kind}"
        left = fighter.sheet.tallies.get(pool, 0)
        for deed in deeds:
            if points := getattr(deed, kind):
                events.append(
                    ev.Earned(fighter.name, kind if deed.permanent else pool, points, deed.text)
                )
                left += 0 if deed.permanent else points
        if left < 0:
            reason = msg("back to 0, the least that it can be")
            events.append(ev.Earned(fighter.name, pool, -left, reason, is_floor=True))
    return events
