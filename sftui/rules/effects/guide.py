"""Effects as the writer of a pack sees them: what each does, and what it takes."""

import inspect
from collections.abc import Iterable, Iterator

from msgspec import inspect as types
from msgspec import structs

from sftui.rules.core.effect import effect_types
from sftui.rules.model.maneuver import EffectRecord


def summary(documented: object) -> str:
    return " ".join(inspect.cleandoc(documented.__doc__ or "").split())


def parameters(use: str) -> tuple[types.Field, ...]:
    info = types.type_info(effect_types(use)[use])
    assert isinstance(info, types.StructType)
    return tuple(structs.replace(field, type=_if_given(field.type)) for field in info.fields)


def _if_given(kind: types.Type) -> types.Type:
    """A pack cannot write None, so an optional parameter is of its other type."""
    return kind.types[0] if isinstance(kind, types.UnionType) else kind


def with_nested(values: Iterable[object]) -> Iterator[EffectRecord]:
    """Each effect among some values, however deep."""
    for value in values:
        if isinstance(value, dict):
            if "use" in value:
                yield value
            yield from with_nested(value.values())
        elif isinstance(value, list | tuple):
            yield from with_nested(value)


def examples(uses: Iterable[tuple[str, EffectRecord]]) -> dict[str, tuple[str, EffectRecord]]:
    """For each effect, the shortest named use that gives it a parameter, if any does."""
    found = [(name, record) for name, outer in uses for record in with_nested([outer])]
    found.sort(key=lambda each: (len(each[1]) == 1, len(str(each[1])), each[0]), reverse=True)
    return {str(record["use"]): (name, record) for name, record in found}


def plain_example(use: str) -> EffectRecord:
    """For an effect that no record uses: a likely value for each parameter that it requires."""
    required = (field for field in parameters(use) if field.required)
    return {"use": use} | {field.encode_name: _likely(field.name, field.type) for field in required}


def _likely(name: str, kind: types.Type) -> object:
    if isinstance(kind, types.LiteralType):
        return kind.values[0]
    if isinstance(kind, types.VarTupleType):
        return [_likely(name, kind.item_type)]
    if isinstance(kind, types.StrType):
        return "Fierce" if name == "card" else "Thug"
    if isinstance(kind, types.IntType) and kind.ge:
        return max(1, kind.ge)
    return 1
