"""Texts that were written, with their values, by a model that had not seen the reader."""

import json

import pytest

from tests.exchange.stat_blocks.values import SAMPLES, read, values

UNSEEN = sorted((SAMPLES[0].parent / "unseen").glob("*.txt"))
UNSAID = {"abilities": None, "backgrounds": None, "maneuvers": None, "combos": None}


def stated(found, expected):
    """A sheet also has pools, and Attributes of 1, that its text may not give."""
    said = {name: found.get(name) for name in UNSAID | expected}
    attributes = said["attributes"].items()
    said["attributes"] = {k: n for k, n in attributes if n > 1 or k in expected["attributes"]}
    if records := said.get("record"):
        said["record"] = {d: {k: n for k, n in r.items() if n} for d, r in records.items()}
    return said


@pytest.mark.parametrize("sample", UNSEEN, ids=lambda path: path.stem)
def test_each_gives_the_values_beside_it(sample):
    labels = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    characters = read(sample.read_text(encoding="utf-8"))
    for character, expected in zip(
        characters, labels if isinstance(labels, list) else [labels], strict=True
    ):
        assert stated(values(character.sheet), expected) == UNSAID | expected
