"""Each kind of news: when the facts bear it out, how it is told, and how much it matters."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from sftui.chronicle.news.facts import Arrival, Fact, Match, Ranked, Retirement, Title, Who
from sftui.rules.career.rank import division_title, rank_in
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, listed, msg, plural

Kind = Literal["title", "upset", "streak", "rank", "retired", "newcomer", "result", "rematch"]
UPSET = 2
"""Ranks between the winner and the loser."""
STREAK, PARTYS_STREAK = 5, 3
_OF_THE_PARTY, _TIED_TO_THE_PARTY = 100, 50
_GRADES = {"C": 2, "B": 4, "A": 8, "Grand": 20}  # not prose
_NAMED = 3
"""Of a batch of newcomers."""


class News(Struct, frozen=True):
    kind: Kind
    words: Words
    people: tuple[Who, ...]
    """Everyone whom it names, and first the one it is about."""
    facts: tuple[Fact, ...]
    """What it rests on, and first the one that makes it news."""
    weight: int

    @property
    def touches_the_party(self) -> bool:
        return any(who.is_party for who in self.people)


class Desk:
    """`recent` is what may be reported. The rest of `facts` is its background."""

    def __init__(self, facts: Sequence[Fact], recent: Collection[Fact]) -> None:
        self.facts, self.recent = facts, set(recent)
        self._places = {fact: place for place, fact in enumerate(facts)}
        self.records: dict[Who, list[Match]] = defaultdict(list)
        self.meetings: dict[frozenset[Who], list[Match]] = defaultdict(list)
        """Of each two who have fought, with a winner or in a drawn duel."""
        self._ties: dict[Who, tuple[Match, Who]] = {}
        """Someone's last result against one of the party, and who that was."""
        for match in (fact for fact in facts if isinstance(fact, Match)):
            for who in match.ranks:
                self.records[who].append(match)
            if not match.winners and len(match.losers) == 2:
                self.meetings[frozenset(match.losers)].append(match)
            for pair in ((one, other) for one in match.winners for other in match.losers):
                self.meetings[frozenset(pair)].append(match)
                for who, other in (pair, pair[::-1]):
                    if other.is_party and not (who.is_party or match.is_secret):
                        self._ties[who] = match, other

    def news(self) -> Iterator[News]:
        yield from self._titles()
        yield from self._ranks()
        yield from self._comings_and_goings()
        for who, matches in self.records.items():
            yield from self._runs(who, matches)
        for fact in self.facts:
            if fact in self.recent and isinstance(fact, Match) and fact.is_duel:
                yield from self._upset(fact)

    def rematches(self) -> Iterator[News]:
        """The loser of each pair's last meeting. Without the party, one loss is not enough."""
        for pair, matches in self.meetings.items():
            last = matches[-1]
            if not (last.winners and len(pair) == 2 and all(who.is_active for who in pair)):
                continue
            loser, winner = sorted(pair, key=lambda who: who in last.winners)
            lost = _run(matches, winner, "win")
            if (winner.is_party or loser.is_party) or len(lost) > 1:
                words = msg(
                    "{name} would want a rematch with {other}: {reason}",
                    name=loser.name,
                    other=winner.name,
                    reason=_grudge(lost, loser, winner),
                )
                yield News("rematch", words, (loser, winner), tuple(lost), len(lost))

    def _about(
        self, kind: Kind, who: Who, words: Words, facts: Sequence[Fact], weight: int, *others: Who
    ) -> News:
        """`words` name them as `_called` does."""
        people = [who, *others]
        if any(each.is_party for each in people):
            weight += _OF_THE_PARTY
        elif tie := self._tie_before(facts[0], who):
            weight += _TIED_TO_THE_PARTY + (10 if who in tie[0].winners else 0)
            people, facts = [*people, tie[1]], [*facts, tie[0]]
        return News(kind, words, tuple(people), tuple(facts), weight)

    def _tie_before(self, fact: Fact, who: Who) -> tuple[Match, Who] | None:
        """A later one is left out, since a sentence that has both reads as if it came first."""
        tie = self._ties.get(who)
        return tie if tie and self._places[tie[0]] <= self._places[fact] else None

    def _called(self, fact: Fact, who: Who, *others: Who, way: Collection[Match] = ()) -> Words:
        """In news of `fact`: with what they are to the party, unless one of the party is in it.

        `way` is the matches of a tournament that the sentence says they won.
        """
        tie = self._tie_before(fact, who)
        if tie is None or any(each.is_party for each in others):
            return who.name
        match, other = tie
        names = {"name": who.name, "other": other.name, "where": _where(match)}
        if match in way:
            names["where"] = msg("on the way")
        if who in match.winners:
            return msg("{name}, who beat {other} {where},", **names)
        return msg("{name}, who lost to {other} {where},", **names)

    def _titles(self) -> Iterator[News]:
        editions: dict[str, list[Title]] = defaultdict(list)
        for title in (fact for fact in self.facts if isinstance(fact, Title)):
            editions[title.tournament].append(title)
        for name, titles in editions.items():
            if (last := titles[-1]) not in self.recent:
                continue
            who, *mates = last.champions
            held = _reign(titles)
            way = self._way_to(last)
            weight = 20 + _GRADES.get(last.grade, 0)
            if mates:
                names = listed(each.name for each in last.champions)
                words = msg("{names} won {tournament}.", names=names, tournament=fixture_text(name))
                yield News("title", words, last.champions, (last,), weight + _for(last.champions))
            elif len(held) > 1:
                words = msg(
                    "{name} defended the title at {tournament}: that is {times} in a row.",
                    name=self._called(last, who, way=way),
                    tournament=fixture_text(name),
                    times=len(held),
                )
                yield self._about("title", who, words, held, weight + 2 * len(held))
            elif len(titles) > 1 and len(titles[-2].champions) == 1:
                (old,) = titles[-2].champions
                words = msg(
                    "{name} is the new champion of {tournament}, after {other}.",
                    name=self._called(last, who, old, way=way),
                    tournament=fixture_text(name),
                    other=old.name,
                )
                yield self._about("title", who, words, [last, titles[-2]], weight + 2, old)
            else:
                called = self._called(last, who, way=way)
                words = msg("{name} won {tournament}.", name=called, tournament=fixture_text(name))
                yield self._about("title", who, words, [last], weight)

    def _way_to(self, title: Title) -> set[Match]:
        """The matches under its name since that was last won."""
        earlier = reversed(self.facts[: self.facts.index(title)])
        own = (fact for fact in earlier if fact.tournament == title.tournament)
        since = takewhile(lambda fact: not isinstance(fact, Title), own)
        return {fact for fact in since if isinstance(fact, Match)}

    def _ranks(self) -> Iterator[News]:
        moves: dict[tuple[Who, str], list[Ranked]] = defaultdict(list)
        for fact in self.facts:
            if fact in self.recent and isinstance(fact, Ranked):
                moves[fact.who, fact.division].append(fact)
        for (who, division), own in moves.items():
            was, last = own[0].was, own[-1]
            # A season is on the sheets at once, so a Rank that differs has been changed by hand.
            is_delivered = last.day is not None and last.session
            if is_delivered and who.sheet and rank_in(who.sheet, division) != last.now:
                continue
            if was != last.now and who.is_active:
                name, where = self._called(last, who), division_title(division)
                if last.now > was:
                    words = msg(
                        "{name} is now Rank {rank} in {division}.",
                        name=name,
                        rank=last.now,
                        division=where,
                    )
                else:
                    words = msg(
                        "{name} has fallen to Rank {rank} in {division}.",
                        name=name,
                        rank=last.now,
                        division=where,
                    )
                weight = 3 * last.now + (4 if last.now > was else -4)
                yield self._about("rank", who, words, own[::-1], weight)

    def _comings_and_goings(self) -> Iterator[News]:
        recent = [fact for fact in self.facts if fact in self.recent]
        for fact in (each for each in recent if isinstance(each, Retirement)):
            # They may have been brought back since.
            if (sheet := fact.who.sheet) and (sheet.retired or not fact.session):
                words = msg("{name} has retired.", name=self._called(fact, fact.who))
                weight = 10 + 2 * self.records[fact.who][-1].ranks[fact.who]
                yield self._about("retired", fact.who, words, [fact], weight)
        if come := [each for each in recent if isinstance(each, Arrival) and each.who.is_active]:
            people = tuple(each.who for each in come[-_NAMED:])
            names = listed(who.name for who in people)
            words = plural(
                "{names} has joined the circuit.",
                "{names} have joined the circuit.",
                len(people),
                names=names,
            )
            if len(come) > _NAMED:
                words = msg(
                    "{many} fighters have joined the circuit, among them {names}.",
                    many=len(come),
                    names=names,
                )
            yield News("newcomer", words, people, tuple(come[::-1]), 14)

    def _runs(self, who: Who, matches: list[Match]) -> Iterator[News]:
        """Of the matches that the chronicle knows. A seeded record has no order."""
        if (last := matches[-1]) not in self.recent or not who.is_active:
            return
        least = PARTYS_STREAK if who.is_party or who in self._ties else STREAK
        name = self._called(last, who)
        if len(won := _run(matches, who, "win")) >= least:
            words = msg("{name} has won {many} matches in a row.", name=name, many=len(won))
            yield self._about("streak", who, words, won, 8 + 2 * len(won))
        elif len(lost := _run(matches, who, "loss")) >= least:
            words = msg("{name} has lost {many} matches in a row.", name=name, many=len(lost))
            yield self._about("streak", who, words, lost, len(lost))
        elif last.is_duel and who in last.losers:
            (winner,), won = last.winners, _run(matches[:-1], who, "win")
            if len(won) >= least:
                words = msg(
                    "{name} beat {other}, who had won {many} in a row, {where}.",
                    name=self._called(last, winner, who),
                    other=who.name,
                    where=_where(last),
                    many=len(won),
                )
                yield self._about("streak", winner, words, [last, *won], 10 + 2 * len(won), who)
            elif who.is_party and last.day is not None:  # the table has not seen it
                words = msg(
                    "{name} lost to {other} {where}.",
                    name=who.name,
                    other=winner.name,
                    where=_where(last),
                )
                yield self._about("result", who, words, [last], -_TIED_TO_THE_PARTY, winner)

    def _upset(self, match: Match) -> Iterator[News]:
        (winner,), (loser,) = match.winners, match.losers
        if len(match.ranks) == 2 and (gap := match.ranks[loser] - match.ranks[winner]) >= UPSET:
            words = msg(
                "{name} upset {other} {where}, Rank {low} against Rank {high}.",
                name=self._called(match, winner, loser),
                other=loser.name,
                where=_where(match),
                low=match.ranks[winner],
                high=match.ranks[loser],
            )
            weight = 8 + 4 * gap + match.ranks[loser]
            yield self._about("upset", winner, words, [match], weight, loser)


