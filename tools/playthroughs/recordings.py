"""A recording's text, and playing its orders again.

It begins with `scenario NAME`, or with the scenario's TOML behind `> `. Each game begins with
`seed N`. A line gives its orders, and then their facts, each after ` | `. An order that does
nothing shares the line of the next, and one with no unit is for whoever must decide.
"""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import game
from game.engine.events import Event
from game.engine.match import Match
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.engine.state import State
from tools.playthroughs.facts import Facts, facts

START = "start"
_BUNDLED, _TOML, _SEED = "scenario ", "> ", "seed "


class Line(NamedTuple):
    orders: tuple[str, ...]
    facts: Facts

    @classmethod
    def read(cls, text: str) -> "Line":
        orders, *parts = text.split(" | ")
        pairs = (part.partition(" ") for part in parts)
        return cls(tuple(orders.split("; ")), {word: rest for word, _, rest in pairs})

    def __str__(self) -> str:
        parts = (f"{word} {rest}" for word, rest in self.facts.items() if rest)
        return " | ".join(["; ".join(self.orders), *parts])


class Recording(NamedTuple):
    head: list[str]
    games: dict[int, list[Line]]
    """By seed."""

    @classmethod
    def read(cls, path: Path) -> "Recording":
        recording = cls([], {})
        lines: list[Line] | None = None
        for text in filter(None, path.read_text("utf-8").splitlines()):
            if text.startswith(_SEED):
                lines = recording.games[int(text.removeprefix(_SEED))] = []
            elif lines is None:
                recording.head.append(text)
            else:
                lines.append(Line.read(text))
        return recording

    def write(self, path: Path) -> None:
        rows = list(self.head)
        for seed, lines in self.games.items():
            rows += "", f"{_SEED}{seed}", *map(str, lines)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(rows) + "\n", "utf-8", newline="\n")


def bundled_head(name: str) -> list[str]:
    return [_BUNDLED + name]


def toml_head(text: str) -> list[str]:
    return [_TOML + row for row in text.splitlines() if row]


def scenario_of(head: Sequence[str]) -> Scenario:
    if head[0].startswith(_BUNDLED):
        return game.load(head[0].removeprefix(_BUNDLED))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fight.toml")
        path.write_text("\n".join(row.removeprefix(_TOML) for row in head), "utf-8")
        return game.load(path)


def opening(match: Match) -> Line:
    return Line((START,), facts(None, match.events, State(units={}), match.state))


class Pen:
    """Gives the orders of one line, and notes what they do."""

    def __init__(self, match: Match) -> None:
        self._match, self._before = match, match.state
        self._orders: list[str] = []
        self._events: list[Event] = []
        self._preview: Preview | None = None

    def give(self, order: str) -> None:
        """Raises `Refused`."""
        self._orders.append(order)
        if ":" not in order:
            pending = self._match.pending
            order = f"{pending.unit if pending else next(iter(self._before.units))}: {order}"
        self._preview = self._match.preview(order)
        self._events += self._match.submit(order)

    def line(self) -> Line:
        found = facts(self._preview, self._events, self._before, self._match.state)
        return Line(tuple(self._orders), found)


def replay(scenario: Scenario, seed: int, lines: Sequence[Line]) -> Iterator[Line]:
    """The lines that the same orders give today. One that is refused is the last."""
    match = Match(scenario, seed)
    yield opening(match)
    for line in lines[1:]:
        pen = Pen(match)
        try:
            for order in line.orders:
                pen.give(order)
        except game.Refused as refusal:
            yield Line(line.orders, {"refused": refusal.rule})
            return
        yield pen.line()
