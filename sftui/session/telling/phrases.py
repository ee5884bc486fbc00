"""Short phrases about a fight, which the log shares with the screens and the exports."""

import re
from itertools import groupby

from sftui.rules.basics.composed_keys import bout_words, key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import looked_up, signed
from sftui.rules.core.effect import effect_of
from sftui.rules.model.sheet import CASH, Record
from sftui.rules.model.state import Lasting, Result
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings import lineup, roll_pools
from sftui.rules.views.veil import SOMEONE
from sftui.words.message import Words, joined, keyword, listed, msg, named, plural
from sftui.words.money import dollars

_STAND_INS = (SOMEONE, *lineup.USUAL_SIDES, roll_pools.OPPOSITION, roll_pools.NOBODY)
_ENDINGS = {
    "time": keyword("TIME"),
    "knockout": keyword("K.O."),
    "died": keyword("DEATH"),
    "fled": keyword("FLED"),
    "surrendered": keyword("SURRENDER"),
}


def name_words(name: str) -> Words:
    """A fighter's name or a side's is the user's own, unless the program made it up."""
    return named(name) if name in _STAND_INS else name


def title_words(title: Words) -> Words:
    """Of a fight."""
    return bout_words(title) or msg("A fight")


def verdict(result: Result) -> Words:
    if result.winner is None:
        return msg("A draw on time") if result.ended == "time" else msg("A draw")
    winner = name_words(result.winner)
    match result.ended:
        case "knockout" if result.how == "died":
            return msg("{winner} wins: {loser} died", winner=winner, loser=name_words(result.loser))
        case "knockout":
            return msg("{winner} wins by knockout", winner=winner)
        case "time":
            return msg("{winner} wins on time", winner=winner)
        case "retreat":
            return _retreat(result, winner)
        case "ruling":
            return msg("{winner} wins by the storyteller's ruling", winner=winner)


def _retreat(result: Result, winner: Words) -> Words:
    loser = name_words(result.loser)
    match result.how:
        case "fled" if loser:
            return msg("{winner} wins: {loser} fled", winner=winner, loser=loser)
        case "fled":
            return msg("{winner} wins: the rest fled", winner=winner)
        case "surrendered" if loser:
            return msg("{winner} wins: {loser} surrendered", winner=winner, loser=loser)
        case "surrendered":
            return msg("{winner} wins: the rest surrendered", winner=winner)
    return msg("{winner} wins as the others give up", winner=winner)


def ending_word(result: Result) -> str:
    """The call that ends a fight. It is a key."""
    return _ENDINGS.get(result.how or result.ended, keyword("OVER"))


def record_words(record: Record) -> Words:
    """Of a single match."""
    if record.wins:
        result = msg("a win")
    elif record.losses:
        result = msg("a loss")
    else:
        result = msg("a draw")
    if not record.knockouts:
        return result
    return plural(
        "{result} with {n} knockout", "{result} with {n} knockouts", record.knockouts, result=result
    )


def gains_words(tallies: dict[str, int]) -> Words:
    """By tally: "+2 Temporary Honor, +1 Experience"."""
    return joined(
        ", ",
        (
            dollars(amount, signed=True)
            if tally == CASH
            else joined(" ", [signed(amount), named(tally.replace("_", " ").title())])
            for tally, amount in tallies.items()
        ),
    )


def speed_words(speeds: dict[str, int]) -> Words:
    rungs = [
        msg("{names} at {speed}", names=together(list(names)), speed=speed)
        for speed, names in groupby(speeds, key=speeds.__getitem__)
    ]
    return joined(" · ", rungs)


def together(names: list[str]) -> Words:
    """Several names, with a group's numbers run together: "Boss and Thug 1–4, 6"."""
    stems: dict[str, list[str]] = {}
    for name in names:
        stems.setdefault(re.sub(r"(?<= )[0-9]+$", "", name), []).append(name)
    parts = []
    for stem, same in stems.items():
        numbers = [int(name[len(stem) :]) for name in same if name != stem]
        runs = [
            [n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])
        ]
        spans = [f"{run[0]}–{run[-1]}" if run[2:] else ", ".join(map(str, run)) for run in runs]
        parts.append(stem + ", ".join(spans))
    return listed(parts)


def effect_words(lasting: Lasting) -> Words:
    """What a lasting effect does, and its name: "+2 Speed (Block)"."""
    changes, name = effect_changes(lasting), key_words(lasting.name)
    if lasting.condition == lasting.name:  # the changes open with it
        return changes
    return name if changes == name else msg("{changes} ({effect})", changes=changes, effect=name)


def effect_changes(lasting: Lasting) -> Words:
    """What it does, in brief: "+2 Speed". One with nothing to tell has its name."""
    try:
        worded = ruleset_named(lasting.ruleset).traits.worded
        notes = [worded(effect_of(record).note()) for record in lasting.effects]
    except InputError:  # an effect that this version does not have still has its name
        notes = []
    return joined(", ", [looked_up(lasting.condition), *notes]) or key_words(lasting.name)
