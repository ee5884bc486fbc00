"""Where written orders take a fighter, and whom or what they aim at."""

from collections.abc import Callable

from sftui.rules.basics.errors import refuse
from sftui.rules.basics.hexes import Hex, distance
from sftui.rules.combat import hand, reach
from sftui.rules.combat.paths import Walker
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Answer, Pick, PickHex, PickSome, Walk
from sftui.rules.model.questions import ChooseHex, ChooseSome, ChooseTarget
from sftui.rules.model.weapons import SIGHT
from sftui.store.orders import Orders
from sftui.words.message import Words, msg


class Footwork:
    """For one turn. What could not be done as ordered is added to `warnings`."""

    def __init__(
        self, fight: Fight, orders_of: Callable[[str], Orders], warnings: list[Words]
    ) -> None:
        self.fight, self._of, self.warnings = fight, orders_of, warnings
        self.start = {name: fighter.at for name, fighter in fight.state.fighters.items()}
        self.walked: set[str] = set()

    def aim(self, name: str) -> str | None:
        target = self._of(name).target
        if hold := self.fight.state.hold_by(name):
            return hold.victim
        if target and self.fight[target].is_fighting:
            return target
        return next(iter(reach.likely_targets(self.fight, name)), None)

    def walk(self, name: str) -> Walk:
        walker, target, play = Walker(self.fight, name), self.aim(name), self.fight.play(name)
        self.walked.add(name)
        way = self._of(name).move or ("close" if walker.attacks else "stay")
        if way == "stay" or target is None or (play.aborted and way == "close"):
            return Walk()
        if way == "close":
            return Walk(walker.close_in(target).path)
        if way == "away":
            return walker.away_from(target)
        path = walker.path_to(way)
        if path is None and walker.straight:
            why: Words = msg("there is no straight way to {hex}", hex=_written(way))
            self.warnings.append(msg("{name} stops short: {reason}.", name=name, reason=why))
            return Walk(max(map(walker.as_far_as, walker.lines(way)), key=len))
        if path and walker.leaves_its_row(path):
            why = walker.breaks(path)
            self.warnings.append(msg("{name} goes straight on: {reason}.", name=name, reason=why))
            return Walk(walker.as_far_as(walker.lines(way)[0]))
        if path is None:
            reason: Words = msg("{name} has no way to {hex}", name=name, hex=_written(way))
        else:
            reason = walker.breaks(path)
        # Once others have moved, a hex may be out of reach through no fault of the order's.
        if not play.aborted and all(
            f.at == self.start[f.name] for f in self.fight.state.fighting()
        ):
            refuse(reason)
        elif reason:
            self.warnings.append(msg("{name} stops short: {reason}.", name=name, reason=reason))
        return Walk(walker.as_far_as(path or ()))

    def hex_moved_to(self, question: ChooseHex) -> PickHex:
        """A leap, a teleport or the rest of a move: the hex that best fits the order."""
        name, way = question.fighter, self._of(question.fighter).move
        here, target = self.fight[name].at or question.default.at, self.aim(name)
        there = (self.fight[target].at if target else None) or here

        def misfit(at: Hex) -> tuple[int, int]:
            if isinstance(way, tuple):
                return distance(at, way), 0
            if way == "stay" or (way == "close" and name in self.walked):
                return distance(at, here), 0
            gap = distance(at, there)
            return -gap if way == "away" else abs(gap - 1), distance(at, here)

        best = min(question.options, key=misfit)
        if isinstance(way, tuple) and best != way and name not in self.walked:
            self.warnings.append(
                msg(
                    "{name} cannot get to {hex}, and goes to {nearest}.",
                    name=name,
                    hex=_written(way),
                    nearest=_written(best),
                )
            )
        return PickHex(best)

    def target(self, question: ChooseTarget) -> Pick:
        name = question.fighter
        if question.optional and not self._of(name).target:
            return question.default
        is_friendly = bool(question.options) and question.options[0].value == name
        if is_friendly and not self._of(name).target:
            return question.default
        target = self.aim(name)
        option = next((option for option in question.options if option.value == target), None)
        if option and not option.breaks and (not option.warns or self._of(name).target):
            return Pick(option.value)
        card = hand.played(self.fight, name)
        # To find the target out of reach is an ordinary miss.
        if (
            option
            and card
            and option.breaks
            not in ("", reach.in_range(self.fight, name, card, option.value).breaks)
        ):
            self.warnings.append(
                msg("{name} attacks nobody: {reason}.", name=name, reason=option.breaks)
            )
        return Pick()

    def area(self, question: ChooseHex | ChooseSome) -> Answer:
        """An area takes in the ordered target. With no map, that is all that it takes in."""
        target, aim = self._of(question.fighter).target, self._of(question.fighter).hex
        if aim and isinstance(question, ChooseHex) and not question.is_move:
            if aim in question.options:
                return PickHex(aim)
            self.warnings.append(
                msg("{name} cannot pick the hex {hex}.", name=question.fighter, hex=_written(aim))
            )
        if isinstance(question, ChooseHex) and (blocked := self._blocked_shot(question)):
            return blocked
        if not target or not self.fight[target].is_fighting:
            return question.default
        if isinstance(question, ChooseSome):
            return PickSome((target,))
        at = self.fight[target].at
        aims = [aim for aim, area in question.covers.items() if at in area]
        if not aims or question.default.at in aims:
            return question.default
        return PickHex(at if at and at in aims else aims[0])

    def _blocked_shot(self, question: ChooseHex) -> PickHex | None:
        """A shot at someone out of sight is fired as ordered, and not at a hex beside them."""
        name, target = question.fighter, self.aim(question.fighter)
        card, here = hand.played(self.fight, name), self.fight[name].at
        at = self.fight[target].at if target else None
        if not (card and here and target and at in question.covers and at) or card.reach < SIGHT:
            return None
        if reach.in_sight(self.fight, name, here, at):
            return None
        self.warnings.append(
            msg("{name} has no line of sight to {target}.", name=name, target=target)
        )
        return PickHex(at)


def _written(at: Hex) -> str:
    """As a fight file has it."""
    return str(list(at))
