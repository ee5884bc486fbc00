"""The one narration of the event stream: the log pane, the replay and the exports all use it."""

import re
from collections.abc import Sequence
from itertools import groupby

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count, listed
from sftui.rules.basics.sums import signed, spell
from sftui.rules.core.effect import effect_of
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Record
from sftui.rules.model.state import Lasting, Result
from sftui.rules.rulesets import ruleset_named
from sftui.rules.views.public_events import UNTOLD
from sftui.words.styled import Line

_STATUS = {
    "fighting": "is back in the fight",
    "out": "is knocked out",
    "fled": "flees",
    "surrendered": "surrenders",
    "aside": "steps aside",
}
_ENDING = {
    "knockout": "by knockout",
    "time": "on time",
    "retreat": "as the others give up",
    "ruling": "by the storyteller's ruling",
}


def narrate(event: ev.Event, *, sums: bool = False) -> list[Line]:
    """The lines that tell of an event. Many events need none. `sums` spells out each pool."""
    match event:
        case ev.FightBegan(terms, arena):
            where = f" · {arena.name}" if arena else ""
            return [[(f"{terms.title or 'A fight'}{where}", "title")]]
        case ev.Joined(f):
            side = f" for {f.side}" if f.side not in (f.name, f.group) else ""
            if f.arrives:
                return [_does(f.name, f"is due on turn {f.arrives}", "muted")]
            return [_does(f.name, "is here" if f.status == "aside" else f"enters{side}")]
        case ev.FightEnded(result):
            return [[(verdict(result), "title")]]
        case ev.TurnBegan(turn):
            return [[(f"Turn {turn}", "heading")]]
        case ev.SatOut(name, why):
            return [_does(name, f"is {why}, and has no card" if why else "plays no card")]
        case ev.SpeedsAnnounced(speeds, word) if speeds:
            return [[(f"{re.sub('y$', 'ie', word)}s: {speed_words(speeds)}", "muted")]]
        case ev.TieBroken(dice):
            rolls = groupby(dice, key=dice.__getitem__)
            text = ", ".join(f"{together(list(n))} {'-'.join(map(str, d))}" for d, n in rolls)
            return [[(f"Tie dice: {text}", "muted")]]
        case ev.ActionBegan(name, other) if other:
            return [_does(name, f"interrupts {other}", "accent")]
        case ev.ActionsDropped():
            return [[("The rules have changed, so the actions under way are dropped.", "warning")]]
        case ev.Moved(name, path):
            return [_does(name, f"moves {count(len(path), 'hex', 'hexes')}")]
        case ev.Displaced(name, how):
            return [_so(name, f"is {how}" if how.endswith(("ed", "n")) else how)]
        case ev.TargetNamed(name, target, card):
            return [[(name, "name"), ("'s ", ""), (card, "card"), (f" targets {target}", "")]]
        case ev.Performed(name, card, False):
            return [[(name, "name"), (" plays ", ""), (card, "card")]]
        case ev.Performed(name, card, resumed=True):
            return [[(name, "name"), ("'s ", ""), (card, "card"), (" goes ahead", "")]]
        case ev.Aborted(name, card, speed, word):
            return [_does(name, f"aborts to {card}, {word} {speed}", "accent")]
        case ev.Missed(name, card, why, reason):
            why = f"{why}: {reason}" if reason else why
            return [[(name, "name"), ("'s ", ""), (card, "card"), (f" {why}", "")]]
        case ev.Rolled() if event.purpose != "tie":
            return _rolled(event, sums)
        case ev.Spent(name, pool, amount, on):
            return [_so(name, f"spends {amount} {_title(pool)} on {on}", "muted")]
        case ev.Dodged(name):
            return [_so(name, "dodges", "good")]
        case ev.Damaged(name, amount, tracks, by, cause):
            changes = ", ".join(f"{_title(t)} {a} → {b}" for t, (a, b) in tracks.items())
            text = (
                f"takes {amount or 'no damage'}"
                + f" from {cause}" * bool(cause and not by)
                + (f": {changes}" if changes else "")
            )
            return [_so(name, text, "danger" if amount else "muted")]
        case ev.Dizzied(name):
            return [_so(name, "is dizzied", "warning")]
        case ev.KnockedDown(name):
            return [_so(name, "is knocked down", "warning")]
        case ev.ActionLost(name):
            return [_so(name, "loses the action", "muted")]
        case ev.StatusChanged(name, status):
            return [_so(name, _STATUS[status], "danger" if status == "out" else "accent")]
        case ev.Held(holder, victim):
            return [_so(holder, f"holds {victim}", "warning")]
        case ev.Released(_, _, why):
            return [[(f"  The hold ends: {why}", "")]]
        case ev.EffectBegan(name, lasting) if not lasting.counter:
            verb, role = ("is", "warning") if lasting.condition else ("has", "muted")
            return [_so(name, f"{verb} {effect_words(lasting)}{_span(lasting)}", role)]
        case ev.EffectEnded(name, label):
            return [_so(name, f"is rid of {label}", "muted")]
        case ev.Restored(name, pool, amount):
            change = f"{'regains' if amount > 0 else 'loses'} {abs(amount)} {_title(pool)}"
            return [_so(name, change, "good" if amount > 0 else "danger")]
        case ev.Mastered(name, maneuver, successes):
            return [_so(name, f"uses {maneuver}, which counts as {successes} with no roll")]
        case ev.Told(name, text):
            return [_so(name, text)]
        case ev.Armed(name, weapon):
            return [_so(name, f"has the {weapon} in hand" if weapon else "has no weapon")]
        case ev.WeaponHandled(name, weapon, how) if how != "fires":
            return [_so(name, f"{how} the {weapon}")]
        case ev.WeaponFell(name, weapon, how):
            return [_so(name, f"{how} the {weapon}", "warning" if how == "loses" else "")]
        case ev.WeaponPickedUp(name, loose):
            return [_so(name, f"picks up the {loose.name}")]
        case ev.ObstacleSet(obstacle):
            fate = f"is Size {obstacle.size}" if obstacle.size else "is gone"
            return [[(f"  The {obstacle.name} {fate}", "")]]
        case ev.Earned(name, tally, amount, reason):
            what = _title(tally)
            role = "good" if amount > 0 else "warning"
            return [_so(f"{name}:", f"{signed(amount)} {what} ({reason})", role)]
        case ev.Ruled(text):
            return [[("Ruling: ", "accent"), (text, "")]]
        case ev.Warned(text):
            return [[("Warning: ", "warning"), (text, "")]]
        case ev.Reminded(maneuver, reminders):
            heading: Line = [(f"Left to you, for {maneuver}:", "warning")]
            return [heading, *([(f"  • {reminder}", "")] for reminder in reminders)]
    return _narrate_storyteller(event)


