"""Learning another fighter's style and Combat Cards by watching them (B6, B7, B14)."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec import Struct

from sftui.rules.core.cards import Card
from sftui.rules.core.deck import deck_at_table
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulings.set_rolls import SetRoll
from sftui.rules.rulings.trait_rolls import allowed
from sftui.words.message import Words, joined, keyword, msg, named, plural

NO_STYLE = keyword("no style at all")


class Subject(Struct, frozen=True):
    """Whoever is studied. They may be a fighter, in the scene, or only in the roster."""

    name: str
    sheet: Sheet
    cards: tuple[Card, ...]


class Known(Struct, frozen=True):
    style: str
    cards: tuple[ev.SeenCard, ...]
    is_famous: bool


def subject_of(fight: Fight, name: str, sheet: Sheet, library: Library) -> Subject:
    """A guest's cards are on paper, and someone with no Techniques has none."""
    is_here = name in fight.state.fighters
    records = library.records_for(sheet) | (fight.state.maneuvers if is_here else {})
    deck = deck_at_table(sheet, records, fight.ruleset, fight.house_rules)
    cards = (*deck.cards.values(), *deck.together.values())
    fights = is_here or any(
        sheet.rating(trait.key)
        for trait in fight.ruleset.traits.traits_of(sheet)
        if trait.section == "techniques"
    )
    own = tuple(card for card in cards if card.maneuver.kind != "stunt")
    return Subject(name, sheet, own if fights and not sheet.guest else ())


def known_of(
    fight: Fight, set_roll: SetRoll, subject: Subject, earlier: Iterable[ev.Event]
) -> Known:
    """All that any scout has learned, and what fame gives away."""
    sheet = subject.sheet
    reports = [each for each in scouted_in(earlier) if _is_of(each, sheet)]
    is_famous = 0 < set_roll.famous_from <= sheet.tallies.get("glory", 0)
    cards = {card.name: card for report in reports for card in report.cards}
    if is_famous:
        cards |= {c.name: _seen(fight, c) for c in subject.cards if c.maneuver.is_special}
    styles = [report.style for report in reports if report.style]
    styles += [sheet.style or NO_STYLE] if is_famous else []
    return Known(styles[-1] if styles else "", tuple(cards.values()), is_famous)


def objections(
    fight: Fight,
    set_roll: SetRoll,
    subject: Subject,
    scouts: Sequence[str],
    events: Sequence[ev.Event],
) -> list[Words]:
    """The program can count only the turns of this session's latest bout."""
    state, fighter = fight.state, fight.state.fighters.get(subject.name)
    if not (set_roll.watch and state.fight and fighter and fighter.status != "aside"):
        return []
    found: list[Words] = []
    is_turn_over = state.phase in ("idle", "between turns")  # not prose
    watched = state.turn if is_turn_over else state.turn - 1
    if watched < set_roll.watch:
        found.append(
            plural(
                "{subject} has been watched for {watched} of {n} turn",
                "{subject} has been watched for {watched} of {n} turns",
                set_roll.watch,
                subject=subject.name,
                watched=watched,
            )
        )
    return found + [
        msg("{scout} has studied {subject} in this bout", scout=scout, subject=subject.name)
        for scout in scouts
        if set_roll.learns == "cards" and _has_tried(set_roll, subject, scout, events)
    ]


def scouted(
    fight: Fight,
    set_roll: SetRoll,
    subject: Subject,
    roll: ev.TraitRoll,
    settled: ev.RollSettled,
    earlier: Sequence[ev.Event],
) -> list[ev.Event]:
    """What each scout learns. `earlier` has other sessions' reports, and then this one's events."""
    known, sheet = known_of(fight, set_roll, subject, earlier), subject.sheet
    seen = {card.name for card in known.cards}
    pile = [card for card in _shuffled(fight, subject) if card.name not in seen]
    events = allowed(*objections(fight, set_roll, subject, roll.who, earlier))
    for scout in roll.who[:1] if roll.kind == "teamwork" else roll.who:
        if scout in settled.totals:  # an extended roll, which goes on
            continue
        successes = settled.scores[scout]
        count = max(successes - 1, 0) if set_roll.learns == "cards" else 0
        drawn, pile = tuple(_seen(fight, card) for card in pile[:count]), pile[count:]
        style = (sheet.style or NO_STYLE) if successes else ""
        events.append(ev.Scouted(scout, sheet.name, sheet.id, style, drawn, set_roll.name))
    return events


def scouted_in(events: Iterable[ev.Event]) -> tuple[ev.Scouted, ...]:
    return tuple(event for event in events if type(event) is ev.Scouted)


def _has_tried(set_roll: SetRoll, subject: Subject, scout: str, events: Sequence[ev.Event]) -> bool:
    this_bout = takewhile(lambda event: not isinstance(event, ev.FightBegan), reversed(events))
    return any(
        (each.scout, each.title) == (scout, set_roll.name) and _is_of(each, subject.sheet)
        for each in scouted_in(this_bout)
    )


def _is_of(report: ev.Scouted, sheet: Sheet) -> bool:
    if report.character and sheet.id:
        return report.character == sheet.id
    return report.subject in (sheet.name, *sheet.also)


def _shuffled(fight: Fight, subject: Subject) -> list[Card]:
    """By the session's seed alone, so that undo never draws again."""
    throw, seed = fight.ruleset.dice.throw, fight.state.terms.seed
    return sorted(subject.cards, key=lambda card: throw(12, seed, subject.sheet.name, card.name))


def _seen(fight: Fight, card: Card) -> ev.SeenCard:
    if card.maneuver.kind == "together":
        return ev.SeenCard(card.name, msg("played with another card"))
    figures = card.speed, card.damage, card.move if card.move_terms else None
    told = (
        msg("{figure} {value}", figure=named(word), value=value)
        for word, value in zip(fight.ruleset.traits.figure_words, figures, strict=True)
        if value is not None
    )
    return ev.SeenCard(card.name, joined(", ", told))
