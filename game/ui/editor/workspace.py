"""What the editor's tabs, findings and controls share while one scenario is open."""

from functools import partial
from pathlib import Path

from game.engine.scenario import Fit
from game.formats.drafts import settling
from game.formats.drafts.desk import Desk
from game.formats.drafts.reading import Reading
from game.formats.maps import read_sketch
from game.ui.camera import Camera
from game.ui.editor.dialogs import Question
from game.ui.editor.fitting import Fitting
from game.ui.editor.form import Button, Form
from game.ui.screen import Shell

TOML = (".toml",)


class Workspace:
    def __init__(self, shell: Shell, desk: Desk) -> None:
        self.shell, self.desk = shell, desk
        self.camera = Camera(desk.reading.scenario.board.box)
        self.form = Form()
        self.tab = ""
        """The name of the tool in use, whose panel fills the form."""

    @property
    def reading(self) -> Reading:
        return self.desk.reading

    @property
    def folder(self) -> Path:
        """Where browsing for a file starts."""
        return (self.desk.file or self.desk.draft.home).parent

    def show_tab(self, name: str) -> None:
        if name != self.tab:
            self.tab = name
            self.form.reset()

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
