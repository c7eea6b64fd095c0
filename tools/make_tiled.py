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
from game.formats.tiled.spelling import HUNG
from game.formats.units import item_names
from game.grid.terrain import SURFACE_WORDS, Terrain
from game.mechanics.lamps import PORTABLE, light_kinds
from game.render.tileset import TILE_PIXELS

PROJECT = MAPS / "footwork.tiled-project"
TEMPLATES = MAPS / "templates"

_SIDES = "blue", "red", "green", "purple", "yellow", "black"
_COMPASS = "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"
_COMMON_KINDS = {
    "blue": ("human", "fighter", "knight", "spearman", "archer", "mage", "thief", "dwarf", "horse"),
    "red": ("goblin", "orc", "skeleton", "ogre", "wolf"),
}
_MAP_MEMBERS = (
    *("title", "summary", "rules", "square", "subdivide", "setting", "lighting"),
    *("computer", "exits", "morale"),
)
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
_COMING = ("hidden", "surprised", "arrives", "wave", "note")
_HABITS = ("waits", "patrol", "leads", "morale", "senses")
_DOOR_MEMBERS = ("open", "locked", "stuck", "key", "dc")
_FLAGS = (
    "open",
    "locked",
    "stuck",
    "lit",
    "hidden",
    "surprised",
    "repeat",
    "waits",
    "leads",
    "plural",
)
_STEPS = ("say", "damage", "steps", "enter", "side", "repeat", "area")
# Each template that is no plain unit: its class, and its properties.
_TEMPLATES = {
    "ambusher": ("unit", {"kind": "goblin", "side": "red", "hidden": "true"}),
    "sentry": ("unit", {"kind": "orc", "side": "red", "waits": "true"}),
    "patrol": ("unit", {"kind": "orc", "side": "red", "patrol": "A1, B2", "light": "torch"}),
    "wave": ("unit", {"kind": "orc", "side": "red", "wave": "first wave", "arrives": "3"}),
    "trap": (
        "trigger",
        {"side": "blue", "steps": '{ save = "dexterity", dc = 12, fail = [{ fall = "10 ft" }] }'},
    ),
    "trigger": ("trigger", {"side": "blue", "say": "Something stirs."}),
    "lever": ("lever", {"say": "Gears turn."}),
    "note": ("note", {"text": "For the referee."}),
    "secret-door": ("secret door", {}),
    "locked-door": ("door", {"locked": "true"}),
    "portcullis": ("portcullis", {}),
    "window": ("window", {}),
}
# Each class: its colour, what it is for, and its members.
_CLASSES = {
    "encounter": ("#ffa0a0a4", ["map"], (*_MAP_MEMBERS, "tactic blue", "tactic red")),
    "unit": (
        "#ff3d7bd9",
        ["object", "tile"],
        (*_UNIT_MEMBERS, "plural", "facing", "conditions", "engaged", *_COMING, *_HABITS),
    ),
    "item": ("#ffd9b23d", ["object", "tile"], ("name",)),
    "light": (
        "#ffffd060",
        ["object"],
        ("kind", "wall", "lit", "bright", "dim", "colour", "lighting"),
    ),
    "objective": ("#ff4dbd74", ["object"], ("side", "goal", "rounds", "unit")),
    "ground": ("#ff9c7a4f", ["object", "layer", "tile"], ("terrain", "level", "surface")),
    "wall": ("#ffff5a36", ["object"], ()),
    "door": ("#ffe8962e", ["object"], _DOOR_MEMBERS),
    "secret door": ("#ffc48cfa", ["object"], (*_DOOR_MEMBERS, "known_to")),
    "portcullis": ("#ffbac2cc", ["object"], _DOOR_MEMBERS),
    "window": ("#ff96d0ec", ["object"], ()),
    "trigger": ("#ffc48cfa", ["object"], (*_STEPS, "round", "down", "dc", "known_to")),
    "lever": ("#ffd64034", ["object"], _STEPS),
    "note": ("#fffaecbe", ["object"], ("text",)),
}


def enums() -> dict[str, list[str]]:
    def statistic(key: str) -> Iterable[str]:
        found = (stats.get(key) for system in rules.systems() for stats in system.kinds.values())
        return sorted(word for word in found if isinstance(word, str))

    systems = list(rules.systems())
    lists: dict[str, Iterable[str]] = {
        "rules": (system.name for system in systems),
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
        if name in _FLAGS or (of, name) == ("encounter", "morale"):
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


def template(kind: str, properties: dict[str, str]) -> bytes:
    """A point, a line or an area, by its class. It has no name, so copies are numbered."""
    root = Element("template")
    thing = SubElement(root, "object", type=kind)
    holder = SubElement(thing, "properties") if properties else thing
    for name, value in sorted(properties.items()):
        words = f"{kind} {name}" if f"{kind} {name}" in enums() else name
        typed = {"propertytype": f"{words} list"} if words in enums() else {}
        typed |= {"type": "bool"} if name in _FLAGS else {}
        SubElement(holder, "property", {"name": name, **typed, "value": value})
    if kind == "trigger":
        thing.attrib |= {"width": str(TILE_PIXELS), "height": str(TILE_PIXELS)}
    elif kind in HUNG:
        SubElement(thing, "polyline", points=f"0,0 0,{TILE_PIXELS}")
    else:
        SubElement(thing, "point")
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def main() -> None:
    PROJECT.write_text(json.dumps(project(), indent=1, sort_keys=True) + "\n", "utf-8")
    TEMPLATES.mkdir(exist_ok=True)
    for side, kinds in _COMMON_KINDS.items():
        for kind in kinds:
            (TEMPLATES / f"{kind}.tx").write_bytes(template("unit", {"kind": kind, "side": side}))
    for kind in "torch", "lantern", "brazier", "campfire":
        (TEMPLATES / f"{kind}.tx").write_bytes(template("light", {"kind": kind}))
    for name, (kind, properties) in _TEMPLATES.items():
        (TEMPLATES / f"{name}.tx").write_bytes(template(kind, properties))


if __name__ == "__main__":
    main()
