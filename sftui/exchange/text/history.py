"""A person's history, as text and as JSON."""

from collections.abc import Iterator
from typing import Any

from sftui.chronicle.memory.history import Chapter, Deed, Fought, Happening, History
from sftui.chronicle.memory.moments import Championship, Promotion, Scene
from sftui.chronicle.memory.nights import Night
from sftui.rules.career.dates import date_words
from sftui.rules.model.sheet import Purchase, Record
from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.session.telling.phrases import gains_words, together
from sftui.words.columns import cell_len, left
from sftui.words.homonyms import fixture_text
from sftui.words.language import show
from sftui.words.message import Words, joined, msg, named, plural
from sftui.words.styled import Line, styled

_INDENT = ("  ", "")
_OFF_SCREEN = 5
"""Of the opponents who were met only on the circuit, the record is given against so many."""


def history_lines(history: History) -> list[Line]:
    """The totals, the record against each opponent, and each session from the latest back.

    It has no title, and its lines are not wrapped.
    """
    if not (history.chapters or history.bought_since):
        return [styled(msg("No session has seen them yet."), "muted")]
    lines = _totals(history)
    bought = [_bought(history, purchase) for purchase in history.bought_since]
    bought[:0] = [[], styled(msg("Not yet brought to the table"), "heading")] if bought else []
    is_off_screen = any(fight.day is not None for _, fight in history.fights[-1:])
    lines += [] if is_off_screen else bought  # years of a rival's training would bury their bouts
    for chapter in reversed(history.chapters):
        lines += [[], _heading(history, chapter.night), *_chapter(history, chapter)]
    lines += bought if is_off_screen else []
    return lines if lines[0] else lines[1:]


def between_lines(history: History, other: str) -> list[Line]:
    """Of what `History.against` gives."""
    if not history.chapters:
        never = msg("{name} and {other} have never fought.", name=history.name, other=other)
        return [styled(never)]
    title = msg(
        "{name} against {other}: {record}",
        name=history.name,
        other=other,
        record=record_words(history.record),
    )
    lines = [styled(title, name="name", other="name")]
    for chapter in reversed(history.chapters):
        lines += [[], _heading(history, chapter.night), *_chapter(history, chapter)]
    return lines


def last_seen(history: History, before: Night | None = None) -> Words:
    """One line, as "Last seen in session 4, The weigh-in". Empty if they never have been.

    With `before`, that session is left out: give `Memory.tonight` for someone in the scene now.
    """
    for chapter in reversed(history.chapters):
        number = chapter.night.number
        if chapter.places and not (before and before.number == number):
            if place := _last_place(chapter):
                return msg("Last seen in session {number}, {place}", number=number, place=place)
            return msg("Last seen in session {number}", number=number)
    return ""


def last_met(history: History, tonight: Night | None) -> Words:
    """The same, and then whether they have been met tonight."""
    now = [each for each in history.chapters if each.night is tonight and each.places]
    place = _last_place(now[0]) if now else ""
    met = msg("Tonight, {place}", place=place) if place else msg("Here tonight")
    return joined(" · ", [last_seen(history, tonight), met if now else ""])


def _last_place(chapter: Chapter) -> Words:
    return next(filter(None, reversed(chapter.places)), "")


def session_name(night: Night, *, is_public: bool) -> str:
    """For JSON. A file's name may give something away, so the players get its number."""
    return f"session {night.number}" if is_public else night.path.stem  # not prose


def history_json(history: History) -> dict[str, Any]:
    def of(night: Night) -> dict[str, Any]:
        return {"session": session_name(night, is_public=history.is_public), "number": night.number}

    happened = [(of(each.night), one) for each in history.chapters for one in each.happenings]
    bought = [(of(each.night), one) for each in history.chapters for one in each.purchases]
    bought += [({"session": None, "number": None}, one) for one in history.bought_since]
    return {
        "name": history.name,
        "last_seen": str(last_seen(history)) or None,
        "record": _record_json(history.record),
        "against": [
            {"name": opponent.name} | _record_json(record)
            for opponent, record in history.records.items()
        ],
        "earned": history.earned,
        "fights": [of(night) | _fight_json(fight) for night, fight in history.fights],
        "scenes": [
            when | {"title": each.title}
            for when, each in happened
            if isinstance(each, Scene) and each.title
        ],
        "deeds": [
            when | {"reason": str(each.reason), "earned": each.tallies}
            for when, each in happened
            if isinstance(each, Deed)
        ],
        "ranks": [
            when | {"rank": each.rank} for when, each in happened if isinstance(each, Promotion)
        ],
        "tournaments_won": [
            when | {"name": each.tournament}
            for when, each in happened
            if isinstance(each, Championship)
        ],
        "purchases": [
            when | {"what": str(_purchase(history, each)), "cost": each.cost}
            for when, each in bought
        ],
    }


