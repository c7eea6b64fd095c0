"""Writes a draft as TOML. Whatever has not been edited stays as its author wrote it."""

import re
import textwrap
import tomllib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, MutableMapping
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array, InlineTable, Item

from game.formats.drafts.draft import Draft, Row, Table
from game.tables import key_of

_ORDER = (
    *(
        "title",
        "summary",
        "rules",
        "systems",
        "square",
        "subdivide",
        "setting",
        "lighting",
        "fog",
        "map",
        "columns",
        "corner",
    ),
    "computer",
    *("include", "grid", "walls", "doors", "secret_doors", "locked_doors", "stuck_doors"),
    *("portcullises", "windows", "exits", "door", "options", "tactics", "terrain", "paint"),
    *("level", "surface", "remove"),
    *(
        "change",
        "ability",
        "trait",
        "kind",
        "unit",
        "objective",
        "item",
        "light",
        "trigger",
        "note",
    ),
)
_WIDTH = 96


class _Section(NamedTuple):
    """The top of the file, or a heading and its keys."""

    above: str
    """The blank lines and comments that lead up to it."""
    text: str
    spelt: tuple[str, ...] = ()
    """The words of its heading."""
    is_row: bool = False

    @property
    def path(self) -> tuple[str, ...]:
        return (*map(key_of, self.spelt[:1]), *self.spelt[1:])


def as_toml(draft: Draft) -> str:
    source = draft.source
    text = source.text
    if draft.table != source.table:
        text = _patched(source.text, source.table, draft.table) or _afresh(draft)
    return text.replace("\n", source.newline)


def _afresh(draft: Draft) -> str:
    """For a layout too odd to patch. The comments move to the top, and none is lost."""
    comments = re.findall(r"(?m)(?:^|\s)(#(?=.*\w\w).*)$", draft.source.text)
    return "".join(f"{comment}\n" for comment in comments) + _written("", {}, draft.table)


def _patched(text: str, old: Table, new: Table) -> str | None:
    with suppress(TOMLKitError, tomllib.TOMLDecodeError):
        patched = _written(text, old, new)
        if _plain(tomllib.loads(patched)) == _plain(new):
            return patched
    return None


def _written(text: str, old: Table, new: Table) -> str:
    *sections, end = _sections(text)
    paths = Counter(section.path for section in sections)
    spelt = {section.path[0]: section.spelt[0] for section in sections if section.path}
    seen: Counter[tuple[str, ...]] = Counter()
    out = []
    for section in sections:
        path, number = section.path, seen[section.path]
        seen[path] += 1
        if path and any(_unedited(old, new, path[:depth]) for depth in (1, 2)):
            # However deeply it nests, as in [[trigger.steps]], none of it has been edited.
            out.append(section.above + section.text)
            continue
        was, now = _at(old, path), _at(new, path)
        if section.is_row and not was:
            return ""  # Rows inside an edited row cannot be patched.
        fresh = ""
        if section.is_row:
            rows, was = now or (), was[number]
            now = next((row for row in rows if _origin(row) == number), None)
            if seen[path] == paths[path]:
                last = max(
                    (n for n, row in enumerate(rows) if _origin(row) is not None), default=-1
                )
                fresh = "".join(_headed(section.spelt, row, "[[{}]]") for row in rows[last + 1 :])
            if number == 0:
                first = next((n for n, row in enumerate(rows) if _origin(row) is not None), 0)
                out += [_headed(section.spelt, row, "[[{}]]") for row in rows[:first]]
        if now is None:
            out.append(section.above if section.above.strip() else "")
        else:
            apart = {other[len(path)] for other in paths if other[: len(path)] == path != other}
            if len(path) < 2 and not section.is_row:
                apart |= {key for key in now if _needs_heading(now[key]) and key not in was}
            out.append(section.above + _revised(section, was, now, apart))
        out.append(fresh)
    out.append(end.above)
    for key in _in_order(new):
        if key not in old and _needs_heading(new[key]):
            out += _whole((key,), new[key])
        elif isinstance(new[key], Mapping) and key in spelt:
            for name in (name for name in new[key] if name not in old[key]):
                if _needs_heading(new[key][name]):
                    out += _whole((spelt[key], name), new[key][name])
    return "".join(out).lstrip("\n") if not text else "".join(out)


def _unedited(old: Table, new: Table, path: tuple[str, ...]) -> bool:
    return _at(old, path) is not None and _at(old, path) == _at(new, path)


def _sections(text: str) -> Iterator[_Section]:
    """Each is edited alone, so that a comment stays with the heading below it."""
    lines: list[str] = []
    above = ""
    if text and not text.endswith("\n"):
        text += "\n"
    for line in [*re.findall(r".*\n", text), ""]:
        # A line in a list or in a long text may also start with a bracket.
        if (not line or line.lstrip().startswith("[")) and (table := _parsed(lines)) is not None:
            cut = len(lines)
            while (
                cut
                and lines[cut - 1].strip()[:1] in ("", "#")
                and _parsed(lines[: cut - 1]) == table
            ):
                cut -= 1
            yield _section(above, lines[:cut])
            above, lines = "".join(lines[cut:]), []
        lines.append(line)
    yield _Section(above, "")


def _section(above: str, lines: list[str]) -> _Section:
    path: list[str] = []
    table: object = _parsed(lines[:1]) if lines and lines[0].lstrip().startswith("[") else None
    while isinstance(table, dict) and table:
        [(word, table)] = table.items()
        path.append(word)
    return _Section(above, "".join(lines), tuple(path), isinstance(table, list))


