"""What the editor's tabs, findings and controls share while one scenario is open."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from game.engine.scenario import Fit
from game.formats.drafts import settling
from game.formats.drafts.desk import Desk
from game.formats.drafts.reading import Reading
from game.formats.maps import read_sketch
from game.ui.buttons import Button
from game.ui.camera import Camera
from game.ui.dialogs import Question
from game.ui.editor.fitting import Fitting
from game.ui.form import Form
from game.ui.screen import Shell

TOML = (".toml",)


class Marking(NamedTuple):
    """A question that is answered on the board."""

    title: str
    hint: str
    shape: Literal["area", "square", "door"]
    take: Callable[[list[str]], object]
    kept: Sequence[str] = ()
    """What the answer is added to, if Shift is held."""
    goes_on: bool = False
    """Whether it takes answers until it is stopped."""


class Workspace:
    def __init__(self, shell: Shell, desk: Desk) -> None:
        self.shell, self.desk = shell, desk
        self.camera = Camera(desk.reading.scenario.board.box)
        self.form = self._put_by = Form()
        self.tab = ""
        """The name of the tool in use, whose panel fills the form."""
        self.marking: Marking | None = None

    @property
    def reading(self) -> Reading:
        return self.desk.reading

    @property
    def folder(self) -> Path:
        """Where browsing for a file starts."""
        return (self.desk.file or self.desk.draft.home).parent

    def show_tab(self, name: str) -> None:
        self.stop_marking()
        if name != self.tab:
            self.tab = name
            self.form.reset()

    def ask_on_board(self, marking: Marking) -> None:
        """The tab's own form is put by, so that it comes back as it was scrolled."""
        self.stop_marking()
        self.marking, self._put_by, self.form = marking, self.form, Form()

    def stop_marking(self) -> None:
        if self.marking:
            self.marking, self.form = None, self._put_by
            self.form.focus = None

    def fit_grid(self) -> None:
        def take(fit: Fit) -> None:
            self.desk.apply(self.desk.draft.fitted(fit))

        picture = self.reading.scenario.picture
        assert picture
        backdrop = None if picture.fit else read_sketch(picture.path).backdrop
        fit = backdrop.fit if backdrop else picture.fit or Fit(1)
        self.shell.show_screen(Fitting(self.shell, picture.path, fit, take))

    def offer_to_settle(self) -> None:
        """Ask about another system's words or an unclear value, which `load` would refuse."""

        def take(answer: settling.Answer) -> None:
            self.desk.apply(answer.draft)
            self.offer_to_settle()

        if query := settling.query(self.reading):
            answers = [
                Button(answer.label, partial(take, answer), str(number))
                for number, answer in enumerate(query.answers, 1)
            ]
            self.shell.show_dialog(Question(self.shell, query.title, query.text, answers))
