"""Setting the terms of a roll. Each function gives the roll as changed, or refuses."""

from collections.abc import Sequence

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.model.events import Share, TraitRoll
from sftui.rules.rulings import roll_pools
from sftui.rules.rulings.improvisation import check_adds, paid_for
from sftui.rules.rulings.trait_rolls import check, success_bought
from sftui.words.message import msg, plural


def called_for(fight: Fight, who: tuple[str, ...], traits: tuple[str, ...]) -> TraitRoll:
    """Those who may not roll are left out, unless that would leave nobody."""
    able = tuple(name for name in who if not roll_pools.forbidden(fight, name, traits))
    return TraitRoll(able or who, traits, fight.ruleset.dice.difficulty)


def as_written(
    fight: Fight, who: tuple[str, ...], traits: tuple[str, ...], difficulty: int
) -> TraitRoll:
    """An adventure or a pack may give a roll in SF20's terms, whatever the game (B39)."""
    own = tuple(fight.ruleset.traits.renamed.get(trait, trait) for trait in traits)
    return at_difficulty(fight, called_for(fight, who, own), fight.ruleset.dice.like(difficulty))


def last_called(fight: Fight, events: Sequence[ev.Event]) -> TraitRoll | None:
    """The last roll called, carried on if it was an extended one that is not over."""
    settled = ev.RollSettled(())
    since: list[ev.Renamed] = []
    for event in reversed(events):
        if isinstance(event, ev.RollSettled):
            settled = event
        elif isinstance(event, ev.Renamed):
            since.insert(0, event)
        elif isinstance(event, ev.RollCalled):
            last = after(event.roll, settled)
            for renamed in since:
                last = renamed.renaming.of(last)
            return None if roll_pools.lacking_dice(fight, last) else last  # they have left
    return None


def after(roll: TraitRoll, settled: ev.RollSettled) -> TraitRoll:
    """The roll that would follow: the next of an extended one, or another try."""
    failed = {name: roll.failures.get(name, 0) + 1 for name in settled.failed}
    failures = roll.failures if settled.totals else failed
    is_retry = roll.is_retry and bool(failures)
    return structs.replace(
        roll,
        who=tuple(settled.totals) or (tuple(failures) if is_retry else roll.who),
        so_far=settled.totals,
        against_so_far=settled.against_totals,
        failures=failures,
        is_retry=is_retry,
        willpower=(),
        adds=roll.adds if roll.shares else 0,  # they have been shared out
    )


def by(roll: TraitRoll, who: tuple[str, ...]) -> TraitRoll:
    """The same roll, for other people."""
    if roll.against in who:
        raise InputError(msg("{name} cannot resist their own roll.", name=roll.against))
    roll = as_simple(roll) if roll.kind == "split" else roll
    return _changed(roll, who=who, willpower=tuple(n for n in roll.willpower if n in who))


def with_dice(roll: TraitRoll, names: Sequence[str], dice: int) -> TraitRoll:
    roll_pools.check_dice(dice)
    roll = as_simple(roll) if roll.kind == "split" else roll
    return _changed(roll, dice=roll.dice | dict.fromkeys(names, dice))


def with_background(roll: TraitRoll, name: str, background: str) -> TraitRoll:
    """With no `background`, none fits."""
    others = {other: each for other, each in roll.backgrounds.items() if other != name}
    roll = as_simple(roll) if roll.kind == "split" else roll
    return _changed(roll, backgrounds=others | ({name: background} if background else {}))


def at_difficulty(fight: Fight, roll: TraitRoll, difficulty: int) -> TraitRoll:
    fight.ruleset.dice.check_difficulty(difficulty)
    return _changed(roll, difficulty=difficulty)


def with_adds(roll: TraitRoll, adds: int) -> TraitRoll:
    check_adds(adds)
    if roll.kind == "split":
        raise InputError(msg("Extra dice are given before a pool is split."))
    return _changed(roll, adds=adds)


def switch_secret(roll: TraitRoll) -> TraitRoll:
    return _changed(roll, is_secret=not roll.is_secret)


def switch_automatic(fight: Fight, roll: TraitRoll) -> TraitRoll:
    if not (roll.is_automatic or may_be_automatic(fight, roll)):
        if not fight.ruleset.dice.has_automatic_success:
            raise InputError(msg("Under these rules no success is automatic."))
        raise InputError(
            msg(
                "An automatic success takes a simple roll outside a fight, "
                "and as many dice as the difficulty."
            )
        )
    return _changed(roll, is_automatic=not roll.is_automatic)


def may_be_automatic(fight: Fight, roll: TraitRoll) -> bool:
    return any(roll_pools.is_sure(fight, roll, pool) for pool in roll_pools.rolls_for(fight, roll))


def switch_retry(fight: Fight, roll: TraitRoll) -> TraitRoll:
    """Those who have failed try again, and it is harder for each failure (B4)."""
    failed = tuple(name for name in roll.who if name in roll.failures)
    if not failed:
        raise InputError(msg("Nobody here has just failed this roll."))
    if free := _free_to_retry(fight, roll):
        trait = roll_pools.words(fight, free)
        raise InputError(msg("Trying again makes no roll of {trait} harder.", trait=trait))
    return structs.replace(by(roll, failed), is_retry=not roll.is_retry)


