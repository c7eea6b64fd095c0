from typing import Annotated

import typer

from game.cli.output import print_json


def schema(
    system: Annotated[
        str | None,
        typer.Argument(metavar="[SYSTEM]", help="A system or a house-rules file. By default, all."),
    ] = None,
    campaign: Annotated[bool, typer.Option("--campaign", help="For campaign files.")] = False,
) -> None:
    """Print a JSON Schema, with which an editor can complete and check scenario files."""
    from game.campaigns.schema import schema as for_campaigns
    from game.formats.house import house_rules
    from game.formats.schema import schema as for_scenarios
    from game.rules import systems

    schema_for = for_campaigns if campaign else for_scenarios
    print_json(schema_for([house_rules(system).system] if system else systems()))
