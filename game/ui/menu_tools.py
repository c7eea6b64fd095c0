"""Opens those of the menu's entries that need more than the shell."""

from functools import partial
from pathlib import Path

from game.formats.save import SUFFIX
from game.ui.screen import Shell


def edit(shell: Shell) -> None:
    from game.ui.editor.screen import Editor

    shell.show_screen(Editor(shell))


def show_bestiary(shell: Shell) -> None:
    from game.ui.bestiary.screen import Bestiary

    shell.show_screen(Bestiary(shell, partial(_edit_with, shell)))


def _edit_with(shell: Shell, system: str, kind: str) -> None:
    from game.formats.drafts.desk import Desk
    from game.ui.editor.screen import Editor

    editor = Editor(shell, Desk())
    shell.show_screen(editor)
    editor.units.recruiting.take(system, kind)


def show_saved(shell: Shell) -> None:
    from game.ui.saved_list import SavedList

    shell.show_screen(SavedList(shell, partial(browse, shell)))


def browse(shell: Shell) -> None:
    from game.ui.browser import Browser
    from game.ui.editor.filing import OPENS

    shell.show_dialog(Browser(shell, "Open", shell.open_file, Path.cwd(), {*OPENS, SUFFIX}))


def show_keys(shell: Shell) -> None:
    from game.ui.keys import EVERY_SCREEN, KeysDialog

    shell.show_dialog(KeysDialog(shell, EVERY_SCREEN))
