"""A slide's board: the order that is shown, and the traces of what has just happened."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from pygame import Rect, Surface, Vector2

from game.engine import view as knowledge
from game.engine.events import Attacked, Burst, Event, Moved, Pushed, SegmentBegan
from game.engine.scenario import side_name
from game.engine.state import State
from game.engine.telling import events_for
from game.errors import BadInput
from game.grid.squares import Box, Square, footprint
from game.lessons.file import REFEREE
from game.lessons.slides import Slide
from game.render import liveries, odds, overlays, routes, shapes, theme, tokens
from game.render.barriers import draw_barriers
from game.render.devices import draw_devices
from game.render.fixtures import draw_laid, draw_webs
from game.render.scenery import Scenery
from game.render.shading import Shading
from game.render.sightings import draw_last_seen
from game.render.still import unveiled, without_unseen_items
from game.render.view import View
from game.render.zones import draw_zones
from game.ui.animation import Playback
from game.ui.canvas import Canvas
from game.ui.lessons.drawn import draw_arrows, draw_marks
from game.ui.outlook import Outlook
from game.ui.pondering import finish

_RULED_FROM = 24
"""Pixels a square from which the grid is drawn firmly."""
_MOST_BLOWS = 8

_scenery = lru_cache(maxsize=16)(Scenery)


def replay(slide: Slide) -> Playback:
    """The slide's events, ready to be played from their start."""
    playback = Playback.of(slide.scenario, slide.before, slide.told, slide.side)
    playback.add(slide.events)
    return playback


def scene_of(slides: Sequence[Slide], most: int = 40, margin: int = 3) -> Box | None:
    """On a board over `most` squares a side, the part where these slides take place."""
    board = slides[0].scenario.board.box
    is_one_board = all(slide.scenario.board.box == board for slide in slides)
    if max(board.width, board.height) <= most or not is_one_board:
        return None
    squares = [at for slide in slides for at in _touched(slide)]
    squares = squares or [unit.at for unit in tokens.in_view(as_shown(slides[0], slides[0].state))]
    squares += [at for slide in slides for at in slide.drawing.squares]
    return Box.around(*squares).grown(margin).clipped(board) if squares else None


def _touched(slide: Slide) -> Iterator[Square]:
    for event, state in slide.known:
        if isinstance(event, Moved | Pushed):
            yield from (state.units[event.unit].at, *event.path)
        elif isinstance(event, Attacked):
            names = event.unit, event.target
            yield from (state.units[name].at for name in names if name in state.units)
    if preview := slide.preview:
        yield slide.state.units[preview.order.unit].at
        yield from preview.route.squares if preview.route else ()
        yield from filter(None, [_aimed_at(slide)])


def _aimed_at(slide: Slide) -> Square | None:
    target = slide.preview and slide.preview.order.target
    if target in slide.state.units:
        return slide.state.units[target].at
    with suppress(BadInput):  # Such as a door, or a choice.
        return slide.scenario.board.square(target or "")
    return None


def draw(
    canvas: Canvas,
    box: Rect,
    slide: Slide,
    moving: Playback | None = None,
    scene: Box | None = None,
) -> View:
    """The board with its rulers, and the segments if the slide is part of a round of them."""
    px, board = canvas.px, slide.scenario.board.box
    segments = [event for event in slide.events if isinstance(event, SegmentBegan)]
    frame = Rect(box.x + px(22), box.y + px(22), box.width - px(22), box.height - px(22))
    if segments:
        frame.height -= px(36)
    if slide.viewer:
        frame.height -= px(26)
    view = View.fitting(frame, scene or board, px(96))
    if scene:
        corner = view.rect(Box(0, 0, scene.width, scene.height))
        x, y = view.point(-scene.x, -scene.y)
        view = View(
            (corner.x, corner.y, corner.width, corner.height), (round(x), round(y)), view.cell
        )
    draw_board(canvas.surface, view, slide, moving)
    overlays.rulers(canvas.surface, view, board, canvas.font(12))
    if slide.viewer:
        whose = f"What {side_name(slide.side)} knows" if slide.side else "What the referee knows"
        below = view.shown(board).move(0, px(42 if segments else 6)).midbottom
        canvas.text(whose, below, canvas.font(15), theme.GOLD, "midtop")
    if segments:
        now = moving.state.segment if moving else segments[-1].number
        bar = Rect(frame.x, view.shown(board).bottom + px(10), frame.width, px(26))
        told = moving.told if moving else [*slide.told, *slide.events]
        if slide.side:
            told = list(events_for(slide.side, slide.scenario.start, told))
        _draw_segments(canvas, bar, now, segments[-1].of, _eventful(told))
    return view


