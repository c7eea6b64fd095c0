from functools import partial
from typing import Annotated

import typer

from game.cli.options import RuleOptions, Rules, read_settings


def edit(
    start: Annotated[
        str | None,
        typer.Argument(metavar="[SCENARIO|PICTURE]", help="A scenario, a map or a picture."),
    ] = None,
    rules: Rules = None,
    settings: RuleOptions = None,
) -> None:
    """Set up an encounter in the window."""
    from game.formats.drafts import fields
    from game.formats.drafts.desk import Desk
    from game.ui.editor.screen import Editor
    from game.ui.launch import open_window

    desk = None
    if start or rules or settings:
        desk = Desk(start)
        if rules:
            desk.apply(fields.with_rules(desk.draft, rules))
        desk.apply(fields.with_options(desk.reading, read_settings(settings)))
    open_window(screen=partial(Editor, start=desk))
