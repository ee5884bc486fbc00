"""A page for the printer: HTML in one file, in which text can only ever be text."""

from html import escape

from sftui.rules.basics.names import plain

PAPERS = {"a4": "A4", "letter": "letter"}

_STYLE = """
* { box-sizing: border-box; margin: 0; padding: 0 }
body { font: 9pt/1.3 Helvetica, Arial, sans-serif; color: #000; background: #fff;
  width: 189mm; margin: 0 auto; overflow-wrap: anywhere }
h1, h2 { font-weight: 800; text-transform: uppercase; letter-spacing: .03em }
@media screen { body { margin: 10mm auto } }
"""


class Html(str):
    """Markup that `tag` made. Any other string is text, and is escaped."""


def tag(name: str, *children: str) -> Html:
    """An element. `name` may add classes, as "div.card.small", and is never a user's text."""
    element, *classes = name.split(".")
    opening = f'{element} class="{" ".join(classes)}"' if classes else element
    inside = "".join(c if isinstance(c, Html) else escape(plain(c)) for c in children)
    return Html(f"<{opening}>{inside}</{element}>")


def document(title: str, paper: str, margin: str, style: str, parts: list[Html]) -> str:
    page = f"@page {{ size: {PAPERS[paper]}; margin: {margin} }}"
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        tag("title", title),
        f"<style>\n{page}{_STYLE}{style}</style>\n</head>\n<body>",
        *parts,
        "</body>\n</html>\n",
    ]
    return "\n".join(lines)
