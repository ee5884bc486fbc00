"""Postures, dodges and other ways not to be hit (C30, C33)."""

from sftui.rules.model.events import ActionLost, Rolled, TargetNamed
from sftui.rules.model.questions import Choose
from tests.rules.meetings.book import GUNS, TAKES_THE_HEX, names
from tests.rules.meetings.reading import NOTHING, cut_in_with, harm, is_airborne, told


def _is_crouching(m):
    is_cut_into = m.situation.name == "sweeps, on paper" and m.end.plays["ana"].interrupted
    crouched = m.situation.name == "has crouched"  # it lasts to the end of the turn
    return is_cut_into or crouched or cut_in_with(m, "Ducking Fierce", "Drunken Monkey Roll")


def _was_aimed_at_bo(m):
    return m.all(TargetNamed, target="bo") and m.end.plays["ana"].performed


def a_crouching_attack_passes_under_the_airborne(m):
    if is_airborne(m) and m.name in m.book.crouching | m.book.miss_the_airborne:
        yield told(harm(m)), NOTHING


def an_aerial_attack_passes_over_the_crouching(m):
    misses = (m.book.aerial - m.book.hit_the_crouching) | m.book.miss_the_crouching
    if _is_crouching(m) and m.name in misses:
        # A Forward Flip Knee that misses has still taken its user out of the way of the answer.
        yield told([x for x in harm(m) if not isinstance(x.what, ActionLost)]), NOTHING


def a_posture_is_no_defence_against_other_attacks(m):
    book = m.book
    if is_airborne(m):
        misses = book.crouching | book.miss_the_airborne
    elif _is_crouching(m):
        misses = (book.aerial - book.hit_the_crouching) | book.miss_the_crouching
    elif m.situation.name in ("has landed", "has already flipped") and m.on_map:
        misses = frozenset()
    else:
        return
    is_dodged = m.name in book.projectiles and m.all(Rolled, purpose="dodge")
    hurts = "ana" in m.cards and m.cards["ana"].damage is not None
    may_miss = is_dodged or m.name in misses | _MAY_COME_TO_NOTHING
    if hurts and _was_aimed_at_bo(m) and not may_miss:
        yield bool(harm(m)), True


_MAY_COME_TO_NOTHING = names("Pit, Spontaneous Combustion, Weapon Grab")
"""Nobody in the air falls in; a resisted roll comes first; some roll no dice."""


def only_a_projectile_is_dodged_and_it_is_by_a_roll(m):
    if m.end.plays["bo"].card not in ("Jump", "Drunken Monkey Roll"):
        return
    if m.end.plays["bo"].interrupted is None:
        return
    may = m.name in m.book.projectiles and m.attack.way != "thrown"
    may = may and (m.name, m.end.plays["bo"].card) != ("Flying Fireball", "Jump")
    yield bool(m.all(Rolled, fighter="bo", purpose="dodge")), may
    if may:
        yield bool(harm(m)), not m.parts["bo"].scores


def a_reflection_turns_only_its_own_kind_of_projectile(m):
    kinds = {"Energy Reflection": m.book.energy, "Missile Reflection": m.book.missiles}
    card = m.parts["bo"].card
    if card in kinds and cut_in_with(m, card) and _was_aimed_at_bo(m):
        tried = [r for r in m.all(Rolled, fighter="bo") if r.what.purpose.startswith("refl")]
        if m.name not in GUNS:  # only with something that stops a bullet
            yield bool(tried), m.name in kinds[card]


def nothing_touches_a_backflip_or_a_teleport(m):
    if cut_in_with(m, "Backflip", "Yoga Teleport") and m.name not in TAKES_THE_HEX:
        yield told(harm(m)), NOTHING


def nothing_solid_touches_a_ghost_or_a_pool(m):
    is_solid = m.attack.technique in ("punch", "kick", "grab", "athletics", "weapon")
    if cut_in_with(m, "Ghost Form", "Pool") and is_solid and m.name not in _NOT_SOLID:
        yield told(harm(m)), NOTHING


_NOT_SOLID = names("""
    Blaster Pistol, Blaster Rifle, Lightknife, Sleep-Gas Capsule, Flaming Fist,
    Flaming Dragon Punch, Dragon Kick""")


def only_aerial_attacks_and_projectiles_reach_a_flyer(m):
    reaches = m.book.aerial | m.book.projectiles | TAKES_THE_HEX | {"Push"}  # which fells flyers
    if m.situation.name == "flies" and m.attack.game != "warrior" and m.name not in reaches:
        yield told(harm(m)), NOTHING


def whoever_is_unseen_is_no_target(m):
    is_hidden = m.situation.name == "Shrouded Moon" and m.end.plays["bo"].performed
    if is_hidden and m.name not in m.book.areas and not m.attack.way:
        yield told(harm(m)), NOTHING


def what_is_not_aimed_needs_no_guess(m):
    is_aimed = m.situation.name == "Shrouded Moon" and m.name not in m.book.areas
    if m.parts["bo"].card == "Shrouded Moon" and (m.attack.way == "stray" or not is_aimed):
        yield told(m.all(Choose, topic="guess")), NOTHING
