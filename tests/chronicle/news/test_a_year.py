"""Each line of a year's news is read back as text, and checked against the seasons themselves."""

import re
from itertools import takewhile

from sftui.chronicle.days import due
from sftui.chronicle.memory import Memory
from sftui.chronicle.news import headlines
from sftui.rules.career.rank import rank_in
from sftui.rules.model.season import Wishes
from tests.chronicle.news.conftest import World

TIE = r", who (beat|lost to) (Ana|Bruno) (?:at ([^,]+)|on the way),"


class Checker:
    """Each method's docstring is a sentence, and the method is what must then be true."""

    def __init__(self, seasons, sheets):
        self.names = names = {sheet.id: sheet.name for sheet in sheets}
        self.sheets = {sheet.name: sheet for sheet in sheets}
        self.held = [held for season in seasons for held in season.held]
        self.latest = seasons[-1].held
        self.bouts = [
            {
                "ranks": {names[corner.id]: corner.rank for corner in bout.fighters.values()},
                "winner": names.get(bout.winner),
                "winners": [names[who] for who in bout.winners],
                "sides": [{names[corner.id] for corner in side} for side in bout.sides],
                "at": held.name,
                "knockout": bout.knockout,
                "is_recent": held in self.latest,
            }
            for held in self.held
            for bout in held.bouts
        ]

    def check(self, line):
        """Which kinds of claim it made."""
        kinds = []
        if tie := re.search(TIE, line):
            name, (did, other, at) = line[: tie.start()], tie.groups()
            last = self._between(name, other)[0]
            assert (name if did == "beat" else other) in last["winners"], line
            assert last["at"] == at if at else last["is_recent"] and last["at"] in line, line
            line, kinds = line.replace(tie[0], ""), ["tie"]
        for kind, claim in vars(Checker).items():
            if kind.startswith("says_") and (found := re.fullmatch(claim.__doc__, line)):
                assert claim(self, *found.groups()), line
                return [*kinds, kind]
        raise AssertionError(f"nothing checks: {line}")

    def _of(self, *names):
        return [bout for bout in reversed(self.bouts) if {*names} <= bout["ranks"].keys()]

    def _between(self, *names):
        """Not as team-mates."""
        return [b for b in self._of(*names) if not any({*names} <= side for side in b["sides"])]

    def _champions(self, tournament):
        assert tournament in [held.name for held in self.latest]
        editions = (held for held in reversed(self.held) if held.name == tournament)
        return [" and ".join(self.names[who] for who in held.champions) for held in editions]

    def says_run(self, name, did, many):
        r"""(.+) has (won|lost) (\d+) matches in a row\."""
        run = takewhile(lambda b: (name in b["winners"]) == (did == "won"), self._of(name))
        return len([*run]) == int(many)

    def says_run_ended(self, name, other, many, at):
        r"""(.+) beat (.+), who had won (\d+) in a row, at (.+)\."""
        last, *earlier = self._of(other)
        run = [*takewhile(lambda bout: other in bout["winners"], earlier)]
        return (last["winner"], last["at"], len(run)) == (name, at, int(many))

    def says_defended(self, name, at, times):
        r"""(.+) defended the title at (.+): that is (\d+) in a row\."""
        return len([*takewhile(name.__eq__, self._champions(at))]) == int(times) > 1

    def says_new_champion(self, name, at, other):
        r"""(.+) is the new champion of (.+), after (.+)\."""
        return self._champions(at)[:2] == [name, other] and name != other

    def says_won(self, name, at):
        r"""(.+) won (.+)\."""
        return self._champions(at)[0] == name

    def says_upset(self, name, other, at, low, high):
        r"""(.+) upset (.+) at (.+), Rank (\d+) against Rank (\d+)\."""
        return int(high) - int(low) >= 2 and any(
            (bout["winner"], bout["at"], bout["is_recent"]) == (name, at, True)
            and bout["ranks"] == {name: int(low), other: int(high)}
            for bout in self._of(name, other)
        )

    def says_rank(self, name, did, rank, division):
        r"""(.+) (is now|has fallen to) Rank (\d+) in (.+)\."""
        was = [bout["ranks"][name] for bout in self._of(name) if bout["is_recent"]]
        has_moved = any((each < int(rank)) == (did == "is now") for each in {*was} - {int(rank)})
        return has_moved and rank_in(self.sheets[name], division.lower()) == int(rank)

    def says_retired(self, name):
        r"""(.+) has retired\."""
        gone = [self.names[who] for held in self.latest for who in held.retiring]
        return self.sheets[name].retired and name in gone

    def says_joined(self, many, among, names):
        r"""(?:(\d+) fighters have joined the circuit, among them (.+)|(.+) ha\w+ joined .*)\."""
        come = {self.names[who] for held in self.latest for who in held.arriving}
        return {*re.split(", | and ", among or names)} <= come and int(many or len(come)) == len(
            come
        )

    def says_lost(self, name, other, at):
        r"""(.+) lost to (.+) at (.+)\."""
        return [self._of(name)[0][fact] for fact in ("winner", "at")] == [other, at]

    def says_rematch(self, name, other, why, at):
        r"""(.+) would want a rematch with (.+?): (.+?) at (.+)\."""
        lost = [*takewhile(lambda bout: other in bout["winners"], self._between(name, other))]
        reasons = {
            f"beaten {len(lost)} times running, last": True,
            "knocked out": lost[0]["knockout"],
            "beaten by a lower Rank": lost[0]["ranks"][other] < lost[0]["ranks"][name],
            "beaten": True,
        }
        return reasons[why] and lost[0]["at"] == at and not self.sheets[name].retired


def test_every_claim_of_a_years_news_is_true(teller):
    world, seasons, kinds = World(teller, 16), [], set()
    for _ in range(6):
        circuit = world.circuit()
        ana = next(who for who, sheet in circuit.sheets.items() if sheet.name == "Ana")
        first = due(world.table.ledger, world.table.roster, 60)[0]
        season = circuit.propose(60, Wishes(sent={first.id: (ana,)})).wait()
        proposed = headlines(season, [*circuit.sheets.values()], Memory(world.table.ledger), 10)
        circuit.accept(season)
        seasons.append(season)

        front, checker = world.front(), Checker(seasons, world.sheets)
        for each in (*front.news, *front.rematches):
            kinds.update(checker.check(str(each.words)))
        assert proposed == [each.words for each in front.news]
        ours = [each.touches_the_party for each in front.news]
        assert ours == sorted(ours, reverse=True)
        assert 0 < len(front.news) <= 10

    assert len(kinds) >= 9, kinds
