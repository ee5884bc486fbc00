"""The ring doctor, who sets lasting damage aside for the length of a bout (B21)."""

from sftui.rules.combat.scoring import scored
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Throw
from sftui.rules.model.questions import Roll
from sftui.rules.model.state import Lasting
from sftui.rules.rulings.procedures import Happenings, ruling
from sftui.words.message import keyword, msg, plural

DOCTOR = keyword("ring doctor")
_DRESSING = keyword("the ring doctor's dressing")
USUAL_DICE = 6
"""The pool of any member of staff (B16)."""


@ruling
def patched_up(fight: Fight, dice: int) -> Happenings:
    """Once a bout has begun: one roll for each fighter who has such damage."""
    for name in [fighter.name for fighter in fight.state.entered()]:
        if dice and _levels(fight, name, 1):
            difficulty, about = fight.ruleset.dice.difficulty, msg("the ring doctor")
            roll = Roll(
                fighter=name,
                purpose=DOCTOR,
                terms=(),
                pool=dice,
                difficulty=difficulty,
                about=about,
            )
            yield (rolled := scored(fight, roll, Throw()))
            yield from set_aside(fight, name, rolled.successes)


@ruling
def set_aside(fight: Fight, name: str, successes: int) -> Happenings:
    if not (levels := _levels(fight, name, successes)):
        return
    wounds, (health, track) = fight.ruleset.wounds, _tracks(fight, name)
    told = plural(
        "has {n} level of lasting damage set aside for this bout",
        "has {n} levels of lasting damage set aside for this bout",
        levels,
    )
    yield ev.Told(name, told)
    yield ev.EffectBegan(name, Lasting(_DRESSING, (), 0, counter=levels))
    yield ev.PoolSet(name, track, wounds.healed(fight[name], levels)[track])
    best = wounds.rested(fight[name])[health]
    yield ev.PoolSet(name, health, min(best, fight[name].pools[health] + levels))
    if fight[name].status == "out" and not wounds.is_out(fight[name]):
        yield ev.StatusChanged(name, "fighting")


@ruling
def worn_off(fight: Fight) -> Happenings:
    """What was set aside returns on top of any new damage, and only caps Health."""
    wounds = fight.ruleset.wounds
    for name, fighter in list(fight.state.fighters.items()):
        for levels in (x.counter for x in fighter.lasting if x.name == _DRESSING):
            health, track = _tracks(fight, name)
            yield ev.EffectEnded(name, _DRESSING)
            yield ev.PoolSet(name, track, wounds.wound(fighter, levels, lethal=True)[track])
            if (best := wounds.rested(fight[name])[health]) < fighter.pools[health]:
                yield ev.PoolSet(name, health, best)


def _tracks(fight: Fight, name: str) -> tuple[str, str]:
    """The one that a rest refills, and the one that takes days."""
    health = fight.ruleset.traits.role("vitality")
    marked = fight.ruleset.wounds.wound(fight[name], 1, lethal=True)
    return health, next(track for track in marked if track != health)


def _levels(fight: Fight, name: str, most: int) -> int:
    _, track = _tracks(fight, name)
    return abs(fight.ruleset.wounds.healed(fight[name], most)[track] - fight[name].pools[track])
