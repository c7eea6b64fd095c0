"""`python -m tools.bench [PART...]`: Footwork's speed, beside its peers where it has any."""

import argparse
import os
import platform
from importlib import import_module
from pathlib import Path

_HERE = Path(__file__).parent


def main() -> None:
    # A part is a module here with a main().
    modules = sorted(_HERE.glob("[a-z]*.py"))
    parts = [path.stem for path in modules if "\ndef main(" in path.read_text(encoding="utf-8")]
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("part", nargs="*", help=f"any of {', '.join(parts)}; by default, all")
    chosen = parser.parse_args().part or parts
    if unknown := [name for name in chosen if name not in parts]:
        parser.error(f"there is no part called {unknown[0]}. Choose from {', '.join(parts)}.")
    print(f"{_processor()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for part in chosen:
        print(f"\n## {part}\n", flush=True)
        try:
            import_module(f"tools.bench.{part}").main()
        except ModuleNotFoundError as error:
            parser.exit(2, f"{error}. Install the peers: pip install -e '.[bench]'\n")


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or platform.machine())


if __name__ == "__main__":
    main()
