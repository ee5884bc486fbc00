"""What a fight report says, in order. Text, Markdown and HTML each only set it out."""

from collections.abc import Iterator

from msgspec import Struct

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count
from sftui.rules.model import events as ev
from sftui.session.telling.account import UNSEEN, Account, Chapter, Totals, added_up
from sftui.session.telling.narration import narrate, together, verdict
from sftui.words.styled import Line


class Passage(Struct):
    """A turn, or with no number what comes before the first or after the last."""

    turn: int = 0
    lines: list[Line] = []
    health: str = ""
    """Of those whose Health changed in the turn, as it ended."""


class Part(Struct):
    """A fight, or with none what happened between fights."""

    fight: Chapter | None
    passages: list[Passage]


class Report(Struct, frozen=True):
    parts: list[Part]
    fights: list[Chapter]

    @property
    def title(self) -> str:
        if len(self.fights) == 1:
            return self.fights[0].title
        return f"A session of {count(len(self.fights), 'fight')}" if self.fights else "A session"

    @property
    def totals(self) -> dict[str, Totals]:
        """Of the session, when that is more than one fight's."""
        return added_up(self.fights) if len(self.fights) > 1 else {}


def report_of(account: Account, only: int | None = None, *, sums: bool = True) -> Report:
    """`only` is the number of one fight. `sums` spells out each pool."""
    if only is not None:
        fight = fight_numbered(account, only)
        return Report([_part(account, fight, fight.first + 1, fight.last + 1, sums)], [fight])
    parts, start = [], 0
    for fight in account.fights:
        parts.append(_part(account, None, start, fight.first, sums))
        parts.append(_part(account, fight, fight.first + 1, fight.last + 1, sums))
        start = fight.last + 1
    parts.append(_part(account, None, start, len(account.beats), sums))
    return Report([part for part in parts if part.fight or part.passages], account.fights)


def fight_numbered(account: Account, number: int) -> Chapter:
    if not 1 <= number <= len(account.fights):
        has = count(len(account.fights), "fight")
        raise InputError(f"There is no fight {number}: this session has {has}.")
    return account.fights[number - 1]


def outcome(fight: Chapter) -> str:
    turns = count(len(fight.turns), "turn")
    return f"{verdict(fight.result)}, after {turns}" if fight.result else f"Undecided after {turns}"


def cards_played(totals: Totals) -> str:
    """The most played first: "Jab ×3, Block"."""
    return ", ".join(card + f" ×{n}" * (n > 1) for card, n in totals.cards.most_common())


def totals_line(name: str, totals: Totals) -> Line:
    best = f" (best hit {totals.best})" * bool(totals.best)
    played = f"; played {cards_played(totals)}" * bool(totals.cards)
    return [(name, "name"), (f" dealt {totals.dealt}{best} and took {totals.taken}{played}", "")]


def report_lines(report: Report) -> list[Line]:
    """The report as plain text."""
    lines: list[Line] = []
    for paragraph in _paragraphs(report):
        lines += [[]] * bool(lines) + paragraph
    return lines or [[("Nothing has happened in this session yet.", "")]]


def _paragraphs(report: Report) -> Iterator[list[Line]]:
    for part in report.parts:
        if fight := part.fight:
            title = fight.title + f" · {fight.arena}" * bool(fight.arena)
            yield [[(title, "title")], [(outcome(fight), "name")]]
        for passage in part.passages:
            heading: list[Line] = [[(f"Turn {passage.turn}", "heading")]] * bool(passage.turn)
            health: list[Line] = [[(passage.health, "muted")]] * bool(passage.health)
            yield heading + passage.lines + health
        if fight and fight.fighters:
            yield _totals("This fight", fight.totals())
    if report.totals:
        yield _totals("The whole session", report.totals)


def _totals(heading: str, totals: dict[str, Totals]) -> list[Line]:
    return [[(heading, "heading")], *(totals_line(*pair) for pair in totals.items())]


def _part(account: Account, fight: Chapter | None, start: int, stop: int, sums: bool) -> Part:
    passages, began = [Passage()], start
    for number in range(start, stop):
        beat = account.beats[number]
        if fight and isinstance(beat.event, ev.TurnBegan | ev.FightEnded):
            _close(passages[-1], fight, began, number - 1)
            is_turn = isinstance(beat.event, ev.TurnBegan)
            passages.append(Passage(beat.turn * is_turn))
            began = number
            if is_turn:
                continue
        passages[-1].lines += narrate(beat.event, sums=True) if sums else beat.lines
    if fight:
        _close(passages[-1], fight, began, stop - 1)
    return Part(fight, [passage for passage in passages if passage.turn or passage.lines])


def _close(passage: Passage, fight: Chapter, first: int, last: int) -> None:
    """A duel always gives both. A crowd gives only the news."""
    alike: dict[tuple[str, str], list[str]] = {}
    for name, showing in fight.fighters.items():
        now = showing.health_at(last)
        if now != UNSEEN and (len(fight.fighters) <= 2 or now != showing.health_at(first)):
            alike.setdefault((showing.group or name, now.shown), []).append(name)
    told = (f"{together(names)} {shown}" for (_, shown), names in alike.items())
    if passage.turn and alike:
        passage.health = f"{fight.track}: {' · '.join(told)}"