def _parsed(lines: list[str]) -> dict[str, Any] | None:
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads("".join(lines))
    return None


def _revised(section: _Section, old: Table, new: Table, apart: Collection[str]) -> str:
    """`apart` are the keys that have headings of their own."""
    old, new = ({a: b for a, b in table.items() if a not in apart} for table in (old, new))
    if old == new:
        return section.text
    heading, newline, keys = (
        section.text.partition("\n") if section.path else ("", "", section.text)
    )
    document = tomlkit.parse(keys)
    _revise(document, old, new if section.path else {key: new[key] for key in _in_order(new)})
    return heading + newline + tomlkit.dumps(document)


def _revise(node: MutableMapping[str, Any], old: Table, new: Table) -> None:
    def spelt(key: str) -> str:
        return key if key in node else next((word for word in node if key_of(word) == key), key)

    for key in old.keys() - new.keys():
        del node[spelt(key)]
    for key, value in new.items():
        if key in old and old[key] == value:
            continue
        item = node.get(spelt(key))
        # An inline table has no comments to keep, and is tidier written afresh.
        is_inline = isinstance(item, InlineTable) and "\n" not in item.as_string()
        if isinstance(item, MutableMapping) and isinstance(value, Mapping) and not is_inline:
            _revise(item, old[key], value)
        elif isinstance(item, Array) and isinstance(value, list) and "#" in item.as_string():
            _revise_list(item, old[key], value)
        else:
            node[spelt(key)] = _item(value)


def _revise_list(item: Array, old: list[Any], new: list[Any]) -> None:
    """One that has comments in it."""
    kept = {_origin(row): row for row in new if _origin(row) is not None}
    if not kept and all(isinstance(row, Mapping) for row in (*old, *new)):
        changes = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)]).get_opcodes()
        for how, start, end, first, last in reversed(changes):
            if how != "equal":
                _splice(item, range(start, end), new[first:last])
        return
    for number in reversed(range(len(old))):
        if number in kept:
            _revise(item[number], old[number], kept[number])
        elif old[number] not in new:
            del item[number]
    item.extend(_item(row) for row in new if _origin(row) is None and row not in old)


def _splice(item: Array, places: range, rows: list[Any]) -> None:
    """A row that takes another's place keeps its comment."""
    for number in reversed(places[len(rows) :]):
        del item[number]
    for number, row in enumerate(rows, places.start):
        if number in places:
            item[number] = _item(row)
        else:
            item.insert(number, _item(row))


def _whole(path: tuple[str, ...], value: Any) -> list[str]:
    if isinstance(value, list):
        return [_headed(path, row, "[[{}]]") for row in value]
    if value and all(isinstance(part, Mapping) for part in value.values()):
        return [text for name, part in value.items() for text in _whole((*path, name), part)]
    return [_headed(path, value, "[{}]")]


def _headed(path: tuple[str, ...], table: Table, brackets: str) -> str:
    heading = brackets.format(".".join(tomlkit.key(word).as_string() for word in path))
    return f"\n{heading}\n{tomlkit.dumps({key: _item(value) for key, value in table.items()})}"


def inline(value: object) -> str:
    """As it would follow a key, on one line."""
    return re.sub(r"\n *", " ", _item(value).as_string())


def _item(value: object) -> Item:
    is_steps = isinstance(value, list) and any(isinstance(part, Mapping) for part in value)
    if is_steps or (isinstance(value, Mapping) and value):
        # Late, since its package would slow the window's start.
        from game.formats.statblocks.toml_text import wrapped

        with suppress(TOMLKitError, TypeError):
            # A step to a line, unless that would lose something, such as a break in a text.
            if (steps := tomlkit.value(wrapped(value, 16, ""))).unwrap() == value:
                return steps
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({key: _item(part) for key, part in value.items() if part is not None})
        return table
    if isinstance(value, list | tuple):
        # Joined by NULs, which TOML never writes bare, so that a line breaks only between items.
        words = [_item(part).as_string().replace(" ", "\0") for part in value]
        lines = textwrap.wrap(
            ", ".join(words), _WIDTH - 16, break_long_words=False, break_on_hyphens=False
        )
        inside = "".join(lines) if len(lines) < 2 else "\n    " + "\n    ".join(lines) + ",\n"
        return tomlkit.value(f"[{inside}]".replace("\0", " "))
    if isinstance(value, str) and "\n" in value and "'" not in value:
        return tomlkit.value(f"'''\n{value}'''")
    made: Item = tomlkit.item(value)
    return made


def _needs_heading(value: object) -> bool:
    rows = isinstance(value, list) and bool(value) and isinstance(value[0], Mapping)
    return rows or isinstance(value, Mapping)


def _in_order(table: Table) -> list[str]:
    return sorted(table, key=lambda key: _ORDER.index(key) if key in _ORDER else len(_ORDER))


def _at(table: Any, path: tuple[str, ...]) -> Any:
    for key in path:
        table = table.get(key) if isinstance(table, Mapping) else None
    return table


def _origin(row: object) -> int | None:
    return row.origin if isinstance(row, Row) else None


def _plain(value: object) -> object:
    """For comparing: keys in one spelling, and lists of words in one order."""
    if isinstance(value, Mapping):
        return {key_of(key): _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return (
            sorted(value) if all(isinstance(part, str) for part in value) else [*map(_plain, value)]
        )
    return value
