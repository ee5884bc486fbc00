"""A terminal's screen as a picture. It needs rsvg-convert and the DejaVu fonts."""

import subprocess
from html import escape

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

from sftui.store.themes import default_theme

WIDTH, HEIGHT, MARGIN = 9, 18, 8
"""Of a cell, and around the screen, in pixels."""
BLOCKS = {"█": (0, 0, 1, 1), "▀": (0, 0, 1, 0.5), "▄": (0, 0.5, 1, 0.5), "▐": (0.5, 0, 0.5, 1)}
BLOCKS |= {sign: (0, 0, eighths / 8, 1) for eighths, sign in enumerate("▏▎▍▌▋▊▉", 1)}
"""The part of its cell that each fills. A terminal draws these itself, so that they meet."""
SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}


def png_of(screen: str, columns: int, rows: int) -> bytes:
    return subprocess.check_output(["rsvg-convert"], input=svg_of(screen, columns, rows).encode())


def svg_of(screen: str, columns: int, rows: int) -> str:
    """Each character is put in its own cell, as a terminal does, so that frames meet."""
    console, grounds, letters = Console(), [], []
    for row, line in enumerate(Text.from_ansi(screen).split("\n")[:rows]):
        x, y = MARGIN, MARGIN + row * HEIGHT
        for text, given, _ in line.render(console):
            style = given or Style()
            ink, ground = _colours(style)
            grounds.append(_box(x, y, cell_len(text) * WIDTH, HEIGHT, ground))
            for sign in text:
                if sign in BLOCKS or sign in SHADES:
                    left, top, wide, tall = BLOCKS.get(sign, BLOCKS["█"])
                    place = x + left * WIDTH, y + top * HEIGHT, wide * WIDTH, tall * HEIGHT
                    grounds.append(_box(*place, ink, SHADES.get(sign, 1)))
                elif sign != " ":
                    font = f'fill="{ink}" font-weight="{"bold" if style.bold else "normal"}"'
                    letters.append(f'<text x="{x}" y="{y + 14}" {font}>{escape(sign)}</text>')
                x += cell_len(sign) * WIDTH
    size = f'width="{columns * WIDTH + 2 * MARGIN}" height="{rows * HEIGHT + 2 * MARGIN}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="DejaVu Sans Mono" '
        f'font-size="15"><rect {size} fill="{default_theme().background}"/>'
        f'<g shape-rendering="crispEdges">{"".join(grounds)}</g>{"".join(letters)}</svg>'
    )


def _colours(style: Style) -> tuple[str, str]:
    ink = style.color.get_truecolor().hex if style.color else "#d0d0d0"
    ground = style.bgcolor.get_truecolor().hex if style.bgcolor else str(default_theme().background)
    return (ground, ink) if style.reverse else (ink, ground)


def _box(x: float, y: float, width: float, height: float, fill: str, opacity: float = 1) -> str:
    return f'<path d="M{x} {y}h{width}v{height}H{x}z" fill="{fill}" fill-opacity="{opacity}"/>'
