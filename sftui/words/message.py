"""A phrase as a template and its arguments, so that it can be told in any language.

Whoever makes a phrase never shows it: `language.show` does, at the last. `str` gives English.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from msgspec import Struct

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Msg(Struct, frozen=True, omit_defaults=True):
    say: str
    """The English template, and the catalogue's key."""
    args: dict[str, "str | int | Msg"] = {}
    plural: str = ""
    """The template for when `args["n"]` is not 1."""

    def __str__(self) -> str:
        is_plural = self.plural and self.args.get("n") != 1
        return filled(self, self.plural if is_plural else self.say, str)

    def __hash__(self) -> int:
        return hash((self.say, *self.args.values()))


Words = str | Msg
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
    parts = list(pieces_of(template))
    for place in range(1, len(parts), 2):
        name = parts[place]
        parts[place] = tell(args[name]) if name in args else f"{{{name}}}"
    return "".join(parts)


@lru_cache(maxsize=4096)
def pieces_of(template: str) -> tuple[str, ...]:
    """Text and the names of placeholders, by turns."""
    return tuple(PLACEHOLDER.split(template))


def _words(item: Argument) -> Words:
    return str(item) if isinstance(item, int) else item
