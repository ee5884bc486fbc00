"""One turn, from secret cards to the turn count (C7 to C13)."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.combat import hand, ladder, outcome, reach, sustaining, unfinished, zones
from sftui.rules.combat.asking import ActionOver, FightOver, allow, check_going, opening, put, take
from sftui.rules.combat.attacks import holds, projectiles
from sftui.rules.combat.attacks.areas import area_attack
from sftui.rules.combat.attacks.attack import attack
from sftui.rules.combat.harm import fall_late
from sftui.rules.combat.movement import move
from sftui.rules.combat.performing import FAILS, cannot_pay, perform
from sftui.rules.combat.showing import announce_card, card_of, fitting, show, speed_hint
from sftui.rules.combat.ties import SIMULTANEOUS, are_level, level_with, settle_ties, starter
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Call, PlayCard
from sftui.rules.model.events import (
    ActionBegan,
    ActionEnded,
    ActionsDropped,
    Arrived,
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
from sftui.rules.model.questions import ChooseCard, Opening, Steps
from sftui.words.message import either, keyword, msg, named, sentences


def play_turn(fight: Fight) -> Steps[None]:
    """Play the next turn, or the rest of this one: the state says how far it has got."""
    state = fight.state
    if dropped := state.actions:
        yield ActionsDropped()
        for action in dropped:
            yield from fall_late(fight, action.fighter)
    try:
        if state.phase == "between turns":  # not prose
            yield from _begin(fight)
        if state.phase == "cards":
            yield from _choose_cards(fight)
            yield from _announce(fight)
        if state.phase == "acting":
            while (name := ladder.next_up(fight)) is not None:
                level = level_with(fight, name)
                if _may_act_last(fight, name):
                    yield from card_of(fight, name)
                elif on_paper := [each for each in level if fight.play(each).card is None]:
                    yield from card_of(fight, on_paper[0])
                else:
                    yield from act(fight, starter(fight, level) if level else name)
                    if ladder.waiting(fight):
                        yield from unfinished.finish(fight)
            yield LadderEnded()
            yield from holds.struggle(fight)
            yield from _end(fight)
    except FightOver:
        while state.actions and fight.has_rule(SIMULTANEOUS):  # two may have fallen together
            name = fight.action.fighter
            yield ActionEnded(name)
            yield from fall_late(fight, name)
    yield TurnEnded()
    if result := outcome.result(fight):
        yield FightEnded(result)


def act(fight: Fight, name: str) -> Steps[None]:
    """A fighter's whole action. An interrupt is a nested call of this."""
    other = fight.action.fighter if fight.state.actions else None
    yield ActionBegan(name, None if other and are_level(fight, name, other) else other)
    try:
        yield from _pick_at_last(fight, name)
        yield from opening(fight, Opening(fighter=name, moment="start"))
        if (yield from projectiles.try_dodge(fight, name)):
            yield from _move_and_strike(fight, name)
    except ActionOver:
        pass
    yield ActionEnded(name)
    yield from fall_late(fight, name)
    if outcome.is_decided(fight):
        raise FightOver
    yield from sustaining.review(fight)


def _may_act_last(fight: Fight, name: str) -> bool:
    """Only a paper card tells whether its fighter is holding back."""
    extras = fight.deck(name).together.values() if fight.play(name).card is None else ()
    return any(Mark.ACTS_LAST in extra.marks for extra in extras)


def _pick_at_last(fight: Fight, name: str) -> Steps[None]:
    for _, effect in fight.joined(name, fight.play(name).together):
        if Mark.ACTS_LAST in effect.marks() and not fight.play(name).aborted:
            yield from effect.act(fight, name, (yield from card_of(fight, name)))


def _move_and_strike(fight: Fight, name: str) -> Steps[None]:
    if fight.state.arena is None or _may_have_own_action(fight, name):
        yield from show(fight, name)  # only the card tells whether, or how, its fighter moves
    known = hand.played(fight, name)
    if known is None or Mark.OWN_ACTION not in known.marks:
        yield from move(fight, name)
    card = yield from show(fight, name)
    if card.maneuver.reminders:  # now, while they can still change the target or the roll
        yield Reminded(card.name, card.maneuver.reminders)
    plan = fight.play(name).plan
    if known is None and plan and card.is_attack and reach.gap(fight, name, plan) > card.reach:
        # A Grab needs one step more than could be guessed before it was shown.
        yield from move(fight, name)
    for effect in card.effects:
        yield from effect.activate(fight, name, card)
    if not card.is_attack:
        for effect in card.effects:
            if not (yield from effect.attempt(fight, name)):
                return
    if Mark.OWN_ACTION in card.marks:
        for effect in card.effects:
            if Mark.ACTS_LAST not in effect.marks():  # that one has had its say
                yield from effect.act(fight, name, card)
    elif Mark.AREA in card.marks:
        yield from area_attack(fight, name, card)
    elif card.is_attack:
        yield from attack(fight, name, card)
    elif reason := cannot_pay(fight, name):
        yield Missed(name, card.name, FAILS, reason)
    else:
        yield from perform(fight)
    if fight.action.committed:
        for _, effect in fight.offence(name, card):
            if outcome.is_decided(fight):
                return  # the winning action still ends as any other does
            check_going(fight)
            yield from effect.after_action(fight, name)


