"""What the players read in place of a prompt."""

from sftui.rules.views.table_view import TableView
from sftui.session.telling.narration import verdict
from sftui.words.styled import Line


def for_the_players(view: TableView) -> Line:
    if view.phase == "idle":
        return [(verdict(view.result) if view.result else view.scene, "name")]
    if view.phase == "cards":
        return [("Choose your cards.", "")]
    return [(view.actor, "name"), (" is acting.", "")] if view.actor else []