def _narrate_storyteller(event: ev.Event) -> list[Line]:
    match event:
        case ev.SceneBegan(title):
            return [[(f"Scene: {title}", "title")]]
        case ev.Noted(text, public):
            return [[("Note: " if public else "Private note: ", "muted"), (text, "")]]
        case ev.PoolSet(name, pool, to):
            return [_so(name, f"has {to} {_title(pool)}", "muted")]
        case ev.SideChanged(name, side):
            return [_so(name, "stands alone" if side == name else f"sides with {side}", "accent")]
        case ev.HidingChanged(name, False):
            return [_does(name, "appears", "accent")]
        case ev.Recovered(name, condition):
            return [_so(name, "is up" if condition == "down" else "is no longer dizzy")]
        case ev.Readied(name):
            return [_so(name, "may act again", "muted")]
        case ev.Arrived(name):
            return [_does(name, "arrives", "accent")]
        case ev.MatchRecorded(name, division, record, _, rank):
            news = f", and is now Rank {rank}" * bool(rank)
            return [_does(name, f"has {record_words(record)} in {division.title()}{news}")]
        case ev.Branched(parent, where, what_if):
            kind = "A what-if" if what_if else "A branch"
            return [[(f"{kind} of {parent}, from {where}", "muted")]]
        case ev.TimePassed(text):
            return [[(text, "heading")]]
        case ev.BoutDecided(title, winner, how):
            told = f"{winner} wins" if winner else "a draw"
            return [[(f"{title}: ", ""), (told, "name"), (f" ({how})", "muted")]]
        case ev.GameRecorded(game) if game.is_cleared:
            return [[(f"{game.name}, {' vs '.join(game.sides)}: ", ""), ("cleared", "name")]]
        case ev.TournamentWon(tournament, winner):
            return [[(f"{winner} wins {tournament}", "title")]]
        case ev.Recalled(recap):
            return [[("Last time: ", "heading"), (recap, "")]]
        case ev.NightClosed(recap):
            return [[("The night ends. ", "title"), (recap, "")]]
        case ev.RollCalled(roll, words):
            return [[(listed(roll.who), "name"), (": ", ""), (words, "card")]]
        case ev.RollSettled(outcomes):
            return [[(f"  {outcome}", "name")] for outcome in outcomes]
    return []


