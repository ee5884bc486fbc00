"""Who meets whom. Every pairing is worked out afresh from the seeds, the games and who has left."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Literal, NamedTuple

from msgspec import Struct

from sftui.rules.career.tournament.terms import (
    DOUBLE_ELIMINATION,
    DRAW,
    GROUPS,
    ROUND_ROBIN,
    Tournament,
)

Part = Literal["table", "bracket", "losers", "third", "final"]
"""A round robin or a group; the tree; and what a double elimination or a third place adds."""
_Slot = str | None
"""A seed's name, `_BYE`, or None for someone who is not known yet."""
_BYE = ""


class Pairing(Struct, frozen=True):
    id: str
    round: int
    """Within its part."""
    sides: tuple[str | None, str | None]
    """None is a bye, or someone who is not known yet."""
    games: tuple[str, ...] = ()
    winner: str | None = None
    is_over: bool = False
    part: Part = "bracket"
    group: str = ""
    stage: int = 1
    """Its place in the order of play. No entry fights twice in a stage."""
    byes: tuple[bool, bool] = (False, False)
    is_forfeit: bool = False
    """The loser gave it up, or had left before it was settled."""
    is_conceded: bool = False
    """The last of `games` is that forfeit."""

    @property
    def is_walkover(self) -> bool:
        return self.is_forfeit and not self.is_conceded

    @property
    def fought(self) -> tuple[str, ...]:
        return self.games[:-1] if self.is_conceded else self.games

    @property
    def is_ready(self) -> bool:
        return None not in self.sides and not self.is_over

    @property
    def loser(self) -> str | None:
        return self.sides[self.sides[0] == self.winner] if self.winner else None


class Row(NamedTuple):
    name: str
    wins: int
    losses: int
    draws: int


def pairings(tournament: Tournament) -> list[Pairing]:
    """In the order of play."""
    seeds, draw = tournament.seeds, _Draw(tournament)
    if len(seeds) < 2:
        return []
    if tournament.system == ROUND_ROBIN:
        draw.round_robin(seeds)
    elif tournament.system == DOUBLE_ELIMINATION:
        draw.double_elimination(_seeded(seeds))
    else:
        draw.single_elimination(draw.groups() if tournament.system == GROUPS else _seeded(seeds))
    return sorted(draw.found, key=lambda pairing: pairing.stage)


def bracket_size(entries: int) -> int:
    return 1 << max(1, (entries - 1).bit_length())


