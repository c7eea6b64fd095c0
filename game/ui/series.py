"""The running score of a game and its rematches. It is on disk, to last past Continue."""

from pathlib import Path

import msgspec

from game.ai.difficulties import sides_of
from game.engine.match import Match
from game.engine.scenario import side_name
from game.ui import small_files
from game.ui.folders import file_stem, home


class Series(msgspec.Struct, frozen=True):
    """As it stood when a game began."""

    wins: dict[str, int] = {}
    """By the side that each player has in that game."""
    draws: int = 0
    players: dict[str, str] = {}
    """Their names, once people have changed sides."""
    battle: msgspec.Raw = msgspec.Raw(b"null")
    """Of a quick battle, its `choosing.Stored`."""

    @property
    def is_quick_battle(self) -> bool:
        return bytes(self.battle) != b"null"

    def after(self, match: Match) -> "Series":
        winner = match.outcome.winner if match.outcome else None
        if winner is None:
            return msgspec.structs.replace(self, draws=self.draws + 1)
        return msgspec.structs.replace(
            self, wins=self.wins | {winner: self.wins.get(winner, 0) + 1}
        )

    def moved_along(self, sides: list[str]) -> "Series":
        """Each player takes the next side."""
        following = dict(zip(sides, (*sides[1:], sides[0]), strict=True))
        names = {side: self.players.get(side, f"Player {n}") for n, side in enumerate(sides, 1)}
        wins = {following[side]: self.wins.get(side, 0) for side in sides}
        return Series(wins, self.draws, {following[side]: names[side] for side in sides})

    def name(self, match: Match, side: str) -> str:
        """Of whoever plays `side`."""
        sides, computer = sides_of(match.scenario), match.scenario.computer
        if side in computer:
            return "Computer" if len(computer) == 1 else side_name(side, 16)
        if len(sides) == len(computer) + 1:
            return "You"
        return self.players.get(side, side_name(side, 16))

    def score(self, match: Match) -> str:
        sides = sorted(sides_of(match.scenario), key=lambda side: -self.wins.get(side, 0))
        parts = [f"{self.name(match, side)}: {self.wins.get(side, 0)}" for side in sides]
        return "   ·   ".join([*parts, f"Draws: {self.draws}"] if self.draws else parts)


def series_of(match: Match) -> Series:
    return small_files.read(_file(match), Series) or Series()


def keep(match: Match, series: Series) -> None:
    small_files.write(_file(match), series)


def _file(match: Match) -> Path:
    return home() / "rematches" / f"{file_stem(match.scenario.title[:40])}-{match.seed}.json"
