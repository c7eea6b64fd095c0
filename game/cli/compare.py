from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import (
    Json,
    Rules,
    ScenarioName,
    Settings,
    UnitName,
    open_scenario,
    read_scenario,
)
from game.cli.output import complain, print_json, print_table
from game.cli.path import path_json
from game.cli.unplayed import mention_unplayed
from game.errors import BadInput, choose
from game.formats import outputs

if TYPE_CHECKING:
    from game.engine.scenario import Scenario


@outputs.sparing_inputs()
def compare(
    scenario: ScenarioName,
    unit: UnitName,
    square: Annotated[str, typer.Argument(metavar="SQUARE", help="Where to go.")],
    via: Annotated[list[str] | None, typer.Option(metavar="SQUARE", help="A waypoint.")] = None,
    cheapest: Annotated[bool, typer.Option("--cheapest", help="Prefer cost to safety.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PNG", help="Draw it too.")
    ] = None,
    rules: Rules = None,
    settings: Settings = None,
    json: Json = False,
) -> None:
    """Show one move under each role-playing system."""
    from game.engine.orders import Order
    from game.engine.previews import free_attacks
    from game.lessons.compare import answer

    if output and output.suffix.casefold() not in (".png", ""):
        raise BadInput(f"{output}: the picture is a PNG. Give a name that ends in .png.")
    own = read_scenario(scenario, rules, settings, across=True).scenario
    if output:
        outputs.check_output(output, outputs.PNG)
    name = choose("unit", unit, own.start.units)
    order = Order(name, "move", square, tuple(via or ()), cheapest=cheapest)
    versions = _under_each(own, own.start.units[name].side, scenario, settings)
    answers = [answer(version, order, own) for version in versions]
    if output:
        from game.formats.files import write_atomically
        from game.render.still import as_png
        from game.ui.compare import picture

        write_atomically(output, as_png(picture(answers)))
    mention_unplayed(*(answer.scenario for answer in answers))
    if json:
        print_json({answer.scenario.system.name: path_json(answer.preview) for answer in answers})
        return
    rows = (
        (
            answer.scenario.system.name,
            answer.preview.distance or "no route",
            free_attacks(answer.preview) if answer.preview.allowed else "not allowed",
            "{} [{}]".format(*answer.reason),
        )
        for answer in answers
    )
    print_table(("Rules", "Cost", "Result", "Why"), rows)


def _under_each(
    own: "Scenario", side: str, name: str, settings: list[str] | None
) -> list["Scenario"]:
    """The scenario's own system keeps its house rules."""
    from game.engine.view import view
    from game.lessons.compare import systems, translated

    found = []
    for system in systems():
        try:
            found.append(
                own
                if system.name == own.system.name
                else open_scenario(name, system.name, settings)
            )
        except BadInput as error:
            found.append(translated(own, view(own.start, side), system))
            complain(f"{system.name} plays the nearest units that it has, because of {error}")
    return found
