import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.options import AsSide, Json, Rules, ScenarioName, Settings, open_scenario, side_named
from game.cli.output import complain, print_json, print_table, refusal_json, say
from game.cli.unplayed import mention_unplayed
from game.errors import BadInput, quoted
from game.formats import outputs

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.engine.events import Event
    from game.engine.scenario import Scenario
    from game.engine.state import State
    from game.engine.statuses import Status
    from game.engine.unit import Unit


@outputs.sparing_inputs()
def run(
    scenario: ScenarioName,
    orders: Annotated[Path, typer.Argument(metavar="ORDERS", help="One order a line.")],
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes the dice.")] = 0,
    dice: Annotated[str, typer.Option(metavar="6,1,20", help="The first faces rolled.")] = "",
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game here.")] = None,
    side: AsSide = None,
    rules: Rules = None,
    settings: Settings = None,
    json: Json = False,
) -> None:
    """Play a text file of orders. The status is 1 if one is refused."""
    import game
    from game.engine.orders import Order
    from game.engine.rulings import Add
    from game.formats.orders import play_orders, read_orders

    encounter = open_scenario(scenario, rules, settings)
    lines = read_orders(orders, encounter)
    added = (line.order.side.casefold() for line in lines if isinstance(line.order, Add))
    side = side_named((*encounter.start.sides, *added), side)
    if save:
        outputs.check_output(save, outputs.SAVE)
    faces = _faces(dice)
    match = game.Match(encounter, seed, dice=faces)
    stopped = play_orders(match, lines, side)
    if save:
        from game.ui import folders, saves

        game.save(match, save)
        if os.path.isdir(folders.home()):  # noqa: PTH112 (never raises)
            saves.remember(save)  # For the window's list, if the window is used here.
    if side in (None, *encounter.start.sides):
        mention_unplayed(encounter, side=side)
    else:
        side = side_named(match.state.sides, side)  # The orders may have stopped before it came.
    events = told(match.scenario, match.events, side)
    answer = game_json(match.scenario, match.state, events, side)
    if json:
        print_json(answer | {"refusal": refusal_json(stopped[1] if stopped else None)})
    else:
        for event in events:
            if not event.quiet:
                say(f"{event.text} [{', '.join(event.rules)}]")
        say()
        rows = (
            (unit["name"], unit["at"] or "", unit["hp"], ", ".join(unit["conditions"]))
            for unit in answer["units"]
        )
        print_table(("Unit", "At", "Health", "Conditions"), rows)
    if stopped:
        line, refusal = stopped
        if isinstance(order := line.order, Order):
            is_ours = side in (None, match.state.units[order.unit].side)
            what = f"'{order}'" if is_ours else "the order"
        else:
            what = "the ruling" if side else f"'{line.text}'"
        complain(f"{line.place}: {what} is refused. {refusal.message} [{refusal.rule}]")
        raise typer.Exit(1)
    rolled = sum(match.state.rolled.values())
    if (unused := faces[rolled:]) and side is None:
        complain(
            f"--dice: the game rolled {rolled} of the {len(faces)} faces. "
            f"Left over: {','.join(map(str, unused))}."
        )


def told(scenario: "Scenario", events: "Sequence[Event]", side: str | None) -> "Sequence[Event]":
    from msgspec.structs import replace

    from game.engine.plurals import as_read
    from game.engine.telling import events_for

    known = events if side is None else events_for(side, scenario.start, events)
    return [replace(event, text=as_read(event, scenario.plurals)) for event in known]


def game_json(
    scenario: "Scenario", whole: "State", events: "Sequence[Event]", side: str | None
) -> dict[str, Any]:
    from game.engine.statuses import SOMETHING
    from game.engine.unit import ABSENT
    from game.engine.view import view
    from game.grid.squares import square_name

    state, now = whole if side is None else view(whole, side), scenario.system.now(whole)

    def status_json(unit: "Unit", status: "Status") -> dict[str, Any]:
        lasts = status.until.describe(unit.name, now) if status.until else ""
        return {
            "name": status.label,
            "source": None if status.source == SOMETHING else status.source,
            "lasts": lasts or None,
        }

    marks = [{"name": mark.name, "at": square_name(mark.at)} for mark in state.last_seen]
    return ({} if side is None else {"last_seen": marks}) | {
        "events": [
            {"type": event.type, "text": event.text, "rules": event.rules} for event in events
        ],
        "units": [
            {
                "name": unit.name,
                "at": None if unit.has(ABSENT) else square_name(unit.at),
                "hp": unit.hp,
                "conditions": unit.conditions,
                "statuses": [status_json(unit, status) for status in unit.statuses],
            }
            for unit in state.units.values()
        ],
        "winner": state.outcome.winner if state.outcome else None,
    }


def _faces(text: str) -> list[int]:
    try:
        # Percentile dice show 100 as 00.
        return [100 if face == "00" else int(face) for face in text.replace(",", " ").split()]
    except ValueError:
        raise BadInput(f"--dice {quoted(text)} is not a list of faces. Write 6,1,20.") from None
