"""What stands around the table's prompt: a notice that stays, and the keys that always work."""

from typing import TYPE_CHECKING

from sftui.session.play.branching import is_what_if
from sftui.tui.kit.controller import Hint
from sftui.tui.table import corrections
from sftui.tui.table.guide import tip
from sftui.words.language import show
from sftui.words.message import msg, sentences
from sftui.words.styled import Line, styled

if TYPE_CHECKING:
    from sftui.tui.table.table import Table

_ALWAYS = {
    "undo": msg("undo"),
    "overrule": msg("overrule"),
}
_LATER = {
    "roll": msg("roll"),
    "note": msg("note"),
    "players": msg("players"),
    "party": msg("party"),
}
_IN_A_FIGHT = {
    "interrupt": msg("interrupt"),
    "abort": msg("abort"),
    **_ALWAYS,
    "zoom": msg("panes"),
    "add": msg("add"),
    "why": msg("why"),
    **_LATER,
}
_BETWEEN_FIGHTS = {**_LATER, "scene": msg("scene"), **_ALWAYS, "add": msg("add")}


def standing_notice(table: "Table") -> Line:
    journal = table.session.journal
    if journal and journal.trouble:
        way_out = msg("{key} carries on in another file.", key=table.keymap["save_as"])
        trouble = styled(sentences(journal.trouble, way_out), "warning")
        return [(f"{show(msg('NOT SAVED'))} ", "danger"), *trouble]
    if table.session.reopened:
        return corrections.under_way(table.correcting)
    if is_what_if(table.timeline):
        harmless = styled(msg("Nothing here reaches a sheet or a bracket."), "muted")
        return [(f"{show(msg('WHAT-IF'))} ", "accent"), *harmless]
    if table.is_guided and not table.is_public:
        return tip(table)
    return []


def usual_keys(table: "Table") -> list[Hint]:
    if table.session.reopened:
        return [("esc", msg("leave it as it was"))]
    fighting = table.fight.state.phase != "idle"
    return [
        (table.keymap[action], label)
        for action, label in (_IN_A_FIGHT if fighting else _BETWEEN_FIGHTS).items()
        if table.keymap[action]
    ]