def _may_have_own_action(fight: Fight, name: str) -> bool:
    play = fight.play(name)
    could_be = fitting(fight, name, play.speed or 0) if play.card is None else []
    return any(Mark.OWN_ACTION in card.marks for card in could_be)


def _end(fight: Fight) -> Steps[None]:
    """Effects that act between turns (C13)."""
    for name in list(fight.state.fighters):
        for _, effect in fight.defence(name):
            # One effect may end another, or the fighter, before its own time comes.
            if fight[name].is_fighting and any(effect is e for _, e in fight.defence(name)):
                yield from effect.end_turn(fight, name)
                check_going(fight)
        yield from zones.stand(fight, name)
        if fight[name].is_fighting:
            yield from fight.ruleset.end_turn(fight, name)


def _begin(fight: Fight) -> Steps[None]:
    yield TurnBegan(fight.state.turn + 1)
    for due in [f for f in fight.state.fighters.values() if f.arrives == fight.state.turn]:
        yield Arrived(due.name)
    yield from sustaining.review(fight)
    for fighter in fight.state.fighting():
        if fight.state.turn == 1:
            for passive in fight.deck(fighter.name).passive_records:
                if passive.reminders:
                    whose = msg(
                        "{name}'s {maneuver}", name=fighter.name, maneuver=named(passive.name)
                    )
                    yield Reminded(whose, passive.reminders)
        yield from fight.ruleset.begin_turn(fight, fighter.name)
        for _, effect in fight.carried(fighter.name):
            if fight[fighter.name].is_fighting:
                yield from effect.begin_turn(fight, fighter.name)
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
                raise InputError(msg("{name} has no card to choose just now.", name=answer.fighter))
            yield from _lay_card(fight, answer)
        else:
            yield from take(fight, answer if isinstance(answer, Call) else None)


def _sits_out(fight: Fight, name: str) -> str:
    if fight[name].loses_turn == fight.state.turn:
        return keyword("dizzy")
    cards = fight.deck(name).cards.values()
    if fight.state.holds_on(name) and not any(Mark.WHILE_HELD in card.marks for card in cards):
        return keyword("held")
    return next((why for _, effect in fight.carried(name) if (why := effect.sits_out())), "")


def _lay_card(fight: Fight, answer: PlayCard) -> Steps[None]:
    name, called = answer.fighter, answer.speed
    if answer.card is not None:
        card = hand.card(fight, name, answer.card, answer.together)
        reason = hand.breaks(fight, name, card.name, answer.together)
        yield from allow(reason)
        speed = card.speed if called is None else called
        if speed != card.speed and not fight[name].sheet.guest:
            yield Ruled(
                msg(
                    "{name}'s {card} is {figure} {speed}",
                    name=name,
                    card=key_words(card.name),
                    figure=named(fight.ruleset.traits.figure_words[0]),
                    speed=speed,
                )
            )
        yield CardChosen(name, speed, card.name, answer.together, ruled=bool(reason))
    elif called is not None:
        yield CardChosen(name, called)
        if not fitting(fight, name, called):
            hint = speed_hint(fight, name, hand.cards(fight, name), called)
            if not hint and (blanks := fight.deck(name).blanks):
                hint = msg("It may be {card}, with no figures yet.", card=either(blanks))
            odd = msg("None of {name}'s cards is {speed}.", name=name, speed=called)
            yield Warned(sentences(odd, hint, msg("It stands.")))
    else:
        yield SatOut(name)


def _announce(fight: Fight) -> Steps[None]:
    waiting = ladder.waiting(fight)
    yield SpeedsAnnounced(
        {name: fight.play(name).speed or 0 for name in waiting},
        fight.ruleset.traits.figure_words[0],
    )
    for name in waiting:
        yield from announce_card(fight, name)
    yield from holds.check_grips(fight)
    yield from sustaining.declare(fight)
    yield from settle_ties(fight)
