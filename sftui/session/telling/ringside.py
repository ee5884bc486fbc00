"""A fight as someone at the ringside would tell it, in sentences that can each be left out."""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from itertools import groupby

from msgspec import Struct

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.model import events as ev
from sftui.session.telling.account import Account, Chapter, Showing
from sftui.session.telling.phrases import together
from sftui.words.message import Words, listed, msg


class Worth(IntEnum):
    """When there is no room for everything, the least goes first."""

    COLOUR = 0
    NOTABLE = 1
    DECISIVE = 2
    HEADLINE = 3


class Remark(Struct, frozen=True):
    worth: Worth
    words: Words
    turn: int = 0


class Toll(Struct):
    """All that one action did to one fighter."""

    turn: int
    by: str
    card: str
    target: str
    cuts_in: bool
    damage: int = 0
    hits: int = 0
    dizzies: bool = False
    floors: bool = False
    finishes: bool = False


_ON_THE_ROPES = 0.25


def ringside(account: Account, fight: Chapter, outcome: Words) -> list[Remark]:
    """Who fought, what happened, the verdict, and how the winners came out of it."""
    tolls = _tolls(account, fight)
    told = sorted([*_of_tolls(tolls), *_of_leaving(account, fight)], key=lambda each: each.turn)
    ending = Remark(Worth.HEADLINE, msg("{outcome}.", outcome=outcome))
    return [*_of_the_sides(fight), *told, ending, *_of_the_winners(fight)]


def _of_the_sides(fight: Chapter) -> Iterator[Remark]:
    sides = [together([each.name for each in side]) for side in fight.sides().values()]
    if len(sides) > 1 and not all(name in fight.title for name in fight.fighters):
        faced = msg("{side} faced {others}.", side=sides[0], others=listed(sides[1:]))
        yield Remark(Worth.NOTABLE, faced)


def _tolls(account: Account, fight: Chapter) -> list[Toll]:
    tolls: dict[tuple[int, int | None, str], Toll] = {}
    cards: dict[str, str] = {}
    cutting_in: dict[str, str | None] = {}
    for mention in account.mentions[fight.first : fight.last + 1]:
        moment = mention.turn, mention.action
        match mention.event:
            case ev.TurnBegan():
                cards, cutting_in = {}, {}
            case ev.ActionBegan(name, other):
                cutting_in[name] = other
            case ev.TargetNamed(name, _, card):
                cards[name] = card
            case ev.Damaged(name, amount, _, by, card) if amount and (cards.get(by) or card) and by:
                cuts_in = cutting_in.get(by) == name
                new = Toll(mention.turn, by, card or cards[by], name, cuts_in)
                toll = tolls.setdefault((*moment, name), new)
                toll.damage, toll.hits = toll.damage + amount, toll.hits + 1
            case ev.Dizzied(name) if last := tolls.get((*moment, name)):
                last.dizzies = True
            case ev.KnockedDown(name) if last := tolls.get((*moment, name)):
                last.floors = True
            case ev.StatusChanged(name, "out") if last := tolls.get((*moment, name)):
                last.finishes = True
    return [toll for toll in tolls.values() if toll.by != toll.target]


def _of_tolls(tolls: list[Toll]) -> Iterator[Remark]:
    hardest = max(tolls, key=lambda toll: toll.damage, default=None)
    finishes = [toll for toll in tolls if toll.finishes]
    said = Counter[str]()
    for toll in tolls:
        told: dict[str, Words] = {
            "by": toll.by,
            "card": key_words(toll.card),
            "target": toll.target,
        }
        worth, n = Worth.NOTABLE, toll.damage
        if toll.finishes:
            worth = Worth.DECISIVE if toll is finishes[-1] else worth
            kind, words = "finish", _finish(said["finish"], told)
        elif toll.dizzies:
            kind, words = "dizzy", msg("{by}'s {card} left {target} reeling.", **told)
        elif toll is tolls[0]:
            kind, words = (
                "first",
                msg("{by}'s {card} drew first blood.", by=toll.by, card=told["card"]),
            )
        elif toll is hardest:
            hit = msg("{by}'s {card} rocked {target} for {damage}.", damage=n, **told)
            kind, words = "hardest", hit
        elif toll.hits > 1:
            kind = "hits"
            words = msg("{by}'s {card} caught {target} {hits} times.", hits=toll.hits, **told)
        elif toll.floors:
            kind, words = "down", msg("{by}'s {card} dumped {target} on the floor.", **told)
        elif toll.cuts_in:
            kind, words = "counter", msg("{by} beat {target} to it with the {card}.", **told)
        else:
            continue
        said[kind] += 1
        if kind == "finish" or said[kind] == 1:
            yield Remark(worth, words, toll.turn)
        elif said[kind] == 2:  # a third would be a list
            yield Remark(Worth.COLOUR, words, toll.turn)


def _finish(number: int, told: dict[str, Words]) -> Words:
    ways = (
        msg("{by}'s {card} put {target} away.", **told),
        msg("{by} finished {target} with the {card}.", **told),
        msg("{target} did not get up from {by}'s {card}.", **told),
    )
    return ways[number % len(ways)]


def _of_leaving(account: Account, fight: Chapter) -> Iterator[Remark]:
    changes = [
        (mention.turn, mention.event.status, mention.event.fighter)
        for mention in account.mentions[fight.first : fight.last + 1]
        if isinstance(mention.event, ev.StatusChanged)
    ]
    for (turn, status), same in groupby(changes, key=lambda change: change[:2]):
        names = together([name for *_, name in same])
        if status == "fled":
            yield Remark(Worth.NOTABLE, msg("{names} ran for it.", names=names), turn)
        elif status == "surrendered":
            yield Remark(Worth.NOTABLE, msg("{names} threw in the towel.", names=names), turn)


def _of_the_winners(fight: Chapter) -> Iterator[Remark]:
    winners = fight.sides().get(fight.result.winner or "", []) if fight.result else []
    if len(winners) == 1 and winners[0].totals.dealt:
        yield from _of_a_lone_winner(winners[0])
    elif winners and (best := max(winners, key=lambda each: each.totals.dealt)).totals.dealt:
        most = msg("{name} did the most damage: {dealt}.", name=best.name, dealt=best.totals.dealt)
        yield Remark(Worth.NOTABLE, most)


def _of_a_lone_winner(winner: Showing) -> Iterator[Remark]:
    level = winner.healths[-1].level
    if not winner.totals.taken:
        yield Remark(Worth.DECISIVE, msg("{name} never took a scratch.", name=winner.name))
    elif level is not None and level <= _ON_THE_ROPES:
        yield Remark(Worth.DECISIVE, msg("{name} could barely stand.", name=winner.name))
    else:
        totals = winner.totals
        traded = msg(
            "{name} dealt {dealt} and took {taken}.",
            name=winner.name,
            dealt=totals.dealt,
            taken=totals.taken,
        )
        yield Remark(Worth.COLOUR, traded)
