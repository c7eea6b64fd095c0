"""Where a unit could attack on its next turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.arms import Way
from game.engine.unit import Unit
from game.grid.squares import Square
from game.grid.terrain import SOLID
from game.mechanics import flight
from game.mechanics.doors import easily_opened
from game.rules.srd5.ground import Manner, footing
from game.rules.srd5.minor import standing_cost
from game.rules.srd5.sheet import Mode
from game.rules.srd5.turn import Turn

_WAYS: dict[Mode, Manner] = {"speed": "walk", "fly": "fly", "swim": "swim", "climb": "climb"}


def danger(turn: Turn) -> dict[Square, Way]:
    """Shots and spells are counted from where it stands, at normal range; blows, after a move."""
    fight, state, unit, creature = turn.fight, turn.state, turn.unit, turn.armed
    if fight.incapacitated(unit):
        return {}
    board = fight.scenario.board_in(state)
    squares: dict[Square, Way] = {}
    effects = fight.effects
    ranges: dict[Way, float] = {}
    for name in effects.traits(unit).abilities:
        ability = effects.abilities[name]
        if ability.harmful and not ability.answers and effects.uses_left(unit, name):
            how = Way.SPELL if ability.spell else Way.ABILITY
            ranges[how] = max(ranges.get(how, 0), effects.resolver.range(unit, ability.aim))
    if creature.missile and creature.missile.weapon.range:
        ranges[Way.SHOT] = fight.in_squares(creature.missile.weapon.range[0])
    for how, most in ranges.items():
        squares |= dict.fromkeys(fight.squares_in_range(state, unit, most), how)
    squares |= dict.fromkeys(_struck(turn), Way.MELEE)
    near = unit.footprint.grown(int(max(map(turn.remaining, _WAYS))) + 1)
    if shut := easily_opened(board, state, unit.side, near):
        opened = replace(state, open_doors=(*state.open_doors, *shut))
        squares = dict.fromkeys(_struck(Turn(fight, opened, unit)), Way.THROUGH_A_DOOR) | squares
    return {at: how for at, how in squares.items() if board.terrain_at(at) not in SOLID}


def _struck(turn: Turn) -> set[Square]:
    fight, state, unit = turn.fight, turn.state, turn.unit
    reach, spaces = fight.reach(state, unit), {fight.space(unit)}
    for mover, mode, spent in _starts(turn):
        left = turn.remaining(mode, dash=bool(turn.hastened("dash"))) - spent
        if left >= 0:
            spaces.add(fight.space(mover))
        if left >= 1:
            ends = footing(fight, state, mover, _WAYS[mode]).ends(left)
            spaces.update(fight.space_at(mover, end) for end in ends)
    return {at for space in spaces for at in fight.reached_from(state, space, reach)}


def _starts(turn: Turn) -> Iterator[tuple[Unit, Mode, float]]:
    """Each way to set off: the unit as it then is, its speed, and the squares spent by then."""
    fight, unit = turn.fight, turn.unit
    if fight.effects.cannot(unit, "move"):
        return
    spent = standing_cost(turn) if unit.has("prone") else 0
    if not fight.flying(unit):
        yield from ((unit, mode, spent) for mode in _WAYS)
        return
    yield unit, "fly", spent
    if swoop := flight.swoop(fight, unit, fight.reach(turn.state, unit)):
        yield replace(unit, elevation=swoop.elevation), "fly", spent + swoop.cost
