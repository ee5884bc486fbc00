"""Bring the catalogues in sftui/words/locale up to date with the source and the bundled packs.

Run it after changing a phrase or a translation: `python scripts/catalogues.py`.
To start a language, name it: `python scripts/catalogues.py pt_BR`.
"""

import ast
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

import rtoml
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from msgspec import to_builtins

from sftui.rules.core.effect import effect_types
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.effects.guide import summary
from sftui.rules.model.library import JUMPING
from sftui.rules.rulesets import RULESETS, ruleset_named
from sftui.rules.rulings.powers import result_template
from sftui.store.hooks import hooks_of
from sftui.store.packs import Packs
from sftui.store.rulebook import rules_of
from sftui.words.homonyms import arena_text, concept_text, fixture_text
from sftui.words.locales import LOCALE
from sftui.words.message import Msg, Words, named

ROOT = Path(__file__).parents[1]
MAKERS = {"msg": 1, "plural": 2, "keyword": 1}
"""Each, with how many of its first arguments are templates."""
SHOWN = (
    *("name", "also", "help", "about", "reminders", "condition", "why", "to", "botch", "without"),
    *("results", "spans", "element", "merit", "only", "choices", "power_points", "role"),
    *("effect", "rules", "ruling", "text", "gives", "subject", "chart", "outcomes"),
    *("on_a_botch", "place", "places", "host", "object", "study"),
)
"""The keys of bundled files whose text a person reads, in the order that they best repay work."""
_KEYS_ARE_SHOWN = ("choices", "power_points")
_SENSES = {"fixtures.toml": fixture_text, "arenas.toml": arena_text}
"""Files whose text stands where a user's own may."""
_UNNAMED = ("Arena", "Open floor", "wall", "obstacle")
"""What the program calls an arena or an obstacle that has no name."""
_SHEETS = ("fighters", "opponents")
_ADVENTURES = ROOT / "content" / "adventures"
_PLURAL_FORMS = {"pt_BR": "nplurals=2; plural=(n != 1);"}
"""Where Babel's own rule is not what players say: it would give "0 dado"."""


class Undated(Catalog):
    """With no dates or versions in its header, so that it changes only when a phrase does."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = ("Language", "Plural-Forms", "Content-Type")
        return [header for header in super().mime_headers if header[0] in kept]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        Catalog.mime_headers.fset(self, headers)


def templates() -> dict[str, Catalog]:
    """By domain: the program's own phrases, and the text of the bundled packs."""
    program, content = _blank(), _blank()
    sources = (path.read_text("utf-8") for path in (ROOT / "sftui").rglob("*.py"))
    for phrase in sorted({phrase for source in sources for phrase in phrases_in(source)}):
        program.add(phrase if len(phrase) > 1 else phrase[0])
    for key, text in sorted(set(_content()), key=lambda each: (SHOWN.index(each[0]), each[1])):
        if text and text not in program:  # which is looked in first
            content.add(text, auto_comments=[key])
    return {"sftui": program, "content": content}


def phrases_in(source: str) -> Iterator[tuple[str, ...]]:
    """Each template, with its plural if it has one. Babel's own reader misses nested calls."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name), args) if name in MAKERS:
                given = args[: MAKERS[name]]
                if all(isinstance(each, ast.Constant) and each.value for each in given):
                    yield tuple(each.value for each in given)


def _content() -> Iterator[tuple[str, str]]:
    for path in [*(ROOT / "content").rglob("*.toml"), *(ROOT / "themes").glob("*.toml")]:
        if _ADVENTURES in path.parents:  # they are copied, and become the table's own text
            continue
        table = rtoml.loads(path.read_text("utf-8"))
        if path.parent.name == "fighters":
            del table["name"]  # their own, which is shown as it is
        if path.parent.name in _SHEETS:
            yield "about", _phrase(concept_text(table.get("concept", "")))
        table.pop("roles", None)  # a theme's colours
        sense = _SENSES.get(path.name, named)
        yield from ((key, _phrase(sense(text))) for key, text in _texts(table))
    yield from (("name", _phrase(arena_text(name))) for name in _UNNAMED)
    for library in map(Packs().library, RULESETS):  # a game rewords what it takes from another
        records = to_builtins([*library.records, *library.styles])
        yield from _texts([records, {"help": library.help}])
        for record in library.records:
            if record.kind == "basic" and record.damage != "none":
                yield "name", JUMPING + record.name
    for ruleset in map(ruleset_named, RULESETS):
        yield from (("name", label) for label in _labels(ruleset))
        for key, text in _texts(to_builtins(Packs().library(ruleset.name).records)):
            if key == "choices":  # these are reworded only as they are shown
                yield key, ruleset.traits.worded(named(text)).say
        for rule in rules_of(Packs(), ruleset.name):
            told = {"text": rule.stated, "ruling": rule.ruling, "reminders": rule.reminders}
            yield from _texts(told)
        yield from (("subject", hook.concept) for hook in hooks_of(Packs(), ruleset.name))
    for kind in effect_types().values():
        yield "effect", summary(kind)


def _phrase(words: Words) -> str:
    return words.say if isinstance(words, Msg) else words


def _labels(ruleset: Ruleset) -> set[str]:
    """With those that are made from a key, where the game is not known."""
    keys = [trait.key for trait in (*ruleset.traits, *ruleset.pools.every_pool)]
    keys += ruleset.career.tallies
    return ruleset.traits.keywords() | {key.replace("_", " ").title() for key in keys}


def _texts(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Each text that is shown, however deep, with the key that it stands under."""
    if isinstance(value, str) and key in SHOWN:
        yield key, result_template(value) if key == "results" else value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item, key)
    elif isinstance(value, dict):
        for inner, item in value.items():
            if key in _KEYS_ARE_SHOWN:
                yield key, inner
            yield from _texts(item, key if key in ("help", "gives", "chart", "outcomes") else inner)


def fresh_files(
    templates: dict[str, Catalog], folder: Path = LOCALE, new: Iterable[str] = ()
) -> dict[Path, bytes]:
    """What each file in the folder should hold, with those of any `new` languages."""
    languages = {*new, *(path.parent.name for path in folder.glob("*/LC_MESSAGES"))}
    files = {}
    for domain, template in templates.items():
        files[folder / f"{domain}.pot"] = _as_po(template)
        for language in sorted(languages):
            path = folder / language / "LC_MESSAGES" / f"{domain}.po"
            catalogue = _translation(path, language)
            catalogue.update(template)
            files[path], files[path.with_suffix(".mo")] = _as_po(catalogue), _as_mo(catalogue)
    return files


def write(files: dict[Path, bytes]) -> None:
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _blank(language: str | None = None) -> Catalog:
    header = "# Kept up to date by scripts/catalogues.py. See docs/translating.md."
    return Undated(language, header_comment=header, fuzzy=False)


def _translation(path: Path, language: str) -> Catalog:
    catalogue = _blank(language)
    if path.exists():
        old = read_po(BytesIO(path.read_bytes()), language, abort_invalid=True)
        catalogue.mime_headers = [("Plural-Forms", old.plural_forms)]
        catalogue.obsolete = old.obsolete
        for message in old:
            if message.id:  # not the header
                catalogue[message.id] = message
    elif language in _PLURAL_FORMS:
        catalogue.mime_headers = [("Plural-Forms", _PLURAL_FORMS[language])]
    return catalogue


def _as_po(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=0, no_location=True)
    return file.getvalue().rstrip() + b"\n"


def _as_mo(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


if __name__ == "__main__":
    write(fresh_files(templates(), new=sys.argv[1:]))
