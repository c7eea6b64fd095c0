"""The first release, taken from git's history, and a way to time a program under it and today.

FOOTWORK_BASELINE names another commit to compare with.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

TODAY = Path(__file__).parents[2]
COMMIT = os.environ.get("FOOTWORK_BASELINE", "e940d78")


@contextmanager
def checked_out() -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=TODAY)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        yield Path(folder)


def figures(root: Path, program: str, *arguments: object) -> list[float]:
    """The numbers that a program prints, with the `game` package that is in `root`."""
    with running(root, program, *arguments) as process:
        printed, _ = process.communicate()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return list(map(float, printed.split()))


def running(root: Path, program: str, *arguments: object) -> subprocess.Popen[str]:
    command = [sys.executable, "-c", program, *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(root), "FOOTWORK_KERNEL": "numba"}
    return subprocess.Popen(
        command, cwd=root, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
