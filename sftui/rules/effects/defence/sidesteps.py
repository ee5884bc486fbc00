"""Getting out of an attack's way."""

from typing import Literal

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import ask
from sftui.rules.combat.attacks.attack import attack as make_attack
from sftui.rules.combat.movement import move, step_along
from sftui.rules.combat.paths import Path, Walker
from sftui.rules.combat.performing import FAILS, cannot_pay, pay_early, perform
from sftui.rules.combat.unfinished import _Unfinished
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.answers import PickHex
from sftui.rules.model.events import Displaced, EffectBegan, Missed, PaidEarly, Planned
from sftui.rules.model.questions import ChooseHex, Steps
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg, named


class Sidestep(Effect, frozen=True, tag="sidestep"):
    """Its user moves in one straight line: "away" from an opponent, "aside", or "any" way.

    With `needs_attack` it works only by interrupting an attack on its user. If `untouchable`,
    the action that it interrupts cannot hurt them. If it `returns`, any Move that is left may
    take them back in once that attack is over, to strike the attacker.
    """

    switches = frozenset({Mark.OWN_ACTION})

    way: Literal["away", "aside", "any"] = "any"
    needs_attack: bool = True
    untouchable: bool = False
    returns: bool = False

    def note(self) -> Words:
        return msg("evade")

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if any(isinstance(effect, ComesBack) for _, effect in fight.lasting(name)):
            yield from _come_back(fight, name, card)
            return
        cut = fight.interrupted
        is_attacked = cut is not None and (cut.target == name or fight[name].at in cut.area)
        if self.needs_attack and not is_attacked:
            yield Missed(name, card.name, msg("has no attack to evade"))
            return
        foe = cut.fighter if cut else next(iter(reach.likely_targets(fight, name)), name)
        path = yield from self._pick_path(fight, name, card, foe)
        if reason := cannot_pay(fight, name):
            yield Missed(name, card.name, FAILS, reason)
            return
        walker = Walker(fight, name)
        spent = walker.cost(path) if fight.state.arena else 1
        if self.returns and walker.left > spent:  # the card is performed when it comes back
            yield from pay_early(fight, name)
            turn, waits = fight.state.turn, ({"use": "comes-back"},)
            yield EffectBegan(name, Lasting(card.name, waits, turn, turn, foe, counter=1))
        else:
            yield from perform(fight)
        if fight.state.arena is not None:
            yield from step_along(walker, path)
        elif walker.left:
            how = keyword("backs away") if self.way == "away" else keyword("steps aside")
            yield Displaced(name, how)

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        yield from ()
        cut_into = fight.play(attack.target).interrupted
        in_time = any(action.number == cut_into for action in fight.state.actions)
        if self.untouchable and in_time:
            return msg("cannot touch {target}", target=attack.target)
        return ""

    def _pick_path(self, fight: Fight, name: str, card: Card, foe: str) -> Steps[Path]:
        def question() -> ChooseHex | None:
            paths = self._paths(fight, name, foe)
            if len(paths) < 2:
                return None
            best = max(paths, key=lambda at: self._worth(fight, name, foe, paths[at]))
            text = msg("Where does {card} take {name}?", card=key_words(card.name), name=name)
            return ChooseHex(
                fighter=name, text=text, options=tuple(paths), default=PickHex(best), is_move=True
            )

        answer: PickHex | None = yield from ask(fight, question)
        if answer is None:
            return ()
        if (path := self._paths(fight, name, foe).get(answer.at)) is None:
            raise InputError(
                msg("{card} cannot take {name} there.", card=key_words(card.name), name=name)
            )
        return path

    def _paths(self, fight: Fight, name: str, foe: str) -> dict[Hex, Path]:
        """The way to each hex that can be reached, the one stood in included."""
        here, there = fight[name].at, fight[foe].at
        if here is None or there is None:
            return {}
        walker, paths = Walker(fight, name), dict[Hex, Path]({here: ()})
        in_line = {*hexes.line(here, there)[:1], *hexes.beyond(there, here, 1)}
        for first in hexes.neighbours(here):
            retreats = hexes.distance(first, there) > hexes.distance(here, there)
            if {"away": retreats, "aside": first not in in_line, "any": True}[self.way]:
                way = walker.as_far_as(hexes.line(here, first, walker.left))
                paths |= {at: way[:steps] for steps, at in enumerate(way, 1)}
        return paths

    def _worth(self, fight: Fight, name: str, foe: str, path: Path) -> tuple[int, ...]:
        """Out of harm's way: by as little as will do for one who returns, or else by the most."""
        end, there = path[-1] if path else fight[name].at, fight[foe].at
        assert end is not None and there is not None
        cut = fight.interrupted
        gap, threat = hexes.distance(end, there), hand.played(fight, cut.owner if cut else foe)
        area = cut.area if cut else ()
        is_safe = end not in area and gap > (threat.reach if threat else 1)
        if self.returns:
            return is_safe, bool(path), -len(path)
        return is_safe, gap, end in reach.onward(fight, foe, name, len(path))


class ComesBack(_Unfinished, frozen=True, tag="comes-back"):
    """What a `sidestep` that returns leaves: the rest of its action, before anyone else's."""

    def resume(self, fight: Fight, name: str) -> Steps[None]:
        lasting, play = fight.lasting_of(name, self), fight.play(name)
        if lasting is None or play.progress != "done" or play.performed or play.down:
            return
        helpless = any(effect.sits_out() for _, effect in fight.carried(name))
        reels = fight[name].dizzied_on == fight.state.turn and not fight.has_rule("late-dizzy")
        stopped = reels or fight.state.holds_on(name)
        if fight[lasting.source].is_fighting and not (helpless or stopped):
            yield Planned(name, lasting.source)
            yield from fight.act(fight, name)

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        lasting = fight.lasting_of(name, self)
        if lasting is None or lasting.source == target:
            return ""
        return msg(
            "{card} strikes back only at {target}", card=named(lasting.name), target=lasting.source
        )


def _come_back(fight: Fight, name: str, card: Card) -> Steps[None]:
    yield PaidEarly(name)
    yield from perform(fight)
    yield from move(fight, name)
    yield from make_attack(fight, name, card)
