"""A phrase as a template and its arguments, so that it can be told in any language.

Whoever makes a phrase never shows it: `language.show` does, at the last. `str` gives English.
"""

import os
import re
from collections.abc import Callable, Iterable

from msgspec import Struct

PLACEHOLDER = re.compile(r"\{(\w+)\}")
STRICT_WORDS = bool(os.environ.get("STRICT_WORDS"))

if STRICT_WORDS:

    class Msg(Struct, frozen=True, omit_defaults=True):
        say: str
        """The English template, and the catalogue's key."""
        args: dict[str, "str | int | Msg"] = {}
        plural: str = ""
        """The template for when `args["n"]` is not 1."""

        def __str__(self) -> str:
            return filled(
                self, self.plural if self.plural and self.args["n"] != 1 else self.say, str
            )

        def __hash__(self) -> int:
            return hash((self.say, *self.args.values()))

else:

    class Msg(str):
        """Until every layer takes `Words`, a phrase is also its own English text."""

        say: str
        args: dict[str, "str | int | Msg"]
        plural: str

        def __new__(
            cls, say: str, args: dict[str, "str | int | Msg"] | None = None, plural: str = ""
        ) -> "Msg":
            given = args or {}
            template = plural if plural and given["n"] != 1 else say
            text = (
                PLACEHOLDER.sub(lambda m: str(given.get(m[1], m[0])), template)
                if given
                else template
            )
            self = super().__new__(cls, text)
            self.say, self.args, self.plural = say, given, plural
            return self

        def __getnewargs__(self) -> tuple[object, ...]:  # type: ignore[override]
            return self.say, self.args, self.plural


if STRICT_WORDS:
    Words = str | Msg
else:  # msgspec reads no union with a class that is not its own
    Words = str
"""A plain `str` is shown as it is: a user's own text, or a sentence that format 1 stored."""
Argument = str | int | Msg


def msg(say: str, /, **args: Argument) -> Msg:
    return Msg(say, args)


def plural(one: str, many: str, n: int, /, **args: Argument) -> Msg:
    return Msg(one, {"n": n, **args}, many)


def keyword(key: str) -> str:
    """Marks a key for the catalogue. Dice and stored answers rest on keys: never reword one."""
    return key


def named(key: str) -> Msg:
    """A key, or a name from a pack, to be shown in the reader's language."""
    return Msg(key)


def listed(items: Iterable[Argument]) -> Words:
    """ "Jab, Strong and Fierce"."""
    *first, last = list(items) or [""]
    return (
        msg("{first} and {last}", first=joined(", ", first), last=last) if first else _words(last)
    )


def either(items: Iterable[Argument]) -> Words:
    """ "Jab, Strong or Fierce"."""
    *first, last = list(items) or [""]
    return msg("{first} or {last}", first=joined(", ", first), last=last) if first else _words(last)


def joined(between: str, items: Iterable[Argument]) -> Words:
    """Whole phrases side by side, less the empty ones. Only punctuation may stand between."""
    parts = [item for item in items if item != ""]
    if not any(isinstance(part, Msg) for part in parts):
        return between.join(map(str, parts))
    if len(parts) == 1:
        return _words(parts[0])
    args = {str(place): part for place, part in enumerate(parts)}
    return Msg(between.join(f"{{{place}}}" for place in args), args)


def sentences(*items: Words) -> Words:
    return joined(" ", items)


def filled(message: Msg, template: str, tell: Callable[[Argument], str]) -> str:
    """By substitution and never `str.format`, since templates come from files."""
    args = message.args
    if not args:
        return template
    return PLACEHOLDER.sub(
        lambda found: tell(args[found[1]]) if found[1] in args else found[0], template
    )


def _words(item: Argument) -> Words:
    return str(item) if isinstance(item, int) else item