def volley(events: Sequence[ev.Event | None]) -> Line | None:
    """One line for a plain attack by a member of a group, if that is what these events are."""
    match events:
        case [
            ev.TargetNamed(name, target, _, True),
            ev.Performed(),
            ev.Rolled(purpose="damage", bought=False) as roll,
            ev.Damaged(hit, amount, tracks),
        ] if hit == target:
            left = "".join(f", {after} left" for _, after in list(tracks.values())[:1])
            dealt = (
                f" −{amount}{left}"
                if amount
                else f" {roll.dice.botch_word}"
                if roll.botch
                else " unhurt"
            )
            faces = [(" ·", "faint"), *_faces(roll)] if roll.faces else []
            blow = (dealt, "danger" if amount else "muted")
            return [(name, "name"), (f" → {target}", ""), blow, *faces]
    return None


def verdict(result: Result) -> str:
    if result.winner is None:
        return "A draw on time" if result.ended == "time" else "A draw"
    return f"{result.winner} wins {_ENDING[result.ended]}"


def record_words(record: Record) -> str:
    """Of a single match."""
    result = "a win" if record.wins else "a loss" if record.losses else "a draw"
    return result + f" with {count(record.knockouts, 'knockout')}" * bool(record.knockouts)


def speed_words(speeds: dict[str, int]) -> str:
    rungs = groupby(speeds, key=speeds.__getitem__)
    return " · ".join(f"{together(list(names))} at {speed}" for speed, names in rungs)


def together(names: list[str]) -> str:
    """Several names, with a group's numbers run together: "Boss and Thug 1–4, 6"."""
    parts = []
    for stem, same in groupby(names, key=lambda name: re.sub(r"(?<= )[0-9]+$", "", name)):
        numbers = [int(name[len(stem) :]) for name in same if name != stem]
        runs = [
            [n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])
        ]
        spans = [f"{run[0]}–{run[-1]}" if run[2:] else ", ".join(map(str, run)) for run in runs]
        parts.append(stem + ", ".join(spans))
    return listed(parts)


def effect_words(lasting: Lasting) -> str:
    """What a lasting effect does, in brief: "+2 Speed (Block)"."""
    try:
        worded = ruleset_named(lasting.ruleset).worded
        notes = [worded(effect_of(record).note()) for record in lasting.effects]
    except InputError:  # an effect that this version does not have still has its name
        notes = []
    changes = ", ".join(filter(None, [lasting.condition, *notes]))
    return f"{changes} ({lasting.name})" if changes not in ("", lasting.name) else lasting.name


def _span(lasting: Lasting) -> str:
    return "" if lasting.until is None else f" through turn {lasting.until}"


def _does(name: str, what: str, role: str = "") -> Line:
    return [(name, "name"), (f" {what}", role)]


def _so(name: str, what: str, role: str = "") -> Line:
    """A consequence, set in under its cause."""
    return [(f"  {name} {what}", role)]


def _rolled(roll: ev.Rolled, sums: bool) -> list[Line]:
    # A roll of Traits is named for them, and the line above has already said which.
    what = f", {roll.purpose}" if roll.purpose.islower() else ""
    who = "" if roll.purpose == "damage" else f"{roll.fighter}{what}: "
    pool = count(roll.pool, "die", "dice") if roll.pool or not roll.successes else "real dice"
    told = f"{roll.fighter}{what}" if roll.pool == UNTOLD else f"{who}{pool}"
    line: Line = [(f"  {told}", "muted")]
    if roll.wild and roll.difficulty not in (0, roll.dice.difficulty):
        line.append((f" {roll.dice.odds_words(roll.difficulty)}", "muted"))
    if sums and roll.terms:
        line.append((f" ({spell(roll.terms)})", "muted"))
    if roll.faces:
        line.append((":", "muted"))
    line += _faces(roll)
    score = roll.dice.botch_word if roll.botch else str(roll.successes)
    bought = ", one bought" if roll.bought else ""
    return [
        [*line, (" → ", "muted"), (score, "danger" if roll.botch else "name"), (bought, "muted")]
    ]


def _faces(roll: ev.Rolled) -> Line:
    """A Wild Die is set in brackets, and only its 1 does any harm."""
    line: Line = []
    for place, face in enumerate(roll.faces):
        is_wild = roll.wild and not place
        harms = face == 1 and (is_wild or not roll.wild)
        role = "good" if face >= roll.difficulty else "danger" if harms else ""
        line.append((f" ({face})" if is_wild else f" {face}", role))
    return line


def _title(pool: str) -> str:
    return pool.replace("_", " ").title()
