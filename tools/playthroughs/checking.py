"""Comparing recordings with play as it is today, and bringing them up to date."""

from collections.abc import Iterator
from difflib import unified_diff
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tools.playthroughs.facts import KINDS
from tools.playthroughs.recordings import Line, Recording, replay, scenario_of

_LONGEST_DIFF = 14


class Difference(NamedTuple):
    """Of one game."""

    diff: str
    kinds: frozenset[str]


def differences(path: Path) -> Iterator[Difference]:
    recording = Recording.read(path)
    scenario = scenario_of(recording.head)
    for seed, recorded in recording.games.items():
        played = list(replay(scenario, seed, recorded))
        # The lines after a refused order were not played, so nothing is known of them.
        pairs = list(zip(recorded, played, strict=False))
        if kinds := frozenset(kind for old, new in pairs for kind in _kinds(old, new)):
            was, now = [str(old) for old, _ in pairs], [str(new) for _, new in pairs]
            name = f"{path.parent.name}/{path.name}, seed {seed}"
            diff = unified_diff(was, now, name, "today", n=1, lineterm="")
            yield Difference("\n".join(islice(diff, _LONGEST_DIFF)), kinds)


def _kinds(old: Line, new: Line) -> list[str]:
    words = ["refused"] if "refused" in new.facts else KINDS
    return [KINDS[word] for word in words if old.facts.get(word, "") != new.facts.get(word, "")]


def accept(path: Path) -> None:
    recording = Recording.read(path)
    scenario = scenario_of(recording.head)
    for seed, recorded in recording.games.items():
        played = replay(scenario, seed, recorded)
        recording.games[seed] = [line for line in played if "refused" not in line.facts]
    recording.write(path)
