"""How long a large Tiled map takes to load, and in how much memory, beside bare pytmx.

python -m tools.bench.maps

Each load has a process of its own. Times are CPU seconds, the least of three, without imports:
Footwork first loads a small map, since that is when it imports its rule systems.
Memory is the whole process at its peak.
"""

import base64
import json
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import numpy as np

from game.render.tileset import SHEET

SIDES = 316, 1000, 2048
LAYERS = 3
FORMATS = "csv", "zlib", "json"
RUNS = 3

_READERS = {
    "footwork": "import game; read = game.load; read('ford')",
    "pytmx": "read = pytmx.TiledMap",
}
# On Linux a child's ru_maxrss starts from its parent's, so the peak is read from /proc.
_MEASURE = """
import os, re, resource, sys, time
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pytmx
{reader}
start = time.process_time()
read(sys.argv[1])
seconds = time.process_time() - start
if sys.platform == "linux":
    peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024
else:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(seconds, peak / 1e6)
"""


def write_map(folder: Path, side: int, form: str) -> Path:
    """A full layer of random tiles from our tileset, and sparser ones above it."""
    dice, tileset = np.random.default_rng(1), str(SHEET.with_suffix(".tsx"))
    layers = [
        (dice.integers(1, 400, side * side) * (dice.random(side * side) < 0.4**n)).astype("<u4")
        for n in range(LAYERS)
    ]
    size = {"width": side, "height": side}
    if form == "json":
        path = folder / "map.tmj"
        tiles = [{"type": "tilelayer", **size, "data": layer.tolist()} for layer in layers]
        head = {"type": "map", **size, "tilewidth": 96, "tileheight": 96}
        tilesets = [{"firstgid": 1, "source": tileset}]
        path.write_text(json.dumps({**head, "tilesets": tilesets, "layers": tiles}))
        return path
    path, sides = folder / "map.tmx", f'width="{side}" height="{side}"'
    with path.open("w", encoding="utf-8") as file:
        file.write(f'<map orientation="orthogonal" {sides} tilewidth="96" tileheight="96">')
        file.write(f'<tileset firstgid="1" source="{tileset}"/>')
        for number, cells in enumerate(layers):
            if form == "csv":
                data = '<data encoding="csv">' + ",".join(map(str, cells.tolist()))
            else:
                packed = base64.b64encode(zlib.compress(cells.tobytes(), 1)).decode()
                data = f'<data encoding="base64" compression="zlib">{packed}'
            file.write(f'<layer name="Layer {number}" {sides}>{data}</data></layer>')
        file.write("</map>")
    return path


def measure(reader: str, path: Path) -> str:
    command = [sys.executable, "-c", _MEASURE.format(reader=_READERS[reader]), str(path)]
    runs = [tuple(map(float, subprocess.check_output(command).split())) for _ in range(RUNS)]
    seconds, megabytes = min(runs)
    return f"{seconds:.2f} s, {megabytes:.0f} MB"


def main() -> None:
    print("| Squares | Format | Footwork | Bare pytmx |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for form in FORMATS:
            for side in SIDES:
                path = write_map(Path(folder), side, form)
                theirs = "Cannot read it" if form == "json" else measure("pytmx", path)
                print(f"| {side} × {side} | {form} | {measure('footwork', path)} | {theirs} |")


if __name__ == "__main__":
    main()
