"""A run's file. Every change is made to what is on the disk, so windows never undo each other."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game import bundled
from game.campaigns.campaign import Campaign
from game.campaigns.run import Happening, Pick, Result, progress
from game.errors import BadInput, within
from game.formats.files import as_text, read_bytes, write_atomically

FORMAT = "footwork-campaign-run"
VERSION = 1
"""Raised by any release whose runs an earlier one would misread, or would drop a key from."""
SUFFIX = ".json"
_BUNDLED = "bundled:"
_ABANDONED = 3
"""Seconds, after which a lock is taken to be that of a window that was killed."""


class _Header(Struct, frozen=True):
    format: str
    version: Annotated[int, Meta(ge=1)]


class Run(_Header, frozen=True):
    campaign: str
    """Where its file was last seen."""
    title: str
    seed: int
    tactic: str
    """The enemy's, which is the difficulty."""
    log: tuple[Happening, ...] = ()
    debriefed: int = 0
    """How many results the player has been shown."""

    @property
    def fought(self) -> int:
        """The battles that have a result, which is also the number of the one in hand."""
        return sum(isinstance(entry, Result) for entry in self.log)

    @property
    def source(self) -> Path:
        if self.campaign.startswith(_BUNDLED):
            return bundled.CAMPAIGNS / self.campaign.removeprefix(_BUNDLED)
        return Path(self.campaign)

    def is_of(self, campaign: Campaign) -> bool:
        """A campaign that has been moved is known again by its title."""
        if self.source == campaign.path:
            return True
        moved = campaign.path.parent != bundled.CAMPAIGNS and self.title == campaign.title
        return moved and not os.path.isfile(self.source)  # noqa: PTH113 (never raises)


def run_files(folder: Path) -> list[Path]:
    """The latest to be played comes first."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(OSError):
            found.append((-path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found)]


def begin(folder: Path, stem: str, campaign: Campaign, tactic: str, seed: int | None) -> Path:
    """Start a run, in a file that no other has."""
    with suppress(OSError):  # Writing the file says what is wrong with the folder.
        folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{stem}-{secrets.token_hex(6)}{SUFFIX}"
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    _write(path, Run(FORMAT, VERSION, _place(campaign), campaign.title, seed, tactic))
    return path


def read_run(path: Path) -> Run:
    with within(path):
        text = as_text(read_bytes(path))
        try:
            header = msgspec.json.decode(text, type=_Header)
            if header.format != FORMAT:
                raise msgspec.DecodeError("its header is another program's")
            if header.version <= VERSION:
                return msgspec.json.decode(text, type=Run)
        except (msgspec.MsgspecError, RecursionError) as error:
            raise BadInput(
                f"this is not a whole run of a campaign ({error}). Put a copy in its place, "
                "or start another run."
            ) from None
        raise BadInput(
            f"it was saved by a newer Footwork, in format {header.version}; this one reads up to "
            f"{VERSION}. Upgrade to open it."
        )


def change(path: Path, how: Callable[[Run], Run]) -> Run:
    with _locked(path):
        was = read_run(path)
        if (run := how(was)) != was:
            _write(path, run)
    return run


def follow(path: Path, campaign: Campaign) -> Run:
    """Note where the campaign's file now is, and what it is now called."""
    now = {"campaign": _place(campaign), "title": campaign.title}
    run = read_run(path)
    return run if run == replace(run, **now) else change(path, lambda run: replace(run, **now))


def record(path: Path, number: int, result: Result) -> tuple[Run, bool]:
    """Give the run's battle with this number its result, unless it has one. Says if it did."""
    with _locked(path):
        run = read_run(path)
        if due := run.fought == number:
            _write(path, run := replace(run, log=(*run.log, result)))
    return run, due


def pick(path: Path, campaign: Campaign, choice: Pick) -> Run:
    """Unless it is no longer due, as when another window has chosen."""

    def add(run: Run) -> Run:
        due = progress(campaign, run.log).soldiers[choice.member].choices(campaign)
        return replace(run, log=(*run.log, choice)) if choice.improvement in due else run

    return change(path, add)


def _place(campaign: Campaign) -> str:
    path = campaign.path
    return _BUNDLED + path.name if path.parent == bundled.CAMPAIGNS else str(path)


def _write(path: Path, run: Run) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(run), indent=1) + b"\n")


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Making a folder is atomic on every system. A lock is held for about a millisecond."""
    lock, began = path.with_name(f".{path.stem}.lock"), time.monotonic()
    while time.monotonic() - began < _ABANDONED:
        try:
            lock.mkdir()
        except FileExistsError:
            time.sleep(0.01)
        except OSError:  # Reading or writing the run will say what is wrong.
            break
        else:
            break
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()