def _fight_json(fight: Fought) -> dict[str, Any]:
    return {
        "title": str(fight.title),
        "opponents": [each.name for each in fight.opponents],
        "allies": [each.name for each in fight.allies],
        "result": fight.result,
    } | ({} if fight.day is None else {"day": fight.day})


def _record_json(record: Record) -> dict[str, int]:
    return {"wins": record.wins, "losses": record.losses, "draws": record.draws}


def _totals(history: History) -> list[Line]:
    lines: list[Line] = []
    if history.record.matches:
        lines.append(
            styled(msg("Fights: {record}", record=record_words(history.record)), record="name")
        )
    if earned := history.earned:
        lines.append(styled(msg("Earned: {gains}", gains=gains_words(earned)), gains="name"))
    # A gang's members have one record between them, and so one line.
    alike: dict[tuple[str, Record], list[str]] = {}
    seen = {each for _, fight in history.fights if fight.day is None for each in fight.opponents}
    for place, (opponent, record) in enumerate(history.records.items()):
        if opponent in seen or (record.matches > 1 and place < _OFF_SCREEN):
            alike.setdefault((opponent.name.rstrip("0123456789"), record), []).append(opponent.name)
    rows = [(show(together(names)), record) for (_, record), names in alike.items()]
    if rows:
        column = max(cell_len(names) for names, _ in rows) + 2
        lines += [[], styled(msg("Against"), "heading")]
        lines += [[_INDENT, (left(n, column), "name"), *styled(record_words(r))] for n, r in rows]
    return lines


def _heading(history: History, night: Night) -> Line:
    file: Line = [] if history.is_public else [(f"  {night.path.stem}", "muted")]
    return [*styled(msg("Session {number}", number=night.number), "heading"), *file]


def _chapter(history: History, chapter: Chapter) -> Iterator[Line]:
    yield from (_bought(history, purchase) for purchase in chapter.purchases)
    lines = [[_INDENT, *line] for each in chapter.happenings if (line := _happening(each))]
    yield from lines or [[_INDENT, *styled(msg("Was there"), "muted")]]


def _happening(happening: Happening) -> Line:
    match happening:
        case Scene(title):
            return styled(msg("Scene: {title}", title=title), title="name") if title else []
        case Fought():
            return _fight(happening)
        case Deed(reason, tallies, is_of_a_fight):
            told = msg("{gains} ({reason})", gains=gains_words(tallies), reason=reason)
            return [_INDENT, *styled(told, "muted", gains="")] if is_of_a_fight else styled(told)
        case Promotion(_, rank):
            return [_INDENT, *styled(msg("Now Rank {rank}", rank=rank), "accent")]
        case Championship(_, tournament):
            return styled(msg("Won {tournament}", tournament=fixture_text(tournament)), "title")


def _fight(fight: Fought) -> Line:
    foes = together([each.name for each in fight.opponents]) or msg("someone unseen")
    told, role = {
        "win": (msg("Beat {foes}", foes=foes), "good"),
        "loss": (msg("Lost to {foes}", foes=foes), "danger"),
        "draw": (msg("Drew with {foes}", foes=foes), ""),
        None: (msg("Fought {foes}, with no result", foes=foes), ""),
    }[fight.result]
    where = joined(" · ", [fight.title, "" if fight.day is None else date_words(fight.day)])
    return [*styled(told, role, foes="name"), (f"  {show(where)}", "muted")]


def _bought(history: History, purchase: Purchase) -> Line:
    what = _purchase(history, purchase)
    told = msg("Bought {what} for {cost} experience", what=what, cost=purchase.cost)
    return [_INDENT, *styled(told, what="card")]


def _purchase(history: History, purchase: Purchase) -> Words:
    if purchase.kind != "rating":
        return named(purchase.what)
    label = ruleset_named(history.ruleset or DEFAULT).traits.label(purchase.what)
    return msg("{rating} {dots}", rating=named(label), dots=purchase.to)


def record_words(record: Record) -> Words:
    parts = (
        (record.wins, plural("{n} win", "{n} wins", record.wins)),
        (record.losses, plural("{n} loss", "{n} losses", record.losses)),
        (record.draws, plural("{n} draw", "{n} draws", record.draws)),
    )
    return joined(", ", (words for count, words in parts if count)) or msg("no result")
