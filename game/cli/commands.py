"""The parser, with every command."""

from collections import Counter
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from game.cli import (
    balance,
    battle,
    campaigns,
    check,
    compare,
    edit,
    importing,
    kinds,
    lesson,
    lessons,
    path,
    play,
    reach,
    render,
    replay,
    rules,
    run,
    scenarios,
    schema,
    sim,
    speeds,
    spells,
)
from game.cli.output import complain


class _Command(TyperCommand):
    """A later value of a flag overrides an earlier, as scripts expect, but not in silence."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for flag, count in Counter(given).items():
            if count > 1 and not (flag.multiple or getattr(flag, "is_flag", False)):
                complain(f"{flag.opts[0]} is given {count} times, and the last counts.")
        return super().parse_args(ctx, args)


app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None, add_completion=False)

for command in (
    play.play,
    battle.battle,
    edit.edit,
    scenarios.scenarios,
    campaigns.campaigns,
    rules.rules,
    kinds.kinds,
    spells.spells,
    schema.schema,
    speeds.speeds,
    reach.reach,
    path.path,
    compare.compare,
    lessons.lessons,
    lesson.lesson,
    run.run,
    replay.replay,
    render.render,
    check.check,
    sim.sim,
    balance.balance,
):
    app.command(cls=_Command)(command)
app.command("import", cls=_Command)(importing.import_)


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A tactical board game that checks and explains every move. Alone, it opens the menu."""
    if version:
        from importlib import metadata

        print("footwork", metadata.version("footwork"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from game.ui.launch import open_window

        open_window()
