"""The squares that a unit could attack next round, if the dice were kind."""

from collections.abc import Collection, Generator, Mapping

from game.engine.arms import Way
from game.engine.offers import Decision
from game.grid.sight import View
from game.grid.squares import Box, Square
from game.lazy import Gradual
from game.rules.wargame import crews, moves
from game.rules.wargame.turn import Turn


def danger(turn: Turn, decision: Decision) -> Mapping[Square, Way]:
    return Gradual(_find(turn, decision))


def _find(turn: Turn, decision: Decision) -> Generator[None, None, dict[Square, Way]]:
    fight, here = turn.fight, turn.unit.at
    if turn.sheet.crew and not crews.at_the_gun(turn):
        return {}
    ends = stands = {here, *decision.offer(decision.by_name["move"]).squares}
    if turn.options.move_or_fire:
        shifts = (
            decision.offer(action).squares for action in (moves.MOVE_AND_FIRE, moves.REPOSITION)
        )
        stands = {here}.union(*shifts)
    yield
    found = {}
    if most := turn.options.charge_range:
        near = turn.unit.footprint.grown(int(fight.in_squares(most))).clipped(turn.board.box)
        found = {at: Way.CHARGE for at in near.squares() if turn.inches_to(at) <= most}
    found |= dict.fromkeys((yield from _under_fire(turn, stands)), Way.FIRE)
    return found | {
        at: Way.MELEE for place in ends for at in fight.reached_from(turn.state, Box(*place), 1)
    }


def _under_fire(turn: Turn, stands: Collection[Square]) -> Generator[None, None, list[Square]]:
    fight, reach = turn.fight, turn.sheet.weapon_range
    if not reach:
        return []
    radius = int(fight.in_squares(reach))
    level = {
        at: fight.geometry.distance(Box(0, 0), Box(*at)) for at in Box(0, 0).grown(radius).squares()
    }
    # The nearest place to shoot from nearly always has the view.
    offsets = sorted(
        (at for at in level if fight.inches(level[at]) <= reach), key=level.__getitem__
    )

    def covers(post: Square, target: Square) -> bool:
        if fight.inches_apart(post, target) > reach:
            return False
        return fight.view(turn.state, Box(*post), Box(*target)) != View.BLOCKED

    found = []
    for x, y in Box.around(*stands).grown(radius).clipped(turn.board.box).squares():
        posts = (at for dx, dy in offsets if (at := (x + dx, y + dy)) in stands)
        if any(covers(post, (x, y)) for post in posts):
            found.append((x, y))
        yield
    return found
