from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Rules, ScenarioName, Settings, open_scenario
from game.cli.output import complain
from game.errors import BadInput


def render(
    scenario: ScenarioName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="PNG", help="Where to write.")],
    plain: Annotated[
        bool, typer.Option("--plain", help="The map's art alone, at its own pixel size.")
    ] = False,
    rules: Rules = None,
    settings: Settings = None,
) -> None:
    """Draw a scenario to a picture. Needs no display."""
    from game.formats.files import write_atomically
    from game.render import still
    from game.render.scenery import Scenery

    if output.suffix.casefold() not in (".png", ""):
        raise BadInput(f"{output}: the picture is a PNG. Give a name that ends in .png.")
    encounter = open_scenario(scenario, rules, settings)
    scenery = Scenery(encounter)
    picture = still.art_alone(scenery) if plain else still.diagram(scenery, encounter.start)
    write_atomically(output, still.as_png(picture))
    if scenery.warning:
        complain(scenery.warning)
