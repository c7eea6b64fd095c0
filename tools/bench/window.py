"""The playing screen at 1920x1080 with 100 units: frame times, memory, and time to start.

Each case runs in a process of its own, so that its memory and its first frame are its own. The
window is drawn off screen unless SDL_VIDEODRIVER names a driver, such as x11.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import numpy as np

from game.grid.squares import square_name
from tools.bench.timing import duration, heading, row

SMOOTH = 0.016
_SIDES = 60, 1000
_UNITS = 100
_STARTS = 5
_TIMES = "Frames", "Median", "99%", "Slowest", "Under 16 ms"


class Case(NamedTuple):
    side: int
    zoom: int
    """Pixels a square, or 0 to fit the map."""
    overlays: str
    light: str


class Played(NamedTuple):
    frames: list[tuple[str, float]]
    """What the player was doing, and the seconds of CPU."""
    orders: int
    megabytes: float


_VIEWS = (
    *((zoom, "all", "day") for zoom in (0, 48, 24, 10)),
    (48, "usual", "day"),
    (48, "usual", "dark"),
    (24, "all", "dark"),
)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        files = {side: write_scenario(home, side) for side in _SIDES}
        heading("Map", "Square", "Overlays", *_TIMES, "Memory")
        for case in (Case(side, *view) for side in _SIDES for view in _VIEWS):
            time_frames(home, case)
        print()
        heading("From a new process to", "CPU time")
        starts = {
            "the end of `--help`": ("game", "--help"),
            "the menu's first frame": ("tools.bench.first_frame",),
            "the first frame of `play ford`": ("tools.bench.first_frame", "play", "ford"),
        }
        for side, file in files.items():
            what = f"the first frame of {side}x{side} with {_UNITS} units"
            starts[what] = "tools.bench.first_frame", "play", str(file)
        for what, command in starts.items():
            row(what, duration(median(_cpu_time(home, *command) for _ in range(_STARTS))))


def time_frames(home: Path, case: Case) -> None:
    played = Played(*json.loads(_run(home, "tools.bench.player", *map(str, case), "--json")))
    name = f"{case.side}x{case.side}{', dark' * (case.light == 'dark')}"
    size, times = f"{case.zoom} px" if case.zoom else "fitted", _times(played.frames)
    row(name, size, case.overlays, *times, f"{played.megabytes:.0f} MB")


def print_parts(played: Played) -> None:
    heading("Doing", *_TIMES)
    for part in dict(played.frames):
        row(part, *_times([frame for frame in played.frames if frame[0] == part]))
    row(f"all, with {played.orders} orders", *_times(played.frames))


def _times(frames: list[tuple[str, float]]) -> list[str]:
    times = [seconds for _, seconds in frames]
    marks = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
    quick = sum(seconds < SMOOTH for seconds in times) / len(times)
    return [str(len(times)), *map(duration, marks), f"{math.floor(quick * 1000) / 10}%"]


def write_scenario(folder: Path, side: int, *, dark: bool = False) -> Path:
    """15% walls and 15% difficult ground, with two sides mingled in the middle.

    In the dark, one unit in ten has a torch. The computer plays Red.
    """
    dice = np.random.default_rng(side)
    letters = dice.choice(list(".#~"), (side, side), p=[0.7, 0.15, 0.15])
    field = np.argwhere(letters[side // 2 - 10 :, side // 2 - 15 :][:20, :30] == ".")
    field += side // 2 - 10, side // 2 - 15
    places = dice.choice(field, _UNITS, replace=False).tolist()
    places.sort(key=lambda at: abs(at[0] - side // 2) + abs(at[1] - side // 2))
    lines = ["grid = '''", *map("".join, letters.tolist()), "'''", "options.initiative = 'listed'"]
    lines.append("computer = ['red']")
    if dark:
        lines.append("lighting = 'dark'")
    kinds = "fighter", "orc", "spearman", "mage", "archer", "wolf", "mage", "goblin"
    for number, (y, x) in enumerate(places):
        lines += ["[[unit]]", f"name = 'Unit {number + 1}'", f"at = '{square_name((x, y))}'"]
        lines += [f"side = '{('blue', 'red')[number % 2]}'", f"kind = '{kinds[number % 8]}'"]
        if dark and number % 20 < 2:
            lines.append("light = 'torch'")
    file = folder / f"{'night' if dark else 'field'}{side}.toml"
    file.write_text("\n".join(lines))
    return file


def _run(home: Path, *module: str) -> str:
    environment = {"SDL_VIDEODRIVER": "dummy", **os.environ, "FOOTWORK_HOME": str(home)}
    # An installed package has its bytecode, so keep some even where this shell would not.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "bytecode")}
    command = [sys.executable, "-m", *module]
    return subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, check=True
    ).stdout.decode()


def _cpu_time(home: Path, *module: str) -> float:
    before = os.times()
    _run(home, *module)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])
