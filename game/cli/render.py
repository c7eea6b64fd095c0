from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Rules, ScenarioName, Settings, open_scenario
from game.cli.output import complain
from game.errors import BadInput, choose, within
from game.formats import outputs


@outputs.sparing_inputs()
def render(
    scenario: ScenarioName,
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="PNG|PDF", help="A PDF has pages at one inch a square."
        ),
    ],
    plain: Annotated[
        bool, typer.Option("--plain", help="The map's art alone, at its own pixel size.")
    ] = False,
    player: Annotated[
        bool, typer.Option("--player", help="No units or objectives. The default for a PDF.")
    ] = False,
    gm: Annotated[
        bool, typer.Option("--gm", help="For the game master: everything, with a key.")
    ] = False,
    paper: Annotated[
        str | None, typer.Option(metavar="letter|a4", help="For a PDF. The default is letter.")
    ] = None,
    rules: Rules = None,
    settings: Settings = None,
) -> None:
    """Draw a scenario to a picture, or to pages for the table. Needs no display."""
    from game.formats.files import write_atomically
    from game.render import pages, still
    from game.render.scenery import Scenery

    suffix = output.suffix.casefold()
    if suffix not in (".png", ".pdf", ""):
        raise BadInput(f"{output}: this writes a PNG or a PDF. End the name in .png or .pdf.")
    if plain + player + gm > 1:
        raise BadInput("--plain, --player and --gm are different versions. Give one of them.")
    if plain and suffix == ".pdf":
        raise BadInput(f"{output}: --plain writes a PNG. Use --player for pages with no units.")
    if paper and suffix != ".pdf":
        raise BadInput(f"{output}: --paper is for pages. End the name in .pdf.")
    paper = choose("paper", paper or "letter", pages.PAPERS)
    encounter = open_scenario(scenario, rules, settings)
    outputs.check_output(output, outputs.PDF if suffix == ".pdf" else outputs.PNG)
    scenery = Scenery(encounter)
    if suffix == ".pdf":
        with within(scenario):
            data = pages.as_pdf(scenery, encounter.start if gm else None, paper)
    elif plain:
        data = still.as_png(still.art_alone(scenery))
    else:
        picture = still.diagram(scenery, None if player else encounter.start)
        data = still.as_png(still.with_key(picture, encounter) if gm else picture)
    write_atomically(output, data)
    if scenery.warning:
        complain(scenery.warning)
