"""The user's data folder, where the window keeps saves, reports and pictures."""

import os
import re
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

LESSONS = "lessons"
"""The folder of the user's own, which the shelf shows."""
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.part")
_ABANDONED = 600
"""Seconds."""
_LONGEST_STEM = 60


def home() -> Path:
    return Path(os.environ.get("FOOTWORK_HOME") or user_data_path("footwork", appauthor=False))


def make_room_for(path: Path) -> Path:
    with suppress(OSError):  # Writing the file says what is wrong with the folder.
        path.parent.mkdir(parents=True, exist_ok=True)
    return path


def file_stem(title: str) -> str:
    return re.sub(r"\W+", "-", title.casefold()).strip("-")


def unused(folder: str, title: str, suffix: str) -> Path:
    stem = file_stem(title)[:_LONGEST_STEM].strip("-") or "untitled"
    paths = (home() / folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.exists(path))  # noqa: PTH110 (never raises)


def clear_drafts() -> None:
    """Those of saves that a kill cut short. A new one may be another window's."""
    for path in home().glob("*saves/.*.part"):
        with suppress(OSError):
            if _DRAFT.fullmatch(path.name) and time.time() - path.stat().st_mtime > _ABANDONED:
                path.unlink()
