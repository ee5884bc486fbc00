"""Reading a card that a player may be holding on paper."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import looked_up, signed
from sftui.rules.combat import hand
from sftui.rules.combat.asking import allow, ask
from sftui.rules.combat.harm import spend
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.events import CardShown, Reminded, Warned
from sftui.rules.model.questions import ShowCard, Steps
from sftui.words.message import Words, msg, plural, sentences


def card_of(fight: Fight, name: str) -> Steps[Card]:
    """The one way that rules read a card. It asks if it must."""
    answer = yield from ask(fight, lambda: _question(fight, name))
    if answer is not None:
        yield from _learn(fight, name, answer)
    card = hand.played(fight, name)
    assert card is not None
    return card


def show(fight: Fight, name: str) -> Steps[Card]:
    """Turn a card face up for the whole table."""
    card = yield from card_of(fight, name)
    play = fight.play(name)
    if not play.shown:
        yield CardShown(name, card.name, play.together, play.ruled)
    return card


def announce_card(fight: Fight, name: str) -> Steps[None]:
    """Pay for what is played with a card, once the card is known and its Speed is out (C6)."""
    for extra in fight.play(name).together:
        joined = fight.deck(name).together[extra]
        yield from spend(fight, name, joined.cost, extra)
        if joined.maneuver.reminders:
            yield Reminded(extra, joined.maneuver.reminders)
    if card := hand.played(fight, name):
        for _, effect in fight.offence(name, card):
            yield from effect.announce(fight, name)


def fitting(fight: Fight, name: str, speed: int) -> list[Card]:
    """The cards that a called Speed could be. A Stunt has any Speed, and so is no clue."""
    cards = [card for card in hand.cards(fight, name) if card.maneuver.kind != "stunt"]
    if fight[name].sheet.guest:
        return cards
    found = {card.name: card for card in cards if card.speed == speed}
    for extra in fight.deck(name).together.values():
        if any(effect.figure("speed", card) for effect in extra.effects for card in cards):
            for card in hand.cards(fight, name, (extra.name,)):
                partners = extra.maneuver.goes_with or (card.name,)
                if card.speed == speed and card.name in partners:
                    found.setdefault(card.name, card)
    if (earlier := _before_weakening(fight, name)) is not None:
        for card in cards:
            if hand.card(earlier, name, card.name).speed == speed:
                found.setdefault(card.name, card)
    return list(found.values())


def _before_weakening(fight: Fight, name: str) -> Fight | None:
    """The fight as it was when Speeds were called, if a blow has lowered a Trait since."""
    fighter, sheet = fight[name], fight.sheet(name)
    if sheet is fighter.sheet or fight.state.phase != "acting":
        return None
    state = fight.state.checkpoint()
    since = [
        fight.lasting_of(name, effect)
        for _, effect in fight.lasting(name)
        if effect.reshape_sheet(fighter.sheet).traits != fighter.sheet.traits
    ]
    kept = tuple(x for x in fighter.lasting if x.starts < state.turn or x not in since)
    state.change_fighter(name, lasting=kept)
    return Fight(state, fight.ruleset, fight.act) if kept != fighter.lasting else None


def speed_hint(fight: Fight, name: str, cards: list[Card], called: int) -> Words:
    """What was probably forgotten, when none of `cards` has the called Speed."""
    for card in cards:
        printed = fight.deck(name).cards[card.name].speed_terms
        for term in card.speed_terms[len(printed) :]:
            if card.speed - term.value == called:
                return msg(
                    "Forgot {modifier} from {source}?",
                    modifier=signed(term.value),
                    source=looked_up(term.label),
                )
    return ""


def _question(fight: Fight, name: str) -> ShowCard | None:
    play = fight.play(name)
    if play.card is not None:
        return None
    speed = play.speed or 0
    fits = tuple(card.name for card in fitting(fight, name, speed))
    return ShowCard(fighter=name, speed=speed, fits=fits)


def _learn(fight: Fight, name: str, answer: PlayCard) -> Steps[None]:
    if answer.fighter != name or answer.card is None:
        raise InputError(msg("Which card does {name} show?", name=name))
    card = hand.card(fight, name, answer.card, answer.together)
    reason = hand.breaks(fight, name, card.name, answer.together)
    yield from allow(reason)
    yield CardShown(name, card.name, answer.together, ruled=bool(reason))
    yield from announce_card(fight, name)
    play = fight.play(name)
    if fight[name].sheet.guest or card.maneuver.kind == "stunt":
        return
    called = play.speed or 0
    as_called = hand.card(_before_weakening(fight, name) or fight, name, card.name, answer.together)
    if called not in (card.speed, as_called.speed):
        hint = speed_hint(fight, name, [card], called)
        odd = msg(
            "{name} called {called}, but {card} is {speed}.",
            name=name,
            called=called,
            card=key_words(card.name),
            speed=card.speed,
        )
        yield Warned(sentences(odd, hint, msg("It stands.")))
    used = play.hexes_moved if Mark.AERIAL in card.marks else play.move_spent
    if used > card.move:
        yield Warned(
            plural(
                "{name} moved {n} hex, but {card} allows {move}. It stands.",
                "{name} moved {n} hexes, but {card} allows {move}. It stands.",
                used,
                name=name,
                card=key_words(card.name),
                move=card.move,
            )
        )
