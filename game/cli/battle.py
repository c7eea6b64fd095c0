import secrets
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import options
from game.cli.output import print_json, say
from game.errors import BadInput, choose, quoted, within
from game.formats import outputs

if TYPE_CHECKING:
    from game.battles.battle import Battle
    from game.battles.fields import Field
    from game.battles.prices import PriceList

_SEEDS = 1_000_000


@outputs.sparing_inputs()
def battle(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.toml", help="The scenario to write.")
    ],
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="SYSTEM|FILE", help="A system or house rules. [default: the map's, or skirmish]"
        ),
    ] = None,
    points: Annotated[
        int | None, typer.Option(metavar="N", help="Each side's budget. [default: 200]")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes the battle. [default: a new one]")
    ] = None,
    map_name: Annotated[
        str | None,
        typer.Option("--map", metavar="SCENARIO", help="Fight on this one's ground."),
    ] = None,
    landscape: Annotated[
        str | None, typer.Option(metavar="NAME", help="The kind of map to generate.")
    ] = None,
    objective: Annotated[
        str, typer.Option(metavar="NAME", help="last-standing, hold or raid.")
    ] = "last-standing",
    warband: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Blue's ready warband. Give it again for red's."),
    ] = None,
    settings: options.RuleOptions = None,
    trials: Annotated[
        int | None,
        typer.Option(
            metavar="GAMES",
            min=0,
            max=1000,
            help="The most games to play, to even it out. [default: up to 30]",
        ),
    ] = None,
    json: options.Json = False,
) -> None:
    """Write a fair fight between two warbands, on a generated map unless one is named."""
    from game.battles.evening import evened, usual_games
    from game.battles.fields import generated_field, named_field
    from game.battles.objectives import OBJECTIVES
    from game.battles.pairing import fair_battle, usual_points
    from game.battles.prices import USUAL_POINTS
    from game.battles.writing import check_destination, write_battle

    if map_name is not None and landscape is not None:
        raise BadInput("--landscape is for a generated map, and --map names one. Give only one.")
    if len(warband or ()) > 2:
        raise BadInput("a battle has two sides. Give --warband once for blue and once for red.")
    with within("--objective"):
        objective = choose("objective", objective, OBJECTIVES)
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    field = None if map_name is None else named_field(map_name)
    prices = _prices(rules, field, settings)
    if points is None:
        points = usual_points(prices, field) if field else USUAL_POINTS
    with within("--points"):
        prices.check_budget(points)
    with within("--warband"):
        themes = [prices.theme(name) for name in warband or ()]
    check_destination(output)
    with within("--landscape"):
        field = field or generated_field(seed, landscape, points)
    with within(map_name or field.title):
        fight = fair_battle(prices, field, points, seed, objective, themes)
    trials = usual_games(fight) if trials is None else trials
    if trials:
        from rich.console import Console

        with Console(stderr=True).status("Playing trial games"):
            fight = evened(fight, points, seed, trials)
    map_file = write_battle(fight, output)
    if json:
        about = {"points": points, "seed": seed, "trials": trials}
        print_json(about | _as_json(fight, output, map_file))
    else:
        _print(fight, output, map_file, seed, trials)


def _prices(rules: str | None, field: "Field | None", settings: list[str] | None) -> "PriceList":
    from game.battles.prices import has_price_list, price_list, systems

    given = options.read_settings(settings)
    if dotted := next((word for word in given if "." in word), None):
        raise BadInput(
            f"--set {quoted(dotted)} would change a unit, and so the odds. "
            "Write the battle first, and give that to play or sim."
        )
    if rules is None:
        rules = field.rules if field and has_price_list(field.rules) else systems()[0]
    return price_list(rules, given)


def _as_json(fight: "Battle", output: Path, map_file: Path | None) -> dict[str, object]:
    from game.battles.objectives import SIDES
    from game.grid.squares import square_name

    prices = fight.prices
    return {
        "file": str(output),
        "map": map_file and str(map_file),
        "title": fight.field.title,
        "rules": prices.system.name,
        "objective": fight.objective,
        "changes": fight.field.changes,
        "warbands": [
            {
                "side": side,
                "name": warband.name,
                "points": warband.points(prices),
                "units": [
                    {
                        "name": unit.name,
                        "kind": unit.kind,
                        "points": prices.price(unit.kind),
                        "at": square_name(unit.at),
                    }
                    for unit in fight.units
                    if unit.side == side
                ],
            }
            for side, warband in zip(SIDES, fight.warbands, strict=True)
        ],
    }


def _print(fight: "Battle", output: Path, map_file: Path | None, seed: int, trials: int) -> None:
    from game.battles.objectives import OBJECTIVES, SIDES

    say(f"{fight.field.title}, under {fight.prices.system.title} (seed {seed}).")
    say(OBJECTIVES[fight.objective].summary)
    for side, warband in zip(SIDES, fight.warbands, strict=True):
        say()
        say(f"{side.capitalize()}: {warband.name}, {warband.points(fight.prices)} points")
        say(f"  {warband.describe()}")
    say()
    for change in fight.field.changes:
        say(change)
    if trials:
        say("The sides were evened out by trial games.")
    say(f"Wrote {output}" + (f", with its map in {map_file}." if map_file else "."))
    say(f"Play it: footwork play {shlex.quote(str(output))} --computer red")
