"""Writes the Tiled project file and the templates, from what the rule systems know.

python -m tools.make_tiled
"""

import json
from collections.abc import Iterable
from typing import get_args
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game import rules
from game.bundled import MAPS
from game.engine.scenario import TACTICS
from game.formats.lights import Ambient
from game.formats.units import item_names
from game.grid.terrain import SURFACE_WORDS, Terrain
from game.mechanics.lamps import PORTABLE, light_kinds

PROJECT = MAPS / "footwork.tiled-project"
TEMPLATES = MAPS / "templates"

_SIDES = "blue", "red", "green", "purple", "yellow", "black"
_COMPASS = "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"
_COMMON_KINDS = {
    "blue": ("human", "fighter", "knight", "spearman", "archer", "mage", "thief", "dwarf", "horse"),
    "red": ("goblin", "orc", "skeleton", "ogre", "wolf"),
}
_MAP_MEMBERS = ("title", "summary", "rules", "square", "subdivide", "setting", "lighting")
_UNIT_MEMBERS = (
    "side",
    "kind",
    "tactic",
    "size",
    "speed",
    "weapon",
    "armour",
    "hp",
    "load",
    "light",
)
# Each class: its colour, what it is for, and its members.
_CLASSES = {
    "encounter": ("#ffa0a0a4", ["map"], (*_MAP_MEMBERS, "tactic blue", "tactic red")),
    "unit": ("#ff3d7bd9", ["object", "tile"], (*_UNIT_MEMBERS, "facing", "conditions", "engaged")),
    "item": ("#ffd9b23d", ["object", "tile"], ("name",)),
    "light": (
        "#ffffd060",
        ["object"],
        ("kind", "wall", "lit", "bright", "dim", "colour", "lighting"),
    ),
    "objective": ("#ff4dbd74", ["object"], ("side", "goal", "rounds", "unit")),
    "ground": ("#ff9c7a4f", ["object", "layer", "tile"], ("terrain", "level", "surface")),
    "wall": ("#ffff5a36", ["object"], ()),
    "door": ("#ffe8962e", ["object"], ("open",)),
}


def enums() -> dict[str, list[str]]:
    def statistic(key: str) -> Iterable[str]:
        found = (stats.get(key) for system in rules.systems() for stats in system.kinds.values())
        return sorted(it for it in found if isinstance(it, str))

    systems = list(rules.systems())
    lists: dict[str, Iterable[str]] = {
        "rules": (it.name for it in systems),
        "setting": ("indoors", "outdoors"),
        "lighting": get_args(Ambient),
        "light": (*PORTABLE, *(f"unlit {name}" for name in PORTABLE)),
        "light kind": light_kinds(),
        "wall": _COMPASS[::2],
        "side": _SIDES,
        "kind": sorted(kind for system in systems for kind in system.kinds),
        "tactic": TACTICS,
        "size": ("tiny", "small", "medium", "large", "huge", "gargantuan"),
        "weapon": statistic("weapon"),
        "armour": statistic("armour"),
        "facing": _COMPASS,
        "item": item_names(),
        "goal": ("reach", "hold", "survive"),
        "terrain": (kind.word for kind in Terrain),
        "surface": SURFACE_WORDS,
    }
    return {name: list(dict.fromkeys(words)) for name, words in lists.items()}


def project() -> dict[str, object]:
    lists = enums()

    def member(name: str, of: str) -> dict[str, object]:
        # Tiled leaves a member out of the map while it has its default, so none may mean anything.
        if name in ("open", "lit"):
            return {"name": name, "type": "bool", "value": name == "lit"}
        words = "item" if name == "name" else name.split()[0]
        words = f"{of} {name}" if f"{of} {name}" in lists else words
        listed = {"propertyType": f"{words} list"} if words in lists else {}
        return {"name": name, **listed, "type": "string", "value": ""}

    types: list[dict[str, object]] = [
        {"name": f"{name} list", "type": "enum", "storageType": "string", "values": words}
        | {"valuesAsFlags": name == "surface"}
        for name, words in lists.items()
    ]
    types += [
        {"name": name, "type": "class", "color": colour, "useAs": uses}
        | {"members": [member(key, name) for key in sorted(members)]}
        for name, (colour, uses, members) in _CLASSES.items()
    ]
    return {
        "automappingRulesFile": "",
        "commands": [],
        "extensionsPath": "extensions",
        "folders": [".", "../assets/tiles"],
        "propertyTypes": [{"id": number, **it} for number, it in enumerate(types, 1)],
    }


def template(of: str, **said: str) -> bytes:
    """A point, which suits any size of tile. It has no name, so copies are numbered."""
    root = Element("template")
    unit = SubElement(root, "object", type=of)
    holder = SubElement(unit, "properties")
    for name, value in said.items():
        words = f"{of} {name}" if f"{of} {name}" in enums() else name
        SubElement(holder, "property", name=name, propertytype=f"{words} list", value=value)
    SubElement(unit, "point")
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def main() -> None:
    PROJECT.write_text(json.dumps(project(), indent=1, sort_keys=True) + "\n", "utf-8")
    TEMPLATES.mkdir(exist_ok=True)
    for side, kinds in _COMMON_KINDS.items():
        for kind in kinds:
            (TEMPLATES / f"{kind}.tx").write_bytes(template("unit", kind=kind, side=side))
    for kind in "torch", "lantern", "brazier", "campfire":
        (TEMPLATES / f"{kind}.tx").write_bytes(template("light", kind=kind))


if __name__ == "__main__":
    main()
