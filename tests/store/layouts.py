"""The same table, as different people and TOML formatters would lay it out."""

import json

import tomli_w


def spelt(value, gap=" ", last=""):
    """With `gap` a line end or `last` a comma, an inline table is TOML 1.1."""
    if isinstance(value, dict):
        items, ends = [f"{spelt(k)} = {spelt(v, gap, last)}" for k, v in value.items()], "{}"
    elif isinstance(value, list):
        items, ends = [spelt(each, gap, last) for each in value], "[]"
    else:
        return json.dumps(value, ensure_ascii=False).replace("ê", r"\xea")
    return ends[0] + gap + f",{gap}".join(items) + (last if items else "") + gap + ends[1]


def inline(table, gap=" ", last=""):
    return "".join(f"{name} = {spelt(value, gap, last)}\n" for name, value in table.items())


def dotted(table, path=""):
    return "".join(
        dotted(value, f"{path}{spelt(name)}.")
        if isinstance(value, dict) and value
        else f"{path}{spelt(name)} = {spelt(value)}\n"
        for name, value in table.items()
    )


def scattered(table):
    """Dotted keys in order of their last part, which splits their tables up."""
    return "\n".join(sorted(dotted(table).splitlines(), key=lambda s: s.split(" = ")[0][::-1]))


LAYOUTS = {
    "tables": tomli_w.dumps,
    "inline": inline,
    "trailing commas": lambda table: inline(table, last=","),
    "over several lines": lambda table: inline(table, "\n"),
    "with comments inside": lambda table: inline(table, "  # so, {\n  ", ","),
    "a break after the sign": lambda table: inline(table).replace('" = ', '" =\n'),
    "dotted": dotted,
    "scattered": scattered,
}
