"""What written orders say under `choose`."""

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.rules.core.fight import Fight
from sftui.rules.effects.defence.ground_fighting import AIM_LOW
from sftui.rules.effects.fallen import is_prone
from sftui.rules.model.answers import Answer, Count, Pick, PickHex
from sftui.rules.model.questions import NO, YES, Choose, ChooseHex, ChooseNumber, Describe
from sftui.session.orders.names import fighter_named
from sftui.store.disk.fields import whole_number
from sftui.store.orders import Orders
from sftui.words.message import Words, either, msg


class Choices:
    """For one turn. What could not be done as ordered is added to `warnings`."""

    def __init__(self, fight: Fight, orders: dict[str, Orders], warnings: list[Words]) -> None:
        self.fight, self.orders, self.warnings = fight, orders, warnings
        self.chosen: set[tuple[str, str]] = set()

    def landing_on(self, question: ChooseHex) -> PickHex | None:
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

    def fights_on(self, name: str) -> bool:
        """A written card is played, unless the orders also speak of the pose."""
        orders = self._of(name)
        return bool(orders.card) and match("pose", orders.choices) is None

    def answer(self, question: Choose | ChooseNumber | Describe) -> Answer:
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

    def left_over(self) -> list[Words]:
        return [
            msg('nothing asked {name} to choose "{topic}".', name=name, topic=topic)
            for name, orders in self.orders.items()
            for topic in orders.choices
            if (name, topic) not in self.chosen
        ]

    def _of(self, name: str) -> Orders:
        return self.orders.get(name, Orders())
