"""Write docs/effects.md from the effect classes and the bundled packs.

Run it after changing an effect: `python scripts/effects_page.py`.
"""

import inspect
import json
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from msgspec import NODEFAULT
from msgspec import inspect as types

from sftui.rules.combat.effects.conditions import CONDITIONS
from sftui.rules.effect import Effect, effect_types
from sftui.rules.maneuver import EffectRecord
from sftui.rules.rulesets import RULESETS
from sftui.store.packs import Packs

PAGE = Path(__file__).parents[1] / "docs" / "effects.md"
INTRO = """\
# Effects

These are the effects that a [pack](homebrew.md) can list. `python scripts/effects_page.py` writes
this page from the code and the bundled packs; do not edit it by hand.

- An effect's **owner** is whoever has it: through the card in play, a maneuver played with that
  card, a passive, or a lasting effect.
- A parameter is shown with its default. One in **bold** is required, and is shown with its type.
- `traits` and `against` list Traits or roles, such as `toughness`. Their ratings are added up.
- `effects` is a list of further effects, which last on a fighter or a hex.
- A **mark** is a word on a card, such as `aerial` or `fire`, for other effects to read.
- `when` lists conditions that must all hold. `card-punch` or `card-aerial` holds for an attack with
  that Technique or mark, and `not-` reverses any condition. The others are
  {conditions}.
"""
_TYPE_WORDS = {
    types.IntType: "number",
    types.StrType: "text",
    types.BoolType: "true or false",
    types.VarTupleType: "list",
    types.DictType: "table",
}
Example = tuple[str, EffectRecord]


def page() -> str:
    kinds, examples = effect_types(), _examples()
    lines = [INTRO.format(conditions=", ".join(f"`{name}`" for name in CONDITIONS))]
    listed = sorted(examples, key=lambda use: (kinds[use].__module__, use))
    for module, uses in groupby(listed, lambda use: kinds[use].__module__):
        title = module.rpartition(".")[2].replace("_", " ").capitalize()
        lines += [f"## {title}\n", _summary(sys.modules[module]) + "\n"]
        lines += ["| Effect | Does | Parameters | Example |", "|---|---|---|---|"]
        for use in uses:
            name, record = examples[use]
            lines.append(_row(use, kinds[use], f"{name}: `{toml(record)}`"))
        lines.append("")
    lines += [
        "## Applied by the program\n",
        "No bundled record lists these. Other effects, weapons, hazards and rulings bring them"
        " into play.\n",
        "| Effect | Does | Parameters |",
        "|---|---|---|",
        *(_row(use, kinds[use]) for use in sorted(kinds.keys() - examples.keys())),
    ]
    return "\n".join(lines) + "\n"


def toml(value: object) -> str:
    """On one line, as a pack has it."""
    if isinstance(value, dict):
        pairs = sorted(value.items(), key=lambda pair: pair[0] != "use")
        return "{ " + ", ".join(f"{_key(key)} = {toml(each)}" for key, each in pairs) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _key(name: str) -> str:
    return name if re.fullmatch(r"[\w-]+", name) else toml(name)


def _examples() -> dict[str, Example]:
    """For each effect, the shortest use that gives it a parameter, if any does."""
    packs = Packs()
    found = [
        (maneuver.name, record)
        for ruleset in RULESETS
        for maneuver in packs.library(ruleset).maneuvers
        for record in _with_nested(maneuver.effects)
    ]
    found.sort(key=lambda each: (len(each[1]) == 1, len(toml(each[1])), each[0]), reverse=True)
    return {str(record["use"]): (name, record) for name, record in found}


def _with_nested(values: Iterable[object]) -> Iterator[EffectRecord]:
    for value in values:
        if isinstance(value, dict):
            if "use" in value:
                yield value
            yield from _with_nested(value.values())
        elif isinstance(value, list | tuple):
            yield from _with_nested(value)


def _row(use: str, kind: type[Effect], *more: str) -> str:
    info = types.type_info(kind)
    assert isinstance(info, types.StructType)
    cells = [f"`{use}`", _summary(kind), ", ".join(map(_parameter, info.fields)), *more]
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _summary(documented: object) -> str:
    return " ".join(inspect.cleandoc(documented.__doc__ or "").split())


def _parameter(field: types.Field) -> str:
    name, kind = field.encode_name, field.type
    choices = " or ".join(map(toml, kind.values)) if isinstance(kind, types.LiteralType) else ""
    if field.required:
        return f"**`{name}`** ({choices or _TYPE_WORDS[type(kind)]})"
    if field.default is None or field.default is NODEFAULT:
        return f"`{name}` (optional)"
    return f"`{name} = {toml(field.default)}`" + (f" ({choices})" if choices else "")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
