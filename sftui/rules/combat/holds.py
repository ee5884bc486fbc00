"""Sustained Holds (C31, C32)."""

from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.combat.harm import let_go, stop
from sftui.rules.combat.performing import roll_traits
from sftui.rules.combat.showing import card_of
from sftui.rules.events import Held, Released
from sftui.rules.questions import Steps


def take_hold(fight: Fight, attack: Attack) -> Steps[None]:
    can_hold = attack.dealt > 0 and fight[attack.target].is_fighting and not fight.action.over
    if can_hold and not fight.state.hold_by(attack.attacker):
        yield Held(attack.attacker, attack.target, attack.card.name)
        yield from stop(fight, attack.target, "is held")


def check_grips(fight: Fight) -> Steps[None]:
    """A holder who plays another card lets go when Speeds are announced."""
    for hold in fight.state.holds:
        plays = fight.play(hold.holder).progress == "waiting"
        if not plays or (yield from card_of(fight, hold.holder)).name != hold.card:
            yield from let_go(fight, hold.holder, "lets go")


def struggle(fight: Fight) -> Steps[None]:
    """At the end of the turn each victim rolls to escape, one holder at a time."""
    for hold in fight.state.holds:
        if hold not in fight.state.holds:
            continue
        holder, victim = hold.holder, hold.victim
        pull = yield from roll_traits(fight, victim, "hold", f"escaping {hold.card}", "might")
        grip = yield from roll_traits(fight, holder, "hold", f"keeping {hold.card}", "might")
        if pull > grip:
            yield Released(holder, victim, f"{victim} breaks free")
        elif fight.state.turn - hold.since + 1 >= fight.rating(holder, "grab"):
            if fight[holder].sheet.guest:
                continue  # a guest's Grab is not known, so they say when it is time
            yield from let_go(fight, holder, "can hold on no longer")
