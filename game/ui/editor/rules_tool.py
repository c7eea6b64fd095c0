"""Choosing the rule system, house rules and options."""

from functools import partial

from game.formats import catalogue
from game.formats.drafts import cast, fields
from game.formats.drafts.draft import Draft
from game.formats.option_words import words_for
from game.ui.browser import Browser
from game.ui.buttons import Button
from game.ui.dialogs import Choice, Prompt, Question
from game.ui.editor.tool import Tool
from game.ui.editor.workspace import TOML
from game.ui.form import Form
from game.ui.rulebook import RulebookDialog


class RulesTool(Tool):
    name = "Rules"

    def fill(self, form: Form) -> None:
        reading = self.reading
        system, named = reading.scenario.system, reading.parts.file.rules
        form.heading("Rules")
        form.row("System", system.title, self._offer_systems)
        form.note(system.summary)
        if named.casefold().endswith(TOML):
            form.note(f"With the house rules in {named}.")
        form.buttons(
            [Button("House rules…", self._browse), Button("Rulebook", self.show_book, "B")]
        )
        form.heading("Options", "gold: set here")
        for option in fields.options(reading):
            about = words_for(system, option.key).about
            self.field(form, option, partial(self._set_option, option.key), about)

    def show_book(self) -> None:
        self.shell.show_dialog(RulebookDialog(self.shell, self.reading.scenario.system))

    def choose(self, name: str, draft: Draft | None = None) -> None:
        """A system or a house-rules file. `draft` is another edit, to make or cancel with it."""
        desk, before = self.desk, self.reading
        desk.apply(fields.with_rules(draft or desk.draft, name))
        self.workspace.show_tab(self.name)
        if count := len(cast.misfits(desk.reading)):
            text = (
                f"{desk.reading.scenario.system.title} lacks the kinds or the gear of {count} of "
                "your units. They can be given its own, or be left for you to change."
            )
            answers = [
                Button("Adapt them", self._adapt, "A"),
                Button("Leave them", None, "L"),
            ]
            cancel = None if desk.reading is before else desk.undo
            self.shell.show_dialog(
                Question(self.shell, "Some units do not fit", text, answers, cancel)
            )
        else:
            self.workspace.offer_to_settle()

    def _adapt(self) -> None:
        self.desk.apply(cast.adapted(self.reading))
        self.workspace.offer_to_settle()

    def _offer_systems(self) -> None:
        choices = [
            Choice(system.title, system.name, system.summary) for system in catalogue.systems()
        ]
        now = self.reading.scenario.system.name
        self.shell.show_dialog(Prompt(self.shell, "Rule system", self.choose, now, choices))

    def _browse(self) -> None:
        folder = self.workspace.folder
        self.shell.show_dialog(
            Browser(self.shell, "House rules", lambda path: self.choose(str(path)), folder, TOML)
        )

    def _set_option(self, key: str, value: object) -> None:
        self.desk.apply(fields.with_options(self.reading, {key: value}), strict=True)
