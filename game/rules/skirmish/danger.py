"""Where an enemy could attack on its next turn."""

from dataclasses import replace

from msgspec import structs

from game.errors import Refused
from game.grid.board import Barrier
from game.grid.sight import in_sight
from game.grid.squares import Box, Square, footprint
from game.rules.skirmish import charge
from game.rules.skirmish.attacks import missile_range
from game.rules.skirmish.sheet import POINT
from game.rules.skirmish.turn import Turn


def danger(turn: Turn) -> dict[Square, str]:
    """Shots are counted from where it stands; blows, after a move, a door or a charge."""
    fight, state, unit = turn.fight, turn.state, turn.unit
    walker, reach, body = turn.walker(), fight.reach(unit), unit.footprint
    squares: dict[Square, str] = {}
    if turn.sheet.missile:
        most = missile_range(turn)
        for at in in_sight(walker.board, body, int(most)):
            if fight.geometry.distance(body, Box(*at)) <= most:
                squares[at] = "shot"
    for end in (unit.at, *(() if unit.has("prone") else walker.ends(turn.left))):
        struck = fight.reached_from(state, footprint(end, unit.span), reach)
        squares.update(dict.fromkeys(struck, "melee"))
    if shut := set(walker.board.barriers(Barrier.DOOR, body.grown(turn.pace))) - {
        *state.open_doors
    }:
        opened = replace(turn, state=structs.replace(state, open_doors=(*state.open_doors, *shut)))
        left = max(0, turn.left - POINT / fight.scenario.square)
        for end in (unit.at, *(() if unit.has("prone") else opened.walker().ends(left))):
            for at in fight.reached_from(opened.state, footprint(end, unit.span), reach):
                squares.setdefault(at, "through a door")
    try:
        farthest = charge.allowance(turn) + reach
    except Refused:
        farthest = 0
    for at in body.grown(farthest).clipped(walker.board.box).squares():
        if at not in squares and charge.lane_to(turn, walker, Box(*at)):
            squares[at] = "charge"
    goings = walker.mover.goings
    return {at: how for at, how in squares.items() if goings[walker.board.terrain_at(at)]}
