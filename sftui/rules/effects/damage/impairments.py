"""What weakens a fighter while it lasts: blindness, lowered Traits and hurt limbs."""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import signed
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, end_effect
from sftui.rules.combat.performing import roll_traits
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, effect_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional
from sftui.rules.model import sapping
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, keyword, msg, named

LEAVE, RESET = keyword("leave it"), keyword("put it right")
NOTHING = keyword("nothing")


class Blinded(Effect, frozen=True, tag="blinded"):
    """Its owner fights blind. Each attack needs a success on `sense` + `skill`, unless it covers
    an area or its target is in touch."""

    skill: str = "blind_fighting"
    sense: str = "perception"

    def note(self) -> Words:
        return msg("fights blind")

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = attack.attacker, attack.target
        in_hold = any({h.holder, h.victim} == {name, target} for h in fight.state.holds)
        if in_hold or name == target or attack.card.marks & {Mark.AREA, "counter"}:
            return
        about = msg("finding {target}", target=target)
        if not (
            yield from roll_traits(fight, name, keyword("search"), about, self.sense, self.skill)
        ):
            attack.fails = msg("cannot find {target}", target=target)


class OutOfJoint(Effect, frozen=True, tag="out-of-joint"):
    """Its owner attacks with `only` one Technique, until they choose to end this lasting effect
    at the start of a turn. For that turn they have `effects` instead."""

    only: str
    effects: tuple[EffectRecord, ...] = ()

    def __post_init__(self) -> None:
        for record in self.effects:
            effect_of(record)

    def note(self) -> Words:
        return msg("{technique} attacks only", technique=named(self.only))

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        if not card.is_attack or card.is_a(self.only):
            return ""
        return msg(
            "{name} may make {technique} attacks only for now",
            name=name,
            technique=named(self.only),
        )

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting = fight.lasting_of(name, self)
        helpless = any(effect.sits_out() for _, effect in fight.carried(name))
        dizzy = fight[name].loses_turn == fight.state.turn
        if lasting is None or helpless or dizzy or fight.state.holds_on(name):
            return
        text = msg(
            "What does {name} do about the {condition} limb?",
            name=name,
            condition=named(lasting.condition or lasting.name),
        )
        if (yield from choose(fight, name, keyword("injury"), text, RESET, LEAVE)) == RESET:
            yield from end_effect(fight, name, lasting.name)
            yield from afflict(
                fight, name, keyword("resetting a limb"), self.effects, 0, at_once=True
            )


class Weaken(Effect, frozen=True, tag="trait"):
    """While it lasts, a Trait is changed `by` so much, and goes no lower than `floor`."""

    trait: str
    by: int
    floor: int = 1

    def note(self) -> Words:
        return msg("{amount} {trait}", amount=signed(self.by), trait=named(self.trait.title()))

    def reshape_sheet(self, sheet: Sheet) -> Sheet:
        now = sheet.rating(self.trait)
        changed = max(min(self.floor, now), now + self.by)
        return structs.replace(sheet, traits={**sheet.traits, self.trait: changed})


class Sapped(Weaken, frozen=True, tag="sapped"):
    """What a `sap-trait` that `lasts` leaves: 1 point off a Trait, until it is won back."""

    by: int = -1


class Helpless(Effect, frozen=True, tag="helpless"):
    """Its owner plays no card."""

    condition: str = keyword("helpless")

    def sits_out(self) -> str:
        return self.condition


class LowersTrait(_Conditional, frozen=True, tag="sap-trait"):
    """Its user may lower one of the target's `traits` by 1 for the fight, though not below 1.

    With `lasts`, in a game that has the Honor roll, the point comes back only as Chi does.
    """

    traits: tuple[str, ...]
    lasts: bool = False

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target, ruleset = attack.attacker, attack.target, fight.ruleset
        options = {ruleset.traits.label(t): t for t in self.traits if fight.rating(target, t) > 1}
        if not (options and self.applies(fight, attack) and fight[target].is_fighting):
            return
        text = msg(
            "What does {card} lower on {target}?", card=key_words(attack.card.name), target=target
        )
        label = yield from choose(fight, name, keyword("trait"), text, *options, NOTHING)
        if label != NOTHING:
            trait = ruleset.traits.role(options[label])
            lower: EffectRecord = {"use": "trait", "trait": trait, "by": -1}
            if self.lasts and ruleset.career.honor_restores:
                lower = sapping.record(trait)
            yield from afflict(
                fight, target, attack.card.name, (lower,), None, name, at_once=True, stacks=True
            )
