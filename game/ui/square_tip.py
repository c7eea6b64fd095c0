"""What to say about the square under the pointer."""

from game.engine.previews import Preview, free_attacks, likelihood
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import HIDDEN
from game.grid.squares import Box, Square, square_name
from game.grid.terrain import Terrain
from game.render import theme, tokens
from game.render.sightings import lost
from game.render.view import Point, square_at
from game.ui import statuses, words
from game.ui.aim import Aim
from game.ui.board import BoardView
from game.ui.ground import DANGER, SIGHT
from game.ui.outlook import Outlook
from game.ui.tooltip import Line, Tip, cite, explain, hint

_GROUND = {Terrain.GAP: "A gap", Terrain.WATER: "Deep water", Terrain.CLIMB: "A face"}


def square_tip(
    scenario: Scenario, state: State, board: BoardView, aim: Aim, point: Point
) -> Tip | None:
    at, outlook, preview = square_at(point), board.outlook, aim.preview(point)
    tip = explain(preview, state) if preview else Tip(square_name(at))
    if preview and preview.refusal and preview.order.target in state.units:
        # An enemy that cannot be got at: the reason against the plainest way of trying.
        refusal = aim.candidates(point)[0].refusal or preview.refusal
        tip = Tip(preview.order.targets[-1], "", (Line(refusal.message), cite(refusal.rule)))
    elif preview and preview.refusal and not aim.chosen and (friends := state.standing_on(at)):
        # The pointer is there to look at the friend, and not to walk into it.
        tip = Tip(friends[0].name, "", (Line(preview.refusal.message, theme.SOFT, 12.5),))
    elif preview and preview.refusal and not aim.chosen:
        tip = tip.plus(*_crossing(scenario, aim, at))
    if not (preview and preview.allowed) and (friend := aim.friend_at(point)):
        tip = Tip(friend, "", (hint("Click to give this unit its order first."),))
    elif not (preview and preview.allowed) and (done := aim.finished_at(point)):
        told = "has had its turn this round" if tokens.has_acted(done) else "has its order"
        tip = Tip(done.name, "", (hint(f"{done.name} {told}."),))
    fog = scenario.rules.fog(state, aim.unit.side)
    if not fog or at in fog.visible or at in fog.mapped:
        if not (preview and preview.area):
            aiming = bool(aim.chosen or (preview and preview.allowed))
            tip = _with_statuses(scenario, state, at, tip, aiming=aiming)
        tip = tip.plus(*_heights(scenario, state, at))
        if not fog or at in fog.visible:
            tip = tip.plus(*_light(scenario, state, at))
        lying = (item for item in state.items if item.at == at and item.place != HIDDEN)
        if things := ", ".join(item.label for item in lying):
            tip = tip.plus(hint(f"Here: {things}."))
        tip = tip.plus(*_devices(scenario, state, at))
    for mark in lost(state):
        if Box(*mark.at, mark.span, mark.span).holds(at):
            tip = tip.plus(
                Line(f"{mark.name} was last seen here in round {mark.round}.", theme.GOLD)
            )
    if outlook and DANGER in board.showing:
        tip = tip.plus(*_danger(outlook, aim, preview, at))
    if outlook and SIGHT in board.showing:
        seen = outlook.views.get(at)
        tip = tip.plus(hint("Out of sight." if seen is None else f"In sight: {seen.name.lower()}."))
    if preview and (other := aim.other_route(preview)):
        which = "safest" if aim.cheapest else "cheapest"
        risk = (
            f"{likelihood(other.chance or 0)} to get there" if other.stops else free_attacks(other)
        )
        tip = tip.plus(hint(f"Tab: the {which} route, {other.distance}, {risk}"))
    return tip if preview or tip.lines else None


def _danger(outlook: Outlook, aim: Aim, preview: Preview | None, at: Square) -> list[Line]:
    """At the end of a move there, or else on the square itself if it is free."""
    if any(unit.side != aim.unit.side for unit in aim.seen.standing_on(at)):
        return []
    if preview and preview.allowed and preview.route:
        return outlook.danger.lines(preview.route.end)
    return outlook.danger.lines(at) if not aim.chosen and outlook.can_walk_on(at) else []


def _with_statuses(scenario: Scenario, state: State, at: Square, tip: Tip, *, aiming: bool) -> Tip:
    """Those of the unit there. While an action is being aimed, their rules would be in the way."""
    there = [unit for unit in tokens.in_view(state) if unit.footprint.holds(at)]
    unit = max(there, key=lambda unit: unit.standing, default=None)
    if not unit or not (lines := statuses.lines(scenario, state, unit, rules=not aiming)):
        return tip
    if tip == Tip(square_name(at)):
        return Tip(unit.name, "", tuple(lines))
    return tip.plus(*(() if tip.title == unit.name else (hint(f"{unit.name} is now:"),)), *lines)


def _devices(scenario: Scenario, state: State, at: Square) -> list[Line]:
    traps = (trap for trap in state.traps if trap.armed and at in (trap.door or trap.squares))
    lines = [Line(f"A known trap: {trap.name}.", theme.RISK) for trap in traps]
    if any(device.lever == at for device in scenario.system.devices(scenario.board)):
        lines.append(hint("A lever. A unit beside it can pull it."))
    return lines


def _light(scenario: Scenario, state: State, at: Square) -> list[Line]:
    if not (level := words.light(scenario, state, at)):
        return []
    there = [unit.name for unit in tokens.in_view(state) if unit.footprint.holds(at)]
    lines = [hint(f"{square_name(at)} is in {level}.")]
    for light in state.lights:
        thing = f"{'a' if light.lit else 'an unlit'} {light.name}"
        if light.at == at:
            lines.append(hint(f"Here: {thing}{'' if light.wall is None else ' on the wall'}."))
        elif light.holder in there:
            lines.append(hint(f"{light.holder} has {thing}."))
    return lines


def _heights(scenario: Scenario, state: State, at: Square) -> list[Line]:
    there = (unit for unit in tokens.in_view(state) if unit.footprint.holds(at))
    heights = {unit.name: words.height(scenario, unit) for unit in there}
    lines = [hint(f"{name} is {height}.") for name, height in heights.items() if height]
    if not lines and (feet := scenario.board.level_at(at)):
        lines.append(hint(f"{square_name(at)} is {words.level(feet)}."))
    return lines


def _crossing(scenario: Scenario, aim: Aim, end: Square) -> tuple[Line, ...]:
    """A way over is offered only at the edge, so from further back nothing else tells of it."""
    if scenario.rules.fog(scenario.start):
        return ()  # It could give away ground that has not been seen.
    start = aim.unit.at
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    for step in range(1, steps + 1):
        x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
        ground = scenario.board.terrain_at((x, y))
        if action := scenario.system.crossings.get(ground):
            offer = next((offer for offer in aim.decision.offers if offer.action == action), None)
            if offer and offer.refusal and aim.unit.footprint.grown(1).holds((x, y)):
                # It is at the edge already, so something else is wrong.
                return hint(offer.refusal.message), cite(offer.refusal.rule)
            what = _GROUND.get(ground, ground.word.capitalize())
            rules = (
                rule.id for rule in scenario.system.rulebook if rule.id.partition(".")[2] == action
            )
            rule = next(rules, None)
            told = hint(f"{what} is in the way. A {action} starts from its edge.")
            return (told, cite(rule)) if rule else ()
    return ()
