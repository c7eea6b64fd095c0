"""What an order to use an ability names: a unit, a square or nothing."""

from game.effects.abilities import Ability
from game.effects.places import Lay
from game.engine.offers import Shape


def shape_of(ability: Ability) -> Shape:
    aim = ability.aim
    # One that is not played is refused as such, whatever its order names.
    if ability.travel or not ability.steps:
        return Shape.SQUARE
    if aim.needs_no_aim:
        return Shape.NONE
    only_ground = all(isinstance(step, Lay) for step in ability.steps)
    return Shape.SQUARE if aim.shape or only_ground else Shape.UNIT
