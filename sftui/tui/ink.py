"""Turning spans into what Textual draws. Text is never parsed, and never carries a control code."""

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from sftui.rules.names import plain
from sftui.session.spans import Line
from sftui.store.themes import Theme


class Ink:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._styles = {"": Style.parse(f"{theme.roles['text']} on {theme.background}")}

    def style(self, roles: str) -> Style:
        """Several roles, with spaces between, are laid over one another."""
        if roles not in self._styles:
            layers = [Style.parse(self.theme.roles[role]) for role in roles.split()]
            self._styles[roles] = Style.chain(self._styles[""], *layers)
        return self._styles[roles]

    def strip(self, line: Line) -> Strip:
        return Strip([Segment(plain(text), self.style(roles)) for text, roles in line if text])
