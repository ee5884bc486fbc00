"""Weapons as a beat 'em up has them: drawn in mid-swing, knocked flying, and snatched up."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Term
from sftui.rules.combat import hand, ladder
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, has_action_left, next_turn, stop
from sftui.rules.combat.scoring import one_die
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, effect_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.core.weapon_cards import NEEDS_WEAPON, READIES, WITH_GUN
from sftui.rules.effects.weapons.wielding import LEAVE_IT, lose_weapon
from sftui.rules.model.events import EffectBegan, SpeedSet, WeaponHandled, WeaponPickedUp
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting
from sftui.words.homonyms import record_named
from sftui.words.message import keyword, msg

HANDLING = -2
"""What drawing, stowing, swapping or picking up a melee weapon does to Speed."""


class QuickDraw(Effect, frozen=True, tag="quick-draw"):
    """A card that needs its owner's weapon draws it, at 2 less Speed."""

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if fight[name].grip.place != "put away" or NEEDS_WEAPON not in card.marks:  # not prose
            return card
        card = card.with_effects(effect_of({"use": "mark", "words": [READIES]}))
        return structs.replace(
            card, speed_terms=(*card.speed_terms, Term(keyword("drawing"), HANDLING))
        )

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        card, weapon = hand.played(fight, name), fight.deck(name).weapon
        if card and weapon and READIES in card.marks:
            yield WeaponHandled(name, weapon.name, "draws")


class LooseGrip(Effect, frozen=True, tag="loose-grip"):
    """Any damage knocks its owner's weapon away, if they are `untrained` in it or are clubbing
    with a gun and no dot in Clubs. With `by_damage`, so does a hit that is not blocked, and deals
    more than their dots in the weapon. One die less 1 says how far it flies, and another where."""

    untrained: bool = False
    by_damage: bool = False

    def struck(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, weapon = attack.target, fight.wielded(attack.target)
        if weapon and attack.dealt and fight.play(name).wounded:
            is_jarred = attack.guard is None and attack.dealt > fight.rating(name, weapon.technique)
            if self._is_untrained(fight, name) or (self.by_damage and is_jarred):
                yield from _fling(fight, name, weapon.name)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        """For damage that came from no attack."""
        weapon = fight.wielded(name)
        if weapon and fight.play(name).wounded and self._is_untrained(fight, name):
            yield from _fling(fight, name, weapon.name)

    def _is_untrained(self, fight: Fight, name: str) -> bool:
        card = hand.played(fight, name)
        is_clubbing = card is not None and WITH_GUN in card.marks
        return self.untrained or (is_clubbing and not fight.rating(name, "clubs"))


def _fling(fight: Fight, name: str, weapon: str) -> Steps[None]:
    at = yield from _where_it_flies(fight, name, weapon)
    yield from lose_weapon(fight, name, weapon, at)


def _where_it_flies(fight: Fight, name: str, weapon: str) -> Steps[Hex | None]:
    """Direction 1 is east, and the rest follow clockwise. It stops at a wall or the map's edge."""
    arena, at = fight.state.arena, fight[name].at
    if arena is None or at is None:
        return None
    about = msg("how far the {weapon} flies, less 1", weapon=record_named(weapon))
    far = (yield from one_die(fight, name, keyword("distance"), about)) - 1
    if far:
        face = yield from one_die(
            fight, name, keyword("direction"), msg("which way: 1 is east, then clockwise")
        )
        for _ in range(far):
            if arena.is_open(onward := hexes.add(at, hexes.DIRECTIONS[(face - 1) % 6])):
                at = onward
    return at


def snatch_up(fight: Fight, name: str) -> Steps[None]:
    """Offer an empty-handed fighter what lay in any hex that they were in this turn."""
    play, fighter = fight.play(name), fight[name]
    if not fight.state.loose or play.progress != "done":
        return
    if fight.deck(name).weapon and fighter.grip.place != "lost":
        return
    near = [loose for loose in fight.state.loose if loose.at in (fighter.at, *play.passed)]
    near.sort(key=lambda loose: loose.owner != name)
    # With no map everything is in reach, so only a card that moves, or one's own weapon, asks.
    card = hand.played(fight, name)
    only_moves = card is not None and card.move > 0 and not card.is_attack
    if not near or not (fighter.at or only_moves or near[0].owner == name):
        return
    names = list(dict.fromkeys(loose.name for loose in near))
    options = [*names, LEAVE_IT] if near[0].owner == name or only_moves else [LEAVE_IT, *names]
    picked = yield from choose(
        fight, name, keyword("weapon"), msg("What does {name} pick up?", name=name), *options
    )
    taken = next((loose for loose in near if loose.name == picked), None)
    if taken and taken in fight.state.loose:
        yield WeaponPickedUp(name, taken)
        yield from next_turn(fight, name, keyword("picking it up"), speed=HANDLING)


def fumble_with_it(fight: Fight, name: str) -> Steps[None]:
    """The price of handling a melee weapon: on this turn's card, or if that is spent, the next."""
    label, called = keyword("handling a weapon"), fight.play(name).speed
    if not has_action_left(fight, name) or fight.state.phase == "between turns":  # not prose
        yield from next_turn(fight, name, label, speed=HANDLING)
    elif all(lasting.name != label for lasting in fight[name].lasting):
        slowed = ({"use": "modifier", "speed": HANDLING},)
        yield from afflict(fight, name, label, slowed, 0, at_once=True)
        if called is not None and ladder.can_change_card(fight, name):
            yield SpeedSet(name, called + HANDLING)


def lose_a_turn(fight: Fight, name: str) -> Steps[None]:
    """The price of handling a firearm: this turn's action, or if that is spent, the next."""
    if has_action_left(fight, name) and fight.state.phase != "between turns":  # not prose
        yield from stop(fight, name, msg("lets go"), msg("busy with a firearm"))
    else:
        busy, turn = ({"use": "helpless", "condition": keyword("busy")},), fight.state.turn + 1
        yield EffectBegan(name, Lasting(keyword("handling a firearm"), busy, turn, turn))