def as_shown(slide: Slide, state: State) -> State:
    if slide.viewer == REFEREE:
        return unveiled(state)
    return knowledge.view(state, slide.side) if slide.side else state


def draw_board(surface: Surface, view: View, slide: Slide, moving: Playback | None = None) -> None:
    scenario, whole = slide.scenario, moving.state if moving else slide.state
    state, referee = as_shown(slide, whole), slide.viewer == REFEREE
    board, preview = scenario.board_in(state), None if moving else slide.preview
    clip = surface.get_clip()
    surface.set_clip(view.shown(board.box).clip(clip))
    _scenery(scenario).draw(surface, view)
    _draw_lines(surface, view, board.box)
    draw_webs(surface, view, board)
    draw_laid(surface, view, state.ground)
    fog = None if referee else scenario.rules.fog(whole, slide.side)
    shading = Shading(scenario, state, fog)
    shading.shade(surface, view)
    draw_zones(surface, view, state)
    _draw_overlays(surface, view, slide, state, still=not moving)
    draw_devices(surface, view, scenario, state, referee=referee)
    draw_barriers(surface, view, board, state, referee=referee)
    shading.cover(surface, view)
    overlays.objectives(surface, view, scenario, state)
    if slide.side:
        draw_last_seen(surface, view, scenario, state)
    draw_marks(surface, view, slide.drawing.marks)
    if not moving:
        _draw_traces(surface, view, slide, state)
        for name in state.intents:
            routes.draw_intent(surface, view, scenario, state, name)
    if preview:
        routes.draw_lines(surface, view, state, preview)
    shifted = moving.shifted() if moving else {}
    active = preview.order.unit if preview else None
    poses = moving.poses() if moving else {}
    tokens.draw_units(
        surface, view, without_unseen_items(fog, state), scenario, active, shifted, poses
    )
    surface.set_clip(Rect(view.frame).inflate(view.cell, view.cell / 2).clip(clip))
    if preview and preview.route and preview.allowed:
        odds.draw_stops(surface, view, preview.stops, (preview.route.start, *preview.route.squares))
    if preview:
        routes.draw_marks(surface, view, state, preview)
        if not preview.allowed and not preview.route:
            _draw_refusal(surface, view, slide)
    draw_arrows(surface, view, slide.drawing.arrows)
    if moving:
        moving.draw(surface, view)
    else:
        _draw_blows(surface, view, slide)
    surface.set_clip(clip)


