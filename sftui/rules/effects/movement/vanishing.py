"""Out of sight for a turn: teleports and hiding."""

from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, displace, next_turn
from sftui.rules.combat.movement import move
from sftui.rules.combat.performing import perform, roll_traits
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, amount
from sftui.rules.effects.movement.flight import carry_out, open_hex_within
from sftui.rules.model.events import Told
from sftui.rules.model.questions import Steps

WRONG, RIGHT = "wrong hex", "right hex"
_FARTHEST = 40
"""What is offered on a floor with no edge."""


class Teleport(Effect, frozen=True, tag="teleport"):
    """Its user vanishes, and comes back at the end of the turn in any hex within `hexes` plus the
    sum of `traits`, or `anywhere`."""

    switches = frozenset({Mark.OWN_ACTION})

    hexes: Count = 0
    traits: tuple[str, ...] = ()
    anywhere: bool = False

    def note(self) -> str:
        return "teleport"

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if not (yield from carry_out(fight, name, card)):
            return
        arena, distance = fight.state.arena, amount(fight, name, self.hexes, self.traits)
        if self.anywhere:
            distance = arena.columns + arena.rows if arena and arena.columns else _FARTHEST
        gone = ({"use": "vanished", "hexes": distance},)
        yield from afflict(fight, name, card.name, gone, 0, name, condition="gone", at_once=True)


class Vanished(Effect, frozen=True, tag="vanished"):
    """No attack finds its owner, who reappears within `hexes` at the end of the turn."""

    hexes: int

    def hides(self, fight: Fight, name: str, attacker: str) -> str:
        return f"{name} has vanished"

    def avoids(self, fight: Fight, attack: Attack) -> Steps[str]:
        yield from ()
        return "hits empty air"

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        to = yield from open_hex_within(fight, name, self.hexes, f"Where does {name} reappear?")
        yield from displace(fight, name, "reappears", to)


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
        stealth = yield from roll_traits(fight, name, "contest", card.name, *self.traits)
        opponents, fooled = [f.name for f in fight.state.opponents(name)], []
        for other in opponents:
            seen = yield from roll_traits(
                fight, other, "contest", f"spotting {name}", *self.against
            )
            if seen > stealth:
                yield Told(other, f"spots {name}")
            else:
                fooled.append(other)
        if fooled:
            unseen = ({"use": "unseen", "by": fooled, "wrong_guess": self.wrong_guess},)
            yield from afflict(
                fight, name, "hiding", unseen, 0, name, condition="hiding", at_once=True
            )
        if fooled == opponents:
            yield from next_turn(fight, name, card.name, speed=self.speed)
        yield from move(fight, name)


class Unseen(Effect, frozen=True, tag="unseen"):
    """Those named in `by` cannot target its owner. One who attacks anyway must guess the hex, and
    after a wrong guess gains `wrong_guess` Speed next turn. An area needs no guess."""

    by: tuple[str, ...]
    wrong_guess: int = 0

    def hides(self, fight: Fight, name: str, attacker: str) -> str:
        return f"{attacker} cannot see {name}, and must guess" if attacker in self.by else ""

    def avoids(self, fight: Fight, attack: Attack) -> Steps[str]:
        attacker = attack.attacker
        if attacker not in self.by or Mark.AREA in attack.card.marks:
            return ""
        text = f"{attacker} cannot see {attack.target}. Where does the attack go?"
        if (yield from choose(fight, attacker, "guess", text, WRONG, RIGHT)) == RIGHT:
            return ""
        yield from perform(fight)
        yield from next_turn(fight, attacker, "wrong guess", speed=self.wrong_guess)
        return "goes to the wrong hex"
