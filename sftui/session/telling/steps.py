"""One step of a session in a few words: the log's own, where it has a line for it."""

from collections.abc import Sequence

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.model import events as ev
from sftui.rules.model.answers import (
    Abort,
    BuySuccess,
    Count,
    Interrupt,
    Pass,
    Pick,
    PickHex,
    PickSome,
    PlayCard,
    Throw,
    Walk,
)
from sftui.rules.model.questions import (
    Choose,
    ChooseHex,
    ChooseNumber,
    ChooseSome,
    ChooseTarget,
    Describe,
    Opening,
    Question,
    Roll,
    ShowCard,
)
from sftui.session.telling.narration import narrate
from sftui.session.telling.phrases import name_words, together
from sftui.store.sessions.entries import Entry
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, joined, listed, msg, named, plural
from sftui.words.styled import text_of


def step_words(step: Entry, question: Question | None, names: Sequence[str] = ()) -> Words:
    """`question` is what was being asked. `names` are all who played the card, in a group."""
    told = _answer_words(step, question, list(names)) if question and step.answer else ""
    return told or _first_told(step.override + step.events) or msg("a step that the log leaves out")


def _answer_words(step: Entry, question: Question, names: list[str]) -> Words:
    name = name_words(question.fighter)
    match step.answer, question:
        case PlayCard(fighter, str(card)), ShowCard():
            return msg("{name} shows {card}", name=fighter, card=key_words(card))
        case PlayCard(fighter) as play, _:
            return _card_words(play, names or [fighter])
        case Throw(), Roll():
            rolled = next((e for e in step.events if isinstance(e, ev.Rolled)), None)
            return _roll_words(question, rolled) if rolled else ""
        case Walk() as walk, _:
            return _move_words(name, walk)
        case Pick(""), ChooseTarget(card=card):
            return msg("{name}'s {card} has no target", name=name, card=key_words(card))
        case Pick(target), ChooseTarget(card=card):
            return msg(
                "{name}'s {card} targets {target}", name=name, card=key_words(card), target=target
            )
        case Pass(), Opening(moment="attack"):
            return msg("Nobody interrupts {name}'s attack", name=name)
        case Pass(), Opening(moment="move"):
            return msg("Nobody interrupts {name}'s move", name=name)
        case Pass(), _:
            return msg("Nobody interrupts {name}", name=name)
        case Interrupt(fighter), _:
            other = next((e.interrupts for e in step.events if isinstance(e, ev.ActionBegan)), None)
            return msg("{name} interrupts {other}", name=fighter, other=other or name)
        case Abort(fighter, card), _:
            card = next((e.card for e in step.events if isinstance(e, ev.Aborted)), card)
            return msg("{name} aborts to {card}", name=fighter, card=key_words(card))
        case BuySuccess(fighter), _:
            return msg("{name} pays to better the next roll", name=fighter)
        case Pick(value), Choose(text=text):
            return joined(" ", [text, key_words(value)])
        case Pick(value), Describe(text=text):
            return joined(" ", [text, value])
        case Count(number), ChooseNumber(text=text):
            return joined(" ", [text, str(number)])
        case PickHex(at), ChooseHex(text=text):
            return joined(" ", [text, str(list(at))])
        case PickSome(values), ChooseSome(text=text):
            return joined(" ", [text, listed(values) if values else msg("nobody")])
    return ""


def _card_words(play: PlayCard, names: list[str]) -> Words:
    who, count = together(names), len(names)
    if play.card:
        card = joined(" + ", [key_words(play.card), *map(named, play.together)])
        return plural("{names} plays {card}", "{names} play {card}", count, names=who, card=card)
    if play.speed is None:
        return plural("{names} plays no card", "{names} play no card", count, names=who)
    return plural(
        "{names} calls {speed}", "{names} call {speed}", count, names=who, speed=play.speed
    )


def _roll_words(roll: Roll, rolled: ev.Rolled) -> Words:
    score = named(rolled.dice.botch_word) if rolled.botch else str(rolled.successes)
    who = joined(", ", [name_words(roll.fighter), roll.about])
    return joined(" → ", [joined(": ", [who, " ".join(map(str, rolled.faces))]), score])


def _move_words(name: Words, walk: Walk) -> Words:
    if walk.path:
        return plural("{name} moves {n} hex", "{name} moves {n} hexes", len(walk.path), name=name)
    if walk.away:
        return msg("{name} backs away", name=name)
    if walk.toward:
        return msg("{name} closes in on {target}", name=name, target=walk.toward)
    return msg("{name} does not move", name=name)


def _first_told(events: Sequence[ev.Event]) -> Words:
    match events:
        case [ev.Planned(), *_]:
            plans = [event for event in events if isinstance(event, ev.Planned)]
            return msg(
                "The targets of {names}: {targets}",
                names=together([plan.fighter for plan in plans]),
                targets=listed(dict.fromkeys(plan.target for plan in plans)),
            )
        case [ev.FightSettled(), *_]:
            return msg("The fight's results")
    lines = (text_of(line).strip() for event in events for line in narrate(event))
    return next(lines, "") or next(filter(None, map(_untold, events)), "")


def _untold(event: ev.Event) -> Words:
    """For the steps that have no line in the log."""
    match event:
        case ev.Seated(name):
            return msg("Who holds {name}'s cards and dice", name=name)
        case ev.SheetChanged(name):
            return msg("The change to {name}'s sheet", name=name)
        case ev.HealthShownAs():
            return msg("How the players see an opponent's health")
        case ev.HouseRulesSet():
            return msg("The change of house rules")
        case ev.Seeded():
            return msg("The start of the session")
        case ev.GameRecorded(game):
            return msg("A result in {tournament}", tournament=fixture_text(game.name))
        case ev.Recorded(maneuver):
            return msg("The record of {maneuver}", maneuver=named(maneuver.name))
    return ""
