from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import (
    ActionName,
    Json,
    Rules,
    ScenarioName,
    Settings,
    UnitName,
    open_scenario,
    rehearse,
)
from game.cli.output import print_json, refusal_json, say
from game.cli.unplayed import mention_unplayed

if TYPE_CHECKING:
    from game.engine.previews import Preview


def path(
    scenario: ScenarioName,
    unit: UnitName,
    square: Annotated[
        str,
        typer.Argument(metavar="SQUARE", help="Where to go; for a charge, the target's square."),
    ],
    action: ActionName = "move",
    via: Annotated[list[str] | None, typer.Option(metavar="SQUARE", help="A waypoint.")] = None,
    cheapest: Annotated[bool, typer.Option("--cheapest", help="Prefer cost to safety.")] = False,
    rules: Rules = None,
    settings: Settings = None,
    json: Json = False,
) -> None:
    """Explain one move: its route, its cost and what it provokes."""
    from game.engine.checking import check
    from game.engine.offers import Shape
    from game.engine.orders import Order

    encounter = open_scenario(scenario, rules, settings)
    decision, chosen = rehearse(encounter, unit, action)
    # An action such as standing up has no target, so the square is where to go afterwards.
    afterwards = chosen.leaves_time and chosen.shape is Shape.NONE
    target, then = (None, square) if afterwards else (square, None)
    order = Order(
        decision.unit, chosen.name, target, tuple(via or ()), cheapest=cheapest, then=then
    )
    preview = check(encounter, encounter.start, decision, order).preview
    mention_unplayed(encounter, side=decision.side)
    if json:
        print_json(path_json(preview))
    else:
        _explain(preview)


def path_json(preview: "Preview") -> dict[str, object]:
    from game.grid.squares import square_name

    # A dice move may set out for a square that is too far, but cannot get there.
    refusal = preview.refusal or preview.short
    answer: dict[str, object] = {
        "path": preview.path,
        "cost": preview.cost,
        "distance": preview.distance,
        "allowed": refusal is None,
        "refusal": refusal_json(refusal),
        "free_attacks": preview.free_attacks,
        "provokes": [
            {
                "by": step.by,
                "from": square_name(step.start),
                "to": square_name(step.end),
                "rule": step.rule,
            }
            for step in preview.provokes
        ],
    }
    if preview.safe_from:
        answer["safe_from"] = [reason._asdict() for reason in preview.safe_from]
    if preview.stops:
        stops = {square_name(at): chance for at, chance in preview.stops.items()}
        answer |= {"chance": preview.chance, "mishap": preview.mishap or 0, "stops": stops}
    return answer


def _explain(preview: "Preview") -> None:
    from game.engine.previews import free_attacks, likelihood, percent
    from game.grid.squares import square_name

    say(preview.title + (f": {preview.distance}" if preview.distance else ""))
    if preview.path:
        steps = zip(preview.path, preview.marks, strict=True)
        say("  " + " → ".join(f"{name} ({mark})" for name, mark in steps))
    for step in preview.provokes:
        say(f"  Provokes {step.by}, {percent(step.chance)} to hit. {step.why} [{step.rule}]")
    for reprieve in preview.safe_from:
        say(f"  {reprieve.why} [{reprieve.rule}]")
    for note in preview.notes:
        say(f"  {note.text}" + (f" [{note.rule}]" if note.rule else ""))
    if preview.refusal:
        say(f"Not allowed. {preview.refusal.message} [{preview.refusal.rule}]")
    elif preview.stops:
        stops = (f"{square_name(at)} {likelihood(chance)}" for at, chance in preview.stops.items())
        say(f"{'Out of reach' if preview.short else 'Allowed'}. It ends on {', '.join(stops)}.")
    else:
        say(f"Allowed, with {free_attacks(preview)}.")
