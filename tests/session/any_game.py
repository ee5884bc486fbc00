"""A seeded player for any ruleset, who deals out chosen maneuvers and plays them."""

from msgspec import structs

from sftui.rules.combat import hand
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.arena import Arena
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Terms
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import armed_with
from sftui.store.packs import Packs
from tests.session.random_play import RandomPlayer

GAMES = {
    "sf20": Terms(),
    "house-rules": Terms(house_rules=("arcade", "ranma")),
    "rising-forces": Terms(ruleset="rising-forces"),
    "warrior": Terms(ruleset="warrior"),
}
LIBRARIES = {game: Packs().library(terms.ruleset) for game, terms in GAMES.items()}


def learnable(game):
    in_force = ruleset_named(GAMES[game].ruleset).in_force(GAMES[game].house_rules)
    return [m.name for m in LIBRARIES[game].records if m.is_learned and not m.absence(in_force)]


class AnyGame(RandomPlayer):
    """Odd seeds fight on a map. Each fighter is dealt the next `DEALT` of the game's maneuvers,
    so that consecutive seeds go through them all."""

    DEALT = 6

    def __init__(self, seed, game):
        super().__init__(seed)
        self.game, self.library = game, LIBRARIES[game]
        self.ruleset = ruleset_named(GAMES[game].ruleset)
        self._next = seed // 2 * 3 * self.DEALT

    def bout(self, turns):
        terms = structs.replace(GAMES[self.game], turn_limit=turns)
        bout = structs.replace(super().bout(turns), terms=terms)
        return bout if bout.entrants[2:] else self._with_a_third(bout)

    def _with_a_third(self, bout):
        return structs.replace(bout, entrants=(*bout.entrants, self._entrant("Zed", "")))

    def _arena(self):
        return (super()._arena() or Arena("Cage", 5, 5)) if self.seed % 2 else None

    def _entrant(self, name, side):
        random, every = self.random, learnable(self.game)
        dealt = [every[(self._next + n) % len(every)] for n in range(self.DEALT)]
        self._next += self.DEALT
        rated = (t.key for t in self.ruleset.traits if t.section in ("attributes", "techniques"))
        pools = {p.key: random.randint(2, 8) for p in self.ruleset.pools if not p.is_track}
        pools |= {p.key: p.default for p in self.ruleset.pools if p.is_track and p.default}
        sheet = Sheet(
            name,
            self.ruleset.name,
            traits={trait: random.randint(1, 4) for trait in rated},
            pools=pools,
            maneuvers=tuple(dict.fromkeys((*dealt, *random.sample(every, 2)))),
        )
        sheet = self.ruleset.pools.completed(sheet)
        entrant = structs.replace(
            super()._entrant(name, side), sheet=sheet, records=self.library.records_for(sheet)
        )
        weapon = random.choice(self.library.weapons).name if self._chance(0.3) else ""
        return armed_with(entrant, weapon, self.library)

    def _card(self, fight, name, among=()):
        """Blocks are common, since one last turn is what makes the rules ask for a paper card."""
        can_block = "Block" in fight.deck(name).cards and not hand.breaks(fight, name, "Block")
        if can_block and not among and self._chance(0.25):
            return PlayCard(name, "Block")
        return super()._card(fight, name, among)

    def _throw(self, roll):
        throw, sides = super()._throw(roll), self.ruleset.dice.sides
        faces = throw.faces and tuple(1 + (face - 1) % sides for face in throw.faces)
        return structs.replace(throw, faces=faces)
