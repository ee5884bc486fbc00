"""One maneuver on several turns running, and the pose that follows."""

from sftui.rules.basics.sums import signed
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, is_immune_to_dizzy
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, label_of
from sftui.rules.model.events import Earned, SatOut
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg, named, plural

POSE, FIGHT_ON = keyword("pose"), keyword("fight on")


class Flurry(Effect, frozen=True, tag="flurry"):
    """Played with a card on up to `turns` turns running, at one opponent, its damage adds up for
    a dizzy. Its user then poses for a turn, for `pose` temporary Glory, or takes `no_pose`."""

    turns: Count
    pose: int = 0
    no_pose: int = 0

    def dizzy_total(self, fight: Fight, attack: Attack) -> int:
        so_far = _so_far(fight, attack.attacker, attack.target)
        return so_far.dealt if so_far else 0

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        so_far = _so_far(fight, name)
        if so_far is None or so_far.target == target or not fight[so_far.target].is_fighting:
            return ""
        return msg(
            "{card} keeps to {target}",
            card=named(label_of(fight, name, self)),
            target=so_far.target,
        )

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        spent = [label for label, effect in fight.lasting(name) if isinstance(effect, OwesPose)]
        if not spent:
            return ""
        return plural(
            "{card} runs for {n} turn at most",
            "{card} runs for {n} turns at most",
            self.turns,
            card=named(spent[0]),
        )

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = attack.attacker, attack.target
        so_far = _so_far(fight, name, target) or MidFlurry(target, 0, 0)
        dealt = 0 if is_immune_to_dizzy(fight, target) else so_far.dealt + attack.dealt
        record = {"use": "mid-flurry", "target": target, "blows": so_far.blows + 1, "dealt": dealt}
        if so_far.blows + 1 >= self.turns:
            record = {"use": "owes-pose", "pose": self.pose, "no_pose": self.no_pose}
        yield from afflict(fight, name, label_of(fight, name, self), (record,), 1)


class MidFlurry(Effect, frozen=True, tag="mid-flurry"):
    """What a `flurry` leaves: its `target`, its `blows` so far, and what they have `dealt`."""

    target: str
    blows: int
    dealt: int

    def note(self) -> Words:
        return plural(
            "{n} blow on {target}", "{n} blows on {target}", self.blows, target=self.target
        )


def _so_far(fight: Fight, name: str, target: str | None = None) -> MidFlurry | None:
    running = (effect for _, effect in fight.lasting(name) if isinstance(effect, MidFlurry))
    return next((effect for effect in running if target in (None, effect.target)), None)


class OwesPose(Effect, frozen=True, tag="owes-pose"):
    """Its owner gives up the turn for `pose` temporary Glory, or fights on for `no_pose`."""

    pose: int = 0
    no_pose: int = 0

    def note(self) -> Words:
        return msg("a pose to strike")

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if not has_a_card(fight, name):
            return
        text = msg(
            "Does {name} spend the turn posing, for {pose} Glory, or fight on, for {no_pose}?",
            name=name,
            pose=signed(self.pose),
            no_pose=signed(self.no_pose),
        )
        if (yield from choose(fight, name, keyword("pose"), text, POSE, FIGHT_ON)) == POSE:
            yield SatOut(name, keyword("posing"))
            yield Earned(name, "temporary_glory", self.pose, msg("the pose"))
        else:
            yield Earned(name, "temporary_glory", self.no_pose, msg("skipping the pose"))


def has_a_card(fight: Fight, name: str) -> bool:
    stopped = fight[name].loses_turn == fight.state.turn or fight.state.holds_on(name)
    helpless = any(effect.sits_out() for _, effect in fight.carried(name))
    return fight.play(name).progress == "choosing" and not (stopped or helpless)
