from typing import Annotated

import typer

from game.cli.options import Json
from game.cli.output import print_json, print_table, say


def rules(
    system: Annotated[
        str | None, typer.Argument(metavar="[SYSTEM]", help="A system or a house-rules file.")
    ] = None,
    json: Json = False,
) -> None:
    """List the rule systems, or print one's rules and options."""
    from game.formats.house import house_rules
    from game.rules import systems
    from game.tables import choices

    if system is None:
        listed = [{"name": it.name, "title": it.title, "summary": it.summary} for it in systems()]
        if json:
            print_json(listed)
        else:
            print_table(("Name", "Title", "About"), (list(it.values()) for it in listed))
        return
    house = house_rules(system)
    book = house.system.rulebook
    if json:
        print_json([{"id": rule.id, "text": rule.text, "basis": rule.basis} for rule in book])
        return
    print_table(("Rule", "Basis", "Text"), ((rule.id, rule.basis, rule.text) for rule in book))
    say()
    allowed = choices(house.system.options)
    print_table(
        ("Option", "Value", "May be"),
        ((key, it, allowed[key]) for key, it in house.options.items()),
    )