def _for(people: Sequence[Who]) -> int:
    return _OF_THE_PARTY if any(who.is_party for who in people) else 0


def _reign(titles: list[Title]) -> list[Title]:
    """The last of these that all went to the same, the latest first."""
    return [*takewhile(lambda each: each.champions == titles[-1].champions, reversed(titles))]


def _run(matches: list[Match], who: Who, result: Literal["win", "loss"]) -> list[Match]:
    """The last of these that all ended so for them, the latest first."""

    def ended_so(match: Match) -> bool:
        return bool(match.winners) and (who in match.winners) == (result == "win")

    return [*takewhile(ended_so, reversed(matches))]


def _where(match: Match) -> Words:
    """A fight's own title may give away more than its result does."""
    if match.tournament:
        return msg("at {tournament}", tournament=fixture_text(match.tournament))
    return msg("in session {number}", number=match.session)


def _grudge(lost: list[Match], loser: Who, winner: Who) -> Words:
    last = lost[0]
    where = _where(last)
    if len(lost) > 1:
        return msg("beaten {times} times running, last {where}.", times=len(lost), where=where)
    if last.is_duel and last.is_knockout:
        return msg("knocked out {where}.", where=where)
    if last.is_duel and len(last.ranks) == 2 and last.ranks[loser] > last.ranks[winner]:
        return msg("beaten by a lower Rank {where}.", where=where)
    return msg("beaten {where}.", where=where)
