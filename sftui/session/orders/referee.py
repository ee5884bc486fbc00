"""Refereeing a fight from written orders."""

from msgspec import structs

from sftui.analysis import autopilot
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import refuse
from sftui.rules.combat import hand, ladder
from sftui.rules.effects.timing.flurries import FIGHT_ON
from sftui.rules.effects.weapons.wielding import LEAVE_IT
from sftui.rules.model.answers import (
    Abort,
    Answer,
    Count,
    Interrupt,
    Pass,
    Pick,
    PlayCard,
    Proceed,
    Throw,
)
from sftui.rules.model.questions import (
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
from sftui.rules.rulings import improvisation
from sftui.rules.rulings.lineup import begin_fight
from sftui.session.orders import hazards
from sftui.session.orders.choices import Choices
from sftui.session.orders.dice import WrittenDice
from sftui.session.orders.movement import Footwork
from sftui.session.orders.names import fighter_named
from sftui.session.orders.preparing import bring_companions, prepared
from sftui.session.play.driver import Session
from sftui.store.disk.fields import at
from sftui.store.disk.files import in_file
from sftui.store.fight_files import FightFile
from sftui.store.orders import Orders
from sftui.store.roster import Roster
from sftui.words.message import Words, joined, msg, named, plural

_NO_ORDERS = Orders()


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
            bring_companions(session, written, roster, file.path.parent)
            orders = prepared(session, roster.packs.library(file.terms.ruleset), written)
            turn = _Turn(session, orders)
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


class _Turn:
    """Answers one turn's questions from its orders."""

    def __init__(self, session: Session, orders: dict[str, Orders]) -> None:
        self.session, self.fight, self.orders = session, session.fight, orders
        self.warnings: list[Words] = []
        self.spent: set[str] = set()
        self.led: set[str] = set()
        self.footwork = Footwork(self.fight, self._of, self.warnings)
        self.choices = Choices(self.fight, orders, self.warnings)
        self.dice = WrittenDice(self.fight, orders, self.warnings)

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
            return self.dice.answer(question)
        assert isinstance(question, Choose | ChooseNumber), f"no order answers {question}"
        return self.choices.answer(question)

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
                return self.dice.answer(question)
            case ChooseHex(is_move=True) if self._of(question.fighter).move:
                return self.footwork.hex_moved_to(question)
            case ChooseHex(is_move=False) if landing := self.choices.landing_on(question):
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
            case Choose(topic="pose") if self.choices.fights_on(question.fighter):
                return Pick(FIGHT_ON)
            case Choose() | ChooseNumber() | Describe():
                return self.choices.answer(question)
        raise AssertionError(f"no order answers {question}")

    def _is_led(self, name: str) -> bool:
        """The `move` of a fighter who is denied a card is what their charmer tells them."""
        return bool(self._of(name).move) and self.fight.play(name).speed is None

    def _autopilot(self, question: Question) -> Answer | None:
        """It plays whoever has no orders for a card. Their dice may still be given."""
        flying = {name for name in self.fight.state.fighters if not self._of(name).card}
        answer = autopilot.answer(self.fight, question, flying)
        return None if isinstance(answer, Throw) else answer

    def left_over(self) -> list[Words]:
        unplayed: list[Words] = [
            msg(
                "{name} cannot act, so {card} is not played.",
                name=name,
                card=key_words(orders.card),
            )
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
        return unplayed + self.choices.left_over() + self.dice.left_over()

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
            what = msg("{card} with {boost}", card=key_words(card.name), boost=boost)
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
