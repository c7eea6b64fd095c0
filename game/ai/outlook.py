"""What each square is worth to a unit whose moves are rolled for, and so what a move is worth."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.ai.moving import nearest_enemy
from game.ai.situation import PATIENCE, Situation
from game.ai.trails import place_to_look
from game.engine.scenario import Objective
from game.engine.unit import Unit
from game.grid.squares import Box, Square, angle, bearing
from game.lazy import cached_property

# Worth is counted in blows: 1 is a turn's fighting hand to hand.
_A_TURNS_MARCH = 0.8
_A_SHOT, _FLANK = 0.65, 1.3
_FIRST_THERE, _ALSO_THERE = 1.0, 0.4
_AT_THE_GUN = 1.2
_NO_WAY = 100
"""Added to the distance from a square that has no way to the goal."""


class Temper(NamedTuple):
    focused: bool
    """Whether it heeds objectives, and picks its targets."""
    care: float
    """How much it minds a blow taken, or a mishap, against one given."""
    care_when_hurt: float


class Outlook:
    def __init__(self, now: Situation, temper: Temper) -> None:
        self.now, self.temper = now, temper
        care = temper.care_when_hurt if now.hurt else temper.care
        self.care = care * max(0, 1 - now.lull / (2 * PATIENCE))
        self._worths: dict[Square, tuple[float, float, float]] = {}

    @cached_property
    def objective(self) -> Objective | None:
        """The ground that it should take, or else keep the enemy from holding."""
        now, unit = self.now, self.now.unit
        if now.enemies and not self.temper.focused:
            return None
        goings = now.ground.mover(unit).goings
        fit = [
            objective
            for objective in now.scenario.objectives
            if any(
                goings[now.board.terrain_at(at)] for box in objective.areas for at in box.squares()
            )
        ]
        ours = (
            objective
            for objective in fit
            if objective.side == unit.side and objective.unit in (None, unit.name)
        )
        theirs = (
            objective
            for objective in fit
            if objective.side != unit.side and objective.goal == "hold"
        )
        return next(ours, None) or next(theirs, None)

    @cached_property
    def goal(self) -> Box | None:
        now = self.now
        if self.objective:
            area = min(self.objective.areas, key=now.unit.footprint.apart)
            return None if self._mans_the_walls(area) else area
        if not now.enemies:
            return place_to_look(now)
        named = (
            {objective.unit for objective in now.scenario.objectives} if self.temper.focused else ()
        )
        runner = next((enemy for enemy in now.enemies if enemy.name in named), None)
        return (runner or nearest_enemy(now)).footprint

    def _mans_the_walls(self, area: Box) -> bool:
        """A side that need only last leaves one guard, and falls back when the enemy gets by."""
        now, mine = self.now, self.now.unit.footprint.apart(area)
        lasting = any(
            objective.goal == "survive" and objective.side == now.unit.side
            for objective in now.scenario.objectives
        )
        guarded = any(friend.footprint.apart(area) < mine for friend in now.friends)
        return (
            lasting and guarded and all(enemy.footprint.apart(area) > mine for enemy in now.enemies)
        )

    @cached_property
    def slope(self) -> Mapping[Square, float]:
        now = self.now
        return now.ground.slope(now.unit, self.goal, laid=now.state.ground) if self.goal else {}

    def to_go(self, at: Square) -> float:
        if self.goal is None:
            return 0
        far = self.slope.get(at)
        if far is None:
            return _NO_WAY + self.now.ground.geometry.distance(Box(*at), self.goal)
        return far if self.objective else max(0, far - 1.5)

    def progress(self, at: Square) -> float:
        """Against staying where it is."""
        if self.objective and self.goal is None:
            # It mans the walls, and no shot is worth leaving them for.
            home = self.now.ground.slope(self.now.unit, self.objective.areas[0])
            return min(0, home.get(self.now.unit.at, _NO_WAY) - home.get(at, _NO_WAY))
        gained = self._from_here - self.to_go(at)
        return self._a_square * gained + (self._for_arriving if self.arrived(at) else 0)

    def arrived(self, at: Square) -> bool:
        return bool(self.objective and self.goal and self.goal.holds(at))

    def worth(self, at: Square, *, may_shoot: bool = True, in_hand: float = 0) -> float:
        """Of ending its move there. `in_hand` is the worth of an attack made before setting out."""
        rest, blow, shot = self._weigh(at)
        return rest + max(in_hand, blow, shot * may_shoot)

    def attack(self, at: Square) -> float:
        return max(self._weigh(at)[1:])

    def priority(self, enemy: Unit) -> float:
        """The wounded come first, and those that stand to win the game."""
        if not self.temper.focused:
            return 1
        winning = any(
            objective.unit == enemy.name
            or any(not enemy.footprint.apart(box) for box in objective.areas)
            for objective in self.now.scenario.objectives
        )
        return (1.5 - enemy.hp / enemy.max_hp / 2) * (1.5 if winning else 1)

    @cached_property
    def _from_here(self) -> float:
        return self.to_go(self.now.unit.at)

    @cached_property
    def _a_square(self) -> float:
        return _A_TURNS_MARCH / max(2, self.now.mine.stride) * (3 if self._runs_for_it else 1)

    @property
    def _runs_for_it(self) -> bool:
        return bool(self.objective and self.objective.goal == "reach")

    @cached_property
    def _for_arriving(self) -> float:
        first = not any(self.arrived(friend.at) for friend in self.now.friends)
        return 10 if self._runs_for_it else _FIRST_THERE if first else _ALSO_THERE

    @cached_property
    def _foes(self) -> list[tuple[Unit, float]]:
        """The nearest few: weighing a whole army would change nothing."""
        body = self.now.unit.footprint
        near = sorted(self.now.enemies, key=lambda enemy: body.apart(enemy.footprint))[:8]
        return [(enemy, self.priority(enemy) * (not self.now.has_struck)) for enemy in near]

    def crew_of(self, gun: Unit) -> list[Unit]:
        crew = self.now.state.linked(self.now.purposes.crew_link, gun.name)
        return [figure for figure in crew if figure.standing]

    @cached_property
    def _gun(self) -> Unit | None:
        """The one that would be left with no crew if it went."""
        state, unit = self.now.state, self.now.unit
        for link in state.links:
            if (link.kind, link.other) == (self.now.purposes.crew_link, unit.name):
                gun = state.units[link.unit]
                if gun.standing and self.crew_of(gun) == [unit]:
                    return gun
        return None

    def _for_serving(self, at: Square) -> float:
        beside = self._gun and self._gun.footprint.apart(Box(*at)) == 1
        return _AT_THE_GUN if beside else 0

    def _weigh(self, at: Square) -> tuple[float, float, float]:
        """The ground less the danger there, its best blow from there, and its best shot."""
        if at not in self._worths:
            blows, shots, harm = [0.0], [0.0], 0.0
            for hand_to_hand, given, taken in self._exchanges(Box(*at)):
                (blows if hand_to_hand else shots).append(given)
                harm += taken
            ground = self.progress(at) + self._for_serving(at)
            self._worths[at] = ground - self.care * harm, max(blows), max(shots)
        return self._worths[at]

    def _exchanges(self, body: Box) -> Iterator[tuple[bool, float, float]]:
        now, mine = self.now, self.now.mine
        scale = max(mine.blow, mine.shot, 1)
        for enemy, keen in self._foes:
            there, theirs = enemy.footprint, now.arms(enemy)
            if body.apart(there) > max(1, mine.range, theirs.range):
                continue
            if now.reaches(now.me, now.ruler.on_ground(body), now.ruler.on_ground(there)):
                flank = enemy.facing is not None and angle(enemy.facing, bearing(there, body)) > 1
                blow = mine.blow * (_FLANK if flank else 1)
                yield True, keen * blow / scale, theirs.blow / scale
            else:
                given = keen and keen * self._fire(now.unit, body, there)
                taken = self.care and self._fire(enemy, there, body)
                yield False, given / scale, taken / scale

    def _fire(self, unit: Unit, body: Box, target: Box) -> float:
        now, shooter = self.now, self.now.combatant(unit)
        arms = shooter.arms
        spaces = now.ruler.on_ground(body), now.ruler.on_ground(target)
        long, clear = now.ruler.distance(*spaces) > arms.range / 2, now.clear_shot(shooter, *spaces)
        return _A_SHOT * arms.shot * clear * (0.5 if long else 1)
