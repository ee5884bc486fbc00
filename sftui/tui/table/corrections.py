"""What the table says of a late correction, and what it allows while one is under way."""

from typing import TYPE_CHECKING

from sftui.tui.kit.keys import Keymap
from sftui.words.language import show
from sftui.words.message import Words, msg, plural, sentences
from sftui.words.styled import Line, styled

if TYPE_CHECKING:
    from sftui.session.play.correction.giving_again import Corrected

MEANWHILE = {
    *("interrupt", "abort", "buy", "suggest", "figures", "undo", "redo"),
    *("zoom", "next_sheet", "last_sheet", "scroll_back", "scroll_on"),
    *("why", "reference", "help", "palette", "appearance", "language", "quit"),
}
"""The commands that answer the old question, give the correction up, or only look."""


def under_way(was: Words) -> Line:
    said = msg("{answer}. Answer anew, or esc leaves it.", answer=was)
    return [(f"{show(msg('CORRECTING'))} ", "warning"), *styled(said, "muted", answer="")]


def outcome(corrected: "Corrected", keymap: Keymap, *, is_over: bool) -> Words:
    kept, dropped = corrected.kept, corrected.dropped
    said: list[Words] = [msg("Corrected.")]
    if kept or dropped:
        said = [
            plural(
                "Corrected, keeping {n} later answer.",
                "Corrected, keeping {n} later answers.",
                kept,
            )
        ]
    if dropped:
        said.append(plural("{n} no longer fits.", "{n} no longer fit.", dropped))
    if rulings := corrected.rulings_dropped:
        said.append(plural("{n} ruling was dropped.", "{n} rulings were dropped.", rulings))
    if not corrected.is_back:
        said.append(msg("The fight now ends here.") if is_over else msg("This question is new."))
    if corrected.took_back_results:
        said.append(msg("The accepted results are taken back."))
    return sentences(*said, msg("{key} undoes it.", key=keymap["undo"]))
