"""Maneuvers that run over several turns, and bonuses that are chosen turn by turn."""

from msgspec import structs

from sftui.rules.basics.names import count
from sftui.rules.basics.sums import Term, signed
from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, end_effect, is_immune_to_dizzy, spend
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Figure, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, label_of
from sftui.rules.model.events import CardChosen, CardShown, Earned, EffectBegan, SatOut, Told
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting

POSE, FIGHT_ON = "pose", "fight on"
STRIKE_NOW, WIND_UP = "strike now", "wind up"
_FIGURES: tuple[Figure, ...] = ("speed", "damage", "move")


class Flurry(Effect, frozen=True, tag="flurry"):
    """Played with a card on up to `turns` turns running, at one opponent, its damage adds up for
    a dizzy. Its user then poses for a turn, for `pose` temporary Glory, or takes `no_pose`."""

    turns: Count
    pose: int = 0
    no_pose: int = 0

    def dizzy_total(self, fight: Fight, attack: Attack) -> int:
        so_far = _so_far(fight, attack.attacker, attack.target)
        return so_far.dealt if so_far else 0

    def target_breaks(self, fight: Fight, name: str, target: str) -> str:
        so_far = _so_far(fight, name)
        if so_far is None or so_far.target == target or not fight[so_far.target].is_fighting:
            return ""
        return f"{label_of(fight, name, self)} keeps to {so_far.target}"

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        spent = [label for label, effect in fight.lasting(name) if isinstance(effect, OwesPose)]
        return f"{spent[0]} runs for {count(self.turns, 'turn')} at most" if spent else ""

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

    def note(self) -> str:
        return f"{count(self.blows, 'blow')} on {self.target}"


def _so_far(fight: Fight, name: str, target: str | None = None) -> MidFlurry | None:
    running = (effect for _, effect in fight.lasting(name) if isinstance(effect, MidFlurry))
    return next((effect for effect in running if target in (None, effect.target)), None)


class OwesPose(Effect, frozen=True, tag="owes-pose"):
    """Its owner gives up the turn for `pose` temporary Glory, or fights on for `no_pose`."""

    pose: int = 0
    no_pose: int = 0

    def note(self) -> str:
        return "a pose to strike"

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if not _has_a_card(fight, name):
            return
        text = (
            f"Does {name} spend the turn posing, for {signed(self.pose)} Glory,"
            f" or fight on, for {signed(self.no_pose)}?"
        )
        if (yield from choose(fight, name, "pose", text, POSE, FIGHT_ON)) == POSE:
            yield SatOut(name, "posing")
            yield Earned(name, "temporary_glory", self.pose, "the pose")
        else:
            yield Earned(name, "temporary_glory", self.no_pose, "skipping the pose")


def _has_a_card(fight: Fight, name: str) -> bool:
    stopped = fight[name].loses_turn == fight.state.turn or fight.state.holds_on(name)
    helpless = any(effect.sits_out() for _, effect in fight.carried(name))
    return fight.play(name).progress == "choosing" and not (stopped or helpless)


class WindUp(Effect, frozen=True, tag="wind-up"):
    """Its user may pay for the card and hold it back, playing others at `penalty` to each figure.

    `speeds` and `damages` list what it gains by each turn of that, the first included. It lapses
    after the last.
    """

    speeds: tuple[int, ...]
    damages: tuple[int, ...]
    penalty: int = 0

    def note(self) -> str:
        return "winds up"

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        card = hand.played(fight, name)
        if card is None or any(isinstance(e, WindingUp) for _, e in fight.lasting(name)):
            return
        text = f"Does {name} throw {card.name} now, or wind it up and play another card?"
        plan = yield from choose(fight, name, "wind-up", text, STRIKE_NOW, WIND_UP)
        if plan == STRIKE_NOW or fight.play(name).card != card.name:
            return
        yield from spend(fight, name, card.cost, card.name)
        record = {"use": "winding-up", "card": card.name, **structs.asdict(self)}
        record |= {"speeds": list(self.speeds), "damages": list(self.damages)}
        turns = min(len(self.speeds), len(self.damages)) - 1
        yield from afflict(fight, name, card.name, (record,), turns, at_once=True)
        yield from _play_another(fight, name, card.name)


