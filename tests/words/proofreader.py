"""Reading what was shown in the pseudo-locale, where a translated phrase has no ASCII letter.

A test writes its own names and notes in Greek, so that they pass without being listed.
"""

import re
from functools import cache
from string import ascii_letters

from sftui.rules.rulesets import RULESETS, ruleset_named
from sftui.store.bundled_adventures import TITLE
from sftui.store.disk.files import bundled, read_toml, toml_files
from sftui.words.message import PLACEHOLDER

KEY_NAMES = ("esc", "tab", "enter", "ctrl", "shift", "alt", "home", "end", "PgUp", "PgDn")
_WORD = re.compile(r"[A-Za-z]{2,}")
_TYPED_AS_IT_IS = re.compile(
    r"(?<![\w-])--[a-z-]+"  # a flag
    r"|(?:[A-Z]:)?[\w./\\~-]*\.(?:toml|html|md|torn|fscharacters|fslibrary)\b"  # a file
    r"|(?<!\w)(?:[A-Z]:)?[/\\][\w./\\-]+"  # a folder
    r"|\b(?=[a-f])a*b*c*d*e*f*(?!\w)"  # fighters' tags, side by side
    r"|\bsftui\b"
    r"|\bpseudo\b"  # the language, as it is typed
)


GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϚΧΥΖ")


@cache
def _sheets():
    folders = (bundled("content") / folder for folder in ("fighters", "opponents"))
    return [read_toml(path) for folder in folders for path in toml_files(folder)]


@cache
def _names():
    """The bundled fighters', whole or in part, and the ids of games and house rules."""
    fighters = [sheet["name"] for sheet in _sheets()]
    wrapped = [word for name in fighters for word in name.split()]
    cut_short = [f"{name[:n].rstrip()}…" for name in fighters for n in range(2, len(name))]
    on_a_bar = [name[:n].upper() for name in fighters for n in range(4, len(name) + 1)]
    house_rules = [rule for game in RULESETS for rule in ruleset_named(game).house_rules]
    return *fighters, *wrapped, *cut_short, *on_a_bar, *RULESETS, *house_rules, *KEY_NAMES, TITLE


@cache
def _any_of(texts):
    longest_first = sorted(filter(None, texts), key=len, reverse=True)
    return re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, longest_first))})(?![A-Za-z])")


class Proofreader:
    def __init__(self, catalogues):
        ids = (message.id for catalogue in catalogues for message in catalogue)
        self._catalogued = {text for id in ids for text in ([id] if isinstance(id, str) else id)}
        self._catalogued |= set(map(str.upper, self._catalogued))  # a prompt's word
        # A Trait that a player has named is looked up like any other.
        self._catalogued |= {name for sheet in _sheets() for name in sheet.get("backgrounds", ())}
        self._looked_up = set()
        self._read = set()
        self._bare = {}

    def note(self, template):
        """One that was looked up, to be shown."""
        self._looked_up.add(template)
        return template

    def read(self, lines, where, typed=()):
        """`typed` is any other text that is shown as it is, such as a file's keys."""
        for line in lines:
            if line in self._read:
                continue
            self._read.add(line)
            rest = _any_of(_names()).sub("\0", _TYPED_AS_IT_IS.sub("\0", line))
            if typed:
                rest = _any_of(frozenset(typed)).sub("\0", rest)
            for phrase in re.findall(r"[A-Za-z]{2,}(?:[ ,'-]{1,2}[A-Za-z]+)*", rest):
                self._bare.setdefault(phrase, f"{where}: {line.strip()}")

    def faults(self):
        """Each bare phrase with the first line that had it, and each template that is not filed."""
        assert self._read, "nothing was shown"
        unfiled = sorted(self._looked_up - self._catalogued)
        return [
            *(f"bare: {phrase!r} in {line}" for phrase, line in sorted(self._bare.items())),
            *(f"shown twice over: {text!r}" for text in unfiled if "⟦" in text),
            *(f"a user's own, looked up: {text!r}" for text in unfiled if _is_a_users(text)),
            *(f"in no catalogue: {text!r}" for text in unfiled if _needs_translating(text)),
        ]


def _is_a_users(template):
    """It would be translated if it happened to be a phrase, unless it has a sense of its own."""
    return re.search("[α-ω]", template) and not re.search(r"\{of_\w+\}$", template)


def _needs_translating(template):
    return "⟦" not in template and _WORD.search(PLACEHOLDER.sub("", template))
