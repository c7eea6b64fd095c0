"""The objects on a Tiled map: their templates, outlines and pictures."""

import math
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from game.errors import BadInput, quoted, within
from game.formats.files import check_units
from game.formats.names import beside
from game.formats.outlines import Point
from game.formats.tiled import tree
from game.formats.tiled.art import Label
from game.formats.tiled.documents import checked, read_part, whole
from game.formats.tiled.project import Project
from game.formats.tiled.tilesets import Palette, TileFacts
from game.formats.tiled.tree import Placed, number

Form = Literal["area", "line", "point"]

_FORMS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_ALIGN = {"center": 0.5, "right": 1.0, "bottom": 1.0}


class Shape(NamedTuple):
    """An object on the map. Its outline is in tiles, turned and offset as Tiled shows it."""

    place: str
    name: str
    kind: str
    """Its class, in lower case."""
    form: Form
    outline: tuple[Point, ...]
    properties: dict[str, str]

    @property
    def said(self) -> dict[str, str]:
        """Its properties, less the blanks that Tiled writes for those left unset."""
        return {key: value for key, value in self.properties.items() if value.strip()}


class Thing(NamedTuple):
    """An object with its template filled in. In pixels."""

    shapes: list[Shape]
    """Its own, and then those of its tile's colliders."""
    at: Point
    size: tuple[float, float]
    rotation: float
    opacity: float
    visible: bool
    tile: int
    label: Label | None


class Objects:
    def __init__(self, root: Element, path: Path, palette: Palette, project: Project) -> None:
        self._path, self._palette, self._project = path, palette, project
        self._tile_size = whole(root, "tilewidth"), whole(root, "tileheight")
        self._templates: dict[tuple[Path, str], Element] = {}
        listed = list(root.iter("object"))
        self.names = {node.get("id", ""): self._name(node) for node in listed}
        """By id, for properties that point at an object."""
        kinds = (tree.class_of(node) or tree.class_of(self._template(node)) for node in listed)
        check_units(sum(kind == "unit" for kind in kinds))

    def read(self, layer: Placed, own: Element) -> Thing:
        name = self._name(own)
        place = f"{layer.place}, object {quoted(name) if name else own.get('id', '')}".rstrip()
        with within(place), checked():
            template = self._template(own)
            node = _filled_in(own, template)
            tile = self._palette.number(whole(node, "gid", 0), adopted="gid" not in own.attrib)
            facts = self._palette.facts[tile]
            kind = tree.class_of(own) or tree.class_of(template) or facts.kind
            said = self._project.defaults(kind) | facts.properties | tree.properties(template)
            said |= tree.properties(own, self.names)
            at = layer.offset[0] + number(node, "x"), layer.offset[1] + number(node, "y")
            size = number(node, "width") or facts.size[0], number(node, "height") or facts.size[1]
            turn, (form, points) = number(node, "rotation"), _outline(node, size)
            left, top = (-size[0] * facts.anchor[0], -size[1] * facts.anchor[1]) if tile else (0, 0)

            def on_map(points: list[Point]) -> tuple[Point, ...]:
                turned = _turned([(left + x, top + y) for x, y in points], at, turn)
                return self._in_tiles(turned)

            shapes = [Shape(place, name, kind, form, on_map(points), said)]
            if kind not in ("unit", "item") and not said.get("terrain"):
                for part in facts.colliders:
                    collider = _filled_in(part, self._template(part, facts.file))
                    form, points = _collider(collider, facts, size, whole(node, "gid", 0))
                    shapes.append(Shape(place, name, "collider", form, on_map(points), {}))
            opacity = min(1, max(0, number(node, "opacity", 1)))
            visible = node.get("visible") != "0"
            return Thing(shapes, at, size, turn, opacity, visible, tile, _label(node, size))

    def _name(self, own: Element) -> str:
        if "template" not in own.attrib or (self._path, own.get("template")) in self._templates:
            return own.get("name") or self._template(own).get("name", "")
        with within(f"object {quoted(own.get('name') or own.get('id', ''))}"):
            template = self._template(own)
        return own.get("name") or template.get("name", "")

    def _template(self, own: Element, home: Path | None = None) -> Element:
        """`home` is the file that the object is in, if that is not the map."""
        source, home = own.get("template"), home or self._path
        if not source:
            return Element("object")
        if (home, source) not in self._templates:
            with within(f"template {quoted(source)}"), checked():
                path = beside(home, source)
                root = read_part(path, "template")
                self._project.fill_in(root)
                node, tileset = root.find("object"), root.find("tileset")
                if node is None:
                    raise BadInput("it holds no object. Save the template again in Tiled.")
                if node.get("template"):
                    raise BadInput(
                        "it names a template itself, which may lead round in a circle. "
                        "Detach it and save it again in Tiled."
                    )
                if tileset is not None and node.get("gid"):
                    gid = self._palette.adopt(tileset, path, whole(node, "gid"))
                    node.set("gid", str(gid))
            self._templates[home, source] = node
        return self._templates[home, source]

    def _in_tiles(self, points: list[Point]) -> tuple[Point, ...]:
        outline = tuple((x / self._tile_size[0], y / self._tile_size[1]) for x, y in points)
        if not all(abs(coordinate) < 1e6 for point in outline for coordinate in point):
            raise BadInput("it lies far off the map. Move or delete it in Tiled.")
        return outline


