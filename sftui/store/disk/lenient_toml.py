"""TOML as people type it. Valid TOML is never changed."""

import json
import re
from typing import Any

import rtoml

from sftui.rules.basics import limits
from sftui.rules.basics.errors import Unreadable
from sftui.words.message import Words, msg

_FENCED = re.compile(r"(\s*+)```\w* *(\n.*\n)```\s*+", re.DOTALL)
_STRAIGHTEN = str.maketrans("“”„‘’−–", '"""\'\'--')
_PIECES = (
    # Text in straight quotes, and comments, are as they should be.
    r'''(?P<kept>"""(?s:.*?)(?:"""|\Z)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*)'''
    r"|[“„](?P<curly>[^“”\"\n]*)[”“]"
    r"|(?<![\w-])(?P<key>\w[\w-]{0,60}+(?: [\w-]++){0,5}+)(?=[^\S\n]*=)"
    r"|(?P<truth>\b(?:True|TRUE|False|FALSE)\b)|[^\x00-\x7f]"
)
_TOO_DEEP = msg(
    "its tables and lists are nested more than {most} deep, the limit.", most=limits.NESTING
)
_NOT_TEXT = ("{\\rtf", "PK\x03\x04", "%PDF-")


def parse(text: str) -> tuple[dict[str, Any], str]:
    """The table, and the text put right as far as that took. An error does not name the file."""
    if text.startswith(_NOT_TEXT):
        raise Unreadable(msg("it is a formatted document. Save it as plain text."))
    text = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")
    if fenced := _FENCED.fullmatch(text):  # copied whole from a forum post or a chat
        text = fenced[1] + fenced[2]
    problems = []
    # The last is for a quote that is straight at one end only.
    for mend in (str, _mended, lambda text: _mended(text.translate(_STRAIGHTEN))):
        try:
            table = rtoml.loads(mended := mend(text))
        except rtoml.TomlParsingError as error:
            problems.append(str(error))
        else:
            _check_nesting(table)
            return table, mended
    # The attempt that got furthest stopped at a real mistake, and not at a curly quote.
    raise Unreadable(_explained(max(problems, key=_line_number), text))


def _mended(text: str) -> str:
    """Without a word processor's quotes, spaces and capitals, and with `Thug 1 =` quoted."""

    def mend(piece: re.Match[str]) -> str:
        if piece["kept"]:
            return piece[0]
        if piece["curly"] is not None:
            return json.dumps(piece["curly"], ensure_ascii=False)
        if key := piece["key"]:
            return key if key.isascii() and " " not in key else f'"{key}"'
        if piece["truth"]:
            return piece[0].lower()
        is_blank = piece[0].isspace() or piece[0] in "\u200b\ufeff"
        return " " if is_blank else piece[0].translate(_STRAIGHTEN)

    return re.sub(_PIECES, mend, text)


def _check_nesting(table: dict[str, Any]) -> None:
    level: list[Any] = [table]
    for _ in range(limits.NESTING + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) in (dict, list)
        ]
        if not level:
            return
    raise Unreadable(_TOO_DEEP)


def _line_number(problem: str) -> int:
    return int(found[1]) if (found := re.search(r"line (\d+),? column", problem)) else 0


def _explained(problem: str, text: str) -> Words:
    """The parser tells what went wrong only in its own words, so these are searched."""
    if "recurs" in problem:
        return _TOO_DEEP
    cause = re.sub(r" at line \d+,? column \d+", "", " ".join(problem.split()))
    if not (number := _line_number(problem)):
        return msg("not valid TOML: {cause}.", cause=cause)
    line = [*text.split("\n"), ""][number - 1].strip()
    why: Words = cause
    if "\\" in line and ("escape" in cause or "unicode" in cause):
        why = msg("a backslash in double quotes starts an escape. Write a path with /")
    elif re.match(r"""[^=]+=\s*+\[?\s*+[^\s"'“‘\[{\d+-]""", line):
        why = msg("{cause}. Text needs quotes around it", cause=cause)
    return msg(
        "line {number} ({line}) is not valid TOML: {cause}.",
        number=number,
        line=line[:60],
        cause=why,
    )
