"""The autopilot, and cards that keep to the six rows of hexes."""

import pytest

from tests.analysis.test_autopilot import choices
from tests.rules.bench import Bench, fighter


@pytest.mark.parametrize("card", ["Cartwheel Kick", "Shockwave"])
@pytest.mark.parametrize(("at", "is_played"), [((4, 0), True), ((3, 1), False)])
def test_it_plays_them_only_at_a_target_in_a_row(card, at, is_played):
    ana = fighter(card, strength=5, punch=5, kick=5, athletics=2 if card != "Shockwave" else 0)
    assert (card in choices(Bench(ana=ana, bo=fighter(at=at)))) == is_played
