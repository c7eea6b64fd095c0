"""The work in hand: a draft, the way back and forward, and the files that it rests on."""

import os
import re
from contextlib import nullcontext, suppress
from pathlib import Path

from game.engine.scenario import Fit
from game.errors import BadInput, within
from game.formats import maps
from game.formats.drafts import draft as drafts
from game.formats.drafts.draft import Draft
from game.formats.drafts.reading import Reading, read
from game.formats.drafts.writer import as_toml
from game.formats.files import as_text, read_bytes, within_toml, write_atomically
from game.formats.names import beside
from game.formats.tiled.reader import TiledMap

Stamp = tuple[int, int] | None
_NAMED_IN_A_MAP = re.compile(r'\b(?:source|template|image)"?\s*[=:]\s*"([^"]+)"')


class Desk:
    def __init__(self, start: str | os.PathLike[str] | None = None) -> None:
        """Open a scenario, a map or a picture; or a blank grid. Raises `BadInput`."""
        self.trouble = ""
        """Why the files cannot be read as they now are. The last good reading stands."""
        self._map: tuple[tuple[Path, Fit | None], TiledMap] | None = None
        self._stamps: dict[Path, Stamp] = {}
        self._back: list[Draft] = []
        self._forward: list[Draft] = []
        folder = _working_folder()
        self._draft, self.file = (
            drafts.begin(start, folder) if start else (drafts.blank(folder), None)
        )
        self._saved, self._file_stamp = self._draft.table, _stamp(self.file)
        # A complaint about a bare map names the map already.
        with within_toml(self.file) if self.file else nullcontext():
            self.reading = read(self._draft, self._read_map)
        self._watch()

    @property
    def draft(self) -> Draft:
        return self.reading.draft

    @property
    def unsaved(self) -> bool:
        return self.draft.table != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._back)

    @property
    def can_redo(self) -> bool:
        return bool(self._forward)

    @property
    def changed_outside(self) -> bool:
        """Whether another program has written the scenario file since we read or wrote it."""
        return _stamp(self.file) not in (self._file_stamp, None)

    def consider(self, draft: Draft) -> Reading:
        """What the scenario would be after an edit."""
        return read(draft, self._read_map)

    def apply(self, draft: Draft, *, strict: bool = False) -> None:
        """Make an edit, or raise `BadInput`. If `strict`, refuse one that adds a fault."""
        if draft.table == self.draft.table:
            return
        reading = self.consider(draft)
        if strict:
            _refuse_new_faults(self.reading, reading)
        self._back.append(self._draft)
        self._forward.clear()
        self._take(reading.draft, reading)

    def undo(self) -> None:
        self._step(self._back, self._forward)

    def redo(self) -> None:
        self._step(self._forward, self._back)

    def save(self, path: Path) -> None:
        path = Path(os.path.abspath(path))  # noqa: PTH100 (a link's neighbours are its own)
        self.check_name(path)
        write_atomically(path, as_toml(self.draft.moved_to(path)).encode())
        self.file, self._saved, self._file_stamp = path, self.draft.table, _stamp(path)

    def check_name(self, path: Path) -> None:
        """Refuse to save over a map, or over anything else that the scenario is made from."""
        with within(path.name):
            if path.suffix.casefold() != ".toml":
                raise BadInput("a scenario is a TOML file. Give a name that ends in .toml.")
            if path.resolve() in (stamped.resolve() for stamped in self._stamps):
                raise BadInput("this scenario reads that file. Give another name.")

    def refresh(self) -> Path | None:
        """Take in what other programs have saved. Returns a file that had changed."""
        if self.file and self.changed_outside and not self.unsaved:
            try:
                draft, _ = drafts.begin(self.file, self.file.parent)
                reading = self.consider(draft)
            except BadInput as error:
                was, self.trouble = self.trouble, str(error)
                return self.file if was != self.trouble else None
            # Earlier drafts are of the old text, and saving one would lose the new comments.
            self._back, self._forward = [], []
            self._saved, self._file_stamp = draft.table, _stamp(self.file)
            self._take(draft, reading)
            return self.file
        changed = next((path for path, was in self._stamps.items() if _stamp(path) != was), None)
        if changed:
            self._map, self._stamps = None, {path: _stamp(path) for path in self._stamps}
            try:
                self._take(self._draft, self.consider(self._draft))
            except BadInput as error:
                self.trouble = str(error)
        return changed

    def _step(self, source: list[Draft], sink: list[Draft]) -> None:
        if source:
            reading = self.consider(source[-1])
            sink.append(self._draft)
            self._take(source.pop(), reading)

    def _take(self, draft: Draft, reading: Reading) -> None:
        before, self._draft, self.reading, self.trouble = self.reading.parts, draft, reading, ""
        if (
            before.tiled is not reading.parts.tiled
            or before.file.rules != reading.parts.file.rules
            or before.included != reading.parts.included
        ):
            self._watch()

    def _read_map(self, path: Path, fit: Fit | None) -> TiledMap:
        if not self._map or self._map[0] != (path, fit):
            self._map = (path, fit), maps.read_map(path, fit)
        return self._map[1]

    def _watch(self) -> None:
        parts = self.reading.parts
        files = list(parts.included)
        if parts.file.rules.strip().casefold().endswith(".toml"):
            files.append(beside(parts.path, parts.file.rules))
        if tiled := parts.tiled:
            files.append(tiled.path)
            if tiled.path.suffix.casefold() in maps.TILED_SUFFIXES:
                with suppress(BadInput):
                    names = set(_NAMED_IN_A_MAP.findall(as_text(read_bytes(tiled.path))))
                    files += [beside(tiled.path, name) for name in names]
        self._stamps = {path: self._stamps.get(path) or _stamp(path) for path in files}


def _refuse_new_faults(before: Reading, after: Reading) -> None:
    # A unit that is already wrong may be corrected a step at a time.
    excused = {piece.number for piece in before.pieces if piece.fault}
    for piece in after.pieces:
        if piece.fault and piece.number not in excused:
            raise BadInput(piece.fault)
    known = {flaw[:2] for flaw in before.flaws}
    for flaw in after.flaws:
        if flaw[:2] not in known:
            raise BadInput(flaw.message)
    # A trigger that these rules cannot play would open here, but nowhere else.
    idle = [gap for gap in after.parts.house.gaps if gap not in before.parts.house.gaps]
    if why := next((gap.why for gap in idle if gap.what.startswith("trigger ")), ""):
        raise BadInput(why)
    if after.fault and not before.faults:
        raise BadInput(after.fault)


def _stamp(path: Path | None) -> Stamp:
    with suppress(OSError, ValueError):
        if path:
            facts = path.stat()
            return facts.st_mtime_ns, facts.st_size
    return None


def _working_folder() -> Path:
    """A window opened from a desktop may start somewhere that is not the user's."""
    with suppress(OSError):
        if os.access(here := Path.cwd(), os.W_OK):
            return here
    return Path.home()
