"""What the players read in place of a prompt."""

from sftui.rules.views.table_view import TableView
from sftui.session.telling.phrases import name_words, verdict
from sftui.words.message import msg
from sftui.words.styled import Line, styled


def for_the_players(view: TableView) -> Line:
    if view.phase == "idle":
        result = None if view.is_left_behind else view.result
        return styled(verdict(result) if result else view.scene, "name")
    if view.phase == "cards":
        return styled(msg("Choose your cards."))
    if not view.actor:
        return []
    return styled(msg("{name} is acting.", name=name_words(view.actor)), name="name")
