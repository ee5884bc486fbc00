"""Out of sight for a turn: teleports and hiding."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, displace, next_turn
from sftui.rules.combat.movement import move
from sftui.rules.combat.performing import perform, roll_traits
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, amount
from sftui.rules.effects.movement.flight import carry_out, open_hex_within
from sftui.rules.effects.movement.leaps import Touchdown
from sftui.rules.effects.movement.moving_attacks import Drive
from sftui.rules.model.events import Told
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg

WRONG, RIGHT = keyword("wrong hex"), keyword("right hex")
_FARTHEST = 40
"""What is offered on a floor with no edge."""


class Teleport(Effect, frozen=True, tag="teleport"):
    """Its user vanishes, and comes back at the end of the turn in any hex within `hexes` plus the
    sum of `traits`, or `anywhere`."""

    switches = frozenset({Mark.OWN_ACTION})

    hexes: Count = 0
    traits: tuple[str, ...] = ()
    anywhere: bool = False

    def note(self) -> Words:
        return msg("teleport")

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if not (yield from carry_out(fight, name, card)):
            return
        arena, distance = fight.state.arena, amount(fight, name, self.hexes, self.traits)
        if self.anywhere:
            distance = arena.columns + arena.rows if arena and arena.columns else _FARTHEST
        gone = ({"use": "vanished", "hexes": distance},)
        yield from afflict(
            fight, name, card.name, gone, 0, name, condition=keyword("gone"), at_once=True
        )


class Vanished(Effect, frozen=True, tag="vanished"):
    """No attack finds its owner, who reappears within `hexes` at the end of the turn."""

    hexes: int

    def hides(self, fight: Fight, name: str, attacker: str) -> Words:
        return msg("{name} has vanished", name=name)

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        yield from ()
        return msg("hits empty air")

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        to = yield from open_hex_within(
            fight, name, self.hexes, msg("Where does {name} reappear?", name=name)
        )
        yield from displace(fight, name, keyword("reappears"), to)


class Hide(Effect, frozen=True, tag="hide"):
    """Its user rolls `traits` and then moves, unseen for the turn by each opponent whose `against`
    does not beat that. Unseen by all, the user gains `speed` next turn. `wrong_guess` is the Speed
    that an opponent gains next turn for attacking the wrong hex."""

    switches = frozenset({Mark.OWN_ACTION})

    traits: tuple[str, ...]
    against: tuple[str, ...]
    speed: int = 0
    wrong_guess: int = 0

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if not (yield from carry_out(fight, name, card)):
            return
        stealth = yield from roll_traits(
            fight, name, keyword("contest"), key_words(card.name), *self.traits
        )
        opponents, fooled = [f.name for f in fight.state.opponents(name)], []
        for other in opponents:
            seen = yield from roll_traits(
                fight, other, keyword("contest"), msg("spotting {name}", name=name), *self.against
            )
            if seen > stealth:
                yield Told(other, msg("spots {name}", name=name))
            else:
                fooled.append(other)
        if fooled:
            unseen = ({"use": "unseen", "by": fooled, "wrong_guess": self.wrong_guess},)
            yield from afflict(
                fight,
                name,
                keyword("hiding"),
                unseen,
                0,
                name,
                condition=keyword("hiding"),
                at_once=True,
            )
        if fooled == opponents:
            yield from next_turn(fight, name, card.name, speed=self.speed)
        yield from move(fight, name)


class Unseen(Effect, frozen=True, tag="unseen"):
    """Those named in `by` cannot target its owner. One who attacks anyway must guess the hex, and
    after a wrong guess gains `wrong_guess` Speed next turn. What is not aimed needs no guess."""

    by: tuple[str, ...]
    wrong_guess: int = 0

    def hides(self, fight: Fight, name: str, attacker: str) -> Words:
        if attacker in self.by:
            return msg("{attacker} cannot see {name}, and must guess", attacker=attacker, name=name)
        return ""

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        attacker = attack.attacker
        if attacker not in self.by or not _is_aimed(fight, attack):
            return ""
        text = msg(
            "{attacker} cannot see {target}. Where does the attack go?",
            attacker=attacker,
            target=attack.target,
        )
        if (yield from choose(fight, attacker, keyword("guess"), text, WRONG, RIGHT)) == RIGHT:
            return ""
        yield from perform(fight)
        yield from next_turn(fight, attacker, keyword("wrong guess"), speed=self.wrong_guess)
        return msg("goes to the wrong hex")


def _is_aimed(fight: Fight, attack: Attack) -> bool:
    """Unlike an area, fixed or moving, a shot that someone has dodged, or what lingers."""
    own = [action for action in fight.state.actions if action.fighter == attack.attacker]
    sweeps = any(
        isinstance(effect, Touchdown) or (isinstance(effect, Drive) and effect.radius)
        for effect in attack.card.effects
    )
    if sweeps or Mark.AREA in attack.card.marks or any(action.dodged for action in own):
        return False
    return bool(own) or bool(attack.turned)
