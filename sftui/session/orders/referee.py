"""Refereeing a fight from written orders."""

from pathlib import Path

from msgspec import structs

from sftui.analysis import autopilot
from sftui.rules.basics.errors import InputError, refuse
from sftui.rules.basics.names import match
from sftui.rules.combat import hand, ladder
from sftui.rules.combat.scoring import misfit, throw_breaks
from sftui.rules.core.effect import Mark
from sftui.rules.effects.defence.ground_fighting import AIM_LOW
from sftui.rules.effects.fallen import is_prone
from sftui.rules.effects.timing.flurries import FIGHT_ON
from sftui.rules.effects.weapons.wielding import LEAVE_IT
from sftui.rules.model.answers import (
    Abort,
    Answer,
    BuySuccess,
    Count,
    Interrupt,
    Pass,
    Pick,
    PickHex,
    PlayCard,
    Proceed,
    Throw,
)
from sftui.rules.model.library import Library
from sftui.rules.model.questions import (
    NO,
    YES,
    Choose,
    ChooseCard,
    ChooseHex,
    ChooseMove,
    ChooseNumber,
    ChooseSome,
    ChooseTarget,
    Describe,
    Opening,
    Question,
    Roll,
)
from sftui.rules.rulings import advantages, arming, improvisation
from sftui.rules.rulings.lineup import begin_fight, join
from sftui.session.orders import hazards
from sftui.session.orders.movement import Footwork
from sftui.session.orders.names import fighter_named, members_named
from sftui.session.play.driver import Session
from sftui.store.disk.fields import at, whole_number
from sftui.store.disk.files import in_file
from sftui.store.fight_files import FightFile
from sftui.store.orders import Orders
from sftui.store.roster import Roster
from sftui.words.message import Words, either, joined, msg, named, plural

_NO_ORDERS = Orders()
_HANDLING = {"drop": arming.drop, "draw": arming.draw, "stow": arming.put_away}


def referee(file: FightFile, roster: Roster) -> tuple[Session, list[Words]]:
    """Play a fight file until it is won or its turns run out. Returns warnings too."""
    session = Session(responder=lambda fight, question: None)
    with at(str(file.path)):
        session.override(begin_fight(session.state, file.terms, file.arena, file.entrants))
    warnings: list[Words] = list(file.warnings)
    for number, written in enumerate(file.turns, 1):
        where = in_file(file.path, msg("turn {turn}", turn=number))
        if session.state.result:
            warnings.append(
                plural(
                    "{where}: the fight is over, with orders for {n} turn left.",
                    "{where}: the fight is over, with orders for {n} turns left.",
                    len(file.turns) - number + 1,
                    where=where,
                )
            )
            break
        with at(where):
            _bring_companions(session, written, roster, file.path.parent)
            turn = _Turn(session, roster.packs.library(file.terms.ruleset), written)
            for name, orders in turn.orders.items():
                if handle := _HANDLING.get(orders.weapon):
                    session.override(handle(session.fight, name))
            session.answer(Proceed(), automatic=True)
            while (question := session.question) and not isinstance(question, ChooseCard):
                if session.state.phase != "cards":
                    break  # nobody has a card to choose
                session.answer(turn.answer(question), automatic=True)
            turn.meet_hazards()
            while (question := session.question) is not None:
                automatic = not isinstance(question, ChooseCard)
                session.answer(turn.answer(question), automatic=automatic)
        warnings += [joined(": ", [where, warning]) for warning in turn.warnings + turn.left_over()]
    if not file.turns:
        warnings.append(
            in_file(file.path, msg("it has no [[turn]] tables, so nothing was played."))
        )
    return session, warnings


def _bring_companions(
    session: Session, written: dict[str, Orders], roster: Roster, folder: Path
) -> None:
    """They come before the turn's orders are read, so that they can have some of their own."""
    for typed, orders in written.items():
        for name in members_named(session.fight, typed) if orders.companion else ():
            called, kind = advantages.companion_of(session.fight, name)
            animal = roster.find(kind, folder).entrant
            beside = advantages.as_companion(session.fight, name, animal, called)
            session.override(join(session.state, [beside]))


