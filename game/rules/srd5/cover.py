"""What stands between an attack and its target."""

from game.engine.events import Modifier
from game.engine.state import State, Unit
from game.grid.sight import View, straight_lines
from game.grid.squares import Box
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Fight


def cover(fight: Fight, state: State, origin: Box, target: Unit) -> Modifier | None:
    """The best cover that a target in sight has. Degrees do not add up."""
    body, rule = target.footprint, fight.book.id("cover")
    if origin.apart(body) <= 1:
        return None
    view, share = fight.view(state, origin, body), fight.options.obstacle_cover
    if view == View.COVER and (share >= 75 or target.has("prone")):
        return Modifier(FIGURES.three_quarters_cover, "three-quarters cover", rule)
    if view == View.COVER and share >= 50:
        return Modifier(FIGURES.half_cover, "half cover from an obstacle", rule)
    if view == View.CONCEALED:
        return Modifier(FIGURES.half_cover, "half cover from trees", rule)
    if screen := _screened_by(state, origin, target):
        return Modifier(FIGURES.half_cover, f"half cover from {screen}", rule)
    return None


def _screened_by(state: State, origin: Box, target: Unit) -> str | None:
    """A creature in the way, if every line from one to the other crosses one."""
    body = target.footprint
    between = Box.around(*origin.squares(), *body.squares())
    bodies = {
        at: it.name
        for it in state.standing()
        if it.name != target.name and not between.apart(it.footprint) and not it.has("prone")
        for at in it.footprint.squares()
        if not origin.holds(at) and not body.holds(at)
    }
    screen = None
    for start in origin.squares() if bodies else ():
        for end in body.squares():
            for line in straight_lines(start, end):
                if not (screen := next((bodies[at] for at in line if at in bodies), None)):
                    return None
    return screen
