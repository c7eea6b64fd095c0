"""Finds the file that a name means, though it was written on another system."""

import os
import re
import unicodedata
from pathlib import Path
from xml.etree.ElementTree import Element

from game import limits
from game.errors import BadInput
from game.formats.outputs import note_input


def beside(file: Path, name: str) -> Path:
    """The file that `name` means when it is written in `file`, on any system."""
    if re.search("[\0\ud800-\udfff]", name):
        raise BadInput("a file name holds a character that none can. Remove it.")
    name = name.strip().replace("\\", "/")
    path = Path(os.path.normpath(file.parent / name))
    found = _in_any_case(path)
    if not found and re.match(r"[A-Za-z]:/|/", name):
        # A whole path from the author's machine: its last parts may have been copied with the file.
        parts = name.split("/")[1:][-8:]
        tails = (_in_any_case(file.parent.joinpath(*parts[n:])) for n in range(len(parts)))
        found = next(filter(None, tails), None)
    # Whether or not it is ever opened. A new file by the name as written would be found first.
    note_input(path)
    note_input(found or path)
    return found or path


def note_pictures(document: Element, file: Path) -> None:
    """Every picture that a map or a tileset names is an input, even one that is never drawn."""
    for image in document.iter("image"):
        beside(file, image.get("source", ""))


def as_typed(name: str | os.PathLike[str]) -> Path:
    """A file that the user has named."""
    path = Path(name)
    if _exists(path):
        return path
    return _in_any_case(Path(str(path).strip().replace("\\", "/"))) or path


def _in_any_case(path: Path) -> Path | None:
    """The file that Windows or macOS would open by this name, if there is just one."""
    if _exists(path):
        return path
    deep = len(path.parts) > limits.NESTING
    if deep or path.parent == path or not (folder := _in_any_case(path.parent)):
        return None
    try:
        alike = [other for other in folder.iterdir() if _folded(other.name) == _folded(path.name)]
    except OSError:
        return None
    return alike[0] if len(alike) == 1 else None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (this one never raises)