def groups_of(tournament: Tournament) -> dict[str, list[str]]:
    """The seeds in each, by its letter. They are dealt there and back, so the groups are level."""
    seeds = tournament.seeds
    usual = bracket_size(len(seeds) // 3 + 1) // 2
    letters = ascii_uppercase[: max(1, min(tournament.groups or usual, len(seeds) // 2))]
    dealt = letters + letters[::-1]
    return {
        letter: [name for seed, name in enumerate(seeds) if dealt[seed % len(dealt)] == letter]
        for letter in letters
    }


def table_of(tournament: Tournament, seeds: Iterable[str], met: Iterable[Pairing]) -> list[Row]:
    """By wins, then draws, then seed, with those who left last. A replacement inherits a row."""
    figures = {tournament.successor(seed): [0, 0, 0] for seed in seeds}
    for pairing in met:
        first, second = pairing.sides
        if pairing.is_over and first and second:
            for side in (first, second):
                column = 2 if pairing.winner is None else side != pairing.winner
                figures[tournament.successor(side)][column] += 1
    gone = _gone_early(tournament)
    rows = [Row(name, *each) for name, each in figures.items()]
    return sorted(rows, key=lambda row: (row.name in gone, -row.wins, -row.draws))


def _gone_early(tournament: Tournament) -> set[str]:
    return {each.name for each in tournament.departures if not each.has_qualified}


def _seed_order(size: int) -> list[int]:
    """From 0, down a bracket's first round, so that the best meet last and get the byes."""
    order = [0]
    while len(order) < bracket_size(size):
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return order


def _seeded(seeds: Sequence[str]) -> list[_Slot]:
    return [seeds[seed] if seed < len(seeds) else _BYE for seed in _seed_order(len(seeds))]


def _in_twos(slots: Sequence[_Slot]) -> Iterable[tuple[_Slot, _Slot]]:
    return zip(slots[::2], slots[1::2], strict=True)


class _Draw:
    """Seeds move through it. A pairing gets the name of whoever had that seed's place then."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.found: list[Pairing] = []
        self._left = {each.name: when for when, each in enumerate(tournament.departures)}

    def round_robin(self, seeds: Sequence[str], group: str = "") -> None:
        """The circle method: one stays put, and the rest turn round."""
        circle = [*seeds, *[_BYE] * (len(seeds) % 2)]
        for number in range(1, len(circle)):
            facing = zip(circle[: len(circle) // 2], circle[::-1], strict=False)
            self._round(filter(all, facing), "table", number, number, group)
            circle = [circle[0], circle[-1], *circle[1:-1]]

    def groups(self) -> list[_Slot]:
        """Those who go through, each as far as can be from the others of their group."""
        t, through = self.tournament, {}
        gone, seed_of = _gone_early(t), {t.successor(seed): seed for seed in t.seeds}
        for letter, seeds in groups_of(t).items():
            before = len(self.found)
            self.round_robin(seeds, letter)
            met = self.found[before:]
            is_over = all(pairing.is_over for pairing in met)
            through[letter] = [
                (_BYE if row.name in gone else seed_of[row.name]) if is_over else None
                for row in table_of(t, seeds, met)[: max(t.advance, 2 // len(groups_of(t)))]
            ]
        order = _seed_order(sum(map(len, through.values())))
        slots: list[_Slot] = [_BYE] * len(order)
        lines = map(order.index, range(len(order)))
        taken: dict[str, list[int]] = {letter: [] for letter in through}
        for place in range(max(map(len, through.values()))):
            waiting = [letter for letter in through if place < len(through[letter])]
            while waiting:
                line = next(lines)
                letter = max(waiting, key=lambda each: _rounds_apart(line, taken[each]))
                waiting.remove(letter)
                taken[letter].append(line)
                slots[line] = through[letter][place]
        return slots

    def single_elimination(self, slots: Sequence[_Slot]) -> None:
        before = max((pairing.stage for pairing in self.found), default=0)
        beaten: list[_Slot] = []
        for number in range(1, len(slots).bit_length()):
            if len(beaten) == 2 and self.tournament.third_place:
                self._round(_in_twos(beaten), "third", 1, before + number)
            slots, beaten = self._round(_in_twos(slots), "bracket", number, before + number)

    def double_elimination(self, slots: Sequence[_Slot]) -> None:
        unbeaten, beaten = self._round(_in_twos(slots), "bracket", 1, 1)
        stage = 2
        for number in range(2, len(slots).bit_length()):
            beaten, _ = self._round(_in_twos(beaten), "losers", stage - 1, stage)
            unbeaten, dropping = self._round(_in_twos(unbeaten), "bracket", number, stage)
            # They cross over, so that those who have just met do not meet again at once.
            crossed = zip(dropping[:: 1 if number % 2 else -1], beaten, strict=True)
            beaten, _ = self._round(crossed, "losers", stage, stage + 1)
            stage += 2
        finalists = [(unbeaten[0], beaten[0])]
        (winner,), _ = self._round(finalists, "final", 1, stage)
        if winner and winner == beaten[0] and not self.found[-1].is_walkover:
            self._round(finalists, "final", 2, stage + 1)

    def _round(
        self,
        pairs: Iterable[tuple[_Slot, _Slot]],
        part: Part,
        number: int,
        stage: int,
        group: str = "",
    ) -> tuple[list[_Slot], list[_Slot]]:
        """The winners and the losers."""
        winners: list[_Slot] = []
        losers: list[_Slot] = []
        for place, pair in enumerate(pairs, 1):
            its_id = _IDS[part].format(group=group, round=number, place=place)
            byes = pair[0] == _BYE, pair[1] == _BYE
            sides = self._name(pair[0], its_id, any(byes)), self._name(pair[1], its_id, any(byes))
            games: tuple[str, ...] = ()
            winner = None
            is_over = is_forfeit = is_conceded = False
            if any(byes):
                winner, is_over = sides[0] or sides[1], None not in pair
            elif sides[0] and sides[1]:
                games, winner, is_over = self._fought(its_id, (sides[0], sides[1]), part)
                if games and games[-1] and its_id in self.tournament.forfeits:
                    winner, is_over, is_forfeit, is_conceded = games[-1], True, True, True
                elif not is_over and (stayer := self._stayer(sides[0], sides[1])):
                    winner, is_over, is_forfeit = stayer, True, True
            self.found.append(
                Pairing(
                    its_id,
                    number,
                    sides,
                    games,
                    winner,
                    is_over,
                    part,
                    group,
                    stage,
                    byes,
                    is_forfeit,
                    is_conceded,
                )
            )
            won = byes[0] if any(byes) else winner == sides[1]
            is_known = is_over or any(byes)
            winners.append(pair[won] if is_known else None)
            losers.append(pair[not won] if is_known else None)
        return winners, losers

    def _name(self, slot: _Slot, pairing: str, has_a_bye: bool) -> str | None:
        for gone in self.tournament.departures:
            if gone.name == slot and gone.newcomer:
                if pairing in gone.fought and (has_a_bye or self.tournament.games.get(pairing)):
                    break
                slot = gone.newcomer
        return slot or None

    def _fought(
        self, pairing: str, sides: tuple[str, str], part: Part
    ) -> tuple[tuple[str, ...], str | None, bool]:
        """The games, the winner, and whether they settle it."""
        games, best_of = self.tournament.games.get(pairing, ()), self.tournament.best_of
        # A result that was changed by hand leaves games of someone who no longer got this far.
        if not games or not {*games} <= {*sides, DRAW}:
            return (), None, False
        first, second = games.count(sides[0]), games.count(sides[1])
        leader = sides[second > first]
        if max(first, second) > best_of // 2:
            return games, leader, True
        if part == "table" and len(games) >= best_of:
            return games, None if first == second else leader, True
        return games, None, False  # in a bracket, a draw is fought again

    def _stayer(self, first: str, second: str) -> str | None:
        """Who wins by forfeit. If both have left, it is the later, so no earlier forfeit moves."""
        if first not in self._left and second not in self._left:
            return None
        return max(first, second, key=lambda side: self._left.get(side, len(self._left)))


_IDS: dict[Part, str] = {
    "table": "{group}{round}-{place}",
    "bracket": "{round}-{place}",
    "losers": "L{round}-{place}",
    "third": "third",
    "final": "final-{round}",
}


def _rounds_apart(line: int, others: Sequence[int]) -> int:
    return min(((line ^ other).bit_length() for other in others), default=0)