def may_be_retried(fight: Fight, roll: TraitRoll) -> bool:
    return any(name in roll.failures for name in roll.who) and not _free_to_retry(fight, roll)


def _free_to_retry(fight: Fight, roll: TraitRoll) -> tuple[str, ...]:
    known = fight.ruleset.traits  # by label, since a Background may stand for an Ability
    free = {key(known.label(trait)) for trait in known.free_retries}
    return tuple(trait for trait in roll.traits if key(known.label(trait)) in free)


def as_simple(roll: TraitRoll) -> TraitRoll:
    return _afresh(roll, kind="simple", against="", against_traits=(), goal=0)


def as_teamwork(roll: TraitRoll) -> TraitRoll:
    return _afresh(roll, kind="teamwork", against="", against_traits=())


def extended_to(roll: TraitRoll, goal: int) -> TraitRoll:
    """A roll that is resisted, or is teamwork, stays so."""
    if goal < 1:
        raise InputError(msg("It takes at least 1 success."))
    kind = roll.kind if roll.kind in ("resisted", "teamwork") else "extended"
    return _afresh(roll, kind=kind, goal=goal)


def resisted_by(
    roll: TraitRoll, name: str = "", traits: tuple[str, ...] = (), dice: int = 0
) -> TraitRoll:
    """By someone's `traits`, or by so many `dice`, which need be nobody's."""
    others = tuple(other for other in roll.who if other != name)
    if not others:
        raise InputError(msg("{name} cannot resist their own roll.", name=name))
    pools = {other: pool for other, pool in roll.dice.items() if other != name}
    return _afresh(
        roll,
        kind="resisted",
        who=others,
        against=name,
        against_traits=traits,
        against_dice=dice,
        dice=pools | ({name: dice} if name and dice else {}),
    )


def check_splitting(fight: Fight, roll: TraitRoll) -> None:
    name, *others = roll.who
    if others:
        raise InputError(msg("A pool is split for one person at a time."))
    if roll_pools.is_in_a_fight(fight, name):
        raise InputError(msg("A pool is never split in a fight."))
    if name in roll.maneuvers or roll_pools.whole_pool(fight, roll, name, roll.traits).is_open:
        raise InputError(msg("{name} has no known pool to split.", name=name))


def dice_to_share(fight: Fight, roll: TraitRoll, actions: Sequence[tuple[str, ...]]) -> int:
    """The smallest of the actions' pools (B5)."""
    check_splitting(fight, roll)
    dice = min(roll_pools.whole_pool(fight, roll, roll.who[0], each).pool for each in actions)
    if dice < len(actions):
        raise InputError(
            plural(
                "The smallest pool is {n} die, and each action needs one.",
                "The smallest pool is {n} dice, and each action needs one.",
                dice,
            )
        )
    return dice


def check_share(dice: int, most: int) -> None:
    if not 1 <= dice <= most:
        raise InputError(msg("That action can have 1 to {most} of the dice.", most=most))


def split(
    fight: Fight, roll: TraitRoll, actions: Sequence[tuple[str, ...]], dice: Sequence[int]
) -> TraitRoll:
    """`dice` are for each action but the last, which has the rest."""
    left = dice_to_share(fight, roll, actions)
    for number, share in enumerate(dice, 1):
        check_share(share, left - (len(actions) - number))
        left -= share
    shares = tuple(Share(*each) for each in zip(actions, (*dice, left), strict=True))
    return _changed(as_simple(roll), kind="split", shares=shares)


def switch_buying(fight: Fight, roll: TraitRoll, name: str) -> TraitRoll:
    success_bought(fight, name)  # refused now, if at all
    return _changed(roll, willpower=tuple(sorted({*roll.willpower} ^ {name})))


def with_maneuver(fight: Fight, roll: TraitRoll, name: str, maneuver: str) -> TraitRoll:
    paid_for(fight, name, maneuver)  # refused now, if at all
    roll = as_simple(roll) if roll.kind == "split" else roll
    return _changed(roll, maneuvers={**roll.maneuvers, name: maneuver})


def without_maneuvers(roll: TraitRoll) -> TraitRoll:
    return _changed(roll, maneuvers={})


def _afresh(roll: TraitRoll, **changes: object) -> TraitRoll:
    """As another kind of roll, to which nothing so far counts."""
    return _changed(roll, so_far={}, against_so_far={}, shares=(), **changes)


def _changed(roll: TraitRoll, **changes: object) -> TraitRoll:
    """Whoever has left the roll takes their Special Maneuver with them."""
    roll = structs.replace(roll, **changes)
    kept = {n: m for n, m in roll.maneuvers.items() if n in (*roll.who, roll.against)}
    roll = structs.replace(roll, maneuvers=kept)
    check(roll)
    return roll
