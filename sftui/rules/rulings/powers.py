"""Using a power outside the turn: its cost, its roll, and what comes of it."""

import re
from collections.abc import Sequence

from msgspec import Struct, structs

from sftui.rules.basics.errors import InputError, refuse
from sftui.rules.basics.sums import Term
from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.scoring import scored
from sftui.rules.core.effect import effect_of, effects_of
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import amount
from sftui.rules.effects.powers.healing import Mends
from sftui.rules.effects.powers.outside_the_turn import Power, Wards
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Throw
from sftui.rules.model.events.house import Mastered
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import Question, Roll, Steps
from sftui.rules.model.state import Lasting
from sftui.rules.rulings import roll_pools, trait_rolls
from sftui.rules.rulings.improvisation import mastered_by
from sftui.rules.rulings.procedures import WHICH_CARD, WHOM, any_number
from sftui.rules.rulings.roll_pools import is_in_a_fight
from sftui.words.message import Argument, Msg, Words, keyword, msg, named, plural

_HOUR, _TURN = keyword("hour"), keyword("turn")
_HEALING = Power(keyword("heal wounds"), per=keyword("level"))
_SUM = re.compile(r"\{([a-z_+]+)\}")


class Use(Struct, frozen=True):
    """One thing that one fighter can do with a maneuver, for `length` hours or turns."""

    user: str
    maneuver: Maneuver
    power: Power
    length: int = 1
    mends: Mends | None = None
    """Of a maneuver that heals, at a point of energy for each level."""


class SetTerms(Question, kw_only=True):
    """The use needs a roll, whose terms the storyteller sets. `resolve` takes it from there."""

    use: Use
    is_resisted: bool


def using(fight: Fight, use: Use) -> Steps[None]:
    """All of a use, or as far as its user's roll."""
    power = use.power
    if use.mends:
        yield from _healing(fight, use, use.mends)
        return
    if power.per:
        length = yield from any_number(use.user, _how_long(power.per), 1)
        use = structs.replace(use, length=length)
    check(fight, use)
    if isinstance(power, Wards):
        dice = yield from any_number(use.user, msg("How many dice does the other side roll?"))
        roll_pools.check_dice(dice)
        text = msg("At what difficulty, against anyone else?")
        difficulty = yield from any_number(use.user, text, fight.ruleset.dice.difficulty)
        yield from resolve_ward(fight, use, dice, difficulty)
    elif power.traits or power.against:
        yield SetTerms(fighter=use.user, use=use, is_resisted=bool(power.against))
    else:
        yield from resolve(fight, use)


def _healing(fight: Fight, use: Use, mends: Mends) -> Steps[None]:
    """There is time for as many turns of it as the healer can pay for."""
    user, name = use.user, use.maneuver.name
    own_price = cost(fight, structs.replace(use, mends=None))
    refuse(hand.shortfall(fight, user, named(name), own_price, cost(fight, use)))
    patient = user
    others = [other for other in fight.state.fighters if other != user]
    if others and not mends.self_only:
        text = msg("Whom does {name} heal?", name=user)
        patient = yield from choose(fight, user, WHOM, text, *others, user)
    yield ev.Told(user, msg("uses {maneuver} to heal", maneuver=named(name)), secret=True)
    yield from (ev.Spent(user, pool, n, named(name)) for pool, n in own_price.items())
    yield from structs.replace(mends, traits=()).mend(fight, user, patient, name)


def uses_of(fight: Fight, name: str) -> list[Use]:
    if fight[name].status == "out" and fight.state.phase != "idle":
        return []
    deck = fight.deck(name)
    cards = (*deck.cards.values(), *deck.together.values())
    uses = []
    for maneuver in (*(card.maneuver for card in cards), *deck.passive_records):
        for effect in map(effect_of, maneuver.effects):
            if isinstance(effect, Power):
                uses.append(Use(name, maneuver, effect))
            elif isinstance(effect, Mends) and not is_in_a_fight(fight, name):
                uses.append(Use(name, maneuver, _HEALING, mends=effect))
    return uses


