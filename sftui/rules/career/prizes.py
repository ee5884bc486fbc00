"""A tournament's prize, which goes to its champion (B32)."""

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from sftui.rules.career.changes import Posting, posted
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import CASH, Award, Gains, Sheet
from sftui.rules.model.tournament import Prize
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, listed, msg, named
from sftui.words.money import dollars

if TYPE_CHECKING:
    from sftui.rules.career.tournament import Tournament


def prize_for(
    tournament: "Tournament", members: Sequence[str], kept: Container[str]
) -> list[ev.Event]:
    """For those whose sheets are `kept`. A team shares the purse, and each gets all the rest."""
    prize, events = tournament.prize, list[ev.Event]()
    reason = msg("the purse of {tournament}", tournament=fixture_text(tournament.name))
    for place, name in enumerate(members):
        share = _share(prize, place, len(members))
        if name in kept:
            events += [ev.Earned(name, CASH, share, reason)] if share else []
            events += [ev.Awarded(name, award) for award in _awards(prize)]
    return events


def with_prize(sheet: Sheet, prize: Prize, champions: Sequence[str]) -> Sheet:
    """For one of the champions, given by their ids, whom no session holds."""
    share = _share(prize, champions.index(sheet.id), len(champions))
    gains = Gains({CASH: share} if share else {}, awards=_awards(prize))
    return posted(sheet, [Posting("", sheet.id, gains)])


def prize_words(prize: Prize) -> Words:
    parts = [
        dollars(prize.purse) if prize.purse else "",
        fixture_text(prize.object) if prize.object else "",
        msg("a scroll of {maneuver}", maneuver=named(prize.scroll)) if prize.scroll else "",
        msg("study with {master}", master=fixture_text(prize.study)) if prize.study else "",
    ]
    return listed([part for part in parts if part]) if any(parts) else ""


def _share(prize: Prize, place: int, members: int) -> int:
    share, odd = divmod(prize.purse, members)
    return share + (place < odd)


def _awards(prize: Prize) -> tuple[Award, ...]:
    awards = (
        Award("trophies", prize.object),
        Award("scrolls", prize.scroll),
        Award("studies", prize.study),
    )
    return tuple(award for award in awards if award.what)
