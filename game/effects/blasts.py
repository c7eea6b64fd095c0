"""An area of damage that the referee drops on the map."""

from collections.abc import Iterator

from msgspec.structs import replace

from game import limits
from game.effects.attacks_and_saves import Save
from game.effects.burning import set_alight
from game.effects.harm import Damage
from game.effects.in_play import Effects
from game.effects.ruled import status_step, use_of
from game.effects.steps import Forecast, Step, all_steps, describe
from game.effects.targets import millimetres
from game.effects.vocabulary import SCORES
from game.engine import calls
from game.engine.calls import Call, Caught
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.previews import Expected
from game.engine.rulings import AIMED_SHAPES, SHAPES, Blast
from game.engine.state import State
from game.engine.statuses import REFEREE
from game.errors import BadInput, choose
from game.grid import areas
from game.grid.lengths import in_feet
from game.grid.squares import Box, square_name

_HARDEST = 99


def drop(effects: Effects, state: State, ruling: Blast) -> Call:
    scenario, steps = effects.arena.scenario, _steps(effects, ruling)
    area, what = _area(effects, state, ruling)
    present = (unit for unit in state.units.values() if effects.resolver.is_present(unit))
    caught = [unit for unit in present if area.catches(scenario.space(unit))]
    caught = [unit for unit in caught if not unit.is_enclosed]
    names = tuple(unit.name for unit in caught)
    use = replace(use_of(effects, "the blast"), targets=names, area=area, began=state)

    def effect(log: EventLog) -> Script:
        calls.tell(scenario, log, f"{what}: {describe(steps)}.")
        rolling = replace(use, rolled={}, stopped=set())
        for step in steps:
            # Rolled even if nobody is caught, or the dice would give a hidden unit away.
            step.roll_ahead(log, replace(rolling, targets=(REFEREE,)))
        yield from rolling.run(log, steps, names)
        damage = (step for step in all_steps(steps) if isinstance(step, Damage))
        if any(part.kind == "fire" for step in damage for part in step.written):
            yield from set_alight(effects, log, area.squares)

    def foresee() -> Iterator[Caught]:
        forecast, first = Forecast(state, explains=False), steps[0]
        use.estimate(forecast, steps, names)
        for unit in caught:
            saves = first.chance(state, use, unit) if isinstance(first, Save) else None
            yield Caught(unit.name, saves, forecast.outcomes.get(unit.name, Expected()).damage)

    return Call(effect, interrupts=False, area=area.squares, caught=lambda: list(foresee()))


def _steps(effects: Effects, ruling: Blast) -> tuple[Step, ...]:
    steps: list[Step] = [Damage(damage=ruling.damage)] if ruling.damage.strip() else []
    halved = ruling.half and bool(steps)
    if ruling.status:
        saved = bool(ruling.save)
        steps.append(status_step(effects, ruling.status, ruling.until, saved_against=saved))
    if not steps:
        raise BadInput("the area would do nothing. Give it damage, such as 2d6 fire, or a status.")
    if not ruling.save:
        return tuple(steps)
    if not 1 <= ruling.dc <= _HARDEST:
        raise BadInput(f"DC {ruling.dc} will not do. Give 1 to {_HARDEST}.")
    score = SCORES[SCORES.index(choose("score", ruling.save, SCORES))]
    return (Save(save=score, dc=ruling.dc, fail=tuple(steps), success="half" if halved else ()),)


def _area(effects: Effects, state: State, ruling: Blast) -> tuple[areas.Area, str]:
    """With the words for it."""
    scenario, shape = effects.arena.scenario, choose("shape", ruling.shape, SHAPES)
    ruler, at = scenario.ruler(state), scenario.board.square(ruling.square)
    length = millimetres(ruling.size, limits.AREA)
    origin, size = ruler.on_ground(Box(*at)), min(length / scenario.square, limits.AREA_SQUARES)
    what = f"a {shape} of {in_feet(length)}"
    if shape not in AIMED_SHAPES:
        if ruling.toward:
            raise BadInput(f"a {shape} points nowhere. Leave out 'toward'.")
        spread = areas.sphere if shape == "sphere" else areas.cube
        return spread(ruler, origin, size), f"{what} at {square_name(at)}"
    if not ruling.toward or (aim := scenario.board.square(ruling.toward)) == at:
        raise BadInput(f"a {shape} needs another square to point at, as in 'C3 toward F3'.")
    reach = areas.cone if shape == "cone" else areas.line
    area = reach(ruler, origin, ruler.on_ground(Box(*aim)), size)
    return area, f"{what} from {square_name(at)} toward {square_name(aim)}"
