"""Every Warrior maneuver in random fights, which are saved and read back."""

import pytest
from msgspec import structs

from sftui.rules.combat import hand
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Terms
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant, armed_with
from sftui.session.play.driver import Session
from tests.rules.rulesets.warriors import LIBRARY
from tests.session.play.test_random_fights import snapshot
from tests.session.play.test_sweep import used
from tests.session.random_play import RandomPlayer

WARRIOR = ruleset_named("warrior")
PLAYABLE = [
    m.name
    for m in LIBRARY.maneuvers
    if m.kind in ("basic", "special", "natural", "together", "passive") and m.speed != "none"
]
MOST_FIGHTS = 60


class Sweeper(RandomPlayer):
    def __init__(self, seed, wanted, on_map):
        super().__init__(seed)
        self.library, self.wanted, self.on_map = LIBRARY, wanted, on_map

    def bout(self, turns):
        bout = super().bout(turns)
        arena = bout.arena if self.on_map else None
        return structs.replace(bout, arena=arena, terms=Terms(ruleset="warrior", turn_limit=turns))

    def _entrant(self, name, side):
        random = self.random
        dealt = random.sample(self.wanted, min(5, len(self.wanted)))
        rated = (t.key for t in WARRIOR.traits if t.section in ("attributes", "techniques"))
        sheet = Sheet(
            name,
            "warrior",
            traits={trait: random.randint(1, 5) for trait in rated},
            pools={"chi": random.randint(2, 9), "willpower": random.randint(1, 9)},
            maneuvers=tuple(n for n in dealt if LIBRARY.maneuver(n).is_learned),
            lists={"merits": {"Tooth and Claw": 4}, "gestures": {dealt[0]: 0}},
        )
        sheet = WARRIOR.pools.completed(sheet)
        weapon = random.choice(LIBRARY.weapons).name if self._chance(0.3) else ""
        return armed_with(Entrant(sheet, LIBRARY.records_for(sheet), side=side), weapon, LIBRARY)

    def _card(self, fight, name, among=()):
        deck = fight.deck(name)
        plays = [(card, ()) for card in deck.cards if card in self.wanted]
        plays += [("Jab", (extra,)) for extra in deck.together if extra in self.wanted]
        legal = [play for play in plays if not hand.breaks(fight, name, *play)]
        if among or not legal:
            return super()._card(fight, name, among)
        card, together = self.random.choice(legal)
        return PlayCard(name, card, together=together)


def sweep(seed, wanted, on_map, path):
    player, session = Sweeper(seed, wanted, on_map), Session.open(path)
    player.start(session)
    for _ in player.play(session):
        for fighter in session.state.fighters.values():
            stun, kill, aggravated = (fighter.pools[t] for t in ("stun", "kill", "aggravated"))
            assert 0 <= stun <= kill <= 7 - aggravated
    session.close()
    reopened = Session.open(path)
    reopened.close()
    assert snapshot(reopened) == snapshot(session)
    return used(session)


@pytest.mark.parametrize("on_map", [True, False], ids=["map", "no map"])
def test_every_warrior_maneuver_is_played_and_read_back(on_map, tmp_path):
    wanted = PLAYABLE
    for seed in range(MOST_FIGHTS):
        played = sweep(2 * seed + on_map, wanted, on_map, tmp_path / f"{seed}.toml")
        if not (wanted := [name for name in wanted if name not in played]):
            break
    assert wanted == []
