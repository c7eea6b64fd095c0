"""What an order to use an ability names: a unit, a square or nothing."""

from game.effects.abilities import Ability
from game.effects.places import Lay, Teleport
from game.effects.steps import all_steps
from game.effects.strides import Move
from game.engine.offers import Shape


def teleport_range(ability: Ability) -> int:
    """How far it takes its user, in millimetres."""
    steps = (step for step in all_steps(ability.steps) if isinstance(step, Teleport | Move))
    return max((step.distance or 0 for step in steps), default=0)


def shape_of(ability: Ability) -> Shape:
    aim = ability.aim
    # One that is not played is refused as such, whatever its order names.
    if teleport_range(ability) or not ability.steps:
        return Shape.SQUARE
    if aim.needs_no_aim:
        return Shape.NONE
    only_ground = all(isinstance(step, Lay) for step in ability.steps)
    return Shape.SQUARE if aim.shape or only_ground else Shape.UNIT
