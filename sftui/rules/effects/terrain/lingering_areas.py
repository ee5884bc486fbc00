"""An area that goes on doing harm until the turn ends."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat import ladder
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.effects.damage.lingering import remnant, roll_against
from sftui.rules.model.events import ZoneLaid
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Zone
from sftui.words.message import keyword, msg

NOBODY = keyword("nobody")


class AreaLingers(Effect, frozen=True, tag="area-lingers"):
    """Its area stays until the end of the turn, and makes a damage roll on whoever enters it."""

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        card = fight.play(name).card or ""
        effects = ({"use": "harmful-area", "card": card},)
        if fight.state.arena is not None:
            label = f"{card} of {name}"  # not prose: a key
            yield ZoneLaid(Zone(label, fight.action.area, effects, fight.state.turn, name))
        elif ladder.waiting(fight) or fight.interrupted:
            yield from afflict(fight, name, card, effects, 0, name, at_once=True)


class HarmfulArea(Effect, frozen=True, tag="harmful-area"):
    """What `area-lingers` leaves: a damage roll of `card` on whoever enters. With no map it stays
    with its user, and asks at the end of the turn who did."""

    card: str

    def entered(self, fight: Fight, name: str, zone: Zone) -> Steps[None]:
        yield from self._harm(fight, zone.source, name)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        others = [fighter.name for fighter in fight.state.fighting() if fighter.name != name]
        text = msg(
            "Who went into {name}'s {card} afterwards?", name=name, card=key_words(self.card)
        )
        while others:
            who = yield from choose(fight, name, keyword("entered"), text, NOBODY, *others)
            if who == NOBODY:
                return
            others.remove(who)
            yield from self._harm(fight, name, who)

    def _harm(self, fight: Fight, user: str, name: str) -> Steps[None]:
        yield from roll_against(fight, user, remnant(fight, user, self.card), name, blockable=True)
