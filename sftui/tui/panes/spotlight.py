"""The pane that shows what is happening: the versus card, a blow, or a fight's end."""

from textual.geometry import Size

from sftui.rules.basics.composed_keys import bout_words
from sftui.tui.kit.projector import Moment
from sftui.tui.panes.blow import blow_lines, call_lines
from sftui.tui.panes.pane import Pane
from sftui.tui.panes.poster import Block, spaced
from sftui.tui.panes.versus import speeds_lines, versus_lines
from sftui.words.language import show
from sftui.words.message import Words, msg


class SpotlightPane(Pane):
    shows_keys = True

    def show(self, size: Size, moment: Moment) -> None:
        if self.is_drawn_from(size, moment):
            return
        inside = Size(size.width - 2, size.height - 2)
        lines = moment_lines(inside, moment, is_ascii=self.ink.is_ascii)
        title = [(show(_title(moment)), "heading")] if not moment.frame else []
        self.paint_framed(size, title, lines)


def moment_lines(size: Size, moment: Moment, *, is_ascii: bool) -> Block:
    """Exactly `size`, with no frame."""
    view, frame, blow = moment.view, moment.frame, moment.blow
    beat, progress = (frame.beat, frame.progress) if frame else (None, 1.0)
    if beat and beat.call and not blow:
        room = Size(size.width, max(min(size.height, 4), size.height * 2 // 3))
        return spaced([call_lines(room, beat.call, progress, is_ascii=is_ascii)], size)
    if moment.ending:
        from sftui.tui.panes.ending import ending_lines  # a fight starts sooner without it

        return ending_lines(size, moment.ending, view, moment.proposed, is_ascii=is_ascii)
    if (beat and beat.kind == "speeds") or (view.phase == "acting" and not blow):
        return speeds_lines(size, view, is_ascii=is_ascii)
    if blow:
        return blow_lines(size, blow, view, frame, is_ascii=is_ascii)
    return versus_lines(size, view, moment.record, progress, is_ascii=is_ascii)


def _title(moment: Moment) -> Words:
    if moment.ending:
        return bout_words(moment.view.title) or msg("The result")
    if moment.blow:
        return msg("Last blow") if moment.blow.has_landed else msg("Now")
    return bout_words(moment.view.title) or msg("The bout")
