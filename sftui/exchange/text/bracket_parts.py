"""A tournament cut into parts to draw, and their words. Text, screen and paper share them."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from sftui.rules.career.prizes import prize_words
from sftui.rules.career.rank import division_title
from sftui.rules.career.tournament import (
    DOUBLE_ELIMINATION,
    GROUPS,
    ROUND_ROBIN,
    SINGLE_ELIMINATION,
    Departure,
    Pairing,
    Part,
    Row,
    System,
    Tournament,
    pairings,
    tables,
)
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, joined, msg

SYSTEM_TITLES: dict[System, Words] = {
    SINGLE_ELIMINATION: msg("Single elimination"),
    ROUND_ROBIN: msg("Round robin"),
    DOUBLE_ELIMINATION: msg("Double elimination"),
    GROUPS: msg("Groups, then elimination"),
}


class Section(Struct, frozen=True):
    part: Part
    title: Words
    rounds: list[list[Pairing]]
    table: list[Row]

    @property
    def is_a_tree(self) -> bool:
        return self.part in ("bracket", "losers")

    def has(self, pairing: Pairing | None) -> bool:
        return any(pairing in fought for fought in self.rounds)


class Fork(Struct, frozen=True):
    """Where a pairing is in a tree: its column, and the rows of its two names."""

    pairing: Pairing
    column: int
    top: int
    bottom: int

    @property
    def middle(self) -> int:
        return (self.top + self.bottom) // 2


def sections(tournament: Tournament) -> list[Section]:
    """Only the first round of the main tree shows its byes."""
    every = pairings(tournament)
    ranked = tables(tournament, every)
    parts: dict[tuple[Part, str], list[Pairing]] = {}
    for pairing in every:
        if pairing.part == "bracket" or not any(pairing.byes):
            parts.setdefault((pairing.part, pairing.group), []).append(pairing)
    found = [
        Section(
            part,
            _title(tournament, part, group),
            [list(fought) for _, fought in groupby(met, lambda pairing: pairing.round)],
            ranked[group] if part == "table" else [],
        )
        for (part, group), met in parts.items()
    ]
    return sorted(found, key=lambda section: section.part == "third")


def forks(section: Section) -> list[Fork]:
    """A name sits half-way between the two that it came from. The last fork is the root."""
    at = {
        (pairing.round, int(pairing.id.partition("-")[2])): pairing
        for fought in section.rounds
        for pairing in fought
    }
    first, found, free = section.rounds[0][0].round, [], -2

    def row_of(number: int, place: int) -> int:
        nonlocal free
        if (number, place) not in at:
            free += 2
            return free
        # In the losers' even rounds, the upper side has dropped from the other tree.
        drops = section.part == "losers" and number % 2 == 0
        above, below = (0, place) if drops else (2 * place - 1, 2 * place)
        rows = row_of(number - 1, above), row_of(number - 1, below)
        found.append(Fork(at[number, place], number - first, *rows))
        return found[-1].middle

    row_of(section.rounds[-1][0].round, 1)
    return found


def round_title(section: Section, fought: Sequence[Pairing], system: System) -> Words:
    number = section.rounds.index([*fought]) + 1
    to_go = len(section.rounds) - number
    if section.part == "third":
        return section.title
    if section.part == "final":
        return msg("Final") if number == 1 else msg("Second final")
    if section.part == "losers":
        return msg("Losers' round {number}", number=number) if to_go else msg("Losers' final")
    if system == DOUBLE_ELIMINATION:
        return msg("Winners' round {number}", number=number) if to_go else msg("Winners' final")
    if section.part == "bracket" and to_go < 3:
        return (msg("Final"), msg("Semi-finals"), msg("Quarter-finals"))[to_go]
    return msg("Round {number}", number=number)


def pairing_title(tournament: Tournament, pairing: Pairing) -> Words:
    """Such as "Group B" or "Losers' final"."""
    for section in sections(tournament):
        for fought in section.rounds:
            if any(each.id == pairing.id for each in fought):
                title = round_title(section, fought, tournament.system)
                return section.title if pairing.group else title
    return ""


def side_words(pairing: Pairing, side: int) -> Words:
    return pairing.sides[side] or (msg("bye") if pairing.byes[side] else "…")


def score(pairing: Pairing) -> str:
    return "–".join(str(pairing.fought.count(side or "-")) for side in pairing.sides)


def note(pairing: Pairing) -> Words:
    """A pairing that one game settled has only a winner."""
    if pairing.is_forfeit:
        return msg("forfeit")
    return score(pairing) if len(pairing.games) > (1 if pairing.is_over else 0) else ""


def result_words(pairing: Pairing) -> Words:
    if pairing.winner and pairing.is_forfeit:
        return msg("{winner} wins by forfeit", winner=pairing.winner)
    told = msg("{winner} wins", winner=pairing.winner) if pairing.winner else msg("a draw")
    return joined(" ", filter(None, [told if pairing.is_over else "", note(pairing)]))


def departure_words(departure: Departure) -> Words:
    if departure.newcomer:
        return msg("{new} has replaced {name}.", new=departure.newcomer, name=departure.name)
    if departure.why == "disqualified":
        return msg("{name} is disqualified.", name=departure.name)
    return msg("{name} has withdrawn.", name=departure.name)


def terms_words(tournament: Tournament) -> Words:
    """For the head of a page."""
    t = tournament
    terms = [
        SYSTEM_TITLES[t.system],
        division_title(t.division),
        msg("class {grade}", grade=t.grade),
        msg("best of {games}", games=t.best_of) if t.best_of > 1 else "",
        fixture_text(t.place) if t.place else "",
        msg("hosted by {host}", host=fixture_text(t.host)) if t.host else "",
        prize_words(t.prize),
    ]
    return joined(" · ", filter(None, terms))


def _title(tournament: Tournament, part: Part, group: str) -> Words:
    if part == "table":
        return msg("Group {letter}", letter=group) if group else ""
    if part == "bracket":
        titles = {DOUBLE_ELIMINATION: msg("Winners' bracket"), GROUPS: msg("Elimination")}
        return titles.get(tournament.system, "")
    others = {"losers": msg("Losers' bracket"), "third": msg("Third place"), "final": msg("Final")}
    return others[part]
