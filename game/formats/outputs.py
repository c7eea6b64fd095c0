"""What an output may replace: an earlier one of its kind, that is no input and is not read-only."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from game import bundled
from game.errors import BadInput, within


class FileKind(NamedTuple):
    name: str
    start: bytes | None
    """A pattern for its first bytes."""
    suffixes: tuple[str, ...] = ()
    """For text, which an editor may have left in any state: the names that stand in for those."""


_MARKUP = rb"(?:\xef\xbb\xbf)?\s*(?:<\?[^>]*>\s*|<!--.*?-->\s*|<!doctype (?!html)[^>]*>\s*)*+<"

PNG = FileKind("a PNG picture", rb"\x89PNG")
GIF = FileKind("a GIF picture", rb"GIF8[79]a")
PDF = FileKind("a PDF", rb"%PDF-")
SAVE = FileKind("a saved game", rb'.{0,4}\{.{0,100}"footwork-save"', (".footwork",))
HTML = FileKind("an HTML page", _MARKUP + rb"(?:!doctype )?html\b", (".html", ".htm"))
MAP = FileKind("a Tiled map", _MARKUP + rb"map\b", (".tmx",))
TOML = FileKind("a TOML file", None, (".toml",))
_KINDS = (
    *(PNG, GIF, PDF, SAVE, HTML, MAP, TOML),
    FileKind("a JPEG picture", rb"\xff\xd8\xff"),
    FileKind("a WebP picture", rb"RIFF....WEBP"),
    FileKind("a Tiled tileset", _MARKUP + rb"tileset\b", (".tsx",)),
)
_HEAD = 4096

_inputs: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)


@contextmanager
def sparing_inputs() -> Iterator[None]:
    """No output in the block may replace a file that has been read in it, or named by one."""
    outer = _inputs.get()
    token = _inputs.set(set() if outer is None else outer)
    try:
        yield
    finally:
        _inputs.reset(token)


def note_input(path: Path) -> None:
    if (inputs := _inputs.get()) is not None:
        inputs.add(path)


def kind_of(data: bytes, path: Path) -> FileKind | None:
    """By what the file holds, or failing that by its name."""
    for kind in _KINDS:
        if kind.start and re.match(kind.start, data[:_HEAD], re.DOTALL | re.IGNORECASE):
            return kind
    return next((kind for kind in _KINDS if path.suffix.casefold() in kind.suffixes), None)


def check_output(path: Path, kind: FileKind | None) -> None:
    """Refuse a place where writing would fail or lose something. Worth asking before long work."""
    with within(path):
        try:
            target = Path(os.path.realpath(path))
            if _is_input(target):
                raise BadInput(
                    "writing here would overwrite one of the inputs. Give the output another name."
                )
            if not target.parent.is_dir() or not os.access(target.parent, os.W_OK):
                raise BadInput(
                    "it cannot be written. Choose a folder that exists and that you may write to."
                )
            if target.exists():
                _check_replaceable(target, kind)
        except OSError as error:
            raise BadInput(f"it cannot be written: {error.strerror}. Give another name.") from None


def _is_input(target: Path) -> bool:
    inputs = _inputs.get()
    if inputs is None:
        return False
    # Anything that is drawn may use our own art.
    if target.exists() and target.is_relative_to(bundled.ASSETS.resolve()):
        return True
    return any(_same_file(path, target) for path in inputs)


def _same_file(path: Path, target: Path) -> bool:
    with suppress(OSError):
        return path.samefile(target)
    return Path(os.path.realpath(path)) == target


def _check_replaceable(target: Path, kind: FileKind | None) -> None:
    if not target.is_file():
        raise BadInput("this is not a file. Give a file name.")
    # The system would let an administrator through, so the mode is asked as well.
    if not target.stat().st_mode & stat.S_IWUSR or not os.access(target, os.W_OK):
        raise BadInput("this file is read-only. Give another name, or make it writable.")
    with target.open("rb") as file:
        head = file.read(_HEAD)
    found = kind_of(head, target)
    if found != kind and (found or head):
        old = found.name if found else "a file of another kind"
        new = f" with {kind.name}" if kind else ""
        raise BadInput(f"writing here would overwrite {old}{new}. Give another name.")
