"""One turn, from secret cards to the turn count (C7 to C13)."""

from sftui.rules.answers import Call, PlayCard
from sftui.rules.combat import hand, holds, ladder, outcome, projectiles, reach
from sftui.rules.combat.asking import (
    ActionOver,
    FightOver,
    allow,
    check_going,
    opening,
    put,
    take,
)
from sftui.rules.combat.attack import attack
from sftui.rules.combat.fight import Fight
from sftui.rules.combat.movement import move
from sftui.rules.combat.performing import cannot_pay, perform
from sftui.rules.combat.showing import fitting, pay_together, show, speed_hint
from sftui.rules.combat.ties import settle_ties
from sftui.rules.errors import InputError
from sftui.rules.events import (
    ActionBegan,
    ActionEnded,
    ActionsDropped,
    CardChosen,
    FightEnded,
    LadderEnded,
    Missed,
    Reminded,
    Ruled,
    SatOut,
    SpeedsAnnounced,
    TurnBegan,
    TurnEnded,
    Warned,
)
from sftui.rules.questions import ChooseCard, Opening, Steps


def play_turn(fight: Fight) -> Steps[None]:
    """Play the next turn, or the rest of this one: the state says how far it has got."""
    state = fight.state
    if state.actions:
        yield ActionsDropped()
    try:
        if state.phase == "between turns":
            yield from _begin(fight)
        if state.phase == "cards":
            yield from _choose_cards(fight)
            yield from _announce(fight)
        if state.phase == "acting":
            while waiting := ladder.waiting(fight):
                yield from act(fight, waiting[0])
            yield LadderEnded()
            yield from holds.struggle(fight)
    except FightOver:
        pass
    yield TurnEnded()
    if result := outcome.result(fight):
        yield FightEnded(result)


def act(fight: Fight, name: str) -> Steps[None]:
    """A fighter's whole action. An interrupt is a nested call of this."""
    yield ActionBegan(name, fight.action.fighter if fight.state.actions else None)
    try:
        yield from opening(fight, Opening(fighter=name, moment="start"))
        if (yield from projectiles.try_dodge(fight, name)):
            yield from _move_and_strike(fight, name)
    except ActionOver:
        pass
    yield ActionEnded(name)
    if outcome.is_decided(fight):
        raise FightOver


def _move_and_strike(fight: Fight, name: str) -> Steps[None]:
    if fight.state.arena is None:
        yield from show(fight, name)  # with no map, only the card tells whether a move matters
    on_paper = fight.play(name).card is None
    yield from move(fight, name)
    card = yield from show(fight, name)
    if card.maneuver.reminders:  # now, while they can still change the target or the roll
        yield Reminded(card.name, card.maneuver.reminders)
    plan = fight.play(name).plan
    if on_paper and plan and card.is_attack and reach.gap(fight, name, plan) > card.reach:
        # A Grab needs one step more than could be guessed before it was shown.
        yield from move(fight, name)
    if card.is_attack:
        yield from attack(fight, name, card)
    elif reason := cannot_pay(fight, name):
        yield Missed(name, card.name, f"fails: {reason}")
    else:
        yield from perform(fight)


def _begin(fight: Fight) -> Steps[None]:
    yield TurnBegan(fight.state.turn + 1)
    for fighter in fight.state.fighting():
        if fight.state.turn == 1:
            for passive in fight.deck(fighter.name).passive_records:
                if passive.reminders:
                    yield Reminded(f"{fighter.name}'s {passive.name}", passive.reminders)
        yield from fight.ruleset.begin_turn(fight, fighter.name)
    check_going(fight)


def _choose_cards(fight: Fight) -> Steps[None]:
    while True:
        waiting = []
        for name, play in list(fight.state.plays.items()):
            if play.progress == "choosing":
                if why := _sits_out(fight, name):
                    yield SatOut(name, why)
                else:
                    waiting.append(name)
        if not waiting:
            return
        answer = yield from put(fight, ChooseCard(fighter=waiting[0], waiting=tuple(waiting)))
        if isinstance(answer, PlayCard):
            if answer.fighter not in waiting:
                raise InputError(f"{answer.fighter} has no card to choose just now.")
            yield from _lay_card(fight, answer)
        else:
            yield from take(fight, answer if isinstance(answer, Call) else None)


def _sits_out(fight: Fight, name: str) -> str:
    if fight[name].loses_turn == fight.state.turn:
        return "dizzy"
    return "held" if fight.state.holds_on(name) else ""


def _lay_card(fight: Fight, answer: PlayCard) -> Steps[None]:
    name, called = answer.fighter, answer.speed
    if answer.card is not None:
        card = hand.card(fight, name, answer.card, answer.together)
        reason = hand.breaks(fight, name, card.name, answer.together)
        yield from allow(reason)
        speed = card.speed if called is None else called
        if speed != card.speed and not fight[name].sheet.guest:
            yield Ruled(f"{name}'s {card.name} is Speed {speed}")
        yield CardChosen(name, speed, card.name, answer.together, ruled=bool(reason))
    elif called is not None:
        yield CardChosen(name, called)
        if not fitting(fight, name, called):
            hint = speed_hint(fight, name, hand.cards(fight, name), called)
            yield Warned(f"None of {name}'s cards is {called}.{hint} It stands.")
    else:
        yield SatOut(name)


def _announce(fight: Fight) -> Steps[None]:
    waiting = ladder.waiting(fight)
    yield SpeedsAnnounced({name: fight.play(name).speed or 0 for name in waiting})
    for name in waiting:
        yield from pay_together(fight, name)
    yield from holds.check_grips(fight)
    yield from settle_ties(fight)
