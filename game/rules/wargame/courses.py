"""A declared move: its route, its dice, and everywhere that it might end."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import NamedTuple

from game.engine.orders import Order
from game.errors import Refused
from game.grid.squares import Box, Square, square, square_name
from game.grid.steps import Route, survey
from game.lazy import cached_property
from game.rules.wargame import lines, rolls
from game.rules.wargame.sheet import ROUTING
from game.rules.wargame.throws import FACTS, Cast, Facts, Throw, chance_of, odds
from game.rules.wargame.turn import Turn, in_inches
from game.rules.wargame.ways import Ground, bound_for

_DETOUR = 1
"""Squares: what it costs to step off a line diagonally, and back."""


class Prospect(NamedTuple):
    cost: float
    chance: float
    unrolled: bool
    most: float
    """The inches that its dice come to at best."""


@dataclass(frozen=True, eq=False)
class Course:
    turn: Turn
    route: Route
    """As declared."""
    track: Route
    """What it would follow on the highest roll: less if it must halt, more if it must go on."""
    cast: Cast
    facts: Facts

    @property
    def halted(self) -> bool:
        return len(self.track.squares) < len(self.route.squares)

    @property
    def chance(self) -> float:
        return 0 if self.halted else chance_of(self.cast, self.turn.fight.inches(self.route.cost))

    def walked(self, inches: float) -> Route:
        """The part of the track that a roll pays for, less any that would end on a friend."""
        allowance = self.turn.fight.in_squares(inches) + 1e-6
        steps = bisect_right(list(accumulate(self.track.costs)), allowance)
        while steps and self.track.squares[steps - 1] in self.turn.taken:
            steps -= 1
        return self.track.part(0, steps)

    def stops(self) -> dict[Square, float]:
        chances = odds(self.cast)
        stops = {self.route.start: chances.mishap} if self.cast.reading.falls else {}
        for inches, chance in chances.moves.items():
            end = self.walked(inches).end
            stops[end] = stops.get(end, 0) + chance
        return {at: chance for at, chance in stops.items() if chance}


@dataclass(eq=False)
class Planner:
    """Lays courses for one unit with one set of dice."""

    turn: Turn
    throws: tuple[Throw, ...]
    least: float = 0
    """The shortest move allowed, in inches."""
    charging: bool = False
    """A charge neither halts short of the enemy nor runs on past him."""

    def __post_init__(self) -> None:
        self._standing = rolls.standing_facts(self.turn)
        self._asked = frozenset(
            fact for throw in self.throws for fact in throw.needs | throw.unless
        )
        self._casts: dict[Facts, list[Cast]] = {}
        self._chances: dict[tuple[Facts, float], tuple[float, bool, float]] = {}

    @cached_property
    def ground(self) -> Ground:
        hoped = frozenset((*FACTS, "unseen") if self.turn.options.unseen_maximum else FACTS)
        most = max(odds(rolls.cast(self.turn, throw, hoped)).most for throw in self.throws)
        return Ground(self.turn, self.turn.fight.in_squares(most), halting=not self.charging)

    @cached_property
    def prospects(self) -> dict[Square, Prospect]:
        """Each square that some roll would get it to, with the least cost and the best chance."""
        found: dict[Square, Prospect] = {}
        for end, cost, facts in self._arrivals():
            key = facts | bound_for(self.turn, end, self._asked) if self._asked else facts, cost
            if key not in self._chances:
                cast = self._cast(*key)
                chance = chance_of(cast, self.turn.fight.inches(cost)) if cast else 0
                free = bool(cast and (not cast.throw.dice or cast.settled))
                self._chances[key] = chance, free, odds(cast).most if cast else 0
            chance, free, most = self._chances[key]
            if chance and not self._too_short(cost):
                if was := found.get(end):
                    cost, chance = min(cost, was.cost), max(chance, was.chance)
                    free, most = free or was.unrolled, max(most, was.most)
                found[end] = Prospect(cost, chance, free, most)
        return found

    def course(self, order: Order) -> Course:
        """The course that an order means, whether or not a roll could complete it."""
        turn, end = self.turn, square(order.target or "")
        if end == turn.unit.at:
            raise turn.refuse("move", "is there already")
        if not turn.walker.enemy_at(end) and end in turn.taken:
            raise turn.book.refuse("space.friend", f"A friend stands on {order.target}.")
        if not self._flees(end):
            raise turn.refuse("rout", "is routing, and must get away")
        courses = [course for course in map(self.along, self._routes(order, end)) if course]
        if not courses:
            if not self._asked.isdisjoint(("downwind", "crosswind")):
                raise turn.refuse("wind", "cannot sail into the wind")
            raise turn.refuse("dice.choice", f"has no dice for a move to {order.target}")

        def worth(course: Course) -> tuple[float, ...]:
            safety, cost = (
                (-round(course.chance, 9), odds(course.cast).mishap),
                round(course.route.cost, 6),
            )
            rank = (cost, *safety) if order.cheapest else (*safety, not course.cast.settled, cost)
            return self._too_short(cost), not course.chance, *rank

        return min(courses, key=worth)

    def along(self, route: Route) -> Course | None:
        turn = self.turn
        facts = self.ground.facts(route.squares) | bound_for(turn, route.end, self._asked)
        if not (cast := self._cast(facts, route.cost)):
            return None
        runs_on = rolls.compulsory(turn, cast.throw) and not self.charging
        track = self.ground.before_halting(self._run_on(route, cast) if runs_on else route)
        ahead = self.ground.ahead(track)
        facts = (facts - {"woods", "slow"}) | ahead.facts | self._standing
        return Course(turn, route, track, rolls.on_ground(turn, cast, ahead), facts)

    def fault(self, course: Course) -> Refused | None:
        """Why no roll could complete the course."""
        turn, cost = self.turn, self.turn.fight.measure(course.route.cost)
        if self._too_short(course.route.cost):
            message = f"That is {cost}, and {turn.name} must go {in_inches(self.least)} or more."
            return turn.book.refuse("dice.least", message)
        if course.halted:
            gap = in_inches(turn.options.halt_gap)
            return turn.refuse("halt", f"must halt {gap} from a formed enemy")
        if not course.chance:
            most = in_inches(odds(course.cast).most)
            message = f"That is {cost}, and {turn.name} can go {most} at most."
            return turn.book.refuse(turn.fight.rule, message)
        return None

    def _cast(self, facts: Facts, cost: float) -> Cast | None:
        if facts not in self._casts:
            self._casts[facts] = rolls.casts(self.turn, self.throws, facts | self._standing)
        among, inches = self._casts[facts], self.turn.fight.inches(cost)
        return rolls.pick(self.turn, among, inches, charging=self.charging) if among else None

    def _too_short(self, cost: float) -> bool:
        return self.turn.fight.inches(cost) < self.least - 1e-6

    def _flees(self, end: Square) -> bool:
        """False only for a router that would get no farther from the nearest enemy."""
        turn = self.turn
        if not (turn.enemies and turn.unit.has(ROUTING)):
            return True
        return turn.fight.inches_apart(end, turn.enemies[0].at) > turn.inches_to(turn.enemies[0].at)

    def _arrivals(self) -> Iterator[tuple[Square, float, Facts]]:
        ground, start = self.ground, self.turn.unit.at
        free = {at for at in ground.anyhow.costs if at not in self.turn.taken and self._flees(at)}
        free.discard(start)
        if not self.turn.sheet.straight:
            for way in ground.ways:
                yield from ((at, cost, way.facts) for at, cost in way.costs.items() if at in free)
            return
        ruler = lines.Ruler(ground.anyhow.steps, start)
        for at, least in ground.anyhow.costs.items():
            if at in free and (line := ruler.line(at, least)):
                yield at, line[0], ground.facts(line[1])

    def _routes(self, order: Order, end: Square) -> list[Route]:
        turn, steered = self.turn, bool(order.via or order.along)
        if not turn.sheet.straight and not (steered and self._compulsory):
            return self._free_routes(order, end)
        if not steered:
            return [self._straight(end)]
        route = self._steered(order, end)
        # A saved move lists every step, and may have had to go round a wall.
        if order.along and not turn.sheet.straight:
            unsteered = self._free_routes(Order(turn.name, "move", order.target), end)
            if route and any(route.squares == other.squares for other in unsteered):
                return [route]
        if route and lines.keeps_to_its_line(route) and not self._wastes_the_roll(route):
            return [route]
        rule = "dice.straight" if turn.sheet.straight else "dice.compulsory"
        must = "go straight" if turn.sheet.straight else "go its whole roll"
        message = f"{turn.name} must {must}, and that route doubles back or leaves the line."
        raise turn.book.refuse(rule, f"{message} Name only the square to head for.")

    @property
    def _compulsory(self) -> bool:
        return any(rolls.compulsory(self.turn, throw) for throw in self.throws)

    def _free_routes(self, order: Order, end: Square) -> list[Route]:
        stops = *map(square, order.via), end
        found = [] if order.along else [way.route(*stops) for way in self.ground.ways]
        return [route for route in found if route] or [self.turn.walker.route(order, (), 0)]

    def _steered(self, order: Order, end: Square) -> Route | None:
        route = self.turn.walker.route(order, (), 0)  # It says so, if there is no way at all.
        if order.along:
            return route
        return self._ruler_to(end).through([*map(square, order.via), end])

    def _wastes_the_roll(self, route: Route) -> bool:
        """Whether weaving about would use up more of a compulsory move than one detour does."""
        if not self._compulsory:
            return False
        direct = self._straight(route.end)
        return route.cost > direct.cost + _DETOUR + 1e-6

    def _straight(self, end: Square) -> Route:
        turn, anyhow = self.turn, self.ground.anyhow
        line = None
        if end in anyhow.costs:
            line = lines.Ruler(anyhow.steps, turn.unit.at).line(end, anyhow.costs[end])
        line = line or self._ruler_to(end).line(end)
        if line and (found := turn.walker.trace(line[1])):
            return found
        where = square_name(end)
        turn.walker.route(Order(turn.name, "move", where), (), 0)  # As in `_steered`.
        raise turn.refuse("dice.straight", f"must go straight, and the line to {where} is blocked")

    def _ruler_to(self, end: Square) -> lines.Ruler:
        turn = self.turn
        window = Box.around(turn.unit.at, end).grown(1)
        return lines.Ruler(survey(turn.board, turn.walker.mover, window), turn.unit.at)

    def _run_on(self, route: Route, cast: Cast) -> Route:
        """The route, carried on in the same direction until something is in the way."""
        unslowed = cast._replace(reading=cast.reading._replace(less=0))
        most = int(self.turn.fight.in_squares(odds(unslowed).most))
        ahead = [*lines.beyond(route.start, route.end, max(0, most - len(route.squares)))]
        steps, pairs = self.ground.anyhow.steps, zip((route.end, *ahead), ahead, strict=False)
        clear = [there for _, there in takewhile(lambda step: steps.allows(*step), pairs)]
        return self.turn.walker.trace((*route.squares, *clear)) or route
