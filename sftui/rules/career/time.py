"""Time passing: a rest, days of healing, and the end of a story."""

from collections.abc import Iterator

from sftui.rules.basics.errors import InputError
from sftui.rules.career.cash import allowance
from sftui.rules.career.dates import date_words, paydays
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.model import sapping
from sftui.rules.rulings.procedures import Happenings, ruling
from sftui.words.message import msg, plural

DOT = 10
"""The temporary points that a dot of Renown takes, and the most dots there can be."""
WEEK = 7


@ruling
def rest(fight: Fight) -> Happenings:
    yield ev.TimePassed(msg("A rest"))
    yield from _rested(fight)


@ruling
def short_rest(fight: Fight, span: str, number: int) -> Happenings:
    """So many of one of the ruleset's `short_rests`: minutes or hours."""
    if span == "minutes":
        refusal = msg("Minutes run from 1 to 999.")
        passed = plural("A rest of {n} minute", "A rest of {n} minutes", number)
    else:
        refusal = msg("Hours run from 1 to 999.")
        passed = plural("A rest of {n} hour", "A rest of {n} hours", number)
    if not 1 <= number <= 999:
        raise InputError(refusal)
    yield ev.TimePassed(passed)
    for name in _cared_for(fight):
        yield from _set(
            fight, name, fight.ruleset.wounds.after_short_rest(fight[name], span, number)
        )
        yield from _woken(fight, name)


@ruling
def days(fight: Fight, number: int, *, doctor: bool = False, since: int = 0) -> Happenings:
    """A level of lasting damage heals each day, and with a doctor one more each week.

    `since` is the calendar's day before they pass, in a chronicle that has one.
    """
    if not 1 <= number <= 999:
        raise InputError(msg("Days run from 1 to 999."))
    if doctor:
        passed = plural("{n} day passes, with a doctor", "{n} days pass, with a doctor", number)
    else:
        passed = plural("{n} day passes", "{n} days pass", number)
    if since:
        passed = msg("{passed}: {date}", passed=passed, date=date_words(since + number))
    yield ev.TimePassed(passed, number)
    levels = number + number // WEEK if doctor else number
    for name in _cared_for(fight):
        yield from _set(fight, name, fight.ruleset.wounds.healed(fight[name], levels))
        months = paydays(since, number) if since else 0
        yield from allowance(fight.ruleset, name, fight[name].sheet, months)
    yield from _rested(fight)


@ruling
def end_story(fight: Fight) -> Happenings:
    """Pools and sapped Attributes refill.

    Renown that has stood at 10 points through a whole story becomes a dot.
    """
    yield ev.TimePassed(msg("The story ends"))
    for name in _cared_for(fight):  # whatever takes less than a day
        yield from _set(fight, name, fight.ruleset.wounds.healed(fight[name], 0))
    yield from _rested(fight)
    for name in _cared_for(fight):
        sheet = fight[name].sheet
        spendable = [pool.key for pool in fight.ruleset.pools if not pool.is_track]
        yield from _set(fight, name, {pool: sheet.pools[pool] for pool in spendable})
        yield from (ev.EffectEnded(name, x.name) for x in sapping.carried_on(fight[name].lasting))
        ripening = []
        for kind in ("glory", "honor"):
            points = sheet.tallies.get(f"temporary_{kind}", 0)
            if points >= DOT and kind in sheet.ripening and sheet.tallies.get(kind, 0) < DOT:
                yield ev.Earned(name, f"temporary_{kind}", -points, msg("a whole story of it"))
                yield ev.Earned(name, kind, 1, msg("a whole story of it"))
            elif points >= DOT:
                ripening.append(kind)
        if tuple(ripening) != sheet.ripening:
            yield ev.Ripened(name, tuple(ripening))


def _cared_for(fight: Fight) -> list[str]:
    """The party and the chronicle's own characters; at a table with neither, everyone."""
    fighters = fight.state.fighters
    return [name for name, f in fighters.items() if f.party or f.source] or list(fighters)


def _rested(fight: Fight) -> Iterator[ev.Event]:
    for name in _cared_for(fight):
        yield from _set(fight, name, fight.ruleset.wounds.rested(fight[name]))
        yield from _woken(fight, name)


def _woken(fight: Fight, name: str) -> Iterator[ev.Event]:
    if fight.state.phase == "idle" and fight.state.party() and not fight[name].party:
        return  # the next fight that they are in finds them well
    if fight[name].status == "out" and not fight.ruleset.wounds.is_out(fight[name]):
        yield ev.StatusChanged(name, "fighting")


def _set(fight: Fight, name: str, pools: dict[str, int]) -> Iterator[ev.Event]:
    for pool, to in pools.items():
        if to != fight[name].pools[pool]:
            yield ev.PoolSet(name, pool, to)
