"""The playing screen at 1920x1080 with 100 units: frame times, memory, and time to start.

Each case runs in a process of its own, so that its memory and its first frame are its own. The
window is drawn off screen unless SDL_VIDEODRIVER names a driver, such as x11.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

import numpy as np

from game.grid.squares import square_name
from tools.bench.timing import duration, heading, row

_SIDES = 60, 1000
_ZOOMS = 48, 24, 10
"""Pixels a square. Below 10, the map is a plain plan."""
_UNITS = 100
_STARTS = 5


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        files = {side: write_scenario(home, side) for side in _SIDES}
        heading(
            "Map", "Square", "Overlays", "Median", "99%", "99% of pans", "Under 16 ms", "Memory"
        )
        for side, file in files.items():
            for zoom, overlays in [(0, "all"), *((it, "all") for it in _ZOOMS), (48, "usual")]:
                time_frames(f"{side}x{side}", file, zoom, overlays)
        for side in _SIDES:
            time_frames(f"{side}x{side}, dark", write_scenario(home, side, dark=True), 48, "usual")
        print()
        heading("A move", "First frame", "Median", "Slowest on the way", "Last frame")
        time_a_move("by day", files[60])
        time_a_move("with a torch", write_scenario(home, 60, dark=True))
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


def time_frames(name: str, file: Path, zoom: int, overlays: str) -> None:
    answer = json.loads(_run(file.parent, "tools.bench.player", str(file), str(zoom), overlays))
    frames = [seconds for seconds, _ in answer["frames"]]
    pans = [seconds for seconds, previews in answer["frames"] if not previews]
    times = median(frames), *(quantiles(some, n=100)[-1] for some in (frames, pans))
    quick = f"{sum(seconds < 0.016 for seconds in frames) / len(frames):.1%}"
    size, memory = f"{zoom} px" if zoom else "fitted", f"{answer['megabytes']:.0f} MB"
    row(name, size, overlays, *map(duration, times), quick, memory)


def time_a_move(name: str, file: Path) -> None:
    answer = json.loads(_run(file.parent, "tools.bench.player", str(file), "48", "walk"))
    first, *between, last = (seconds for seconds, _ in answer["frames"])
    row(name, *map(duration, (first, median(between), max(between), last)))


def write_scenario(folder: Path, side: int, *, dark: bool = False) -> Path:
    """15% walls and 15% difficult ground, with two sides mingled in the middle.

    In the dark, one unit in ten has a torch.
    """
    dice = np.random.default_rng(side)
    letters = dice.choice(list(".#~"), (side, side), p=[0.7, 0.15, 0.15])
    field = np.argwhere(letters[side // 2 - 10 :, side // 2 - 15 :][:20, :30] == ".")
    field += side // 2 - 10, side // 2 - 15
    places = dice.choice(field, _UNITS, replace=False).tolist()
    places.sort(key=lambda it: abs(it[0] - side // 2) + abs(it[1] - side // 2))
    lines = ["grid = '''", *map("".join, letters.tolist()), "'''", "options.initiative = 'listed'"]
    if dark:
        lines.append("lighting = 'dark'")
    kinds = "fighter", "orc", "spearman", "goblin", "archer", "wolf"
    for number, (y, x) in enumerate(places):
        lines += ["[[unit]]", f"name = 'Unit {number + 1}'", f"at = '{square_name((x, y))}'"]
        lines += [f"side = '{('blue', 'red')[number % 2]}'", f"kind = '{kinds[number % 6]}'"]
        if dark and number % 10 == 0:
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
