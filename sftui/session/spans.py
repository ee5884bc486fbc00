"""Text with roles, which a theme or an export styles. It is never parsed as markup."""

Span = tuple[str, str]
"""Some text, and its role."""
Line = list[Span]


def text_of(line: Line) -> str:
    return "".join(text for text, _ in line)
