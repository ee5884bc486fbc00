"""Every Special Maneuver in random fights, among weapons and natures, with a map and without."""

import pytest
from msgspec import structs

from sftui.rules.combat import hand
from sftui.rules.model import natures
from sftui.rules.model.answers import Interrupt, Pick, PlayCard
from sftui.rules.model.arena import Arena
from sftui.rules.model.events import CardShown, Performed
from sftui.rules.model.questions import ChooseTarget, Opening
from sftui.rules.rulings.lineup import armed_with
from sftui.session.play.driver import Session
from sftui.store.packs import Packs
from tests.session.play.test_random_fights import snapshot
from tests.session.random_play import RandomPlayer

LIBRARY = Packs().library()
SPECIALS = [maneuver.name for maneuver in LIBRARY.search()]
NATURES = (natures.HYBRID, natures.CYBORG, "elemental")
HOLD = "Bear Hug"
MOST_FIGHTS = 150
"""About five times what it takes."""


class Sweeper(RandomPlayer):
    """Deals out the `wanted` maneuvers, and plays each of them as soon as it is legal."""

    def __init__(self, seed, wanted, on_map):
        super().__init__(seed)
        self.wanted, self.on_map = list(wanted), on_map

    def answer(self, fight, question):
        """Evasions need an attack to cut into. A card with no fair target may take a ruling."""
        can_cut_in = isinstance(question, Opening) and Interrupt(question.target) in question.calls
        if can_cut_in and fight.play(question.target).card in self.wanted and self._chance(0.7):
            return Interrupt(question.target)
        is_wanted = isinstance(question, ChooseTarget) and question.card in self.wanted
        if is_wanted and not question.default.value and self._chance(0.7):
            return Pick(question.options[0].value)
        return super().answer(fight, question)

    def _arena(self):
        cramped = Arena("Cage", 5, 5)
        return (self._chance(0.5) and super()._arena()) or cramped if self.on_map else None

    def _entrant(self, name, side):
        random, entrant = self.random, super()._entrant(name, side)
        sheet = entrant.sheet
        dealt = random.sample(self.wanted, min(5, len(self.wanted)))
        traits, details = dict(sheet.traits), {}
        if self._chance(0.4):
            traits[random.choice(NATURES)] = random.randint(1, 5)
            details["element"] = random.choice(("Fire", "Water", "Earth", "Air"))
            details["natural_abilities"] = ", ".join(random.sample(natures.NATURAL_ABILITIES, 3))
            dealt += ["Claw"] * (natures.HYBRID in traits)
        broken = {"willpower": 0} if self._chance(0.2) else {}  # Mind Control needs such a target
        sheet = structs.replace(
            sheet,
            style="Savate" * self._chance(0.1),
            traits=traits,
            pools={pool: rating + 3 for pool, rating in sheet.pools.items()} | broken,
            maneuvers=tuple(dict.fromkeys((*sheet.maneuvers, *dealt, HOLD, "Jump"))),
            details=details,
        )
        entrant = structs.replace(entrant, sheet=sheet, records=LIBRARY.records_for(sheet))
        weapon = random.choice(LIBRARY.weapons).name if self._chance(0.35) else ""
        return armed_with(entrant, weapon, LIBRARY)

    def _card(self, fight, name, among=()):
        deck = fight.deck(name)
        plays = [(card, ()) for card in among or deck.cards if card in self.wanted]
        for extra in filter(self.wanted.__contains__, deck.together):
            plays += [(card, (extra,)) for card in among or ("Jab", "Fierce") if card in deck.cards]
        legal = [play for play in plays if not hand.breaks(fight, name, *play)]
        if plays and not legal and not among:
            legal = [(HOLD, ())]  # some cards are played only from a hold
        if legal and not among and self._chance(0.2):
            legal = [("Jumping Roundhouse", ())]  # and some only against a leap
        if not legal or self._chance(0.1):
            return super()._card(fight, name, among)
        card, together = self.random.choice(legal)
        return PlayCard(name, card, together=together)


def used(session):
    """The cards performed, what was played with them, and the passives of those who performed."""
    names, joined = set(), {}
    for event in session.timeline.events:
        if isinstance(event, CardShown):
            joined[event.fighter] = event.together
        elif isinstance(event, Performed):
            passives = session.fight.deck(event.fighter).passive_records
            names |= {event.card, *joined.get(event.fighter, ()), *(m.name for m in passives)}
    return names


def sweep(seed, wanted, on_map, path, *, turns=4, undos=0.05):
    """One fight. Some answers are undone and given again, and the file is read back."""
    player, session = Sweeper(seed, wanted, on_map), Session.open(path)
    player.start(session, turns)
    before = snapshot(session)
    for answer in player.play(session):
        after = snapshot(session)
        if player.random.random() < undos:
            events = list(session.timeline.events)
            assert session.undo()
            assert snapshot(session) == before
            session.answer(answer)
            assert (snapshot(session), session.timeline.events) == (after, events)
        before = after
    assert session.state.result is not None
    session.close()
    reopened = Session.open(path)
    reopened.close()
    assert (snapshot(reopened), reopened.timeline.events) == (before, session.timeline.events)
    return used(session)


@pytest.mark.parametrize("on_map", [True, False], ids=["map", "no map"])
def test_every_special_maneuver_is_played_undone_and_replayed(on_map, tmp_path):
    wanted = SPECIALS
    for seed in range(MOST_FIGHTS):
        played = sweep(2 * seed + on_map, wanted, on_map, tmp_path / f"{seed}.toml")
        if not (wanted := [name for name in wanted if name not in played]):
            break
    assert wanted == []
