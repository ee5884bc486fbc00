"""Every answer and event that a release could store is still read, and means the same.

`samples/entry-0.2.0.json` is `msgspec.json.schema(Entry)` at that release, and is never remade.
"""

import json

import msgspec
import pytest

from sftui.store.sessions.entries import Entry


def changes(old, new):
    """Where the new schema would refuse what the old one stored, or read it otherwise."""
    compared = set()

    def kinds(schema, node):
        """The alternatives, each by its tag or else by its type."""
        if "anyOf" in node:
            return {k: v for each in node["anyOf"] for k, v in kinds(schema, each).items()}
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
        tag = node.get("properties", {}).get("is", {}).get("enum")
        return {tag[0] if tag else node.get("type", "string" if "enum" in node else "any"): node}

    def compare(before, now, at):
        if before.get("default") != now.get("default") and "default" in before:
            yield f"{at} has another default"
        today = kinds(new, now)
        for kind, was in kinds(old, before).items():
            if kind not in today:
                yield f"{at} is never {kind}"
            elif (pair := (id(was), id(today[kind]))) not in compared:
                compared.add(pair)
                yield from within(was, today[kind], was.get("title", at))

    def within(was, now, at):
        if "enum" in now and not {*was.get("enum", [object()])} <= {*now["enum"]}:
            yield f"{at} has lost a value"
        for name in {*now.get("required", ())} - {*was.get("required", ())}:
            yield f"{at}.{name} needs a default"
        fields = _parts(now)
        for name, field in _parts(was).items():
            if name in fields:
                yield from compare(field, fields[name], f"{at}.{name}")
            else:
                yield f"{at}.{name} is gone"

    return [*compare(old, new, "Entry")]


def _parts(node):
    parts = node.get("properties", {}) | dict(enumerate(node.get("prefixItems", ())))
    inner = {name: node.get(name) for name in ("items", "additionalProperties")}
    return parts | {name: each for name, each in inner.items() if isinstance(each, dict)}


def schema_now():
    return msgspec.json.decode(msgspec.json.encode(msgspec.json.schema(Entry)))


def test_no_released_name_type_or_default_has_changed(samples):
    released = json.loads((samples / "entry-0.2.0.json").read_text("utf-8"))

    assert changes(released, schema_now()) == []


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (lambda noted: noted["properties"].pop("public"), "Noted.public is gone"),
        (lambda noted: noted["required"].append("by"), "Noted.by needs a default"),
        (lambda noted: noted["properties"]["text"]["anyOf"].pop(), "Noted.text is never object"),
        (
            lambda noted: noted["properties"]["public"].update(default=True),
            "Noted.public has another default",
        ),
    ],
)
def test_such_a_change_would_be_seen(change, found):
    changed = schema_now()
    change(changed["$defs"]["Noted"])

    assert changes(schema_now(), changed) == [found]
