"""Runs a round's orders: ten segments, in which everybody moves at once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.effects.scenario_triggers import halts_a_move
from game.engine.event_log import EventLog
from game.engine.events import Noted, Pushed, SegmentBegan, Stepped
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.ruler import Space
from game.grid.squares import COMPASS, Square, square_name
from game.grid.steps import Route
from game.mechanics import bumping, noticing
from game.rules.adnd import falling, meeting, traps, water, wounds
from game.rules.adnd.charging import clash
from game.rules.adnd.combat import Blow
from game.rules.adnd.fight import Fight, round_length
from game.rules.adnd.tasks import BREAKING_OFF, Effect, Task
from game.rules.adnd.turning import TURNED
from game.rules.adnd.ways import Course, Gait, approach, footprints

_MOVES_ITSELF = ("jump", "climb", "rise", "descend")
"""The orders that move a unit without a route."""


@dataclass
class _Runner:
    name: str
    task: Task
    gait: Gait
    route: Route | None
    """What is left of it."""
    clock: float
    """When its last step ended, in segments. What it has not spent since then carries over."""
    seen_at: Space | None = None
    """Where its quarry was when the route was chosen."""
    waiting: bool = False
    alone_at: int | None = None
    """How many events there had been when it was last found with no enemy in range."""

    def due(self, square: int) -> float | None:
        if self.waiting or not self.route or not self.route.squares or not self.gait.distance:
            return None
        return self.clock + self.gait.segments(self.route.costs[0], square)


class Round:
    def __init__(
        self, fight: Fight, log: EventLog, tasks: Mapping[str, Task], strikes_in: Mapping[str, int]
    ) -> None:
        """`strikes_in` is the segment of each unit's blow or shot."""
        self._fight, self._log, self._book = fight, log, fight.book
        self._tasks = {name: tasks[name] for name in log.state.units if name in tasks}
        self._strikes_in = strikes_in
        self._struck: set[str] = set()
        self._began, self._read = log.state, len(log.events)
        self._cancelled: set[str] = set()
        """Those that have lost the rest of their orders."""
        self._runners: dict[str, _Runner] = {}
        self._segment, self._length = 0, round_length(log.state)

    def play(self) -> None:
        while self._segment < self._length:
            self._segment += 1
            text, rules = f"Segment {self._segment}", self._book.ids("round.segments")
            self._log.emit(
                SegmentBegan(number=self._segment, of=self._length, text=text, rules=rules)
            )
            if self._segment == 1:
                self._fall_and_sink()
            self._set_out()
            self._move()
            self._strike()
        for runner in list(self._runners.values()):
            short = "is still closing" if runner.task.quarry else "runs out of time"
            self._stop(runner, short if runner.route and runner.route.squares else "")

    def _fall_and_sink(self) -> None:
        for unit in list(self._log.state.standing()):
            falling.fall_if_helpless(self._fight, self._log, unit.name)
            water.sink(self._fight, self._log, unit.name)

    def _obeys(self, name: str) -> bool:
        return name not in self._cancelled and self._fight.able(self._log[name])

    def _lost(self, name: str) -> int:
        return int(self._log[name].count("surprise"))

    def _set_out(self) -> None:
        log = self._log
        for name, task in self._tasks.items():
            if self._lost(name) + 1 != self._segment or not self._obeys(name):
                continue
            if task.begin and task.begin(log) is False:
                continue
            if task.gait and (task.route or task.quarry):
                start = self._lost(name) + task.delay
                seen_at = self._first_seen(task)
                self._runners[name] = _Runner(name, task, task.gait, task.route, start, seen_at)
        for name, task in self._tasks.items():
            if task.provokes and self._segment == self._lost(name) + 1 and self._obeys(name):
                self._draw_blows(name)

    def _first_seen(self, task: Task) -> Space | None:
        # A surprised unit's plan may be out of date by the time it stirs.
        if task.quarry and self._segment == 1:
            return self._fight.space(self._log[task.quarry])
        return None

    def _move(self) -> None:
        size = self._fight.scenario.square
        for runner in list(self._runners.values()):
            runner.waiting = False
            self._follow(runner)
        while due := [
            (at, runner)
            for runner in self._runners.values()
            if (at := runner.due(size)) is not None and round(at, 6) <= self._segment
        ]:
            at, runner = min(due, key=lambda pair: self._precedence(*pair))
            self._step(runner, at)
        for runner in self._runners.values():
            # One who follows a retreat keeps pace with it, so standing ready wastes nothing.
            if runner.due(size) is None and (runner.waiting or runner.task.kind != "attack"):
                runner.clock = max(runner.clock, self._segment)

    def _precedence(self, at: float, runner: _Runner) -> tuple[float, float, int]:
        """The first to get there has a square; in a dead heat the faster, then by initiative."""
        return round(at, 6), -runner.gait.distance, self._strikes_in.get(runner.name, self._length)

    def _follow(self, runner: _Runner) -> None:
        """Keep a pursuer's route pointed at its quarry."""
        if runner.name not in self._runners or not runner.task.quarry or self._ends_here(runner):
            return
        fight, state = self._fight, self._log.state
        unit, quarry = state.units[runner.name], state.units[runner.task.quarry]
        if not quarry.standing:
            self._stop(
                runner, f"stops, as {quarry.name} is down" if runner.route else "", "round.dead"
            )
        elif not quarry.is_known_to(unit.side):
            # It goes on to where it last saw its quarry.
            if not (runner.route and runner.route.squares):
                self._stop(runner, "has lost its quarry", "unseen")
        elif fight.in_range(state, unit, quarry):
            runner.route = None
        elif fight.space(quarry) != runner.seen_at or not runner.route:
            walker = runner.gait.walker(fight, state, unit)
            runner.route = approach(fight, walker, quarry, runner.gait, self._crowded(unit))
            runner.seen_at = fight.space(quarry)

    def _step(self, runner: _Runner, at: float) -> None:
        self._draw_blows(runner.name)
        if runner.name not in self._runners or self._ends_here(runner) or not runner.route:
            return
        log, name = self._log, runner.name
        unit, there = log[name], runner.route.squares[0]
        if self._runs_into_the_unseen(runner, unit, there):
            return
        step = runner.gait.step(self._fight, log.state, unit, there)
        if step is None or not self._has_way_through(runner, unit, runner.route):
            self._wait(runner)
            return
        cost, elevation = step.cost, None
        if isinstance(runner.route, Course):
            cost, elevation = runner.route.costs[0], runner.route.elevations[0]
        elif runner.gait.under:
            elevation = water.diving_level(self._fight, unit, there)
        if cost > runner.route.costs[0]:  # A web has been spun there since the order.
            runner.route = replace(runner.route, costs=(cost, *runner.route.costs[1:]))
            return
        way, before = (there[0] - unit.at[0], there[1] - unit.at[1]), log.state
        log.emit(
            Stepped(
                unit=name,
                path=step.squares,
                cost=cost,
                elevation=elevation,
                diagonals=sum(step.counted),
                facing=unit.facing if runner.gait.backward else COMPASS.index(way),
                text=f"{name} reaches {square_name(there)} in segment {self._segment}.",
                rules=self._book.ids(runner.gait.rule),
            )
        )
        runner.route, runner.clock = runner.route.part(1, len(runner.route.squares)), at
        if runner.task.stepped:
            runner.task.stepped(log)
        if runner.gait.mode in ("swim", "bottom"):
            diving = elevation is not None or runner.gait.mode == "bottom"
            water.settle(self._fight, log, name, diving=diving)
        if log.state.items and runner.gait.mode == "walk":
            self._check_for_trap(runner, unit.at)
        if self._fight.effects.library.triggers or log.state.zones:
            told = len(log.events)
            self._settle(before)
            if name in self._runners and halts_a_move(self._fight.effects, log.events[told:]):
                self._stop(runner, "is stopped" if runner.route.squares else "")
        meeting.meet(self._fight, log)
        if not runner.route.squares and not runner.task.quarry:
            self._stop(runner)
        self._ends_here(runner)
        self._let_enemies_respond(name)

    def _runs_into_the_unseen(self, runner: _Runner, unit: Unit, there: Square) -> bool:
        log, watcher = self._log, self._log.watcher
        if not (isinstance(watcher, noticing.Watcher) and watcher.alert):
            return False
        unseen = [other for other in log.state.standing() if not other.is_known_to(unit.side)]
        if blocker := bumping.in_the_way(self._fight, unseen, unit, there):
            watcher.bump(log, unit.name, blocker.name)
            self._stop(runner)
        return blocker is not None

    def _check_for_trap(self, runner: _Runner, start: Square) -> None:
        log, before, unit = self._log, self._log.state, self._log[runner.name]
        haste = traps.RUNNING if runner.task.kind in ("run", "charge", "flee") else 0
        trap = traps.ahead(self._fight, before, unit, start, unit.at)
        if trap and traps.springs(log, unit.name, haste):
            traps.go_off(self._fight, log, unit.name, trap)
            self._settle(before)

    def _let_enemies_respond(self, name: str) -> None:
        """Let those whom this unit's step has come near, or is getting away from, answer it."""
        units = self._log.state.units
        for other in list(self._runners.values()):
            if units[other.name].side != units[name].side:
                if other.task.quarry == name:
                    self._follow(other)
                elif other.name in self._runners:
                    self._ends_here(other)

    def _has_way_through(self, runner: _Runner, unit: Unit, route: Route) -> bool:
        """Friends can be passed, but nobody steps where the move would end with no room."""
        fight, state, at = self._fight, self._log.state, runner.clock
        crowded, halts = self._crowded(unit), None
        for there, cost in zip(route.squares, route.costs, strict=True):
            at += runner.gait.segments(cost, fight.scenario.square)
            if round(at, 6) > self._length:
                break
            if there not in crowded:
                return True
            halts = halts or runner.gait.walker(fight, state, unit).mover.halts
            if there in halts:
                break
        return False

    def _crowded(self, unit: Unit) -> set[Square]:
        state = self._log.state
        return self._fight.crowded(state, unit, footprints(state.friends(unit)))

    def _wait(self, runner: _Runner) -> None:
        """The way is barred: wait out the segment. A pursuer then looks for another."""
        runner.waiting, runner.seen_at = True, None
        if self._segment == self._length:
            self._stop(runner, "finds the way blocked", "round.blocked")

    def _ends_here(self, runner: _Runner) -> bool:
        """Stop a unit that can go no farther. A charger then strikes."""
        if runner.name not in self._runners:
            return True
        state, task = self._log.state, runner.task
        unit = state.units[runner.name]
        if not self._obeys(unit.name):
            self._stop(runner, "is stopped")
            return True
        near = [] if self._is_still_alone(runner, unit) else self._fight.within_range(state, unit)
        runner.alone_at = None if near else len(self._log.events)
        if not near:
            return False
        met = [
            enemy
            for enemy in near
            if enemy.name not in runner.gait.excused
            and (self._fight.able(enemy) or enemy.name == task.quarry)
        ]
        if not met or (task.deed and task.provokes and self._segment <= runner.clock):
            return False
        foe = next((enemy for enemy in met if enemy.name == task.quarry), met[0])
        short = runner.route and runner.route.squares and foe.name != task.quarry
        why = f"is stopped by {foe.name}" if short else ""
        self._stop(runner, why, "move.halt")
        if task.kind == "charge" and task.quarry and runner.name not in self._struck:
            if foe.name in self._runners and self._tasks[foe.name].kind == "charge":
                self._stop(self._runners[foe.name])
            self._clash(unit.name, foe.name)
        return True

    def _is_still_alone(self, runner: _Runner, unit: Unit) -> bool:
        """Whether all that has happened since was far off. A crowd asks this after every step."""
        if runner.alone_at is None:
            return False
        for event in self._log.events[runner.alone_at :]:
            if isinstance(event, Stepped):
                other = self._log[event.unit]
                near = unit.footprint.apart(other.footprint) <= self._fight.reach
                if other is unit or (near and other.side != unit.side):
                    return False
            elif not isinstance(event, Noted):
                return False
        return True

    def _stop(self, runner: _Runner, why: str = "", rule: str = "round.segments") -> None:
        if self._runners.pop(runner.name, None) is None:
            return
        log, name, book = self._log, runner.name, self._book
        unit = log[name]
        if unit.steps:
            went = f"{runner.gait.verb} {self._fight.measure(unit.moved)} to {square_name(unit.at)}"
            log.note(name, f"Segment {self._segment}: {name} {went}.", book.id(runner.gait.rule))
        if why:
            self._fight.halt(log, name, f"{name} {why}.", rule)
        if runner.task.arrive and self._obeys(name):
            before = log.state
            runner.task.arrive(log)
            self._settle(before)

    def _draw_blows(self, name: str) -> None:
        """The free attacks that fall before a unit's next step."""
        log, before, task = self._log, self._log.state, self._tasks[name]
        for provocation in task.provokes:
            enemy, unit = log[provocation.by], log[name]
            if enemy.name in self._tasks and self._tasks[enemy.name].kind in BREAKING_OFF:
                continue
            key = f"{enemy.name} on {unit.name}"
            ready = self._fight.strikes_freely(enemy, unit) and not enemy.has("casting")
            near = self._fight.in_range(log.state, enemy, unit)
            if (
                provocation.step == unit.steps
                and ready
                and near
                and unit.standing
                and key not in self._struck
            ):
                self._struck.add(key)
                fleeing = task.kind != "shift"
                rule = "flee" if fleeing else "shift"
                verb = "takes a free attack on"
                Blow(self._fight, log.state, enemy, unit, rule, verb, fleeing=fleeing).land(log)
        self._settle(before)

    def _clash(self, charger: str, foe: str) -> None:
        task, before = self._tasks.get(foe), self._log.state
        ready = foe not in self._struck and self._lost(foe) < self._segment
        ready = (
            ready and self._obeys(foe) and not self._fight.effects.cannot(self._log[foe], "react")
        )
        answer = task if task and task.guards and ready else None
        self._struck.update(clash(self._fight, self._log, charger, foe, answer))
        self._settle(before)

    def _strike(self) -> None:
        """A segment's blows, shots and spells are simultaneous: all are chosen before any lands."""
        log, before = self._log, self._log.state
        blows: list[Effect] = []
        deeds = []
        for name, task in self._tasks.items():
            if not self._obeys(name):
                continue
            due = (
                self._strikes_in.get(name, self._length) <= self._segment
                and name not in self._struck
            )
            going_round = task.provokes and name in self._runners
            if task.blows and due and not going_round:
                self._struck.add(name)
                blows += task.blows(log)
            if task.deed and self._lost(name) + max(1, task.delay) == self._segment:
                deeds.append(task.deed(log))
        for blow in blows:
            blow(log)
        for deed in filter(None, deeds):
            deed(log)
        if deeds:  # A door may have opened.
            meeting.meet(self._fight, log)
        self._settle(before)

    def _settle(self, before: State) -> None:
        log, cannot = self._log, self._fight.effects.cannot
        if log.state is before:
            return
        wounds.take_effect(self._fight, log, before)
        shoved = {event.unit for event in log.events[self._read :] if isinstance(event, Pushed)}
        self._read = len(log.events)
        for name, task in self._tasks.items():
            unit, was = log[name], self._began.units.get(name, log[name])
            held = cannot(unit, "move") and not cannot(was, "move")
            stood_up = task.kind == "stand" and self._lost(name) < self._segment
            tripped = (
                unit.has("prone") and task.kind != "crawl" and (stood_up or not was.has("prone"))
            )
            on_its_way = task.route or task.kind in _MOVES_ITSELF
            turned = unit.has(TURNED) and not was.has(TURNED)
            stopped = held or turned or not self._fight.able(unit)
            if stopped or (on_its_way and (tripped or name in shoved)):
                self._cancelled.add(name)
            runner = self._runners.get(name)
            if runner and (name in self._cancelled or tripped or name in shoved):
                self._stop(runner, "is stopped" if runner.route and runner.route.squares else "")
