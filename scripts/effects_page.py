"""Write docs/effects.md from the effect classes and the bundled packs.

Run it after changing an effect: `python scripts/effects_page.py`.
"""

import sys
from itertools import groupby
from pathlib import Path

from msgspec import NODEFAULT
from msgspec import inspect as types

from sftui.rules.core.effect import Effect, effect_types
from sftui.rules.effects.conditions import CONDITIONS
from sftui.rules.effects.guide import examples, parameters, plain_example, summary
from sftui.rules.rulesets import RULESETS
from sftui.store.pack_writer import inline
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


def page() -> str:
    kinds, packs = effect_types(), Packs()
    records = (record for ruleset in RULESETS for record in packs.library(ruleset).records)
    used = examples((record.name, effect) for record in records for effect in record.effects)
    lines = [INTRO.format(conditions=", ".join(f"`{name}`" for name in CONDITIONS))]
    listed = sorted(used, key=lambda use: (kinds[use].__module__, use))
    for module, uses in groupby(listed, lambda use: kinds[use].__module__):
        title = module.rpartition(".")[2].replace("_", " ").capitalize()
        lines += [f"## {title}\n", summary(sys.modules[module]) + "\n"]
        lines += ["| Effect | Does | Parameters | Example |", "|---|---|---|---|"]
        for use in uses:
            name, record = used[use]
            lines.append(_row(use, kinds[use], f"{name}: `{inline(record)}`"))
        lines.append("")
    lines += [
        "## Applied by the program\n",
        "No bundled record lists these. Other effects, weapons, hazards and rulings bring them"
        " into play.\n",
        "| Effect | Does | Parameters | Example |",
        "|---|---|---|---|",
        *(
            _row(use, kinds[use], f"`{inline(plain_example(use))}`")
            for use in sorted(kinds.keys() - used.keys())
        ),
    ]
    return "\n".join(lines) + "\n"


def _row(use: str, kind: type[Effect], example: str) -> str:
    cells = [f"`{use}`", summary(kind), ", ".join(map(_parameter, parameters(use))), example]
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _parameter(field: types.Field) -> str:
    name, kind = field.encode_name, field.type
    choices = " or ".join(map(inline, kind.values)) if isinstance(kind, types.LiteralType) else ""
    if field.required:
        return f"**`{name}`** ({choices or _TYPE_WORDS[type(kind)]})"
    if field.default is None or field.default is NODEFAULT:
        return f"`{name}` (optional)"
    return f"`{name} = {inline(field.default)}`" + (f" ({choices})" if choices else "")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
