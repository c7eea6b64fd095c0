"""Several friends that move at one click, and where each of them would go."""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from game.engine.foreseeing import with_units_at
from game.engine.match import Match
from game.engine.offers import Decision
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.unit import Unit
from game.engine.unseen import rehearsal
from game.grid.sight import View
from game.grid.squares import Box, Square, footprint
from game.grid.terrain import SOLID
from game.ui.aim import Aim
from game.ui.plans import yet_to_act
from game.ui.pondering import Pondering, Steps
from game.ui.ways import Ways

_MOST_TRIED = 8
"""Squares, in the search for one that a unit can reach safely."""


class March:
    """The moves toward one square. A large group's are worked out over several frames."""

    def __init__(self, goal: Square, steps: Iterator[tuple[str, Preview | None]]) -> None:
        self.goal = goal
        self.moves: list[Preview] = []
        self.staying: list[str] = []
        self._work = Pondering(goal, self._collect(steps), shown=True)

    @property
    def done(self) -> bool:
        return self._work.done

    def go_on(self) -> "March":
        self._work.go_on()
        return self

    def _collect(self, steps: Iterator[tuple[str, Preview | None]]) -> Steps[None]:
        for name, move in steps:
            if move:
                self.moves.append(move)
            else:
                self.staying.append(name)
            yield None


class Group:
    """It lasts for one decision."""

    def __init__(self, match: Match, aim: Aim) -> None:
        self._match, self._scenario, self._aim = match, match.scenario, aim
        self.members: list[Unit] = []
        self._march: March | None = None
        self._decisions = {aim.unit.name: aim.decision}

    def friends(self) -> list[Unit]:
        """Those that could join it."""
        aim = self._aim
        if aim.decision.reaction:
            return []
        units = [aim.unit, *aim.seen.friends(aim.unit)]
        if self._scenario.system.purposes.one_order:
            waiting = yet_to_act(self._match, aim.unit.side)
            return [unit for unit in units if unit.name in waiting]
        return units

    def select(self, units: Iterable[Unit]) -> None:
        self.members, self._march = list(units), None
        self._aim.grouped = bool(self.members)

    def begin_picking(self) -> None:
        """Meanwhile the pointer means no order."""
        self._aim.grouped = True

    def select_within(self, box: Box) -> None:
        self.select(unit for unit in self.friends() if not unit.footprint.apart(box))

    def toggle(self, at: Square) -> None:
        """The first friend to be picked joins the unit whose turn it is."""
        if unit := next((unit for unit in self.friends() if unit.footprint.holds(at)), None):
            others = [member for member in self.members or [self._aim.unit] if member is not unit]
            self.select(others if unit in self.members else [*others, unit])
        else:
            self.select(self.members)

    def march(self, goal: Square) -> March:
        if not self._march or self._march.goal != goal:
            self._march = March(goal, self._moves(goal))
        return self._march

    def acts_later(self, name: str) -> bool:
        """Whether the rules keep it waiting for a turn of its own."""
        pending = self._match.pending
        return bool(pending and name != pending.unit and name not in pending.others)

    def _moves(self, goal: Square) -> Iterator[tuple[str, Preview | None]]:
        """In the order in which they would be made, each with the earlier ones done."""
        middle = [sum(unit.at[n] for unit in self.members) / len(self.members) for n in (0, 1)]
        x, y = min((unit.at for unit in self.members), key=partial(math.dist, middle))
        moved: dict[str, Square] = {}
        for unit in sorted(self.members, key=partial(self._when, goal)):
            place = goal[0] + unit.at[0] - x, goal[1] + unit.at[1] - y
            decision = self._decision(unit.name)
            decision = with_units_at(decision, moved) if moved else decision
            move = self._move(decision, place if self._is_with(goal, place) else goal, goal)
            if move and move.route:
                moved[unit.name] = move.route.end
            yield unit.name, move

    def _when(self, goal: Square, unit: Unit) -> tuple[bool, float]:
        """The front goes first, unless the rules fix the order."""
        state = self._aim.seen
        if not self.acts_later(unit.name) or unit.name not in state.order:
            return False, math.dist(unit.at, goal)
        now = state.order.index(state.active) if state.active in state.order else 0
        return True, (state.order.index(unit.name) - now) % len(state.order)

    def _decision(self, name: str) -> Decision:
        if name not in self._decisions:
            pending = self._match.pending
            self._decisions[name] = (
                pending.for_unit(name)
                if pending and not self.acts_later(name)
                else rehearsal(self._scenario, self._match.state, name)
            )
        return self._decisions[name]

    def _is_with(self, goal: Square, place: Square) -> bool:
        """A place in the formation is given up if it is in a wall, or behind one."""
        board, ruler = self._scenario.board, self._scenario.ruler(self._aim.seen)
        if not board.box.holds(place) or board.terrain_at(place) in SOLID:
            return False
        return ruler.view(*(ruler.on_ground(Box(*at)) for at in (goal, place))) != View.BLOCKED

    def _move(self, decision: Decision, place: Square, goal: Square) -> Preview | None:
        assert decision.state
        unit, ways = decision.state.units[decision.unit], Ways(self._scenario, decision)
        sidles = self._scenario.system.purposes.sidle
        walks = [walk for walk in ways.walks if walk.action not in sidles]

        def preview_of(order: Order) -> Preview:
            return decision.plan(decision.by_name[order.action], order).preview

        body = footprint(place, unit.span)
        ends = ways.nearer(ways.ends(walks), body)
        if place != unit.at and not (ends and math.dist(ends[0], place) < 2):
            is_beside = math.dist(unit.at, place) < 2
            ends = ends if is_beside else ways.toward(walks, (place, goal), body, preview_of)
        moves = (ways.move_to(walks, at, preview_of) for at in ends[:_MOST_TRIED])
        return next((move for move in moves if move and not move.provokes), None)
