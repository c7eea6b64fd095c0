"""Turns a table that a person wrote into a frozen type, with complaints that a person can use."""

import math
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast, get_args

import msgspec
from msgspec import inspect

from game.errors import BadInput, choose, quoted

T = TypeVar("T", bound=msgspec.Struct)
V = TypeVar("V")

_FLAGS = {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}
_SPELLINGS = {"armor": "armour", "defense": "defence", "color": "colour"}


@lru_cache(maxsize=1024)
def key_of(word: str) -> str:
    """One spelling for a key, however it was typed."""
    return "_".join(
        _SPELLINGS.get(part, part) for part in re.split(r"[\s_-]+", word.strip().casefold())
    )


@lru_cache(maxsize=1024)
def squeezed(word: str) -> str:
    """Editions write "long sword", "long-sword" and "longsword"."""
    return re.sub(r"[\s_-]", "", word.casefold())


def by_key(table: Mapping[str, V]) -> dict[str, V]:
    """The table with each key in its one spelling."""
    words: dict[str, str] = {}
    for word in table:
        if (other := words.setdefault(key_of(word), word)) != word:
            raise BadInput(f"{quoted(other)} and {quoted(word)} are the same key. Remove one.")
    return {key: table[word] for key, word in words.items()}


def keys(kind: type[msgspec.Struct]) -> tuple[str, ...]:
    return tuple(_fields(kind))


def choices(kind: type[msgspec.Struct]) -> dict[str, str]:
    """What each key may be, in words."""
    return {key: _describe(_shape(field.type)) for key, field in _fields(kind).items()}


def stepped(kind: type[msgspec.Struct], key: str, value: Any, by: int) -> object:
    """The value that lies `by` steps on from this one. Free text has no next, and stays."""
    match shape := _shape(_fields(kind)[key].type):
        case inspect.BoolType():
            return not value
        case inspect.LiteralType(values=values):
            place = values.index(value) if value in values else -1
            return values[(place + (1 if by > 0 else -1)) % len(values)]
        case inspect.IntType() | inspect.FloatType():
            least = -math.inf if shape.ge is None else shape.ge
            return max(least, min((value or 0) + by, math.inf if shape.le is None else shape.le))
    return value


def read_table(table: Mapping[str, object], kind: type[T], what: str = "key") -> T:
    """A type's `FORMS` show how to write the keys whose shape is hard to guess."""
    fields = _fields(kind)
    values = {}
    for word, value in by_key(table).items():
        key = word if word in fields else choose(what, word, fields)
        try:
            values[fields[key].name] = _read_value(value, fields[key].type)
        except BadInput as error:
            form = getattr(kind, "FORMS", {}).get(key)
            why = f"{quoted(value)} will not do. {form}" if form else error
            raise BadInput(f"{key}: {why}").about(error.word or key) from error
    for field in fields.values():
        if field.required and field.name not in values:
            raise BadInput(f"{field.name!r} is missing. Add it, as {choices(kind)[field.name]}.")
    return kind(**values)


def read_beside(module: str, name: str, kind: type[V]) -> V:
    """A TOML file that is bundled in the folder of this module."""
    return msgspec.toml.decode(Path(module).with_name(name).read_bytes(), type=kind)


def read_export(document: Mapping[str, object], kind: type[T]) -> T:
    """What another program wrote. Keys that we have no use for are passed over."""
    try:
        return msgspec.convert(document, kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"a value is missing or damaged ({error}). Export it again.") from None


def read_flag(value: object) -> bool:
    return cast(bool, _read_value(value, bool))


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
    if isinstance(shape, inspect.StructType):
        return _read_struct(value, shape.cls)
    if isinstance(shape, inspect.VarTupleType) and isinstance(shape.item_type, inspect.StructType):
        words = [word for other in _others(kind) for word in getattr(other, "values", ())]
        if words and isinstance(value, str):
            return choose("value", value, words)
        parts = value if isinstance(value, list | tuple) else [value]
        return tuple(_read_struct(part, shape.item_type.cls) for part in parts)
    if isinstance(value, bool) and bool in get_args(kind):
        return value
    if isinstance(shape, inspect.LiteralType):
        choices = {str(choice): choice for choice in shape.values}
        return choices[choose("value", str(value), choices)]
    if isinstance(shape, inspect.BoolType) and isinstance(value, str):
        if str in get_args(kind):
            return value
        return _FLAGS[choose("value", value, _FLAGS)]
    if isinstance(value, str) and isinstance(shape, inspect.VarTupleType):
        # Tiled's properties and the command line have no lists.
        value = [item.strip() for item in value.split(",") if item.strip()]
    elif isinstance(value, str) and not isinstance(shape, inspect.StrType):
        value = value.strip()
        if isinstance(shape, inspect.IntType | inspect.FloatType):
            value = _plain_number(value)
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError:
        raise BadInput(f"{quoted(value)} will not do. Write {_wanted(kind)}.") from None


def _read_struct(value: object, kind: Any) -> object:
    """A type that may be written in shorter ways has a `read` of its own."""
    if type(value) is kind:  # Part of a sheet that is being mustered again.
        return value
    if hasattr(kind, "read"):
        return kind.read(value)
    if not isinstance(value, Mapping):
        raise BadInput(f"{quoted(value)} will not do. Write a table in {{ braces }}.")
    return read_table(value, kind)


@cache
def _others(kind: Any) -> tuple[inspect.Type, ...]:
    """The shapes that a value may have besides its first."""
    shape = inspect.type_info(kind)
    return shape.types[1:] if isinstance(shape, inspect.UnionType) else ()


def _plain_number(text: str) -> str:
    """With a decimal comma, a plus or a printer's minus as Python would have them."""
    text = text.replace("−", "-").replace("–", "-").removeprefix("+")
    return re.sub(r"^(-?[0-9]+),([0-9]{1,2})$", r"\1.\2", text)


def _wanted(kind: Any) -> str:
    words = [repr(word) for other in _others(kind) for word in getattr(other, "values", ())]
    return " or ".join((_describe(_shape(kind)), *words))


def _describe(shape: inspect.Type) -> str:
    match shape:
        case inspect.IntType(ge=None) | inspect.IntType(le=None):
            return "a whole number"
        case inspect.IntType():
            return f"a whole number from {shape.ge} to {shape.le}"
        case inspect.FloatType(ge=None):
            return "a number"
        case inspect.FloatType(le=None):
            return f"a number, {shape.ge:g} or more"
        case inspect.FloatType():
            return f"a number from {shape.ge:g} to {shape.le:g}"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType():
            return "one of " + ", ".join(map(str, shape.values))
        case inspect.VarTupleType(item_type=inspect.DictType()):
            return "tables, each under a heading in [[double brackets]]"
        case inspect.VarTupleType(item_type=inspect.StructType()):
            return "a list of tables, such as [{ damage = 3 }]"
        case inspect.StructType():
            return "a table in { braces }"
        case inspect.VarTupleType():
            return 'a list, such as ["a", "b"]'
        case inspect.DictType(value_type=inspect.FloatType() | inspect.VarTupleType()):
            return f"a table in which each entry is {_describe(shape.value_type)}"
        case inspect.DictType():
            return "a table, under a heading in [brackets]"
    return "text in quotes"
