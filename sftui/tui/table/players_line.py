"""What the players read in place of a prompt."""

from sftui.rules.views.table_view import TableView
from sftui.session.telling.narration import verdict
from sftui.words.message import msg
from sftui.words.styled import Line, styled


def for_the_players(view: TableView) -> Line:
    if view.phase == "idle":
        return styled(verdict(view.result) if view.result else view.scene, "name")
    if view.phase == "cards":
        return styled(msg("Choose your cards."))
    return styled(msg("{name} is acting.", name=view.actor), name="name") if view.actor else []