class _Turn:
    """Answers one turn's questions from its orders."""

    def __init__(self, session: Session, library: Library, written: dict[str, Orders]) -> None:
        fight = self.fight = session.fight
        self.session, self.library = session, library
        self.chosen: set[tuple[str, str]] = set()
        self.warnings: list[Words] = []
        self.spent: set[str] = set()
        self.led: set[str] = set()
        self.footwork = Footwork(fight, self._of, self.warnings)
        self.orders: dict[str, Orders] = {}
        for typed, orders in written.items():
            members = members_named(fight, typed)
            if orders.target:
                orders = structs.replace(orders, target=fighter_named(fight, orders.target))
            if isinstance(orders.move, tuple) and fight.state.arena is None:
                raise InputError(
                    msg("{name} cannot move to a hex, because this fight has no map.", name=typed)
                )
            if orders.improvise:
                orders = self._improvised(members, orders)
            if members == [orders.target] and not self._is_friendly(members[0], orders):
                raise InputError(msg("{name} cannot be their own target.", name=members[0]))
            for name in members:
                if len(members) == 1 or name not in self.orders:  # a member's own orders win
                    self.orders[name] = self._with_proper_cards(name, orders)
        for name, orders in self.orders.items():
            if orders.adds:
                card = hand.card(fight, name, orders.card, orders.together) if orders.card else None
                session.override(improvisation.grant_adds(fight, name, orders.adds, card))
        self.dice = {name: list(orders.dice) for name, orders in self.orders.items()}

    def meet_hazards(self) -> None:
        """Once the turn has begun, and before its cards are chosen."""
        for name, orders in self.orders.items():
            for hazard in orders.hazards:
                if self.session.state.result:
                    return
                with at(name):
                    whom = hazard.whom and fighter_named(self.fight, hazard.whom)
                ordered = structs.replace(hazard, whom=whom)
                if warning := hazards.bring_about(self.session, name, ordered, self._in_a_ruling):
                    self.warnings.append(warning)

    def _in_a_ruling(self, question: Question) -> Answer:
        if isinstance(question, Roll):
            return self._roll(question)
        assert isinstance(question, Choose | ChooseNumber), f"no order answers {question}"
        return self._choice(question)

    def answer(self, question: Question) -> Answer:
        if isinstance(question, ChooseHex) and question.is_move and self._is_led(question.fighter):
            self.led.add(question.fighter)
            return self.footwork.hex_moved_to(question)
        if answer := self._autopilot(question):
            return answer
        match question:
            case ChooseCard():
                return self._card(question.fighter)
            case Opening():
                return self._cut_in(question)
            case ChooseMove():
                return self.footwork.walk(question.fighter)
            case ChooseTarget():
                return self.footwork.target(question)
            case Roll():
                return self._roll(question)
            case ChooseHex(is_move=True) if self._of(question.fighter).move:
                return self.footwork.hex_moved_to(question)
            case ChooseHex(is_move=False) if landing := self._landing_on(question):
                return landing
            case ChooseHex() | ChooseSome():
                return self.footwork.area(question)
            case ChooseNumber(topic="spend") if (
                spend := self._of(question.fighter).spend
            ) is not None:
                self.spent.add(question.fighter)
                return Count(spend)
            case Choose(topic="weapon") if order := self._of(question.fighter).weapon:
                offered = (option.value for option in question.options if option.value != LEAVE_IT)
                return Pick(next(offered) if order == "take" else LEAVE_IT)
            case Choose(topic="pose") if self._fights_on(question.fighter):
                return Pick(FIGHT_ON)
            case Choose() | ChooseNumber() | Describe():
                return self._choice(question)
        raise AssertionError(f"no order answers {question}")

    def _is_led(self, name: str) -> bool:
        """The `move` of a fighter who is denied a card is what their charmer tells them."""
        return bool(self._of(name).move) and self.fight.play(name).speed is None

    def _landing_on(self, question: ChooseHex) -> PickHex | None:
        """With a map, to throw someone onto a fighter is to pick that fighter's hex."""
        name, choices = question.fighter, self._of(question.fighter).choices
        if question.covers or (topic := match("onto", choices)) is None:
            return None
        self.chosen.add((name, topic))
        other = fighter_named(self.fight, choices[topic])
        if (spot := self.fight[other].at) and spot in question.options:
            return PickHex(spot)
        self.warnings.append(msg("{name} cannot throw as far as {other}.", name=name, other=other))
        return None

    def _fights_on(self, name: str) -> bool:
        """A written card is played, unless the orders also speak of the pose."""
        orders = self._of(name)
        return bool(orders.card) and match("pose", orders.choices) is None

    def _choice(self, question: Choose | ChooseNumber | Describe) -> Answer:
        name, choices = question.fighter, self._of(question.fighter).choices
        if (topic := match(question.topic, choices)) is None:
            return self._unspoken(question)
        self.chosen.add((name, topic))
        typed, where = choices[topic], ": ".join([name, "choose", topic])
        if isinstance(question, ChooseNumber):
            if (number := whole_number(typed)) is None:
                raise InputError(
                    msg('{where} must be a number, not "{typed}".', where=where, typed=typed)
                )
            return Count(number)
        if isinstance(question, Describe):
            return Pick(typed)
        values = [option.value for option in question.options]
        if (value := match(typed, values)) is None:
            offered = either(f'"{value}"' for value in values)
            raise InputError(
                msg(
                    '{where} must be {choices}, not "{typed}".',
                    where=where,
                    choices=offered,
                    typed=typed,
                )
            )
        return Pick(value)

    def _unspoken(self, question: Choose | ChooseNumber | Describe) -> Answer:
        """Whether to aim low is asked before any target is named, but the orders know it."""
        orders = self._of(question.fighter)
        if question.topic == AIM_LOW and orders.card and orders.target:
            goes_down = any(hazard.key == "ground" for hazard in self._of(orders.target).hazards)
            return Pick(YES if goes_down or is_prone(self.fight, orders.target) else NO)
        return question.default

    def _improvised(self, members: list[str], orders: Orders) -> Orders:
        """A known maneuver is played with the improvising card. Any other is put in the hand."""
        fight, first = self.fight, members[0]
        extra = improvisation.need_improviser(fight, first)
        record = self.library.maneuver(orders.card)
        if record is None or record.name in fight.deck(first).cards:
            return structs.replace(orders, together=(*orders.together, extra.name))
        for name in members:
            card, events = improvisation.try_unknown(fight, name, record)
            if events:
                self.session.override(events)
        return structs.replace(orders, card=card)

    def _autopilot(self, question: Question) -> Answer | None:
        """It plays whoever has no orders for a card. Their dice may still be given."""
        flying = {name for name in self.fight.state.fighters if not self._of(name).card}
        answer = autopilot.answer(self.fight, question, flying)
        return None if isinstance(answer, Throw) else answer

    def left_over(self) -> list[Words]:
        unplayed: list[Words] = [
            msg("{name} cannot act, so {card} is not played.", name=name, card=named(orders.card))
            for name, orders in self.orders.items()
            if orders.card and self.fight.play(name).card is None
            if not (name in self.led and orders.card == "Movement")
        ]
        unplayed += [
            msg("{name} is given no card, so the autopilot ignores their other orders.", name=name)
            for name, o in self.orders.items()
            if name not in self.led
            if not o.card and (o.target or o.move or o.abort or o.together or o.willpower)
        ]
        unplayed += [
            msg("nothing asked {name} for `spend`, so none is spent.", name=name)
            for name, orders in self.orders.items()
            if orders.spend is not None and name not in self.spent
        ]
        unplayed += [
            msg('nothing asked {name} to choose "{topic}".', name=name, topic=topic)
            for name, orders in self.orders.items()
            for topic in orders.choices
            if (name, topic) not in self.chosen
        ]
        return unplayed + [
            plural(
                "{name} has dice left over: {n} roll.",
                "{name} has dice left over: {n} rolls.",
                len(throws),
                name=name,
            )
            for name, throws in self.dice.items()
            if throws
        ]

    def _with_proper_cards(self, name: str, orders: Orders) -> Orders:
        def proper(typed: str) -> str:
            if not typed:
                return ""
            found = self.library.card_name(typed) or typed
            # Two records may go by one name, as a weapon's Parry and the Technique's do.
            held = self.fight.deck(name).cards
            known_as = (card for card in held if match(typed, held[card].maneuver.also))
            return found if found in held else next(known_as, found)

        card, together = proper(orders.card), tuple(map(proper, orders.together))
        if "Jump" in together:  # the book's way to say a jumping punch or kick
            card = proper(f"Jump {card}")  # not prose
            together = tuple(extra for extra in together if extra != "Jump")
        for ordered in filter(None, (card, proper(orders.abort))):
            hand.card(self.fight, name, ordered, together)  # an unknown card is an error at once
        return structs.replace(orders, card=card, abort=proper(orders.abort), together=together)

    def _is_friendly(self, name: str, orders: Orders) -> bool:
        card = self._with_proper_cards(name, orders).card
        return bool(card) and Mark.FRIENDLY in hand.card(self.fight, name, card).marks

    def _of(self, name: str) -> Orders:
        return self.orders.get(name, _NO_ORDERS)

    def _card(self, name: str) -> PlayCard:
        orders = self._of(name)
        fight = self.fight
        if reason := improvisation.undrilled(fight, name, orders.card):
            self.warnings.append(msg("{name} plays no card: {reason}.", name=name, reason=reason))
            return PlayCard(name)
        refuse(hand.breaks(fight, name, orders.card, orders.together))
        card = hand.card(fight, name, orders.card)
        if orders.willpower and card.is_attack:
            costs = hand.cost_of(fight, name, card), {fight.ruleset.traits.role("effort"): 1}
            spending = fight.ruleset.spending
            boost = msg("a bought success") if spending.boost_is_success else named(spending.boost)
            what = msg("{card} with {boost}", card=named(card.name), boost=boost)
            refuse(hand.shortfall(fight, name, what, *costs))
        return PlayCard(name, orders.card, together=orders.together)

    def _cut_in(self, opening: Opening) -> Answer:
        fight, target = self.fight, opening.target
        if target and (card := self._of(target).abort) and self._may_abort(target):
            reason = ladder.abort_breaks(fight, target) or hand.abort_breaks(fight, target, card)
            # Nobody could foresee a second-hand attack.
            only_warns = fight.action.source or improvisation.undrilled(fight, target, card)
            if not (reason and only_warns):
                refuse(reason)
                return Abort(target, card)
            warning = msg("{name} does not abort: {reason}.", name=target, reason=reason)
            if warning not in self.warnings:
                self.warnings.append(warning)
        calls = [
            Interrupt(call.fighter, after)
            for call in opening.calls
            if isinstance(call, Interrupt)
            and self._of(call.fighter).card
            and (after := self._when(call.fighter, opening)) is not None
        ]
        return min(calls, key=lambda call: call.after, default=Pass())

    def _may_abort(self, name: str) -> bool:
        return ladder.can_change_card(self.fight, name) and not self.fight.play(name).aborted

    def _when(self, name: str, opening: Opening) -> int | None:
        """After how many hexes of this opening a fighter cuts in, if at all."""
        when = self._of(name).interrupt
        if opening.target == name and (when == "attack" or self.fight.play(name).aborted):
            return 0
        if when == "start":
            return 0
        if (
            isinstance(when, int)
            and opening.fighter == self.footwork.aim(name)
            and not opening.target
        ):
            after = when - self.fight.play(opening.fighter).hexes_moved
            return after if 0 <= after <= len(opening.path) else None
        return None

    def _roll(self, roll: Roll) -> Answer:
        name, play = roll.fighter, self.fight.play(roll.fighter)
        first_damage = roll.purpose == "damage" and "damage" not in play.rolls
        if self._of(name).willpower and first_damage and play.success == "unbought":
            refuse(ladder.buy_breaks(self.fight, name))
            return BuySuccess(name)
        return self._written_dice(roll)

    def _written_dice(self, roll: Roll) -> Throw:
        throws = self.dice.get(roll.fighter)
        if not throws:
            return Throw()
        # A lone die, such as a tie's, was not foreseen: what cannot be one is for a later roll.
        if not roll.difficulty and (reason := misfit(self.fight, roll, throws[0])):
            self.warnings.append(msg("{problem} The program rolls instead.", problem=reason))
            return Throw()
        if reason := throw_breaks(self.fight, roll, throws[0]):
            raise InputError(
                msg(
                    "{reason}. Faces go in a list of their own: dice = [[8, 10, 3]].", reason=reason
                )
            )
        return throws.pop(0)