def cost(fight: Fight, use: Use) -> dict[str, int]:
    role = fight.ruleset.traits.role
    if use.mends:
        return {role("energy"): 1}
    each = {role("energy"): use.maneuver.chi, role("effort"): use.maneuver.willpower}
    return {pool: n * use.length for pool, n in each.items() if n and not use.power.free}


def check(fight: Fight, use: Use) -> None:
    """Refuse a use that cannot be paid for."""
    if use.length < 1:
        raise InputError(msg("It takes at least {time}.", time=_time(1, use.power.per)))
    refuse(hand.shortfall(fight, use.user, named(use.maneuver.name), cost(fight, use)))


def roll_for(fight: Fight, use: Use, target: str = "", dice: int = 0) -> ev.TraitRoll:
    """The roll of a power that has one. With no `target` at the table, so many `dice` resist."""
    if target == use.user:
        raise InputError(msg("{name} cannot resist their own roll.", name=target))
    is_mastered = use.maneuver in mastered_by(fight, use.user)
    return ev.TraitRoll(
        (use.user,),
        use.power.traits,
        fight.ruleset.dice.difficulty,
        "resisted" if use.power.against else "simple",
        against=target,
        against_traits=use.power.against if target else (),
        against_dice=dice,
        maneuvers={use.user: use.maneuver.name} if is_mastered else {},
    )


def resolve(
    fight: Fight, use: Use, roll: ev.TraitRoll | None = None, throws: Sequence[Throw] = ()
) -> list[ev.Event]:
    """The events of a use, given a throw for each pool of its roll."""
    check(fight, use)
    user, name, power = use.user, use.maneuver.name, use.power
    events: list[ev.Event] = [ev.Told(user, _uses(use), secret=True)]
    is_at_a_fighter = roll is not None and roll.against in fight.state.fighters
    if roll and is_at_a_fighter and (reason := _target_breaks(fight, use, roll.against)):
        events.append(ev.Ruled(msg("allowed, though {reason}", reason=reason)))
    for pool, price in cost(fight, use).items():
        if paid := min(price, fight[user].pools[pool]):
            events.append(ev.Spent(user, pool, paid, named(name)))
    if roll:
        owed = cost(fight, use).get(fight.ruleset.traits.role("effort"), 0)
        if user in roll.willpower and fight.effort(user) <= owed:
            raise InputError(
                msg(
                    "{name} cannot pay for both {maneuver} and a success.",
                    name=user,
                    maneuver=named(name),
                )
            )
        events += trait_rolls.resolve(fight, roll, throws, paid=True)
    won_by = margin(events)
    if won_by > 0 and power.results:
        events.append(ev.Told(user, _spelt(fight, use, power.results[:won_by][-1]), secret=True))
    if won_by > 0:
        events += power.outcome(fight, user, won_by)
    if won_by > 0 and power.honor:
        events.append(ev.Earned(user, "temporary_honor", power.honor, named(name)))
    if power.botch and any(roll.botch and roll.fighter == user for roll in _rolls(events)[:1]):
        events.append(ev.Told(user, named(power.botch)))
    return events


def resolve_ward(fight: Fight, use: Use, dice: int, difficulty: int) -> list[ev.Event]:
    """Someone who is not at the table rolls against a ward.

    `difficulty` is what the roll would have against anyone else.
    """
    roll_pools.check_dice(dice)
    fight.ruleset.dice.check_difficulty(difficulty)
    check(fight, use)
    user, name, power = use.user, use.maneuver.name, use.power
    harder = min(amount(fight, user, difficulty, power.traits), fight.ruleset.dice.sides)
    roll = Roll(
        fighter=roll_pools.OPPOSITION,
        purpose=name,
        terms=(Term(keyword("dice"), dice),),
        pool=dice,
        difficulty=harder,
        about=named(name),
    )
    rolled = scored(fight, roll, Throw())
    results = power.results[: rolled.successes]
    fate = named(results[-1]) if results else msg("is affected")
    return [
        ev.RollCalled(
            ev.TraitRoll((user,), power.traits),
            msg("{maneuver}, which makes it {difficulty}", maneuver=named(name), difficulty=harder),
        ),
        *(ev.Spent(user, pool, n, named(name)) for pool, n in cost(fight, use).items()),
        rolled,
        ev.Told(user, fate if rolled.successes else msg("resists")),
    ]


