"""Write docs/effects.md and docs/effects-reference.md from the effects and the bundled packs.

Run it after changing an effect: `python scripts/effects_page.py`.
"""

import sys
from collections import defaultdict
from pathlib import Path

from msgspec import NODEFAULT
from msgspec import inspect as types

from sftui.rules.core.effect import Alias, effect_types
from sftui.rules.effects.conditions import CONDITIONS, About
from sftui.rules.effects.guide import examples, parameters, plain_example, summary
from sftui.rules.rulesets import RULESETS
from sftui.store.pack_writer import inline
from sftui.store.packs import Packs

DOCS = Path(__file__).parents[1] / "docs"

VERBS = {
    "mark": ("Puts words on the card", 'words = ["aerial", "fire"]'),
    "reach": ("Lands from further off", 'hexes = 1, traits = ["focus"]'),
    "area": ("Attacks everyone in a shape", 'shape = "cone", size = 3'),
    "hits": ("Makes several damage rolls", "count = 2"),
    "damage": ("Adds to Damage", 'by = 2, when = ["interrupting"]'),
    "soak": ("Adds to Soak", 'by = 2, when = ["card-kick"]'),
    "block": ("Is a Block", 'against = "punch", bonus = 4'),
    "modifier": ("Changes a fighter's other cards", 'speed = -1, only = "kick"'),
    "knockdown": ("Knocks down", 'when = ["target-aerial"]'),
    "push": ("Pushes the target back", "hexes = 2"),
    "dizzy": ("Dizzies, whatever the damage", 'unless_roll = ["stamina"]'),
    "fails": ("Makes an attack come to nothing", 'attacks = "incoming", when = ["card-fire"]'),
    "needs": ("Limits the card, or its targets", 'of = "target", when = ["target-down"]'),
    "afflict": ("Leaves effects that last", 'turns = 2, effects = [{ use = "helpless" }]'),
    "ends": ("Ends those effects early", 'at = "hurt"'),
    "change": ("Changes a pool, or Renown", 'tally = "glory", by = 1, when = ["damaged"]'),
}
"""Each, in the order of the guide, with what it does and an example's parameters."""

ENDINGS = {
    "card-": "WORD",
    "element-": "fire",
    "target-element-": "fire",
    "target-trained-": "SKILL",
    "target-using-": "CARD",
}
"""What stands for the rest of a condition's name, where that is not a number."""
MEANINGS = {
    "card-": "The card has this name, Technique, kind or mark: `card-kick`, `card-fire`.",
    "special-maneuver": "It is a Special Maneuver.",
    "jumping": "It is Jump, or a jumping punch or kick.",
    "high-strike": "It is a blow of the body or a hand weapon: no Grab, and not Crouching.",
    "never": "It never holds.",
    "hand-to-hand": "The card as printed rolls damage, and is neither Focus nor a projectile.",
    "already-lethal": "The card as printed is `lethal`.",
    "in-match": "The fight has a turn limit or a division.",
    "armed": "The user has a weapon in hand.",
    "melee-weapon": "The user has a melee weapon in hand.",
    "element-": "The user is an Elemental of this element.",
    "hold-turn-": "The user's hold is in this turn, counting from 1.",
    "target-down": "The target is knocked down, or has yet to get up.",
    "target-dizzy": "The target is dizzy.",
    "target-fallen": "The target is down or dizzy.",
    "target-armed": "The target has a weapon in hand.",
    "target-has-willpower": "The target has Willpower left.",
    "target-honor-": "The target has at least this much permanent Honor.",
    "target-element-": "The target is an Elemental of this element.",
    "target-trained-": "The target has a dot in this Trait, as `blind_fighting`, or is a guest.",
    "target-in-view": "No wall hides the target.",
    "damaged": "The attack has done damage.",
    "botched": "A roll of the attack was a botch.",
    "unblocked": "No Block covers the target.",
    "interrupting": "The attack cuts into the target's action.",
    "from-a-standstill": "The user has not moved this turn.",
    "target-aerial": "The target is in the air.",
    "target-crouching": "The target is Crouching.",
    "target-grounded": "The target is not in the air.",
    "target-standing": "The target is neither in the air nor Crouching.",
    "target-using-": "The target has performed this card, or is blocking with it.",
    "knocks-down": "The card would knock the target down, if it did damage.",
    "action-": "The attack belongs to the action of this number. It is for the program's own use.",
    "source-out": "Whoever left this lasting effect is out of the fight.",
}
SUBJECTS = {
    "The card": (About.CARD, About.PRINTED_CARD),
    "Its user": (About.USER,),
    "The target": (About.TARGET,),
    "The attack": (About.ATTACK,),
    "A lasting effect": (About.LASTING,),
}

