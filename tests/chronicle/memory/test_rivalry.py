import pytest
from textual.geometry import Size

from sftui.rules.model.state import Terms
from sftui.rules.views.table_view import PUBLIC, STORYTELLER, table_view
from sftui.session.play.starting import Bout
from sftui.tui.kit.rivalry import Rivalry
from sftui.tui.panes.versus import versus_lines
from tests.chronicle.storyteller import NEXT
from tests.tui.keyboard import words


@pytest.mark.parametrize("viewer", [STORYTELLER, PUBLIC])
@pytest.mark.parametrize(
    ("pair", "record"),
    [(("Bruno", "Ana"), "Ana leads 1–0"), (("Ana", "Marisol"), "Their first meeting")],
)
def test_the_versus_card_has_the_record_between_the_two(season, viewer, pair, record):
    table = season.start(NEXT).controller
    table.start_fight(
        Bout(tuple(table.roster.find(name).entrant for name in pair), None, Terms(), seed=1)
    )
    view = table_view(table.fight, viewer)

    rivalry = Rivalry(table, table.ledger, viewer, view)
    rivalry.errand.wait()

    lines = versus_lines(Size(78, 16), view, rivalry.record, is_ascii=False)
    assert record in "".join(map(words, lines))
