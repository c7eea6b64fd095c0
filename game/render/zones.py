"""Zones on the board: a tinted patch with its name, and a fainter one for what is near."""

from pygame import Surface

from game.engine.state import State, Zone
from game.grid.squares import Box
from game.grid.terrain import SOLID
from game.render import overlays, theme
from game.render.overlays import Style
from game.render.theme import Colour
from game.render.view import View

_COLOURS: dict[str, Colour] = {
    "white": (240, 244, 250),
    "grey": (160, 166, 178),
    "black": (34, 24, 48),
    "green": (96, 200, 84),
    "yellow": (250, 220, 90),
    "orange": (255, 116, 32),
    "blue": (120, 196, 255),
    "purple": (186, 128, 255),
}
_NAMED = 20
"""The least pixels a square at which a zone's name is written."""


def draw_zones(surface: Surface, view: View, state: State) -> None:
    """The denser the fill, the more it blocks. Hatching means that it slows."""
    for zone in state.zones:
        colour = _COLOURS.get(zone.colour, _COLOURS["purple"])
        if zone.fringe:
            overlays.region(surface, view, zone.reach, Style(colour, 0.04, 3, (colour, 45)))
        overlays.region(surface, view, zone.squares, _style(zone, colour))
    if view.cell >= _NAMED:
        for zone in state.zones:
            overlays.label(
                surface, view, zone.name.capitalize(), _top_edge(view, zone), theme.NIGHT
            )


def _style(zone: Zone, colour: Colour) -> Style:
    line = theme.mix(colour, theme.WHITE, 0.35)
    if zone.terrain in SOLID:
        return Style(line, 0.1, fill=(theme.mix(colour, theme.NIGHT, 0.35), 235))
    slows = zone.terrain is not None or zone.slows > 1
    fill = colour, 170 if zone.obscures else 70
    return Style(line, 0.07, fill=fill, hatch=(line, 190, 1) if slows else None)


def _top_edge(view: View, zone: Zone) -> tuple[int, int]:
    """Its name lies on its outline, where no token is."""
    row = view.rect(Box.around(*(at for at in zone.squares if at[1] == zone.box.y)))
    return row.midtop