GUIDE = """\
# Effects

A maneuver in a [pack](homebrew.md) lists `effects`, and the program applies them in that order.
Sixteen verbs cover most maneuvers. Each takes a `when`, and they combine freely.

## An example

A kick that only works on someone who is down or dizzy. It hits harder with Focus, and leaves a burn
that costs 1 Health a turn, for three turns or until a Stamina roll puts it out. It is frowned on in
a match.

```toml
# embers.toml
format = 1
name = "Embers"
ruleset = "sf20"

[[maneuver]]
name = "Ember Stamp"
technique = "kick"
power_points = { Any = 3 }
chi = 1
damage = "+1"
effects = [
  { use = "needs", of = "target", when = ["target-fallen"], why = "{target} is still standing" },
  { use = "mark", words = ["fire"] },
  { use = "damage", traits = ["focus"] },
  { use = "afflict", when = ["damaged"], condition = "burning", turns = 3, effects = [
    { use = "change", pool = "health", by = -1, at = "turn-end" },
    { use = "ends", roll = ["stamina"] },
  ] },
  { use = "change", tally = "honor", by = -1, at = "perform", when = ["in-match"] },
]
```

```sh
sftui check embers.toml
sftui maneuvers ember stamp --pack embers.toml
```

## The verbs

| Verb | Does | Example |
|---|---|---|
$VERBS

[The reference](effects-reference.md#verbs) has every parameter.

- An effect works for whoever has it: through the card in play, a maneuver played with that card, a
  `passive` maneuver, or an `afflict`. `modifier` is for the last three.
- `afflict` and `change` take place on a hit. With `at = "perform"` they need no attack, so
  `{ use = "afflict", on = "user", at = "perform", ... }` is a power that its user takes on.
- `afflict` falls on the target, and `change` on the user unless it has `on = "target"`.
  `ends` with `at = "hurt"` counts any loss of Health, the affliction's own included.
- An `area` names no target, so `needs` cannot limit whom it catches. Spare some with `fails`.
- A mark is any word, for a `when` to look for. The program itself reads some, such as `aerial`,
  `crouching`, `projectile`, `hold`, `lethal`, `ignores-block` and `abort`.

## When

`when` lists conditions that must all hold, and `not-` reverses one:
`when = ["damaged", "not-target-aerial"]`.

| About | [Conditions](effects-reference.md#conditions) |
|---|---|
$CONDITIONS

In an attack, the card and its user are always the attacker's, even in a defender's `soak`.

`reach`, `area` and `modifier` are settled before there is a target, so they can ask only about the
card and its user. `needs` can also ask about the target, with `of = "target"`. `sftui check` names
any condition that is asked too early.

## Amounts

An amount is a number, plus the user's `traits`, less the target's `against`. This pushes 1 hex, and
1 more for each dot by which the user's Strength exceeds the target's Stamina:

```toml
effects = [{ use = "push", hexes = 1, traits = ["strength"], against = ["stamina"] }]
```

`hits`, `damage`, `push`, `afflict` (its `turns`) and `change` take both. So does `soak`, where
`traits` are the defender's and `against` the attacker's. `reach` and `area` take only `traits`.

## Other effects

Throws, counters, teleports and the like are procedures with names of their own, and short names
such as `{ use = "aerial" }` stand for a verb. [The reference](effects-reference.md) lists them
all. To see how a maneuver is written, run `sftui maneuvers bear hug --json`. Where nothing fits,
give the maneuver a `reminders` line.

`python scripts/effects_page.py` writes this page; do not edit it by hand.
"""

