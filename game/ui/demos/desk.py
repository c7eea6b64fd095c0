"""A demo while it is being edited: its changes, which can be undone, and its file."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game import limits
from game.engine.events import Declared
from game.engine.history import History
from game.errors import BadInput, within
from game.formats.files import read_text, write_atomically
from game.lessons.demo import Demo
from game.lessons.file import REFEREE, Lesson
from game.ui import folders, viewpoints
from game.ui.buttons import Button
from game.ui.canvas import Act
from game.ui.demos.stretch import Stretch
from game.ui.dialogs import Question
from game.ui.screen import Shell

HOLDS_SECRETS = "A lesson's file holds every side's secrets. Send an opponent the GIF."


class DemoDesk:
    def __init__(self, shell: Shell, source: Stretch | Lesson) -> None:
        self._shell = shell
        self.file: Path | None = None
        self._written = ""
        """What the file holds, unless something else has changed it."""
        self._saved: Demo | None
        if isinstance(source, Lesson):
            self.demo = self._saved = Demo.in_lesson(source)
            self.file, self._written = source.path, self.demo.as_toml()
            self.offers_views = False
        else:
            secrets = _has_secrets(source)
            viewer = (source.side or REFEREE) if secrets else ""
            end = source.end if source.side else min(source.end, _revealed(source.history))
            self.demo = Demo.of(source.history, min(source.start, end), end, viewer)
            self._saved = None if source.is_recorded else self.demo
            self.offers_views = secrets and not source.fixed
        self._earlier: list[tuple[Demo, int]] = []
        self._later: list[tuple[Demo, int]] = []
        """Each with the step that was in view."""

    @property
    def unsaved(self) -> bool:
        return self.demo != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def change(self, demo: Demo, step: int) -> None:
        if demo != self.demo:
            self._earlier.append((self.demo, step))
            self.demo, self._later = demo, []

    def undo(self) -> int:
        """Returns the step at which the change was made. So does `redo`."""
        return self._swap(self._earlier, self._later)

    def redo(self) -> int:
        return self._swap(self._later, self._earlier)

    def save(self, then: Act | None = None) -> None:
        if self.file is None or not self.file.exists() or self._is_as_written(self.file):
            self._write(self.file, then)
            return
        text = (
            f"{self.file.name} has been changed outside this screen. Replacing it keeps only "
            "the title, summary, captions, arrows and marks that are shown here."
        )
        answers = [
            Button("Save a copy", partial(self._write, None, then), "C"),
            Button("Replace it", partial(self._write, self.file, then), "R"),
        ]
        self._shell.show_dialog(Question(self._shell, "Replace the file?", text, answers))

    def save_or_discard(self, then: Act) -> None:
        if not self.unsaved:
            then()
            return
        text = f"{self.demo.title} has not been saved as it now is."
        answers = [Button("Save", partial(self.save, then), "S"), Button("Discard", then, "D")]
        self._shell.show_dialog(Question(self._shell, "Save first?", text, answers))

    def _swap(self, source: list[tuple[Demo, int]], other: list[tuple[Demo, int]]) -> int:
        demo, step = source.pop()
        other.append((self.demo, step))
        self.demo = demo
        return step

    def _is_as_written(self, path: Path) -> bool:
        with suppress(BadInput):
            return read_text(path) == self._written
        return False

    def _write(self, path: Path | None, then: Act | None) -> None:
        """With no path, to a new file on the shelf."""
        path = path or folders.unused(folders.LESSONS, self.demo.title, ".toml")
        text = self.demo.as_toml()
        with within(path):
            if len(text) > limits.TOML_LETTERS:
                raise BadInput("this game is too big for a lesson file. Export a GIF instead.")
        write_atomically(folders.make_room_for(path), text.encode())
        self.file, self._written, self._saved = path, text, self.demo
        more = []
        if path.parent == folders.home() / folders.LESSONS:
            more.append("It is under Lessons, Mine.")
        if self.demo.viewer:
            more.append(HOLDS_SECRETS)
        self._shell.tell(f"Saved as {path}. {' '.join(more)}" if more else f"Saved as {path}")
        if then:
            then()


def _revealed(history: History) -> int:
    """Secret orders that have yet to be carried out stay secret, as they do in a replay."""
    record, end = history.record, len(history.events)
    state = history.state_at(end)
    given = record.orders[record.turns[-1].order :]
    return given[0].event if state.sealed and state.intents and given else end


def _has_secrets(stretch: Stretch) -> bool:
    history = stretch.history
    sealed = any(isinstance(event, Declared) and event.secret for event in history.events)
    return sealed or viewpoints.matter(history.scenario, history.events)