def _draw_lines(surface: Surface, view: View, board: Box) -> None:
    """Firmer than in play, since a learner counts squares. No joint in the floor is as heavy."""
    if view.cell < _RULED_FROM:
        return
    shown, squares, thick = view.shown(board), view.visible(board), 1 + int(view.cell // 40)
    for x in range(squares.x + 1, squares.right):
        line = Rect(view.point(x, 0).x - thick // 2, shown.y, thick, shown.height)
        shapes.wash(surface, line, theme.NIGHT, 150)
    for y in range(squares.y + 1, squares.bottom):
        line = Rect(shown.x, view.point(0, y).y - thick // 2, shown.width, thick)
        shapes.wash(surface, line, theme.NIGHT, 150)


def _draw_overlays(
    surface: Surface, view: View, slide: Slide, state: State, *, still: bool
) -> None:
    if not state.units:
        return
    unit = state.units[slide.preview.order.unit if slide.preview else next(iter(state.units))]
    outlook = Outlook(slide.scenario, state, unit)
    colour = liveries.worn_by(unit.side, slide.scenario, state).colour
    if slide.terrain:
        overlays.terrain(surface, view, slide.scenario.board_in(state), outlook.price)
    if slide.offer and slide.offer.odds and still:
        occupied = [other.at for other in state.standing()]
        odds.draw_odds(surface, view, slide.offer.odds, slide.offer.unrolled, occupied, colour)
        odds.name_contours(surface, view, slide.offer.odds, occupied, colour)
        odds.draw_numbers(surface, view, slide.offer.odds, slide.offer.unrolled)
    elif slide.offer and still:
        ends = (*slide.offer.squares, unit.at)
        reach = {part for at in ends for part in footprint(at, unit.span).squares()}
        overlays.region(surface, view, reach, overlays.near(colour))
    if slide.threat:
        finish(outlook.draw_threats(surface, view))


def _draw_traces(surface: Surface, view: View, slide: Slide, shown: State) -> None:
    """Where each unit has come from, and what a spell has just filled."""
    ways: dict[str, list[Square]] = {}
    for event, before in slide.known:
        if isinstance(event, Moved | Pushed):
            ways.setdefault(event.unit, [before.units[event.unit].at]).extend(event.path)
        elif isinstance(event, Burst):
            overlays.region(surface, view, set(event.area), overlays.AREA)
    for unit in tokens.in_view(shown):
        if way := ways.get(unit.name):
            look = theme.livery(unit.side, slide.state.sides)
            routes.draw_trail(surface, view, way, unit.span, look.colour)
            ghost = tokens.token_for(unit, look, max(4, round(view.cell * 0.3) * 2))
            shapes.stamp_faintly(surface, ghost, view.centre(way[0], unit.span), 170)


def _draw_refusal(surface: Surface, view: View, slide: Slide) -> None:
    """With no route to draw, a cross marks what the order was aimed at."""
    if at := _aimed_at(slide):
        centre, arm = view.centre(at), view.cell * 0.2
        for ink, width in (theme.INK, view.cell * 0.15), (theme.THREAT, view.cell * 0.09):
            for way in Vector2(arm, arm), Vector2(arm, -arm):
                shapes.stroke(surface, centre - way, centre + way, ink, width)


def _draw_blows(surface: Surface, view: View, slide: Slide) -> None:
    """Each attack as an arrow, between the squares that the two stood on when it fell."""
    known = as_shown(slide, slide.state).units
    blows: dict[tuple[tuple[float, ...], tuple[float, ...]], list[Attacked]] = {}
    for event, before in slide.known:
        if isinstance(event, Attacked) and event.unit in known and event.target in known:
            units = before.units[event.unit], before.units[event.target]
            by, target = (tuple(view.centre(unit.at, unit.span)) for unit in units)
            blows.setdefault((by, target), []).append(event)
    if len(blows) > _MOST_BLOWS:
        return
    for (by, target), events in blows.items():
        start, end = Vector2(by), Vector2(target)
        if start == end:
            continue
        # Two that strike each other each keep to their own side of the line.
        gap = view.cell * 0.17 if (target, by) in blows else 0
        aside = (end - start).normalize().rotate(90) * gap
        tail = start.move_towards(end, view.cell * 0.24)
        tip = end.move_towards(start, view.cell * 0.3)
        hits = [event.damage for event in events if event.hit]
        routes.pointer(surface, view, tail + aside, tip + aside, theme.RISK if hits else theme.INK)
        text, ground = (f"−{sum(hits)}", theme.THREAT) if hits else ("miss", theme.LINE)
        place = end + Vector2(-0.2, -0.38) * view.cell
        overlays.label(surface, view, text, place, ground)


def _eventful(told: Sequence[Event]) -> set[int]:
    """The segments of the latest round in which a blow or a spell fell."""
    found, segment = set[int](), 0
    for event in told:
        if isinstance(event, SegmentBegan):
            found, segment = found if event.number > 1 else set(), event.number
        elif isinstance(event, Attacked | Burst):
            found.add(segment)
    return found


def _draw_segments(canvas: Canvas, box: Rect, now: int, count: int, marked: set[int]) -> None:
    px = canvas.px
    pitch = min(px(44), (box.width - px(80)) // count)
    left = box.centerx - (pitch * count - px(80)) // 2
    canvas.text("Segment", (left - px(10), box.centery), canvas.font(14), theme.SOFT, "midright")
    for number in range(1, count + 1):
        cell = Rect(left + (number - 1) * pitch, box.y, pitch - px(3), box.height)
        ground = theme.GOLD if number == now else theme.LINE if number < now else theme.RAISED
        shapes.rounded(canvas.surface, cell, ground, px(5))
        ink = theme.NIGHT if number == now else theme.INK
        canvas.text(str(number), cell.center, canvas.font(13, bold=True), ink, "center")
        if number in marked:
            dot = cell.move(-px(6), px(6)).topright
            shapes.stamp(canvas.surface, shapes.badge(px(7), 0, theme.THREAT), dot)
