"""A group is a way of answering: one answer serves each member that it fits."""

from collections.abc import Sequence

from sftui.rules.combat import hand, ladder, reach
from sftui.rules.combat.paths import Walker
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.state import Play, Status
from sftui.rules.rulings.friendly_fire import on_a_friend


def members(fight: Fight, name: str, status: Status) -> list[str]:
    """Those of a fighter's group, on the same side, who are fighting, or out, or have fled."""
    its = fight[name].group, fight[name].side, status
    everyone = fight.state.fighters.values()
    return [f.name for f in everyone if f.group and (f.group, f.side, f.status) == its]


def groupmates(fight: Fight, name: str) -> list[str]:
    """The other members of a fighter's group who are still fighting on the same side."""
    return [mate for mate in members(fight, name, "fighting") if mate != name]


def choosing(fight: Fight, waiting: Sequence[str]) -> list[list[str]]:
    """Who is asked for a card together, in order: the storyteller's own, then the players.

    A member who has someone in a hold has a choice of their own to make.
    """
    turns: dict[tuple[str, ...], list[str]] = {}
    for name in sorted(waiting, key=lambda name: fight[name].seat.cards == "paper"):
        fighter = fight[name]
        alone = not fighter.group or fight.state.hold_by(name)
        unit = name if alone else fighter.group, fighter.side, fighter.seat.cards
        turns.setdefault(unit, []).append(name)
    return list(turns.values())


def play(fight: Fight, names: list[str], card: str, together: tuple[str, ...]) -> list[PlayCard]:
    """The card for each who can play it; the rest are asked again. If nobody can, it is ruled."""
    have = [name for name in names if {card, *together} <= _known(fight, name)]
    can = [name for name in have if not hand.breaks(fight, name, card, together)]
    return [PlayCard(name, card, together=together) for name in can or have]


def has_plan(fight: Fight, name: str) -> bool:
    plan = fight.play(name).plan
    return plan is not None and fight[plan].is_fighting


def planned_on_a_friend(fight: Fight, name: str) -> str:
    """The friend at whom a member has been aimed, if any. That is never settled unasked."""
    plan = fight.play(name).plan or ""
    is_aimed = fight[name].group and has_plan(fight, name)
    return plan if is_aimed and on_a_friend(fight, name, plan) else ""


def unaimed(fight: Fight, name: str) -> list[str]:
    """A member whose turn has come, and those on the same rung who have no target yet."""
    play = fight.play(name)
    if play.interrupted is not None or has_plan(fight, name) or fight.state.hold_by(name):
        return [name]
    return [name] + [
        mate
        for mate in groupmates(fight, name)
        if (fight.play(mate).progress, fight.play(mate).card) == ("waiting", play.card)
        and ladder.rank(fight, mate) == ladder.rank(fight, name)
        and not has_plan(fight, mate)
    ]


def same_targets(fight: Fight, names: list[str]) -> list[str]:
    """Each member's last target if it still stands. The rest go for whoever is least crowded."""
    targets: dict[str, str] = {}
    for name in names:
        history = fight[name].history
        earlier = [other for play in reversed(history) for other in (play.target, play.plan)]
        standing = reach.likely_targets(fight, name)
        last = next((other for other in earlier if other in standing), None)
        if last and (can_reach(fight, name, last) or last == standing[0]):
            targets[name] = last
    fresh = [name for name in names if name not in targets]
    for name in fresh:
        taken = list(targets.values())
        targets[name] = min(
            reach.likely_targets(fight, name),
            key=lambda other: (
                fight[other].hidden,
                reach.gap(fight, name, other),
                taken.count(other),
            ),
        )
    if fight.state.arena is None:  # neighbours gang up, so a count of the targets tells it all
        order = list(fight.state.fighters)
        targets |= zip(fresh, sorted((targets[n] for n in fresh), key=order.index), strict=True)
    return [targets[name] for name in names]


def can_reach(fight: Fight, name: str, target: str) -> bool:
    return reach.gap(fight, name, target) <= striking_distance(fight, name)


def striking_distance(fight: Fight, name: str) -> int:
    """How far a fighter's Move and card go together, obstacles aside."""
    walker = Walker(fight, name)
    return walker.left + walker.reach


def last_card(fight: Fight, name: str) -> Play | None:
    """The last play that "same again" would repeat."""
    plays = [
        play for each in (name, *groupmates(fight, name)) for play in fight[each].history[::-1]
    ]
    return next((p for p in plays if p.card in _known(fight, name) and not p.aborted), None)


def _known(fight: Fight, name: str) -> set[str]:
    return {*fight.deck(name).cards, *fight.deck(name).together}
