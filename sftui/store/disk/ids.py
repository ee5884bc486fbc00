"""The ids of characters, tournaments and results."""

import os
from hashlib import blake2b
from pathlib import PurePath

import msgspec
from msgspec import structs

from sftui.rules.basics.names import key
from sftui.rules.model.sheet import Sheet

SIZE = 5
"""Bytes in an id."""


def digest(value: object, size: int = SIZE) -> str:
    """Sheets keep ids that were made by this, so it can never change."""
    return blake2b(msgspec.msgpack.encode(value, order="sorted"), digest_size=size).hexdigest()


def fresh_id() -> str:
    return os.urandom(SIZE).hex()


def usual_id(name: str, path: PurePath) -> str:
    """What a file with no id is known by. It is the same on every computer that has the file."""
    return digest([key(name), path.name, path.parent.name == "characters"])


def with_an_id(sheet: Sheet) -> Sheet:
    """For a sheet that is made whole. The same seed gives the same id."""
    return structs.replace(sheet, id=digest(sheet))
