"""What a unit's offers put on the board: its reach, its targets and its charge lanes."""

import pygame
from pygame import Surface

from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Box
from game.render import odds, overlays, routes, shapes, theme
from game.render.view import View
from game.ui.aim import Aim
from game.ui.pondering import Steps


def draw_targets(surface: Surface, view: View, aim: Aim, state: State) -> None:
    width, radius = max(2, round(view.cell / 18)), round(view.cell / 7)
    for offer in aim.offers(Shape.UNIT):
        for name in offer.targets:
            body = state.units[name].footprint
            if name in aim.picked:
                overlays.region(surface, view, set(body.squares()), overlays.AREA)
            pygame.draw.rect(surface, theme.GOLD, view.rect(body), width, radius)


def name_contours(surface: Surface, view: View, aim: Aim, colour: theme.Colour) -> None:
    for offer in aim.offers(Shape.ROUTE):
        if offer.odds:
            occupied = [unit.at for unit in aim.seen.standing()]
            odds.name_contours(surface, view, offer.odds, occupied, colour)


def draw_reach(
    surface: Surface,
    view: View,
    aim: Aim,
    colour: theme.Colour,
    bands: list[overlays.Patch],
    *,
    dark: bool,
) -> None:
    near, far = overlays.near(colour, dark=dark), overlays.far(colour, dark=dark)
    for offer in aim.offers(Shape.ROUTE):
        if offer.odds:
            occupied = [unit.at for unit in aim.seen.standing()]
            odds.draw_odds(surface, view, offer.odds, offer.unrolled, occupied, colour)
    for offer in aim.offers(Shape.SQUARE):
        overlays.region(surface, view, offer.squares, far)
    for number, band in reversed(list(enumerate(bands))):
        band.draw(surface, view, far if number else near)
    for offer in aim.offers(Shape.UNIT):
        overlays.region(surface, view, offer.squares, overlays.RUN_UP)


def bands(aim: Aim) -> list[overlays.Patch]:
    """The squares that the unit could cover, for each way of moving."""
    body, found = aim.unit.footprint, []
    under = list(Box(0, 0, body.width, body.height).squares())
    reaches = (
        [(aim.onward, None)]
        if aim.first
        else [(offer.squares, offer.band) for offer in aim.offers(Shape.ROUTE) if not offer.odds]
    )
    for squares, band in reaches:
        most = None if aim.chosen else band
        ends = [at for at, cost in squares.items() if most is None or cost <= most]
        covered = {(x + dx, y + dy) for dx, dy in under for x, y in ends}
        found.append(overlays.Patch(covered | set(body.squares()) if ends else ()))
    return found


def draw_sharers(
    surface: Surface, view: View, state: State, scenario: Scenario, unit: Unit
) -> None:
    """A ring for each friend that will move on the same roll."""
    if not (number := scenario.markings(unit).number):
        return
    for friend in state.friends(unit):
        if scenario.markings(friend).number == number:
            size, width = round(view.cell * 1.08), max(2, round(view.cell / 16))
            ring = shapes.badge(size, 0, theme.WHITE, 220, width)
            shapes.stamp(surface, ring, view.centre(friend.at))


def draw_lanes(surface: Surface, view: View, aim: Aim) -> Steps[None]:
    for offer in aim.offers(Shape.UNIT):
        if not offer.squares:
            continue
        for name in offer.targets:
            yield None
            if route := aim.preview_of(Order(aim.unit.name, offer.action, name)).route:
                lane = route.start, *route.squares
                routes.draw_trail(surface, view, lane[:-1], aim.unit.span, theme.GOLD)
                start, end = (view.centre(at, aim.unit.span) for at in lane[-2:])
                routes.pointer(surface, view, start, end, theme.GOLD)
