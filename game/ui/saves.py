"""Saving from the window, and finding saved games. No two windows ever write the same file."""

import hashlib
import os
import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.engine.match import Match, record_of
from game.engine.scenario import CampaignBattle, side_name
from game.errors import BadInput
from game.formats.files import write_atomically
from game.formats.save import SUFFIX, as_bytes, resume, save
from game.ui import pondering, words
from game.ui.folders import file_stem, home, make_room_for

_AUTOSAVES, _COPIES, _ELSEWHERE = "autosaves", "saves", "opened"
_writer = ThreadPoolExecutor(1)
"""It writes autosaves in turn. Python waits for the last of them before it exits."""


class SavedGame(NamedTuple):
    """A file as it was at one moment. It is unequal to the same file after a write."""

    path: Path
    changed: int
    """In nanoseconds since 1970."""
    size: int

    @classmethod
    def at(cls, path: Path) -> "SavedGame | None":
        try:
            facts = path.stat()
        except (OSError, ValueError):
            return None
        return cls(path, facts.st_mtime_ns, facts.st_size)

    @property
    def automatic(self) -> bool:
        return _absolute(self.path.parent) == _absolute(home() / _AUTOSAVES)

    @property
    def when(self) -> str:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(self.changed // 10**9))


class Summary(NamedTuple):
    title: str
    progress: str
    """How far the game has got; or why the file does not open."""
    finished: bool = False
    damaged: bool = False
    battle: CampaignBattle | None = None
    """Which of a campaign's it is, if it is unfinished."""

    @property
    def clock(self) -> str:
        """Such as "Round 3"."""
        return self.progress.partition("  ·")[0]


class Autosave:
    """One window's file for one game. A game that is continued moves to a new one."""

    def __init__(self, match: Match, opened_from: Path | None = None) -> None:
        self._name = f"{match.scenario.title[:40]} {time.strftime('%Y-%m-%d')}"
        self._path = _new_path(_AUTOSAVES, self._name)
        self._earlier = SavedGame.at(opened_from) if opened_from else None
        self._written = self._failing = False
        self._writing: Future[None] | None = None

    @property
    def missing(self) -> bool:
        """As when a write has just failed, or another window has continued this game."""
        if self._writing and not self._writing.done():
            return False
        return self._has_failed or (self._written and SavedGame.at(self._path) is None)

    @property
    def _has_failed(self) -> bool:
        return bool(self._writing and self._writing.done() and self._writing.exception())

    def try_to_write(self, match: Match) -> str | None:
        """What to tell the player, the first time that it fails.

        A frame does not wait for the disk, unless the last write failed.
        """
        data = as_bytes(match.scenario, record_of(match))
        waits = self._failing or self._has_failed or not pondering.this_frame()
        writing = _writer.submit(self._write, data)
        self._writing = None if waits else writing
        was_failing, self._failing = self._failing, False
        try:
            if waits:
                writing.result()
        except BadInput as error:
            self._failing = True
            return None if was_failing else f"Autosave is not working. {error}"
        return None

    def _write(self, data: bytes) -> None:
        self._written = False
        write_atomically(make_room_for(self._path), data)
        self._written = True
        earlier, self._earlier = self._earlier, None
        if earlier and earlier.automatic and os.access(earlier.path, os.W_OK):
            self._remove(earlier)

    def _remove(self, earlier: SavedGame) -> None:
        """Unless another window has played on in it. Renaming first keeps out a late write."""
        with suppress(OSError):
            if SavedGame.at(earlier.path) == earlier:
                aside = earlier.path.rename(_new_path(_AUTOSAVES, self._name))
                if SavedGame.at(aside) == earlier._replace(path=aside):
                    aside.unlink()


def finish_writing() -> None:
    """Wait for any autosave that is on its way to the disk."""
    _writer.submit(lambda: None).result()


def save_copy(match: Match) -> Path:
    path = _new_path(_COPIES, f"{match.scenario.title[:40]} round {match.state.round}")
    save(match, make_room_for(path))
    return path


def remember(path: Path) -> None:
    """Have a save listed wherever it lies. Each has a note of its own, so windows share no file."""
    place = _absolute(path)
    if not place.is_relative_to(_absolute(home())) or place.suffix != SUFFIX:
        name = os.fsencode(place)
        with suppress(OSError):
            make_room_for(home() / _ELSEWHERE / hashlib.sha256(name).hexdigest()).write_bytes(name)


def saved_games() -> list[SavedGame]:
    """Newest first: all in the data folder and the current one, and any that has been opened."""
    finish_writing()
    paths: list[Path] = []
    for folder, pattern in (home(), f"**/*{SUFFIX}"), (Path(), f"*{SUFFIX}"):
        with suppress(OSError):
            paths += folder.glob(pattern)
    for note in home().glob(f"{_ELSEWHERE}/*"):
        with suppress(OSError):
            paths.append(Path(os.fsdecode(note.read_bytes())))
    found = {SavedGame.at(_absolute(path)) for path in paths if os.path.isfile(path)}  # noqa: PTH113
    return sorted(filter(None, found), key=lambda saved: (-saved.changed, saved.path))


@lru_cache(maxsize=4096)
def summary(saved: SavedGame) -> Summary:
    try:
        match = resume(saved.path)
    except BadInput as error:
        why = str(error).removeprefix(f"{saved.path}: ")
        return Summary(saved.path.name, f"It does not open: {why}", damaged=True)
    title, state = match.scenario.title, match.state
    if match.pending:
        progress = words.clock(match.scenario, state)
        # The computer's unit may be one that the player knows nothing of.
        if match.pending.side not in match.scenario.computer:
            progress += f"  ·  {side_name(match.pending.side, 16)} to play"
        return Summary(title, progress, battle=match.scenario.campaign)
    if not state.outcome:
        return Summary(title, f"Round {state.round}  ·  it cannot be resumed", finished=True)
    winner = state.outcome.winner
    result = f"{side_name(winner, 16)} won" if winner else "A draw"
    return Summary(title, f"{result} {words.when(match.scenario, state)}", finished=True)


def _new_path(folder: str, title: str) -> Path:
    """The random part keeps apart windows that choose a name at the same moment."""
    return home() / folder / f"{file_stem(title)}-{secrets.token_hex(4)}{SUFFIX}"


def _absolute(path: Path) -> Path:
    return Path(os.path.realpath(path))
