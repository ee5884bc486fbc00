"""The lines that tell of dice."""

from collections.abc import Sequence

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import spell
from sftui.rules.model import events as ev
from sftui.rules.model.questions import purpose_words
from sftui.rules.views.public_events import UNTOLD
from sftui.session.telling.phrases import name_words
from sftui.words.language import show
from sftui.words.message import Words, joined, listed, msg, named, plural
from sftui.words.styled import Line


def roll_line(roll: ev.Rolled, *, sums: bool) -> Line:
    line: Line = [(show(_who_rolls_what(roll)), "muted")]
    if roll.wild and roll.difficulty not in (0, roll.dice.difficulty):
        line.append((f" {show(roll.dice.odds_words(roll.difficulty))}", "muted"))
    if sums and roll.terms:
        line.append((f" ({show(spell(roll.terms))})", "muted"))
    if roll.faces:
        line += [(":", "muted"), *_faces(roll)]
    line.append((" → ", "muted"))
    if roll.botch:
        line.append((show(named(roll.dice.botch_word)), "danger"))
    else:
        line.append((str(roll.successes), "name"))
    bought = ", " + show(msg("one bought")) if roll.bought else ""
    return [*line, (bought, "muted")]


def gave_words(gave: ev.RollGave) -> Words:
    return msg("For {names}: {gives}", names=listed(gave.who), gives=joined("; ", gave.gives))


def scouted_words(scouted: ev.Scouted) -> Words:
    scout, subject = scouted.scout, scouted.subject
    style = [msg("the style is {style}", style=named(scouted.style))] if scouted.style else []
    cards = listed(key_words(card.name) for card in scouted.cards)
    learned = joined("; ", [*style, cards])
    if not learned:
        return msg("{scout} learns nothing new of {subject}", scout=scout, subject=subject)
    return msg(
        "{scout} studies {subject}: {learned}", scout=scout, subject=subject, learned=learned
    )


def volley(events: Sequence[ev.Event | None]) -> Line | None:
    """One line for a plain attack by a member of a group, if that is what these events are."""
    match events:
        case [
            ev.TargetNamed(name, target, _, True),
            ev.Performed(),
            ev.Rolled(purpose="damage", bought=False) as roll,
            ev.Damaged(hit) as damaged,
        ] if hit == target:
            blow = f" {show(_dealt(roll, damaged))}", "danger" if damaged.amount else "muted"
            rolled = f" · {show(msg('rolled'))}", "muted"
            faces = [rolled, *_faces(roll)] if roll.faces else []
            return [(name, "name"), (f" → {target}", ""), blow, *faces]
    return None


def _dealt(roll: ev.Rolled, damaged: ev.Damaged) -> Words:
    if not damaged.amount:
        return named(roll.dice.botch_word) if roll.botch else msg("unhurt")
    if not damaged.tracks:
        return f"−{damaged.amount}"
    _, left = next(iter(damaged.tracks.values()))
    return msg("−{damage}, {left} left", damage=damaged.amount, left=left)


def _who_rolls_what(roll: ev.Rolled) -> Words:
    if roll.pool == UNTOLD:
        return _roller(roll)
    is_counted = roll.pool or not roll.successes
    pool = plural("{n} die", "{n} dice", roll.pool) if is_counted else msg("real dice")
    return pool if roll.purpose == "damage" else joined(": ", [_roller(roll), pool])


def _roller(roll: ev.Rolled) -> Words:
    who = name_words(roll.fighter)
    # The line above a roll that was called has already said what it is of.
    return who if roll.was_called else joined(", ", [who, purpose_words(roll.purpose)])


def _faces(roll: ev.Rolled) -> Line:
    """A Wild Die is set in brackets, and only its 1 does any harm."""
    line: Line = []
    for place, face in enumerate(roll.faces):
        is_wild = roll.wild and not place
        harms = face == 1 and (is_wild or not roll.wild)
        role = "good" if face >= roll.difficulty else "danger" if harms else ""
        line.append((f" ({face})" if is_wild else f" {face}", role))
    return line
