"""Findings about how a fight opens: who is exposed, when the sides meet, and where they jam."""

import heapq
import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from game.ai.ground import ground_of
from game.engine.offers import Offer
from game.engine.scenario import Scenario
from game.engine.unit import HIDDEN, Unit
from game.grid import search
from game.grid.squares import Box, Square, square_name
from game.grid.steps import Route
from game.lab.access import Access
from game.lab.arrivals import first_round, in_round_one, with_everybody
from game.lab.problems import MOST_ALIKE, Problem, listed, placed

_MOST_ATTACKERS = 60
_MOST_MEETINGS = 6
_SIDESTEP = 8
"""A square that takes more movement than this to get round is a narrow place."""


class Meeting(NamedTuple):
    unit: Unit
    enemy: Unit
    route: Route


class Opening:
    def __init__(self, scenario: Scenario, access: Access) -> None:
        self._scenario, self._ground, self._access = scenario, ground_of(scenario), access
        self._purposes = scenario.system.purposes
        self._state, self._later = in_round_one(scenario), with_everybody(scenario)
        self._from_round = {
            name: first_round(unit) or 0 for name, unit in scenario.start.units.items()
        }
        units = [unit for unit in self._later.standing() if self._from_round[unit.name]]
        # On a crowded map, those nearest the enemy are the ones that matter.
        nearest = [pair for unit in units if (pair := self._nearest_enemy(unit, units))]
        self._front = heapq.nsmallest(_MOST_ATTACKERS, nearest, key=_apart)
        self._meetings = sorted(self._meet(), key=lambda one: one.route.cost)

    @staticmethod
    def _nearest_enemy(unit: Unit, units: list[Unit]) -> tuple[Unit, Unit] | None:
        enemies = (other for other in units if other.side != unit.side)
        enemy = min(enemies, key=lambda other: math.dist(other.at, unit.at), default=None)
        return (unit, enemy) if enemy else None

    def _meet(self) -> Iterator[Meeting]:
        met: set[frozenset[str]] = set()
        for unit, enemy in self._front:
            pair = frozenset((unit.name, enemy.name))
            if pair in met:
                continue
            # A gun's long way round means nothing if its enemy can come at it by a ladder.
            ways = [self._way(unit, enemy)]
            if self._ground.mover(enemy) != self._ground.mover(unit):
                ways.append(self._way(enemy, unit))
            if found := [way for way in ways if way]:
                met.add(pair)
                yield min(found, key=lambda way: way.route.cost)
            if len(met) == _MOST_MEETINGS:
                return

    def _way(self, unit: Unit, enemy: Unit) -> Meeting | None:
        regions = self._access.on_foot(unit)
        if not regions.open_to(unit.at) & regions.of([enemy.at]):
            return None
        route = search.cheapest(self._ground.board, self._ground.mover(unit), [unit.at, enemy.at])
        return Meeting(unit, enemy, route) if route else None

    def _offers(self, unit: Unit, names: tuple[str, ...]) -> Iterator[Offer]:
        state = self._state if self._from_round[unit.name] == 1 else self._later
        decision = self._scenario.rules.rehearse(state, unit.name)
        actions = filter(None, map(decision.by_name.get, names))
        return map(decision.offer, filter(decision.applies, actions))

    def exposed(self) -> Iterator[Problem]:
        if self._scenario.rules.fog(self._state):
            return  # The party is exploring, and there is no telling where round 1 will find it.
        perils = {peril for attacker, _ in self._front for peril in self._attacks_by(attacker)}
        ways, squares = [], []
        for how in "charged", "shot", "attacked":
            if victims := [unit for unit in self._state.standing() if (unit.name, how) in perils]:
                ways.append(f"{listed([unit.name for unit in victims])} can be {how}")
                squares += [unit.at for unit in victims]
        if ways:
            message = f"In round 1, {'; '.join(ways)}."
            yield Problem("note", "exposed", message, None, tuple(dict.fromkeys(squares)))

    def _attacks_by(self, attacker: Unit) -> Iterator[tuple[str, str]]:
        """Each unit that it could attack on its first turn, and how."""
        if attacker.has(HIDDEN) or self._from_round[attacker.name] > 1:
            return
        danger = self._scenario.rules.danger(self._state, attacker)
        charged = {
            name
            for offer in self._offers(attacker, self._purposes.charge)
            for name in offer.targets
        }
        shot = {
            name
            for offer in self._offers(attacker, self._purposes.strike)
            for name in offer.targets
        }
        reach = self._ground.arms(attacker).reach
        ruler, space = self._scenario.ruler(self._state), self._scenario.space
        for enemy in self._state.enemies(attacker):
            afar = ruler.apart(space(attacker), space(enemy)) > reach
            # Danger is charted for those on the ground.
            in_danger = enemy.elevation is None and any(map(danger.get, enemy.footprint.squares()))
            if enemy.name in charged:
                yield enemy.name, "charged"
            if enemy.name in shot and afar:
                yield enemy.name, "shot"
            elif enemy.name not in charged and in_danger:
                yield enemy.name, "attacked"

    def first_contact(self) -> Iterator[Problem]:
        if not self._meetings:
            return
        meeting = min(self._meetings, key=self._round_of)
        unit, enemy, route = meeting
        if (number := self._round_of(meeting)) < math.inf:
            apart = self._scenario.rules.measure(route.cost)
            message = (
                f"First contact can come in round {number}, if {placed(unit)} and {placed(enemy)} "
                f"make for each other. They are {apart} apart."
            )
            yield Problem("note", "contact", message, unit.name, (unit.at, enemy.at))

    def _round_of(self, meeting: Meeting) -> float:
        both = meeting.unit, meeting.enemy
        paces = {unit.name: self._pace(unit) for unit in both}
        # Each round that a unit misses is ground that must be made up.
        missed = sum(pace * (self._from_round[name] - 1) for name, pace in paces.items())
        between, pace = meeting.route.cost - 1 + missed, sum(paces.values())
        both_there = max(self._from_round[name] for name in paces)
        return max(int(both_there), math.ceil(between / pace)) if pace else math.inf

    def _pace(self, unit: Unit) -> float:
        """Squares a round."""
        walks = self._offers(unit, self._purposes.walk)
        paces = (walk.band or max(walk.squares.values(), default=0) for walk in walks)
        return max((self._ground.arms(unit).stride, *paces))

    def choke_points(self) -> Iterator[Problem]:
        seen: set[Square] = set()
        found = 0
        for meeting in (one for one in self._meetings if one.unit.span == 1):
            for narrows in self._narrows(meeting):
                if seen.isdisjoint(narrows) and found < MOST_ALIKE // 2:
                    found += 1
                    yield self._choke_point(meeting, narrows)
                seen.update(narrows)

    def _narrows(self, meeting: Meeting) -> Iterator[tuple[Square, ...]]:
        """The stretches of the way where one unit would block it."""
        mover, board = self._ground.mover(meeting.unit), self._ground.board

        def narrow(steps: tuple[tuple[Square, Square], tuple[Square, Square]]) -> bool:
            (before, at), (_, after) = steps
            return after not in search.reach(
                board, mover._replace(blocked=(Box(*at),)), before, _SIDESTEP
            )

        for blocks, stretch in groupby(pairwise(meeting.route.steps()), key=narrow):
            if blocks:
                yield tuple(first[1] for first, _ in stretch)

    def _choke_point(self, meeting: Meeting, narrows: tuple[Square, ...]) -> Problem:
        unit, enemy, route = meeting
        mover = self._ground.mover(unit)._replace(blocked=(Box(*narrows[len(narrows) // 2]),))
        other = search.cheapest(self._ground.board, mover, [unit.at, enemy.at])
        detour = "There is no way round on foot."
        if other:
            longer = self._scenario.rules.measure(other.cost - route.cost)
            detour = f"The way round is {longer} longer."
        ends = " to ".join(dict.fromkeys(map(square_name, (narrows[0], narrows[-1]))))
        message = (
            f"A choke point at {ends}: one unit there bars the way "
            f"between {unit.name} and {enemy.name}. {detour}"
        )
        return Problem("note", "choke-point", message, None, narrows)


def _apart(pair: tuple[Unit, Unit]) -> int:
    return pair[0].footprint.apart(pair[1].footprint)