REFERENCE = """\
# Every effect

[Effects](effects.md) explains how they combine. `python scripts/effects_page.py` writes this page
from the code and the bundled packs; do not edit it by hand.

- An effect's **owner** is whoever has it: through the card in play, a maneuver played with that
  card, a passive, or a lasting effect.
- A parameter is shown with its default. One in **bold** is required, and is shown with its type.
- `traits` and `against` list Traits or roles, such as `toughness`. Their ratings are added up.
- `effects` is a list of further effects, which last on a fighter or a hex.
- An example with no maneuver's name is in no bundled pack. Most such effects are brought into play
  by other effects, weapons, hazards and rulings.
"""
VERB_NOTES = """\
- `on = "held"` is whoever the user has in a hold. `at = "finish"` is when the whole action is over.
- A `mark`, `reach` or `area` with a `when` goes on each card for which that holds, so a passive
  can mark all of its owner's kicks. A `mark` that asks about the target or the attack is added as
  the attack lands: in time for Soak, a Block and what follows, and too late for a `fails` of the
  defender's.
- `abort`, `evades`, `jumping-basics`, `straight-move` and `unguarded` are marks with no `when`.
- The `when` of a `block` decides whether it adds Soak. It is a Block either way.
"""
_HEAD = ["| Effect | Does | Parameters | Example |", "|---|---|---|---|"]
_TYPE_WORDS = {
    types.IntType: "number",
    types.StrType: "text",
    types.BoolType: "true or false",
    types.VarTupleType: "list",
    types.DictType: "table",
}


def pages() -> dict[Path, str]:
    return {DOCS / "effects.md": guide(), DOCS / "effects-reference.md": reference()}


def guide() -> str:
    verbs = [_cells(f"`{use}`", does, f"`{example}`") for use, (does, example) in VERBS.items()]
    conditions = [
        _cells(subject, ", ".join(_condition(n) for n, c in CONDITIONS.items() if c.about in about))
        for subject, about in SUBJECTS.items()
    ]
    return GUIDE.replace("$VERBS", "\n".join(verbs)).replace("$CONDITIONS", "\n".join(conditions))


def reference() -> str:
    kinds, packs = effect_types(), Packs()
    records = (record for ruleset in RULESETS for record in packs.library(ruleset).records)
    used = examples((record.name, effect) for record in records for effect in record.effects)

    def row(use: str) -> str:
        if use in used:
            return _row(use, f"{used[use][0]}: `{inline(used[use][1])}`")
        return _row(use, f"`{inline(plain_example(use))}`")

    short_names: dict[str, list[str]] = defaultdict(list)
    subjects: dict[str, list[str]] = defaultdict(list)
    for use in sorted(kinds.keys() - VERBS.keys()):
        package, _, module = kinds[use].__module__.rpartition(".")
        if package.endswith(".verbs"):
            short_names[module].append(use)
        else:
            subjects[package].append(use)

    lines = [REFERENCE, "## Verbs\n", *_HEAD]
    lines += [_row(use, f'`{{ use = "{use}", {given} }}`') for use, (_, given) in VERBS.items()]
    lines += ["", VERB_NOTES, "## Conditions\n", "| Condition | Holds when |", "|---|---|"]
    lines += [_cells(_condition(name), MEANINGS[name]) for name in CONDITIONS]
    lines += ["", "## Short names\n", _about_short_names(short_names)]
    for verb in VERBS:
        lines += [f"### For `{verb}`\n", *_HEAD, *map(row, short_names[verb]), ""]
    for package, uses in sorted(subjects.items()):
        title = package.rpartition(".")[2].capitalize()
        lines += [f"## {title}\n", summary(sys.modules[package]) + "\n"]
        lines += [*_HEAD, *map(row, uses), ""]
    return "\n".join(lines)


def _about_short_names(short_names: dict[str, list[str]]) -> str:
    uses = sorted(use for each in short_names.values() for use in each)
    own = [f"`{use}`" for use in uses if not issubclass(effect_types()[use], Alias)]
    return (
        "Each stands for one or more verbs, and will always load. Only"
        f" {' and '.join(own)} have rules of their own.\n"
    )


def _condition(name: str) -> str:
    return f"`{name}{ENDINGS.get(name, 'N')}`" if CONDITIONS[name].takes else f"`{name}`"


def _row(use: str, example: str) -> str:
    taken = ", ".join(map(_parameter, parameters(use)))
    return _cells(f"`{use}`", summary(effect_types()[use]), taken, example)


def _cells(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _parameter(field: types.Field) -> str:
    name, kind = field.encode_name, field.type
    choices = " or ".join(map(inline, kind.values)) if isinstance(kind, types.LiteralType) else ""
    if field.required:
        return f"**`{name}`** ({choices or _TYPE_WORDS[type(kind)]})"
    if field.default is None or field.default is NODEFAULT:
        return f"`{name}` ({choices or 'optional'})"
    return f"`{name} = {inline(field.default)}`" + (f" ({choices})" if choices else "")


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
