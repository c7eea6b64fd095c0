from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import Json
from game.cli.output import print_json, print_table, say

if TYPE_CHECKING:
    from game.formats.kinds import KindCard


def kinds(
    system: Annotated[
        str, typer.Argument(metavar="[SYSTEM]", help="A rule system or a house-rules file.")
    ] = "srd5",
    find: Annotated[
        str, typer.Option(metavar="WORD", help="Part of a name; or a type, a size or an ability.")
    ] = "",
    include: Annotated[
        Path | None, typer.Option(metavar="FILE", help="List the kinds of this file alone.")
    ] = None,
    json: Json = False,
) -> None:
    """List and search the kinds of creature."""
    from game.formats.house import house_rules
    from game.formats.kinds import cards, included
    from game.formats.names import as_typed

    house, names = house_rules(system), None
    if include:
        house, names = included(house, as_typed(include))
    found = cards(house, names, find)
    if json:
        print_json([_as_json(card) for card in found])
    elif not found:
        say("No kind matches.")
    else:
        print_table(("Name", "Size", "CR", "AC", "HP", "Speeds and unplayed"), map(_row, found))
        if len(found) == 1:
            _print_details(found[0])


def _as_json(card: "KindCard") -> dict[str, object]:
    return card._asdict() | {"actions": [action._asdict() for action in card.actions]}


def _row(card: "KindCard") -> list[object]:
    told = ", ".join(f"{mode} {feet}" for mode, feet in card.speeds.items() if feet is not None)
    if card.unplayed:
        told += f". Unplayed: {', '.join(card.unplayed)}"
    figures = (card.name, card.size, card.cr, card.ac, card.hp)
    return [*("" if figure is None else figure for figure in figures), told]


def _print_details(card: "KindCard") -> None:
    say()
    rows = (
        ["" if cell is None else cell for cell in (*action[:4], action.text)]
        for action in card.actions
    )
    print_table(("Action", "Attack", "DC", "Damage", "Rule"), rows)
    if card.basis:
        say(f"Its figures are {card.basis}.")
    if card.traits:
        say(f"Traits: {', '.join(card.traits)}.")
