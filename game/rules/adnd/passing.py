"""Why a move that comes within striking range of an enemy draws no blow from it."""

from game.engine.previews import Reprieve
from game.grid.steps import Route
from game.mechanics.passing import Excuse, Passing, reprieves
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import Gait

_IN_MELEE = {"shift": "So short a shift", "fall-back": "Falling back", "part": "Parting"}


def why_safe(turn: Turn, gait: Gait, route: Route) -> tuple[Reprieve, ...]:
    fight, end = turn.fight, turn.fight.space_at(turn.unit, route.end)

    def excuse(passing: Passing) -> Excuse | None:
        enemy = passing.enemy
        if not fight.able(enemy):
            return f"{enemy.name} is helpless, and holds nobody.", "melee.range"
        if enemy.name in gait.excused and not fight.strikes_freely(enemy, turn.unit):
            return f"{enemy.name} can make no free attack on it.", "effects"
        if enemy.name in gait.excused:
            way = _IN_MELEE.get(gait.rule, "This")
            return f"{way} gives {enemy.name} no free attack.", gait.rule
        if not fight.in_range(turn.state, end, enemy):
            return f"The way stays just out of {enemy.name}'s striking range.", "melee.range"
        if gait.rule == "charge":
            return None
        return f"Ends in melee with {enemy.name}; neither strikes this round.", "move.halt"

    return reprieves(fight, turn.state, turn.unit, route, lambda enemy: fight.reach, excuse)