def margin(events: Sequence[ev.Event]) -> int:
    """The user's successes, less those of whoever resisted. A use with no roll counts as 1."""
    own, *resisting = [e.successes for e in events if isinstance(e, ev.Rolled | Mastered)] or [1]
    return own - sum(resisting)


def revealing(fight: Fight, use: Use, target: str, won_by: int) -> Steps[None]:
    """A target who has lost the roll names cards, unless no card of theirs is to come."""
    if won_by <= 0 or not target or not is_in_a_fight(fight, target):
        return
    left, wanted = list(fight.deck(target).cards), use.power.reveals
    shown: list[str] = []
    while left and len(shown) < wanted:
        text = msg(
            "{target} shows card {number} of {total}:",
            target=target,
            number=len(shown) + 1,
            total=wanted,
        )
        card = yield from choose(fight, target, WHICH_CARD, text, *left)
        left.remove(card)
        shown.append(card)
    if shown:
        yield from reveal(fight, use, target, shown)


def reveal(fight: Fight, use: Use, target: str, cards: Sequence[str]) -> list[ev.Event]:
    """Hold a target to some cards: this turn while cards are being chosen, or else the next."""
    choosing, play = fight.state.phase == "cards", fight.play(target)
    turn = fight.state.turn if choosing else fight.state.turn + 1
    only = ({"use": "forbid", "only": list(cards)},)
    held = ev.EffectBegan(target, Lasting(use.maneuver.name, only, turn, turn, use.user))
    chooses_again = choosing and play.progress == "waiting" and play.card not in cards
    return [held, ev.Readied(target)] if chooses_again else [held]


def cards_revealed(events: Sequence[ev.Event]) -> list[str]:
    """Those that the events of `reveal` hold their target to."""
    held = next(event for event in events if isinstance(event, ev.EffectBegan))
    return list(held.lasting.effects[0]["only"])


def _rolls(events: Sequence[ev.Event]) -> list[ev.Rolled]:
    return [event for event in events if isinstance(event, ev.Rolled)]


def _target_breaks(fight: Fight, use: Use, target: str) -> Words:
    away, within = reach.gap(fight, use.user, target), amount(fight, use.user, 0, use.power.within)
    if use.power.within and fight.state.phase != "idle" and away > within:
        return plural(
            "{target} is {n} hex away, and it reaches {reach}",
            "{target} is {n} hexes away, and it reaches {reach}",
            away,
            target=target,
            reach=within,
        )
    effects = effects_of(*use.maneuver.effects)
    return next(filter(None, (e.target_breaks(fight, use.user, target) for e in effects)), "")


def _uses(use: Use) -> Words:
    maneuver, purpose = named(use.maneuver.name), named(use.power.to)
    if not use.power.per:
        return msg("uses {maneuver} to {purpose}", maneuver=maneuver, purpose=purpose)
    time = _time(use.length, use.power.per)
    return msg(
        "uses {maneuver} to {purpose} for {time}", maneuver=maneuver, purpose=purpose, time=time
    )


def _how_long(unit: str) -> Words:
    if unit == _HOUR:
        return msg("For how many hours?")
    if unit == _TURN:
        return msg("For how many turns?")
    return msg("For how many {unit}s?", unit=unit)  # a homebrew pack's own


def _time(length: int, unit: str) -> Words:
    if unit == _HOUR:
        return plural("{n} hour", "{n} hours", length)
    if unit == _TURN:
        return plural("{n} turn", "{n} turns", length)
    return plural("{n} {unit}", "{n} {unit}s", length, unit=unit)


def result_template(result: str) -> str:
    """One of a power's `results` as a catalogue holds it: "{wits+focus}" is "{wits_focus}"."""
    return _SUM.sub(lambda found: found[0].replace("+", "_"), result)


def _spelt(fight: Fight, use: Use, result: str) -> Words:
    sums: dict[str, Argument] = {
        traits.replace("+", "_"): use.power.times
        * amount(fight, use.user, 0, tuple(traits.split("+")))
        for traits in _SUM.findall(result)
    }
    return Msg(result_template(result), sums)