def _filled_in(own: Element, template: Element) -> Element:
    """An object's attributes and form, with its template's where it has none."""
    node = Element("object", template.attrib | own.attrib)
    node.extend([child for child in (*own, *template) if child.tag in _FORMS][:1])
    return node


def _turned(points: list[Point], about: Point, degrees: float) -> list[Point]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(about[0] + x * cos - y * sin, about[1] + x * sin + y * cos) for x, y in points]


def _outline(node: Element, size: tuple[float, float]) -> tuple[Form, list[Point]]:
    """An object's outline in pixels from its own origin."""
    drawn = next((child for child in node if child.tag in _FORMS), Element("rectangle"))
    if drawn.tag in ("polygon", "polyline"):
        pairs = (pair.split(",") for pair in drawn.attrib["points"].split())
        try:
            points = [(float(x), float(y)) for x, y in pairs] or [(0.0, 0.0)]
        except ValueError:
            raise BadInput("its points are not pairs of numbers. Draw it again in Tiled.") from None
        return "area" if drawn.tag == "polygon" else "line", points
    width, height = size
    if drawn.tag in ("point", "text") or not (width or height):
        return "point", [(0, 0)]
    if drawn.tag in ("ellipse", "capsule"):
        # A capsule is a circle that has been cut in two and drawn apart.
        across, down = (
            length / 2 for length in (size if drawn.tag == "ellipse" else [min(size)] * 2)
        )
        angles = [math.tau * (step + 0.5) / 48 for step in range(48)]
        return "area", [
            (
                (width - across if cos > 0 else across) + across * cos,
                (height - down if sin > 0 else down) + down * sin,
            )
            for cos, sin in zip(map(math.cos, angles), map(math.sin, angles), strict=True)
        ]
    return "area", [(0, 0), (width, 0), (width, height), (0, height)]


def _collider(
    node: Element, facts: TileFacts, size: tuple[float, float], gid: int
) -> tuple[Form, list[Point]]:
    """The outline of a tile's collider, stretched and flipped as the object shows the tile."""
    form, points = _outline(node, (number(node, "width"), number(node, "height")))
    points = _turned(points, (number(node, "x"), number(node, "y")), number(node, "rotation"))
    shares = ((x / facts.size[0], y / facts.size[1]) for x, y in points)
    flipped = ((1 - x if gid >> 31 else x, 1 - y if gid >> 30 & 1 else y) for x, y in shares)
    return form, [(x * size[0], y * size[1]) for x, y in flipped]


def _label(node: Element, size: tuple[float, float]) -> Label | None:
    text = node.find("text")
    if text is None or not (text.text or "").strip() or min(size) < 1:
        return None
    return Label(
        (text.text or "")[:10_000],
        size,
        max(1, number(text, "pixelsize", 16)),
        tree.colour(text.get("color")) or (0, 0, 0, 1),
        text.get("bold") == "1",
        text.get("wrap") == "1",
        (_ALIGN.get(text.get("halign", ""), 0), _ALIGN.get(text.get("valign", ""), 0)),
    )
