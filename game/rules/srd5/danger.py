"""Where a unit could attack on its next turn."""

from msgspec.structs import replace

from game.grid.board import Barrier
from game.grid.sight import in_sight
from game.grid.squares import Box, Square, footprint
from game.grid.terrain import SOLID
from game.rules.srd5.conditions import incapacitated, rooted
from game.rules.srd5.ground import Manner, footing
from game.rules.srd5.minor import standing_cost
from game.rules.srd5.sheet import Mode
from game.rules.srd5.tables import TABLES
from game.rules.srd5.turn import Turn

_WAYS: dict[Mode, Manner] = {"speed": "walk", "fly": "fly", "swim": "swim", "climb": "climb"}


def danger(turn: Turn) -> dict[Square, str]:
    """Shots and spells are counted from where it stands, at normal range; blows, after a move."""
    fight, state, unit, creature = turn.fight, turn.state, turn.unit, turn.creature
    if incapacitated(unit):
        return {}
    board, squares = fight.scenario.board_in(state), {}
    spells = (TABLES.spell.get(name) for name in creature.sheet.spells)
    ranges = {"spell": max((it.range for it in spells if it and it.type), default=0)}
    if creature.missile and creature.missile.weapon.range:
        ranges["shot"] = creature.missile.weapon.range[0]
    for how, feet in ranges.items():
        most = fight.in_squares(feet)
        for at in in_sight(board, unit.footprint, int(most)) if feet else ():
            if fight.geometry.distance(unit.footprint, Box(*at)) <= most:
                squares[at] = how
    squares |= dict.fromkeys(_struck(turn), "melee")
    near = unit.footprint.grown(int(max(map(turn.remaining, _WAYS))) + 1)
    if shut := set(board.barriers(Barrier.DOOR, near)).difference(state.open_doors):
        opened = replace(state, open_doors=(*state.open_doors, *shut))
        squares = dict.fromkeys(_struck(Turn(fight, opened, unit)), "through a door") | squares
    return {at: how for at, how in squares.items() if board.terrain_at(at) not in SOLID}


def _struck(turn: Turn) -> set[Square]:
    fight, unit, ends = turn.fight, turn.unit, {turn.unit.at}
    rising = standing_cost(turn) if unit.has("prone") else 0
    for mode, manner in () if rooted(unit) else _WAYS.items():
        left = turn.remaining(mode, dashes=turn.creature.can("cunning action")) - rising
        if left >= 1:
            ends.update(footing(fight, turn.state, unit, manner).ends(left))
    reach = fight.reach(unit)
    bodies = (footprint(end, unit.span) for end in ends)
    return {at for body in bodies for at in fight.reached_from(turn.state, body, reach)}
