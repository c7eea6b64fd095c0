"""The classes and enums of a Tiled project. A map holds only the values that differ from theirs."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.errors import BadInput, quoted, within
from game.formats.files import read_bytes
from game.formats.tiled import tree
from game.formats.tiled.documents import checked, parse
from game.tables import key_of

_REMEDY = "Save the project again in Tiled."


class Project:
    """That in the map's folder, or else in the nearest folder above. It is read when needed."""

    def __init__(self, map_path: Path) -> None:
        self._map_path = map_path
        self._defaults: dict[str, dict[str, str]] = {"": {}}

    def defaults(self, kind: str) -> dict[str, str]:
        """The members of a class that have a value, as `tree.properties` would give them."""
        if kind not in self._defaults:
            self._defaults[kind] = {}  # In case it is a member of itself.
            members = self._types.get(kind, {}).get("members", ())
            with within(f"the project's class {quoted(kind)}"), checked(_REMEDY):
                for member in members:
                    self._defaults[kind] |= self._member(member)
        return self._defaults[kind]

    def fill_in(self, root: Element) -> None:
        """Write the defaults and the enums' words into a file's tree.

        Objects are left to their reader, since a tile or a template comes before their class.
        """
        for node in list(root.iter()):
            if node.tag == "property":
                kind = node.get("propertytype", "").casefold()
                if node.get("type") == "int" and kind:
                    with checked(_REMEDY):
                        node.set("value", self._word(kind, int(node.get("value", 0))))
            elif node.tag == "tile":
                kind = tree.class_of(node)
            else:
                kind = "" if node.tag == "object" else node.get("class", "").strip().casefold()
            if defaults := self.defaults(kind):
                # The members of a class yield to every property that comes after them.
                holder = Element("properties")
                members = SubElement(SubElement(holder, "property", type="class"), "properties")
                for name, value in defaults.items():
                    SubElement(members, "property", name=name, value=value)
                node.insert(0, holder)

    def _member(self, member: dict[str, Any]) -> dict[str, str]:
        key, value = key_of(member["name"]), member.get("value")
        kind = (member.get("propertyType") or member.get("propertytype") or "").casefold()
        if isinstance(value, dict):
            found = dict(self.defaults(kind))
            types = {key_of(m["name"]): m for m in self._types.get(kind, {}).get("members", ())}
            for name, own in value.items():
                found |= self._member({**types.get(key_of(name), {}), "name": name, "value": own})
            return found
        if isinstance(value, bool):
            return {key: str(value).lower()}
        if isinstance(value, int) and kind:
            return {key: self._word(kind, value)}
        # Tiled gives a blank or a zero to a member whose default nobody has set.
        return {key: str(value)} if value and not isinstance(value, list) else {}

    def _word(self, enum: str, number: int) -> str:
        """What a number stands for, in an enum that is stored as numbers."""
        words = self._types.get(enum, {}).get("values", ())
        if self._types.get(enum, {}).get("valuesAsFlags"):
            return ", ".join(word for bit, word in enumerate(words) if number >> bit & 1)
        return str(words[number] if 0 <= number < len(words) else number)

    @cached_property
    def _types(self) -> dict[str, dict[str, Any]]:
        types: dict[str, dict[str, Any]] = {}
        for path in self._files():
            with within(f"project {quoted(path.name)}"), checked(_REMEDY):
                document = parse(read_bytes(path))
                if not isinstance(document, dict):
                    raise BadInput(f"this is not JSON. {_REMEDY}")
                for custom in document.get("propertyTypes") or ():
                    types.setdefault(custom["name"].strip().casefold(), custom)
        return types

    def _files(self) -> list[Path]:
        for folder in self._map_path.resolve().parents:
            with suppress(OSError):
                if found := sorted(filter(Path.is_file, folder.glob("*.tiled-project"))):
                    return found
        return []
