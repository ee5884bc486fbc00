"""What the Renown charts suggest, from what happened in a fight."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import structs

from sftui.rules import events as ev
from sftui.rules.career import deeds
from sftui.rules.career.deeds import Deed
from sftui.rules.career.rank import home_division, rank_in
from sftui.rules.combat.effects import home
from sftui.rules.combat.engine import fight_of
from sftui.rules.state import Fighter, State
from sftui.rules.weapons import named_on

FAR = 4
"""So many Ranks apart is a mismatch."""


class Conduct:
    """How each fighter behaved, gathered from each event with the state just before it."""

    def __init__(self, happenings: Iterable[tuple[ev.Event, State]]) -> None:
        self.deeds: dict[str, list[Deed]] = defaultdict(list)
        self.was_hurt: set[str] = set()
        self.knockouts: dict[str, int] = defaultdict(int)
        self._blocks: dict[str, int] = defaultdict(int)
        self._last_blow: ev.Damaged | None = None
        for event, state in happenings:
            self._watch(event, state)

    def _note(self, name: str, deed: Deed) -> None:
        if deed not in self.deeds[name]:
            self.deeds[name].append(deed)

    def _watch(self, event: ev.Event, state: State) -> None:
        match event:
            case ev.TargetNamed(name, target, card) if _are_foes(state, name, target):
                self._aimed(state, name, target, card)
            case ev.Damaged(name, amount) if amount:
                self.was_hurt.add(name)
                self._last_blow = event
                if event.by and _are_foes(state, event.by, name):
                    self._hit(state, event.by, name)
            case ev.StatusChanged(name, "out") if (
                blow := self._last_blow
            ) and blow.fighter == name:
                if blow.by and _are_foes(state, blow.by, name):
                    self._felled(state, blow.by, name)
            case ev.TurnEnded():
                self._last_blow = None
                for fighter in state.fighting():
                    self._took_turn(state, fighter)

    def _aimed(self, state: State, name: str, target: str, card: str) -> None:
        played = fight_of(state).deck(name).cards.get(card)
        marks = played.marks if played else frozenset()
        if "bullet" in marks:
            self._note(name, deeds.FIREARM)
        elif "weapon" in marks and not is_armed(state.fighters[target]):
            self._note(name, deeds.ARMED)

    def _hit(self, state: State, name: str, target: str) -> None:
        if state.fighters[target].loses_turn == state.turn:
            self._note(name, deeds.HIT_DIZZIED)
        if any(hold.holder != name for hold in state.holds_on(target)):
            self._note(name, deeds.HIT_HELD)

    def _felled(self, state: State, name: str, target: str) -> None:
        self.knockouts[name] += 1
        if state.fighters[target].loses_turn == state.turn:
            self._note(name, deeds.FELLED_DIZZIED)
            self.deeds[name] = [deed for deed in self.deeds[name] if deed != deeds.HIT_DIZZIED]

    def _took_turn(self, state: State, fighter: Fighter) -> None:
        name, play = fighter.name, state.plays[fighter.name]
        self._blocks[name] = self._blocks[name] + 1 if play.blocked else 0
        if self._blocks[name] > 3:
            self._note(name, deeds.TURTLED)
        foes = state.opponents(name)
        could_have = fighter.loses_turn != state.turn and play.progress != "lost"
        card = fight_of(state).deck(name).cards.get(play.card or "")
        chose_not_to = not (card and card.is_attack)
        if (
            foes
            and all(foe.loses_turn == state.turn for foe in foes)
            and could_have
            and chose_not_to
        ):
            self._note(name, deeds.SPARED)


def proposed(state: State, conduct: Conduct, name: str, division: str) -> list[Deed]:
    """For one fighter, once the fight is over. With no division it was a street fight, where
    only Honor is at stake, since Glory needs an audience."""
    fighter = state.fighters[name]
    found = [*conduct.deeds[name], *_of_the_result(state, conduct, fighter, division)]
    if not division:
        told_anyway = (deeds.FLED, deeds.BEAT_STRONGER, deeds.FIREARM)
        found = [d if d in told_anyway else structs.replace(d, glory=0) for d in found]
    return [at_home(fighter, deed) for deed in found if deed.honor or deed.glory]


def at_home(fighter: Fighter, deed: Deed) -> Deed:
    """An Arena of 2 doubles Glory, and one of 3 Honor too, losses included."""
    is_home = any(lasting.name == home.NAME for lasting in fighter.lasting)
    dots = fighter.sheet.rating("home_arena") if is_home and not deed.permanent else 0
    honor, glory = deed.honor * (1 + (dots >= 3)), deed.glory * (1 + (dots >= 2))
    doubled = (honor, glory) != (deed.honor, deed.glory)
    return Deed(deed.text + ", at home" * doubled, honor, glory, deed.permanent)


def _of_the_result(state: State, conduct: Conduct, fighter: Fighter, division: str) -> list[Deed]:
    entered = [other for other in state.fighters.values() if other.status != "aside"]
    foes = [other for other in entered if other.side != fighter.side]
    winner = state.result.winner if state.result else None
    fled = [deeds.FLED] * (fighter.status == "fled")
    if winner is None or not foes:
        return fled

    def rank(other: Fighter) -> int:
        return rank_in(other.sheet, division or home_division(other.sheet))

    above = max(map(rank, foes)) - rank(fighter)
    if winner != fighter.side:
        upset = [deeds.LOST_TO_FAR_LOWER] if above <= -FAR else [deeds.LOST_TO_LOWER] * (above < 0)
        return [deeds.LOST, *upset, *fled]
    if not division:
        return [deeds.BEAT_STRONGER] * (above >= FAR) + fled
    found = [deeds.WON]
    found += [deeds.BEAT_FAR_HIGHER] if above >= FAR else [deeds.BEAT_HIGHER] * (above > 0)
    found += [deeds.WON_FAST] * (state.turn < 3)
    found += [deeds.UNHURT] * (fighter.name not in conduct.was_hurt)
    found += [deeds.BEAT_DUELIST] * (any(map(is_armed, foes)) and not is_armed(fighter))
    if len(foes) > 1 and len(foes) == len(entered) - 1:
        found.append(structs.replace(deeds.OUTNUMBERED, glory=min(len(foes) - 1, 3)))
    return found + fled


def _are_foes(state: State, name: str, other: str) -> bool:
    return state.fighters[name].side != state.fighters[other].side


def is_armed(fighter: Fighter) -> bool:
    return bool(named_on(fighter.sheet)) and fighter.grip.place == "in hand"
