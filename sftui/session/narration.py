"""The one narration of the event stream: the log pane, the replay and the exports all use it."""

from itertools import groupby

from sftui.rules import events as ev
from sftui.rules.names import count, listed
from sftui.rules.state import Lasting, Result
from sftui.rules.sums import signed, spell
from sftui.session.spans import Line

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
            return [_does(f.name, "is here" if f.status == "aside" else f"enters{side}")]
        case ev.FightEnded(result):
            return [[(verdict(result), "title")]]
        case ev.TurnBegan(turn):
            return [[(f"Turn {turn}", "heading")]]
        case ev.SatOut(name, why):
            return [_does(name, f"is {why}, and has no card" if why else "plays no card")]
        case ev.SpeedsAnnounced(speeds) if speeds:
            rungs = groupby(speeds, key=speeds.__getitem__)
            text = " · ".join(f"{speed} {together(list(names))}" for speed, names in rungs)
            return [[(f"Speeds: {text}", "muted")]]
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
        case ev.Aborted(name, card, speed):
            return [_does(name, f"aborts to {card}, Speed {speed}", "accent")]
        case ev.Missed(name, card, why):
            return [[(name, "name"), ("'s ", ""), (card, "card"), (f" {why}", "")]]
        case ev.Rolled() if event.purpose != "tie":
            return _rolled(event, sums)
        case ev.Spent(name, pool, amount, on):
            return [_so(name, f"spends {amount} {pool.title()} on {on}", "muted")]
        case ev.Dodged(name):
            return [_so(name, "dodges", "good")]
        case ev.Damaged(name, amount, tracks):
            changes = ", ".join(f"{t.title()} {a} → {b}" for t, (a, b) in tracks.items())
            text = f"takes {amount or 'no damage'}" + (f": {changes}" if changes else "")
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
        case ev.EffectBegan(name, lasting):
            return [_so(name, f"has {effect_words(lasting)} {_span(lasting)}", "muted")]
        case ev.ObstacleSet(obstacle):
            fate = f"is Size {obstacle.size}" if obstacle.size else "is gone"
            return [[(f"  The {obstacle.name} {fate}", "")]]
        case ev.Earned(name, tally, amount, reason):
            what = tally.replace("_", " ").title()
            return [_so(name, f"earns {signed(amount)} {what} for {reason}", "good")]
        case ev.Ruled(text):
            return [[("Ruling: ", "accent"), (text, "")]]
        case ev.Warned(text):
            return [[("Warning: ", "warning"), (text, "")]]
        case ev.Reminded(maneuver, reminders):
            heading: Line = [(f"Left to you, for {maneuver}:", "warning")]
            return [heading, *([(f"  • {reminder}", "")] for reminder in reminders)]
    return []


def verdict(result: Result) -> str:
    if result.winner is None:
        return "A draw on time" if result.ended == "time" else "A draw"
    return f"{result.winner} wins {_ENDING[result.ended]}"


def together(names: list[str]) -> str:
    """Several names, with a group's numbers run together: "Boss and Thug 1, 2, 3"."""
    parts = []
    for stem, same in groupby(names, key=lambda name: name.rstrip("0123456789")):
        first, *rest = same
        parts.append(", ".join([first, *(name[len(stem) :] for name in rest)]))
    return listed(parts)


def effect_words(lasting: Lasting) -> str:
    """What a lasting effect does, in brief: "+2 Speed (Block)"."""
    figures = [name for name in ("speed", "damage", "move") if lasting.effect.get(name)]
    changes = ", ".join(f"{signed(lasting.effect[name])} {name.title()}" for name in figures)
    return f"{changes} ({lasting.name})" if changes else lasting.name


def _span(lasting: Lasting) -> str:
    return "for the rest of the fight" if lasting.until is None else f"through turn {lasting.until}"


def _does(name: str, what: str, role: str = "") -> Line:
    return [(name, "name"), (f" {what}", role)]


def _so(name: str, what: str, role: str = "") -> Line:
    """A consequence, set in under its cause."""
    return [(f"  {name} {what}", role)]


def _rolled(roll: ev.Rolled, sums: bool) -> list[Line]:
    who = "" if roll.purpose == "damage" else f"{roll.fighter}, {roll.purpose}: "
    line: Line = [(f"  {who}{count(roll.pool, 'die', 'dice')}", "muted")]
    if sums and roll.terms:
        line.append((f" ({spell(roll.terms)})", "muted"))
    if roll.faces:
        line.append((":", "muted"))
    for face in roll.faces:
        line.append(
            (f" {face}", "good" if face >= roll.difficulty else "danger" if face == 1 else "")
        )
    score = "botch" if roll.botch else str(roll.successes)
    bought = ", one bought" if roll.bought else ""
    return [
        [*line, (" → ", "muted"), (score, "danger" if roll.botch else "name"), (bought, "muted")]
    ]
