"""The squares that a unit could attack next round, if the dice were kind."""

from collections.abc import Collection, Iterator

from game.engine.offers import Decision
from game.grid.sight import Sight, View
from game.grid.squares import Box, Square
from game.rules.wargame import moves
from game.rules.wargame.turn import Turn


def danger(turn: Turn, decision: Decision) -> dict[Square, str]:
    battle, here = turn.battle, turn.unit.at
    ends = stands = {here, *decision.offer(decision.by_name["move"]).squares}
    if turn.options.move_or_fire:
        shifts = (decision.offer(it).squares for it in (moves.MOVE_AND_FIRE, moves.REPOSITION))
        stands = {here}.union(*shifts)
    found = {}
    if most := turn.options.charge_range:
        near = turn.unit.footprint.grown(int(battle.in_squares(most))).clipped(turn.board.box)
        found = {at: "charge" for at in near.squares() if turn.inches_to(at) <= most}
    found |= dict.fromkeys(_under_fire(turn, stands), "fire")
    return found | {
        at: "melee" for it in ends for at in battle.reached_from(turn.state, Box(*it), 1)
    }


def _under_fire(turn: Turn, stands: Collection[Square]) -> Iterator[Square]:
    battle, reach = turn.battle, turn.weapon.range
    if not reach:
        return
    radius = int(battle.in_squares(reach))
    apart = {at: battle.inches_apart((0, 0), at) for at in Box(0, 0).grown(radius).squares()}
    # The nearest place to shoot from nearly always has the view.
    offsets = sorted((it for it in apart if apart[it] <= reach), key=apart.__getitem__)
    window = Box.around(*stands).grown(radius).clipped(turn.board.box)
    sight = Sight(turn.board, window)
    for x, y in window.squares():
        posts = (it for dx, dy in offsets if (it := (x + dx, y + dy)) in stands)
        if any(sight.view(Box(*it), Box(x, y)) != View.BLOCKED for it in posts):
            yield x, y
