from typing import Annotated

import typer

from game.cli.options import Json
from game.cli.output import print_json, print_table, say


def spells(
    system: Annotated[
        str, typer.Argument(metavar="[SYSTEM]", help="A rule system or a house-rules file.")
    ] = "srd5",
    find: Annotated[
        str, typer.Option(metavar="WORD", help="Part of a name. Also prints each spell's rule.")
    ] = "",
    json: Json = False,
) -> None:
    """List the spells that can be cast, and what is left out of each."""
    from game.formats.house import house_rules
    from game.formats.spells import spell_cards

    found = spell_cards(house_rules(system), find)
    if json:
        print_json([card._asdict() for card in found])
    elif not found:
        say("No spell that can be cast matches.")
    else:
        rows = (
            (card.name, card.level, card.text if find else "; ".join(card.unplayed))
            for card in found
        )
        print_table(("Name", "Level", "Rule" if find else "Unplayed"), rows)
