"""Text with roles, which a theme or an export styles. It is never parsed as markup."""

from sftui.words.language import show, template_of
from sftui.words.message import Msg, Words, pieces_of

Span = tuple[str, str]
"""Some text, and its role."""
Line = list[Span]


def text_of(line: Line) -> str:
    return "".join(text for text, _ in line)


def styled(words: Words, role: str = "", /, **roles: str) -> Line:
    """In the reader's language. A placeholder may have a role of its own, wherever it falls."""
    if not (roles and isinstance(words, Msg)):
        return [(show(words), role)]
    line: Line = []
    for place, piece in enumerate(pieces_of(template_of(words))):
        if place % 2 == 0 or piece not in words.args:
            spans = [(f"{{{piece}}}" if place % 2 else piece, role)]
        elif piece in roles or not isinstance(inner := words.args[piece], Msg):
            spans = [(show(words.args[piece]), roles.get(piece, role))]
        else:
            spans = styled(inner, role, **roles)
        for text, its_role in spans:
            if line and line[-1][1] == its_role:
                line[-1] = line[-1][0] + text, its_role
            elif text:
                line.append((text, its_role))
    return line
