"""What the overlays show of the field, for one unit."""

from collections.abc import Mapping
from functools import cached_property

from pygame import Surface

from game.ai.harm import Harm
from game.engine.lighting import seen_squares
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.grid import sight
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.render import liveries, overlays, tokens
from game.render.view import View
from game.ui.danger import Danger
from game.ui.pondering import Steps

_FARTHEST_SIGHT = 40


class Outlook:
    """The field as one unit sees it in one state. Each part is worked out when first shown."""

    def __init__(self, scenario: Scenario, state: State, unit: Unit) -> None:
        self.state, self.unit = state, unit
        self._scenario, self._rules = scenario, scenario.rules
        self._threatened: Mapping[str, overlays.Patch] | None = None
        """By the side that threatens them."""
        self._seen: Mapping[sight.View, overlays.Patch] | None = None

    @cached_property
    def danger(self) -> Danger:
        return Danger(Harm(self._scenario, self.state, self.unit))

    def draw_threats(self, surface: Surface, view: View) -> Steps[None]:
        if self._threatened is None:
            squares: dict[str, set[Square]] = {}
            for enemy in self.state.enemies(self.unit):
                found = self._rules.threatened(self.state, enemy)
                squares.setdefault(enemy.side, set()).update(found)
                yield None
            self._threatened = {side: overlays.Patch(some) for side, some in squares.items()}
        for number, (side, patch) in enumerate(self._threatened.items()):
            colour = liveries.worn_by(side, self._scenario, self.state).colour
            patch.draw(surface, view, overlays.threat(colour, -1 if number % 2 else 1))
            yield None

    def draw_sight(self, surface: Surface, view: View) -> Steps[None]:
        yield None
        if self._seen is None:
            views = self.views
            yield None
            self._seen = overlays.by_view(views)
        overlays.sight(surface, view, self._scenario.board, self._seen)

    @cached_property
    def views(self) -> Mapping[Square, sight.View]:
        """Of whoever is on each square, or else of someone who stood on the ground there."""
        ruler, space = self._scenario.ruler(self.state), self._scenario.space
        views = dict(ruler.in_sight(space(self.unit), _FARTHEST_SIGHT))
        for unit in tokens.in_view(self.state):
            near = unit.footprint.apart(self.unit.footprint) <= _FARTHEST_SIGHT
            if near and unit.elevation is not None:
                seen = ruler.view(space(self.unit), space(unit))
                views |= dict.fromkeys(unit.footprint.squares(), seen)
        lit = seen_squares(self._scenario, self.state, self.unit)
        in_line = {at: seen for at, seen in views.items() if seen != sight.View.BLOCKED}
        return in_line if lit is None else {at: in_line[at] for at in in_line.keys() & lit}

    def can_walk_on(self, at: Square) -> bool:
        ground = self._scenario.board_in(self.state).terrain_at(at)
        return self._rules.entry_cost(self.unit, ground) is not None

    def price(self, ground: Terrain) -> str:
        """What a step onto this ground costs, if it is not the plain price."""
        cost = self._rules.entry_cost(self.unit, ground)
        return "×" if cost is None else "" if cost == 1 else self._rules.measure(cost)
