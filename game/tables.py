"""Turns a table that a person wrote into a frozen type, with complaints that a person can use."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect

from game.errors import BadInput, choose, quoted, within

T = TypeVar("T", bound=msgspec.Struct)

_SPELLINGS = {"armor": "armour", "defense": "defence"}


def key_of(word: str) -> str:
    """One spelling for a key, however it was typed."""
    key = re.sub(r"[\s-]+", "_", word.strip().casefold())
    return _SPELLINGS.get(key, key)


def keys(kind: type[msgspec.Struct]) -> tuple[str, ...]:
    return tuple(_fields(kind))


def choices(kind: type[msgspec.Struct]) -> dict[str, str]:
    """What each key may be, in words."""
    return {key: _describe(_shape(field.type)) for key, field in _fields(kind).items()}


def read_table(table: Mapping[str, object], kind: type[T], what: str = "key") -> T:
    fields = _fields(kind)
    values = {}
    for word, value in table.items():
        key = choose(what, key_of(word), fields)
        with within(key):
            values[fields[key].name] = _read_value(value, fields[key].type)
    for field in fields.values():
        if field.required and field.name not in values:
            raise BadInput(f"{field.name!r} is missing. Add it, as {choices(kind)[field.name]}.")
    return kind(**values)


def as_table(struct: msgspec.Struct) -> dict[str, Any]:
    """What `read_table` would read back as this."""
    return {key: getattr(struct, field.name) for key, field in _fields(type(struct)).items()}


def read_words(value: object) -> tuple[str, ...]:
    """A list of words, which may be written as one text with commas."""
    return cast(tuple[str, ...], _read_value(value, tuple[str, ...]))


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


@cache
def _shape(kind: Any) -> inspect.Type:
    shape = inspect.type_info(kind)
    return shape.types[0] if isinstance(shape, inspect.UnionType) else shape


def _read_value(value: object, kind: Any) -> object:
    shape = _shape(kind)
    if isinstance(shape, inspect.LiteralType):
        choices = {str(choice): choice for choice in shape.values}
        return choices[choose("value", str(value), choices)]
    if isinstance(shape, inspect.BoolType) and isinstance(value, str):
        return choose("value", value, ("true", "false")) == "true"
    if isinstance(value, str) and isinstance(shape, inspect.VarTupleType):
        # Tiled's properties and the command line have no lists.
        value = [item.strip() for item in value.split(",") if item.strip()]
    elif isinstance(value, str) and not isinstance(shape, inspect.StrType):
        value = value.strip()
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError:
        raise BadInput(f"{quoted(value)} will not do. Write {_describe(shape)}.") from None


def _describe(shape: inspect.Type) -> str:
    match shape:
        case inspect.IntType(ge=None) | inspect.IntType(le=None):
            return "a whole number"
        case inspect.IntType():
            return f"a whole number from {shape.ge} to {shape.le}"
        case inspect.FloatType():
            return "a number" if shape.ge is None else f"a number, {shape.ge:g} or more"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType():
            return "one of " + ", ".join(map(str, shape.values))
        case inspect.VarTupleType(item_type=inspect.DictType()):
            return "tables, each under a heading in [[double brackets]]"
        case inspect.VarTupleType():
            return 'a list, such as ["a", "b"]'
        case inspect.DictType(value_type=inspect.FloatType() | inspect.VarTupleType()):
            return f"a table in which each entry is {_describe(shape.value_type)}"
        case inspect.DictType():
            return "a table, under a heading in [brackets]"
    return "text in quotes"