def _play_another(fight: Fight, name: str, instead_of: str) -> Steps[None]:
    """A paper card that is being shown keeps its called Speed."""
    others = [
        card.name
        for card in hand.cards(fight, name)
        if card.name != instead_of
        and card.maneuver.kind != "stunt"
        and not hand.breaks(fight, name, card.name)
    ]
    if not others:
        return
    chosen = yield from choose(fight, name, "card", f"What does {name} play meanwhile?", *others)
    play = fight.play(name)
    if play.card != instead_of:  # aborted from, while the question was open
        return
    card = hand.card(fight, name, chosen, play.together)
    if play.shown:
        yield CardShown(name, chosen, play.together)
    else:
        yield CardChosen(name, card.speed, chosen, play.together)
        yield Told(
            name, f"winds up {instead_of}, and goes at {fight.ruleset.figure_words[0]} {card.speed}"
        )
    for effect in fight.deck(name).cards[chosen].effects:
        yield from effect.announce(fight, name)


class WindingUp(Effect, frozen=True, tag="winding-up"):
    """What `wind-up` leaves, until its `card` is played."""

    card: str
    speeds: tuple[int, ...]
    damages: tuple[int, ...]
    penalty: int = 0

    def note(self) -> str:
        return f"{signed(self.penalty)} to other cards"

    def figure(self, figure: Figure, card: Card) -> int:
        return 0 if card.name == self.card else self.penalty

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        lasting = fight.lasting_of(name, self)
        if lasting is None or card.name != self.card:
            return card
        turn = min(fight.state.turn - lasting.starts, len(self.speeds) - 1, len(self.damages) - 1)
        speed, damage = self.speeds[turn], self.damages[turn]
        return structs.replace(
            card,
            cost={},
            speed_terms=card.speed_terms + (Term("wind-up", speed),) * bool(speed),
            damage_terms=(card.damage_terms or ()) + (Term("wind-up", damage),) * bool(damage),
        )

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if fight.play(name).card == self.card and (lasting := fight.lasting_of(name, self)):
            yield from end_effect(fight, name, lasting.name)


class PickBonus(Effect, frozen=True, tag="pick-bonus"):
    """As each turn begins, its owner adds `by` to Speed, Damage or Move.

    Answering with `without`, such as "no music", ends the asking for the fight.
    """

    by: int = 1
    without: str = "nothing"

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        label = label_of(fight, name, self)
        last = next((x for x in fight[name].lasting if x.name == label), None)
        if (last and not last.effects) or not _has_a_card(fight, name):
            return
        figures = dict(zip(fight.ruleset.figure_words, _FIGURES, strict=True))
        words = sorted(figures, key=lambda word: not (last and figures[word] in last.effects[0]))
        text = f"What gets {signed(self.by)} from {name}'s {label}?"
        word = yield from choose(fight, name, "bonus", text, *words, self.without)
        if word in figures:
            bonus = ({"use": "modifier", figures[word]: self.by},)
            yield from afflict(fight, name, label, bonus, None, at_once=True)
        else:
            yield EffectBegan(name, Lasting(label, (), fight.state.turn, counter=1))


class BuyMove(Effect, frozen=True, tag="buy-move"):
    """Its owner may pay `effort` for `move` more Move this turn, once their card is known.

    It is offered only on a map, and not for a plain attack whose target is already in range.
    """

    move: Count
    effort: Count = 1

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        card = hand.played(fight, name)
        if card is None or fight.state.arena is None or card.maneuver.move[0] not in "+-":
            return
        target = reach.intended_target(fight, name)
        to_go = max(0, reach.gap(fight, name, target) - card.reach) if target else 0
        short = to_go * card.is_attack + fight.play(name).move_spent - card.move
        is_plain = card.is_attack and Mark.OWN_ACTION not in card.marks
        effort, label = fight.ruleset.role("effort"), label_of(fight, name, self)
        if (is_plain and short <= 0) or fight.effort(name) < self.effort + card.cost.get(effort, 0):
            return
        price = f"{self.effort} {fight.ruleset.label(effort)}"
        text = f"Does {name} spend {price} on {label}, for {signed(self.move)} Move?"
        answers = ("yes", "no") if 0 < short <= self.move else ("no", "yes")
        if (yield from choose(fight, name, "move", text, *answers)) == "yes":
            yield from spend(fight, name, {effort: self.effort}, label)
            bonus = ({"use": "modifier", "move": self.move},)
            yield from afflict(fight, name, label, bonus, 0, at_once=True)
