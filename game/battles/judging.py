"""Trial games of a battle, played an order at a time so that a window can stay alive meanwhile."""

from collections.abc import Iterator

from game.battles.battle import Battle
from game.battles.evening import ROUNDS, is_as_fitted, lead, likeliest_edge, usual_games
from game.battles.objectives import SIDES
from game.battles.trials import as_scenario, result_of
from game.engine.match import Match
from game.lab.games import Terms, play_out

_TELLING = 0.1
"""The least advantage that is worth a word, as the logarithm of a share of the points."""


class Judge:
    def __init__(self, battle: Battle, games: int | None = None) -> None:
        if games is None:
            games = 0 if is_as_fitted(battle) else usual_games(battle)
        self.games = games
        self._results: list[tuple[float, float]] = []
        self.edge = 0.0
        """What blue gains from anything but its points."""
        self.consider(battle)

    def consider(self, battle: Battle) -> None:
        """The same battle with other points, for which the games so far still count."""
        self.battle, self._work = battle, self._play(battle)

    @property
    def played(self) -> int:
        return len(self._results)

    @property
    def favoured(self) -> str | None:
        advantage = lead(self.battle) + self.edge
        if abs(advantage) < _TELLING:
            return None
        return SIDES[0] if advantage > 0 else SIDES[1]

    def go_on(self) -> bool:
        """Give one more order, and say whether there was one to give."""
        return next(self._work, False)

    def _play(self, battle: Battle) -> Iterator[bool]:
        scenario = None
        while self.played < self.games:
            scenario = scenario or as_scenario(battle)
            match = Match(scenario, -1 - self.played)
            yield True
            for _ in play_out(match, Terms(cap=ROUNDS)):
                yield True
            self._results.append((lead(battle), result_of(match).deserved(battle.prices.luck)))
            self.edge = likeliest_edge(self._results)
