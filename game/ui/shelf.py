"""Where games are kept. Each game has an autosave of its own, so starting one loses none."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from game.engine.match import Match
from game.errors import BadInput
from game.formats.save import SUFFIX, resume, save

_LOOK_BACK = 12
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.part")
_ABANDONED = 600
"""Seconds."""


class Kept(NamedTuple):
    path: Path
    match: Match
    changed: float

    @property
    def automatic(self) -> bool:
        return self.path.parent.name == "autosaves"


def home() -> Path:
    return Path(os.environ.get("FOOTWORK_HOME") or user_data_path("footwork", appauthor=False))


def autosave_path(match: Match, opened_from: Path | None) -> Path:
    """An autosave carries on in its own file. Any other save is left as it was."""
    if opened_from and opened_from.parent == home() / "autosaves":
        return opened_from
    return unused("autosaves", f"{match.scenario.title[:40]} {time.strftime('%Y-%m-%d')}")


def keep(match: Match, path: Path | None = None) -> Path:
    """Save to `path`, or to a new file."""
    path = path or unused("saves", f"{match.scenario.title[:40]} round {match.state.round}")
    with suppress(OSError):  # Saving says what is wrong with the folder.
        path.parent.mkdir(parents=True, exist_ok=True)
    save(match, path)
    return path


def unfinished() -> Iterator[Kept]:
    """The latest games that can be carried on, newest first."""
    dated = []
    for path in home().glob(f"*saves/*{SUFFIX}"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    for changed, path in sorted(dated, reverse=True)[:_LOOK_BACK]:
        with suppress(BadInput):
            if not (match := resume(path)).outcome:
                yield Kept(path, match, changed)


def sweep() -> None:
    """Clear away the drafts of saves that a kill cut short. A new one may be another window's."""
    for path in home().glob("*saves/.*.part"):
        with suppress(OSError):
            if _DRAFT.fullmatch(path.name) and time.time() - path.stat().st_mtime > _ABANDONED:
                path.unlink()


def unused(folder: str, title: str, suffix: str = SUFFIX) -> Path:
    stem = re.sub(r"\W+", "-", title.casefold()).strip("-")
    paths = (home() / folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.exists(path))  # noqa: PTH110 (never raises)
