"""Fighting at home, for the owner of an Arena."""

from sftui.rules.combat.asking import choose
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import EffectBegan, Reminded
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg

NAME, RATING = keyword("home Arena"), "home_arena"
EASIER_DAMAGE, EDGE = 4, 5
"""The dots that each benefit takes."""
EDGE_NAME = keyword("home crowd")
EDGE_FIGURES = {keyword("Damage"): "damage", keyword("Speed"): "speed", keyword("Move"): "move"}
ROUND, EDGE_TURNS = 10, 3
_DOUBLED = {
    2: msg("Glory won or lost here is doubled."),
    3: msg("Honor won or lost here is doubled."),
}


class HomeArena(Effect, frozen=True, tag="home-arena"):
    """Its owner is at home. With Arena 4 their damage rolls are easier by 1. With 5 they also
    add 1 to Speed, Damage or Move in the first three turns of each round. They have neither
    once a visitor has `studied` the place."""

    studied: bool = False

    def note(self) -> Words:
        return msg("no edge") if self.studied else ""

    def ease(self, fight: Fight, attack: Attack) -> int:
        return int(not self.studied and fight.rating(attack.attacker, RATING) >= EASIER_DAMAGE)

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if fight.state.turn == 1:
            yield from remind_of_renown(fight, name)
        if not self.studied and has_edge(fight, name):
            yield EffectBegan(name, (yield from pick_edge(fight, name)))


def from_turn(turn: int) -> Lasting:
    return Lasting(NAME, ({"use": "home-arena"},), turn)


def pick_edge(fight: Fight, name: str) -> Steps[Lasting]:
    turn = fight.state.turn
    text = msg("{name} is at home, and adds 1 this turn to:", name=name)
    figure = yield from choose(fight, name, keyword("arena"), text, *EDGE_FIGURES)
    return Lasting(EDGE_NAME, ({"use": "modifier", EDGE_FIGURES[figure]: 1},), turn, turn)


def has_edge(fight: Fight, name: str) -> bool:
    return fight.rating(name, RATING) >= EDGE and (fight.state.turn - 1) % ROUND < EDGE_TURNS


def remind_of_renown(fight: Fight, name: str) -> Steps[None]:
    rating = fight.rating(name, RATING)
    if doubled := tuple(text for dots, text in _DOUBLED.items() if rating >= dots):
        yield Reminded(msg("{name}'s Arena", name=name), doubled)
