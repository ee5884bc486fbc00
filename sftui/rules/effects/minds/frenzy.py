"""An animal hybrid's frenzy."""

from msgspec import structs

from sftui.rules.basics.sums import Term
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, end_effect, spend
from sftui.rules.combat.performing import roll
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.model import natures
from sftui.rules.model.events import Earned, EffectBegan, Told
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg, named

FRENZY, BLOODIED = keyword("frenzy"), keyword("bloodied")
ROUND = 10
_AGAIN, _RAGE_ON = keyword("roll again"), keyword("rage on")
_IN_FRENZY: tuple[EffectRecord, ...] = (
    {"use": "modifier", "speed": 2, "only": "attack"},
    {"use": "resist", "mishaps": ["dizzy"]},
    {"use": "frenzied"},
)


class ProneToFrenzy(Effect, frozen=True, tag="prone-to-frenzy"):
    """After a turn that leaves its owner with half their Health, or half of what they had at the
    last such test, they roll the Chi that is left. With no success they go into a frenzy."""

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        left, full = fight.ruleset.wounds.health(fight[name])
        lasting = {x.name: x for x in fight[name].lasting}
        at_last_test = lasting[BLOODIED].counter if BLOODIED in lasting else full
        if left * 2 > at_last_test or natures.is_animal(fight[name].sheet):
            return
        yield EffectBegan(name, Lasting(BLOODIED, (), fight.state.turn, counter=left))
        if FRENZY not in lasting and not (
            yield from _has_control(fight, name, msg("keeping control"))
        ):
            yield from afflict(fight, name, FRENZY, _IN_FRENZY, None, condition=keyword("frenzied"))
            yield from end_effect(fight, name, natures.FLIGHT)


class Frenzied(Effect, frozen=True, tag="frenzied"):
    """Its owner must attack, with no Special Maneuver or combo, and loses 1 Honor a round.

    A roll of the Chi that is left ends it after any turn. From the second, Willpower buys one more.
    """

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        extras = [id(e) for extra in fight.deck(name).together.values() for e in extra.effects]
        if card.maneuver.is_special or any(id(effect) in extras for effect in card.effects):
            return msg("{name} is in a frenzy, and can use no Special Maneuver", name=name)
        return "" if card.is_attack else msg("{name} is in a frenzy, and must attack", name=name)

    def reshape_sheet(self, sheet: Sheet) -> Sheet:
        return structs.replace(sheet, combos=(), team_combos=())

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting = fight.lasting_of(name, self)
        if lasting and (fight.state.turn - lasting.starts) % ROUND == 0:
            has_points = fight[name].sheet.tallies.get("temporary_honor", 0) > 0
            yield Earned(name, "temporary_honor" if has_points else "honor", -1, msg("the frenzy"))

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (lasting := fight.lasting_of(name, self)) is None:
            return
        is_calm = yield from _has_control(fight, name, msg("calming down"))
        could_help = (
            fight.effort(name) > 0 and fight[name].pools[fight.ruleset.traits.role("energy")] > 0
        )
        if not is_calm and could_help and fight.state.turn > lasting.starts:
            text = msg(
                "{name} rages on. Spend 1 {pool} to roll again?",
                name=name,
                pool=named(fight.ruleset.traits.label("effort")),
            )
            if (yield from choose(fight, name, keyword("spend"), text, _AGAIN, _RAGE_ON)) == _AGAIN:
                yield from spend(
                    fight, name, {fight.ruleset.traits.role("effort"): 1}, msg("another roll")
                )
                is_calm = yield from _has_control(fight, name, msg("calming down"))
        if is_calm:
            yield Told(name, msg("calms down"))
            yield from end_effect(fight, name, lasting.name)


def _has_control(fight: Fight, name: str, about: Words) -> Steps[bool]:
    energy = fight.ruleset.traits.role("energy")
    label = msg("{pool} left", pool=named(fight.ruleset.traits.label(energy)))
    rolled = yield from roll(
        fight, name, keyword("frenzy"), lambda: (Term(label, fight[name].pools[energy]),), about
    )
    return rolled.successes > 0
