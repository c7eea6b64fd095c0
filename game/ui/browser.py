"""Picking a file to open, or a name to save under."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from game.ui.dialogs import Choice, Prompt
from game.ui.screen import Shell

_UP = Choice("../", "..", "up one folder")
_PATH_SHOWN = 150


class Browser(Prompt):
    """Lists a folder. A whole path may be typed instead. With `name`, it asks where to save."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        take: Callable[[Path], object],
        folder: Path,
        suffixes: Collection[str],
        name: str = "",
    ) -> None:
        self._take_file, self._suffixes, self._name = take, suffixes, name
        super().__init__(shell, title, self._take_name)
        self._rows = 7 if name else 10
        self._enter(folder)

    def matches(self) -> list[Choice]:
        return list(self._choices) if self._name else super().matches()

    def _enter(self, folder: Path) -> None:
        self._folder, self._choices, self._top = folder, _listing(folder, self._suffixes), 0
        where = str(folder)
        self.about = f"In …{where[-_PATH_SHOWN:]}" if len(where) > _PATH_SHOWN else f"In {where}"
        self._start(self._name)
        self._lit = -1 if self._name else min(1, len(self._choices) - 1)

    def _type(self, text: str, *, before: int = 0, after: int = 0) -> None:
        super()._type(text, before=before, after=after)
        if self._name:
            self._lit = -1

    def _take_name(self, name: str) -> None:
        # These two never raise, whatever has been typed.
        typed = os.path.expanduser(name.strip().strip("\"'"))  # noqa: PTH111
        path = Path(os.path.normpath(self._folder / typed))
        if os.path.isdir(path):  # noqa: PTH112
            if self._name and self.text not in ("", name):
                self._name = self.text
            self._enter(path)
            self.error = ""
            self._shell.show_dialog(self)
        else:
            self._take_file(path)


def _listing(folder: Path, suffixes: Collection[str]) -> list[Choice]:
    folders, files = [], []
    with suppress(OSError):
        for name in sorted((entry.name for entry in folder.iterdir()), key=str.casefold):
            label = "".join(letter if letter.isprintable() else "?" for letter in name)
            if name.startswith("."):
                continue
            if os.path.isdir(folder / name):  # noqa: PTH112
                folders.append(Choice(f"{label}/", name, "folder"))
            elif Path(name).suffix.casefold() in suffixes:
                files.append(Choice(label, name))
    return [_UP, *files, *folders]
