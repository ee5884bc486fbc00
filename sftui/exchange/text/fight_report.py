"""What a fight report says, in order. Text, Markdown and HTML each only set it out."""

from collections.abc import Iterator

from msgspec import Struct

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.model import events as ev
from sftui.session.telling.account import UNSEEN, Account, Chapter, Totals, added_up
from sftui.session.telling.narration import narrate
from sftui.session.telling.phrases import together, verdict
from sftui.words.language import show
from sftui.words.message import Words, joined, msg, plural
from sftui.words.styled import Line, styled

THIS_FIGHT = msg("This fight")
WHOLE_SESSION = msg("The whole session")


class Passage(Struct):
    """A turn, or with no number what comes before the first or after the last."""

    turn: int = 0
    lines: list[Line] = []
    health: str = ""
    """Of those whose Health changed in the turn, as it ended."""

    @property
    def heading(self) -> Words:
        return msg("Turn {turn}", turn=self.turn) if self.turn else ""


class Part(Struct):
    """A fight, or with none what happened between fights."""

    fight: Chapter | None
    passages: list[Passage]


class Report(Struct, frozen=True):
    parts: list[Part]
    fights: list[Chapter]

    @property
    def title(self) -> Words:
        if len(self.fights) == 1:
            return self.fights[0].title
        if not self.fights:
            return msg("A session")
        return plural("A session of {n} fight", "A session of {n} fights", len(self.fights))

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
    parts.append(_part(account, None, start, len(account.mentions), sums))
    return Report([part for part in parts if part.fight or part.passages], account.fights)


def fight_numbered(account: Account, number: int) -> Chapter:
    if not 1 <= number <= len(account.fights):
        raise InputError(
            plural(
                "There is no fight {number}: this session has {n} fight.",
                "There is no fight {number}: this session has {n} fights.",
                len(account.fights),
                number=number,
            )
        )
    return account.fights[number - 1]


def outcome(fight: Chapter) -> Words:
    turns = len(fight.turns)
    if not fight.result:
        return plural("Undecided after {n} turn", "Undecided after {n} turns", turns)
    return plural(
        "{verdict}, after {n} turn",
        "{verdict}, after {n} turns",
        turns,
        verdict=verdict(fight.result),
    )


def with_arena(words: Words, fight: Chapter) -> Words:
    return joined(" · ", [words, fight.arena])


def cards_played(totals: Totals, space: str = " ") -> str:
    """The most played first: "Jab ×3, Block"."""
    played = ((show(key_words(card)), n) for card, n in totals.cards.most_common())
    return ", ".join(f"{card}{space}×{n}" if n > 1 else card for card, n in played)


def totals_line(name: str, totals: Totals) -> Line:
    figures: dict[str, str | int] = {"name": name, "dealt": totals.dealt, "taken": totals.taken}
    if totals.best:
        damage = msg(
            "{name} dealt {dealt} (best hit {best}) and took {taken}", best=totals.best, **figures
        )
    else:
        damage = msg("{name} dealt {dealt} and took {taken}", **figures)
    played = msg("played {cards}", cards=cards_played(totals)) if totals.cards else ""
    return styled(joined("; ", [damage, played]), name="name")


def report_lines(report: Report) -> list[Line]:
    """The report as plain text."""
    lines: list[Line] = []
    for paragraph in _paragraphs(report):
        lines += [[], *paragraph] if lines else paragraph
    return lines or [styled(msg("Nothing has happened in this session yet."))]


def _paragraphs(report: Report) -> Iterator[list[Line]]:
    for part in report.parts:
        if fight := part.fight:
            yield [styled(with_arena(fight.title, fight), "title"), styled(outcome(fight), "name")]
        for passage in part.passages:
            heading = [styled(passage.heading, "heading")] if passage.turn else []
            health = [styled(passage.health, "muted")] if passage.health else []
            yield heading + passage.lines + health
        if fight and fight.fighters:
            yield _totals(THIS_FIGHT, fight.totals())
    if report.totals:
        yield _totals(WHOLE_SESSION, report.totals)


def _totals(heading: Words, totals: dict[str, Totals]) -> list[Line]:
    return [styled(heading, "heading"), *(totals_line(*pair) for pair in totals.items())]


def _part(account: Account, fight: Chapter | None, start: int, stop: int, sums: bool) -> Part:
    passages, began = [Passage()], start
    for number in range(start, stop):
        mention = account.mentions[number]
        if fight and isinstance(mention.event, ev.TurnBegan | ev.FightEnded):
            _close(passages[-1], fight, began, number - 1)
            is_turn = isinstance(mention.event, ev.TurnBegan)
            passages.append(Passage(mention.turn if is_turn else 0))
            began = number
            if is_turn:
                continue
        passages[-1].lines += narrate(mention.event, sums=True) if sums else mention.lines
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
    told = (f"{show(together(names))} {shown}" for (_, shown), names in alike.items())
    if passage.turn and alike:
        passage.health = f"{fight.track}: {' · '.join(told)}"
