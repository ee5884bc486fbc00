"""What stands around the table's prompt: a notice that stays, and the keys that always work."""

from sftui.session.play.branching import is_what_if
from sftui.session.play.driver import Session
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.keys import Keymap
from sftui.tui.table import corrections
from sftui.words.language import show
from sftui.words.message import Words, msg, sentences
from sftui.words.styled import Line, styled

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


def notice(session: Session, keymap: Keymap, correcting: Words) -> Line:
    """`correcting` tells the old answer, while a late correction is under way."""
    journal = session.journal
    if journal and journal.trouble:
        way_out = msg("{key} carries on in another file.", key=keymap["save_as"])
        trouble = styled(sentences(journal.trouble, way_out), "warning")
        return [(f"{show(msg('NOT SAVED'))} ", "danger"), *trouble]
    if session.reopened:
        return corrections.under_way(correcting)
    if is_what_if(session.timeline):
        harmless = styled(msg("Nothing here reaches a sheet or a bracket."), "muted")
        return [(f"{show(msg('WHAT-IF'))} ", "accent"), *harmless]
    return []


def usual_keys(session: Session, keymap: Keymap) -> list[Hint]:
    if session.reopened:
        return [("esc", msg("leave it as it was"))]
    fighting = session.fight.state.phase != "idle"
    return [
        (keymap[action], label)
        for action, label in (_IN_A_FIGHT if fighting else _BETWEEN_FIGHTS).items()
        if keymap[action]
    ]
