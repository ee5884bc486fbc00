"""Turning spans into what Textual draws. Text is never parsed, and never carries a control code."""

import os
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.store.settings import output_encoding, settings_or_defaults
from sftui.store.themes import COLOURLESS, STANDARD, Theme, bundled_theme, theme_named
from sftui.words.ascii import keys_by_name, legible, steady
from sftui.words.columns import cell_len
from sftui.words.message import Words, msg, sentences
from sftui.words.styled import Line, Span


class Ink:
    def __init__(self, theme: Theme, *, is_ascii: bool = False, pace: str = "off") -> None:
        self.pace = pace
        """Of the beats: one of the settings' `PACES`."""
        self.edition = 0
        """Goes up with each change, so that a screen knows to repaint."""
        self.wear(theme, is_ascii=is_ascii)

    def wear(self, theme: Theme, *, is_ascii: bool) -> None:
        self.theme, self.is_ascii = theme, is_ascii
        self._styles = {"": Style(bgcolor=theme.background) + Style.parse(theme.roles["text"])}
        # Panes trade places from one moment to the next, and most of their lines come back.
        self._strips = lru_cache(maxsize=1024)(self._strip)
        self._segments = lru_cache(maxsize=4096)(self._segment)
        self.edition += 1

    def style(self, roles: str) -> Style:
        """Several roles, with spaces between, are laid over one another.

        `side1-ink` is the colour of that badge's ground, for large letters.
        """
        if roles not in self._styles and roles.endswith("-ink"):
            badge = Style.parse(self.theme.roles[roles.removesuffix("-ink")])
            self._styles[roles] = self._styles[""] + Style(color=badge.bgcolor)
        if roles not in self._styles:
            known = self.theme.roles | self.theme.tints
            layers = [Style.parse(known[role]) for role in roles.split()]
            self._styles[roles] = Style.chain(self._styles[""], *layers)
        return self._styles[roles]

    def worded(self, line: Line) -> Line:
        """In ASCII a key's sign becomes its name. That changes the width, so it comes first."""
        return [(keys_by_name(text), roles) for text, roles in line] if self.is_ascii else line

    def strip(self, line: Line) -> Strip:
        return self._strips(tuple(line))

    def _strip(self, spans: tuple[Span, ...]) -> Strip:
        segments = [self._segments(span) for span in spans if span[0]]
        return Strip(segments, sum([cell_len(segment.text) for segment in segments]))

    def _segment(self, span: Span) -> Segment:
        drawn = legible if self.is_ascii else steady
        return Segment(drawn(plain(span[0])), self.style(span[1]))


def is_colourless() -> bool:
    return bool(os.environ.get("NO_COLOR"))


def user_ink() -> tuple[Ink, list[Words]]:
    """The user's looks. After a mistake in their theme, the default one and what it was."""
    settings = settings_or_defaults()
    name = settings.theme or STANDARD
    mistakes: list[Words] = []
    try:
        theme = bundled_theme(COLOURLESS) if is_colourless() else theme_named(name)
    except InputError as error:
        theme = bundled_theme(STANDARD)
        mistakes.append(sentences(error.words, msg("The default theme is in use.")))
    is_ascii = not output_encoding().startswith("utf")
    return Ink(theme, is_ascii=is_ascii, pace=settings.pace), mistakes
