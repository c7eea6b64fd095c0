#!/usr/bin/env python3
"""Set up a virtual environment beside this checkout, then open the game or run the tests.

python3 tools/run.py [ARGUMENTS FOR footwork]
python3 tools/run.py --test [ARGUMENTS FOR pytest]
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST:
        sys.exit(f"Footwork needs Python {OLDEST[0]}.{OLDEST[1]} or newer. Install one and retry.")
    if arguments[:1] == ["--test"]:
        install("test")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    install()
    # -P, so that a folder named `game` where the user happens to be is not imported.
    return subprocess.call([PYTHON, "-P", "-m", "game", *arguments])


def install(extra: str = "") -> None:
    """Install the checkout, unless it was installed from here with these dependencies."""
    stamp = VENV / f"installed-{extra or 'game'}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up Footwork. This happens once, and takes about a minute.", file=sys.stderr)
    if not PYTHON.exists() or not succeeds(PYTHON, "-c", "import pip", quietly=True):
        make_environment()
    target = f"{ROOT}[{extra}]" if extra else ROOT
    if not succeeds(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target
    ):
        sys.exit("The install failed, as pip says above. Check the network and run this again.")
    stamp.write_text(wanted)


def make_environment() -> None:
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(
            f"Could not make a virtual environment in {VENV}. "
            "On Debian or Ubuntu, install the package python3-venv and run this again."
        )


def succeeds(*command: "str | Path", quietly: bool = False) -> bool:
    # Standard output is kept for the game's own answers, such as JSON.
    output = subprocess.DEVNULL if quietly else sys.stderr
    return subprocess.call(command, stdout=output, stderr=output) == 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
