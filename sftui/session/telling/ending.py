"""How the last fight went, from the events that one viewer may see."""

from collections.abc import Sequence

from msgspec import Struct

from sftui.rules.model import events as ev
from sftui.rules.model.state import Result


class Tally(Struct):
    dealt: int = 0
    taken: int = 0
    best: int = 0
    """The most damage dealt by one hit."""
    best_card: str = ""


class Ending(Struct, frozen=True):
    result: Result
    turns: int
    tallies: dict[str, Tally]
    """Of those who dealt or took any damage."""

    def is_perfect(self, winners: Sequence[str]) -> bool:
        """A knockout by a side that lost no Health."""
        is_unhurt = not any(self.tallies.get(name, Tally()).taken for name in winners)
        return self.result.ended == "knockout" and bool(winners) and is_unhurt


def count_damage(tallies: dict[str, Tally], event: ev.Event | None, last_card: str = "") -> None:
    """It follows a change of name. `last_card` is for a blow that names none."""
    match event:
        case ev.Damaged(name, amount, _, by, card) if amount:
            tallies.setdefault(name, Tally()).taken += amount
            if by and by != name:
                tally = tallies.setdefault(by, Tally())
                tally.dealt += amount
                if amount > tally.best:
                    tally.best, tally.best_card = amount, card or last_card
        case ev.Renamed(name, to) if name in tallies:
            tallies[to] = tallies.pop(name)


def ending_of(seen: Sequence[ev.Event | None], position: int) -> Ending | None:
    """Of the last fight among the first `position` events, if it is over."""
    places = reversed(range(position))
    start = next((place for place in places if isinstance(seen[place], ev.FightBegan)), 0)
    tallies: dict[str, Tally] = {}
    cards: dict[str, str] = {}
    turns = 0
    for event in seen[start:position]:
        match event:
            case ev.TurnBegan(turn):
                turns = turn
            case ev.TargetNamed(name, _, card):
                cards[name] = card
            case ev.Damaged(by=by):
                count_damage(tallies, event, cards.get(by, ""))
            case ev.Renamed():
                count_damage(tallies, event)
            case ev.FightEnded(result):
                return Ending(result, turns, tallies)
    return None
