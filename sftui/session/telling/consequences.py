"""The events that follow from another, and are set in under their cause."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import looked_up, signed
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import CASH, Award
from sftui.rules.model.state import Lasting, Status
from sftui.session.telling.phrases import effect_words, name_words
from sftui.session.telling.rolls import gave_words, roll_line, scouted_words
from sftui.words.homonyms import arena_text, fixture_text, record_named
from sftui.words.language import show
from sftui.words.message import Words, joined, msg, named, plural
from sftui.words.money import dollars
from sftui.words.styled import Line

_CONSEQUENCES = {
    ev.ActionLost,
    ev.Armed,
    ev.Awarded,
    ev.Damaged,
    ev.Displaced,
    ev.Dizzied,
    ev.Dodged,
    ev.Earned,
    ev.EffectBegan,
    ev.EffectEnded,
    ev.Held,
    ev.KnockedDown,
    ev.Mastered,
    ev.ObstacleSet,
    ev.PoolSet,
    ev.Readied,
    ev.Recovered,
    ev.Released,
    ev.Restored,
    ev.Rolled,
    ev.RollGave,
    ev.RollSettled,
    ev.Scouted,
    ev.SideChanged,
    ev.Spent,
    ev.StatusChanged,
    ev.SuccessTaken,
    ev.Told,
    ev.WeaponFell,
    ev.WeaponHandled,
    ev.WeaponPickedUp,
}
_INDENT = "  "


def is_consequence(event: ev.Event) -> bool:
    return type(event) in _CONSEQUENCES


def consequence_lines(event: ev.Event, *, sums: bool) -> list[Line]:
    match event:
        case ev.Rolled(purpose="tie"):  # `TieBroken` tells of them all at once
            return []
        case ev.Rolled():
            (text, role), *rest = roll_line(event, sums=sums)
            return [[(_INDENT + text, role), *rest]]
        case ev.RollSettled(outcomes, is_secret=True):
            secret = f" {show(msg('(in secret)'))}", "muted"
            return [[(_INDENT + show(outcome), "name"), secret] for outcome in outcomes]
        case ev.RollSettled(outcomes):
            return [[(_INDENT + show(outcome), "name")] for outcome in outcomes]
    words, role = _told(event)
    return [[(_INDENT + show(words), role)]] if words else []


def consequence_words(event: ev.Event) -> Words:
    return _told(event)[0]


def _told(event: ev.Event) -> tuple[Words, str]:
    """A sentence and its role."""
    match event:
        case ev.Damaged():
            return _damaged(event), "danger" if event.amount else "muted"
        case ev.Spent(name, pool, amount, on):
            return msg(
                "{name} spends {amount} {pool} on {what}",
                name=name,
                amount=amount,
                pool=_label(pool),
                what=looked_up(on),
            ), "muted"
        case ev.Displaced(name, how):
            return _displaced(name, how), ""
        case ev.Dodged(name):
            return msg("{name} dodges", name=name), "good"
        case ev.Dizzied(name, _, why, in_full):
            return joined(": ", [msg("{name} is dizzied", name=name), in_full or why]), "warning"
        case ev.KnockedDown(name, why):
            return joined(": ", [msg("{name} is knocked down", name=name), why]), "warning"
        case ev.ActionLost(name, why, card) if card:
            lost = msg("{name} loses the {card}", name=name, card=card)
            return joined(": ", [lost, why]), "muted"
        case ev.ActionLost(name, why):
            return joined(": ", [msg("{name} loses the action", name=name), why]), "muted"
        case ev.StatusChanged(name, status):
            return _status(name, status), "danger" if status == "out" else "accent"
        case ev.Held(holder, victim):
            return msg("{name} holds {target}", name=holder, target=victim), "warning"
        case ev.Released(_, _, why):
            return msg("The hold ends: {why}", why=why), ""
        case ev.EffectBegan(name, lasting) if not lasting.counter:
            return _began(name, lasting), "warning" if lasting.condition else "muted"
        case ev.EffectEnded(name, label):
            return msg("{name} is rid of {effect}", name=name, effect=key_words(label)), "muted"
        case ev.Restored(name, pool, amount) if amount > 0:
            return msg(
                "{name} regains {amount} {pool}", name=name, amount=amount, pool=_label(pool)
            ), "good"
        case ev.Restored(name, pool, amount):
            return msg(
                "{name} loses {amount} {pool}", name=name, amount=-amount, pool=_label(pool)
            ), "danger"
        case ev.Mastered(name, maneuver, successes):
            return msg(
                "{name} uses {maneuver}, which counts as {successes} with no roll",
                name=name,
                maneuver=named(maneuver),
                successes=successes,
            ), ""
        case ev.SuccessTaken(name, pool):
            return plural(
                "{name}: {n} die, enough for one success with no roll",
                "{name}: {n} dice, enough for one success with no roll",
                pool,
                name=name,
            ), "muted"
        case ev.RollGave():
            return gave_words(event), "accent"
        case ev.Scouted():
            return scouted_words(event), "accent"
        case ev.Told(name, text):
            return msg("{name} {does}", name=name, does=text), ""
        case ev.ObstacleSet(obstacle) if obstacle.size:
            return msg(
                "The {obstacle} is Size {size}",
                obstacle=arena_text(obstacle.name),
                size=obstacle.size,
            ), ""
        case ev.ObstacleSet(obstacle):
            return msg("The {obstacle} is gone", obstacle=arena_text(obstacle.name)), ""
        case ev.Awarded(name, award):
            return _awarded(name, award), "good"
        case ev.Earned(name, tally, amount, reason) if tally == CASH:
            cash = dollars(amount, signed=True)
            return msg(
                "{name}: {cash} ({reason})", name=name, cash=cash, reason=reason
            ), "good" if amount > 0 else "warning"
        case ev.Earned(name, tally, is_floor=True):
            return msg("{name}: {tally} stops at 0", name=name, tally=_label(tally)), "muted"
        case ev.Earned(name, tally, amount, reason):
            return msg(
                "{name}: {amount} {tally} ({reason})",
                name=name,
                amount=signed(amount),
                tally=_label(tally),
                reason=reason,
            ), "good" if amount > 0 else "warning"
        case ev.PoolSet(name, pool, to):
            return msg(
                "{name} has {amount} {pool}", name=name, amount=to, pool=_label(pool)
            ), "muted"
        case ev.SideChanged(name, side) if side == name:
            return msg("{name} stands alone", name=name), "accent"
        case ev.SideChanged(name, side):
            return msg("{name} sides with {side}", name=name, side=name_words(side)), "accent"
        case ev.Recovered(name, "down"):
            return msg("{name} is up", name=name), ""
        case ev.Recovered(name):
            return msg("{name} is no longer dizzy", name=name), ""
        case ev.Readied(name):
            return msg("{name} may act again", name=name), "muted"
    return _told_of_weapon(event)


def _told_of_weapon(event: ev.Event) -> tuple[Words, str]:
    match event:
        case ev.Armed(name, ""):
            return msg("{name} has no weapon", name=name), ""
        case ev.Armed(name, weapon):
            return msg(
                "{name} has the {weapon} in hand", name=name, weapon=record_named(weapon)
            ), ""
        case ev.WeaponHandled(name, weapon, "draws"):
            return msg("{name} draws the {weapon}", name=name, weapon=record_named(weapon)), ""
        case ev.WeaponHandled(name, weapon, "puts away"):  # not prose
            return msg("{name} puts away the {weapon}", name=name, weapon=record_named(weapon)), ""
        case ev.WeaponHandled(name, weapon, "reloads"):
            return msg("{name} reloads the {weapon}", name=name, weapon=record_named(weapon)), ""
        case ev.WeaponFell(name, weapon, "drops"):
            return msg("{name} drops the {weapon}", name=name, weapon=record_named(weapon)), ""
        case ev.WeaponFell(name, weapon, "throws"):
            return msg("{name} throws the {weapon}", name=name, weapon=record_named(weapon)), ""
        case ev.WeaponFell(name, weapon, "loses"):
            return msg(
                "{name} loses the {weapon}", name=name, weapon=record_named(weapon)
            ), "warning"
        case ev.WeaponPickedUp(name, loose):
            return msg(
                "{name} picks up the {weapon}", name=name, weapon=record_named(loose.name)
            ), ""
    return "", ""


def _damaged(event: ev.Damaged) -> Words:
    name, amount = event.fighter, event.amount
    cause = "" if event.by else looked_up(event.card)
    if amount and cause:
        taken = msg("{name} takes {damage} from {cause}", name=name, damage=amount, cause=cause)
    elif amount:
        taken = msg("{name} takes {damage}", name=name, damage=amount)
    elif cause:
        taken = msg("{name} takes no damage from {cause}", name=name, cause=cause)
    else:
        taken = msg("{name} takes no damage", name=name)
    changes = [
        msg("{track} {before} → {after}", track=_label(track), before=before, after=after)
        for track, (before, after) in event.tracks.items()
    ]
    return joined(": ", [taken, joined(", ", changes)])


def _displaced(name: str, how: str) -> Words:
    match how:
        case "pushed":
            return msg("{name} is pushed", name=name)
        case "thrown":
            return msg("{name} is thrown", name=name)
        case "dragged":
            return msg("{name} is dragged", name=name)
        case "placed":
            return msg("{name} is placed", name=name)
    return msg("{name} {does}", name=name, does=named(how))  # their own doing: "backs away"


def _status(name: str, status: Status) -> Words:
    match status:
        case "fighting":
            return msg("{name} is back in action", name=name)
        case "out":
            return msg("{name} is knocked out", name=name)
        case "fled":
            return msg("{name} flees", name=name)
        case "surrendered":
            return msg("{name} surrenders", name=name)
        case "aside":
            return msg("{name} steps aside", name=name)


def _began(name: str, lasting: Lasting) -> Words:
    what, until = effect_words(lasting), lasting.until
    if lasting.condition:
        if until is None:
            return msg("{name} is {condition}", name=name, condition=what)
        return msg(
            "{name} is {condition} through turn {turn}", name=name, condition=what, turn=until
        )
    if until is None:
        return msg("{name} has {effect}", name=name, effect=what)
    return msg("{name} has {effect} through turn {turn}", name=name, effect=what, turn=until)


def _awarded(name: str, award: Award) -> Words:
    match award.kind:
        case "titles":
            return msg("{name} is granted the title {title}", name=name, title=named(award.what))
        case "offers":
            return msg("{name} has earned the title {title}", name=name, title=named(award.what))
        case "scrolls":
            return msg("{name} wins a scroll of {maneuver}", name=name, maneuver=named(award.what))
        case "studies":
            return msg(
                "{name} wins study with {master}", name=name, master=fixture_text(award.what)
            )
    return msg("{name} wins {prize}", name=name, prize=fixture_text(award.what))


def _label(key: str) -> Words:
    """Of a pool or a tally. An event does not say whose game it is, so the key has to serve."""
    return named(key.replace("_", " ").title())
