from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import Json
from game.cli.output import print_json, print_table, say
from game.errors import BadInput

if TYPE_CHECKING:
    from game.engine.scenario import RuleSystem


def rules(
    system: Annotated[
        str | None, typer.Argument(metavar="[SYSTEM]", help="A system or a house-rules file.")
    ] = None,
    options: Annotated[bool, typer.Option("--options", help="Print only its options.")] = False,
    vocabulary: Annotated[
        bool, typer.Option("--vocabulary", help="Print the words for abilities and traits.")
    ] = False,
    json: Json = False,
) -> None:
    """List the rule systems, or print one's rules and options."""
    from game.formats.house import house_rules
    from game.rules import systems
    from game.tables import choices

    if options and vocabulary:
        raise BadInput("--options and --vocabulary each print one list. Give one of them.")
    if system is None and (options or vocabulary):
        flag = "--options" if options else "--vocabulary"
        raise BadInput(f"{flag} needs a system. Write it as: footwork rules skirmish {flag}")
    if system is None:
        listed = [
            {"name": entry.name, "title": entry.title, "summary": entry.summary}
            for entry in systems()
        ]
        if json:
            print_json(listed)
        else:
            print_table(("Name", "Title", "About"), (list(row.values()) for row in listed))
        return
    house = house_rules(system)
    if vocabulary:
        _print_vocabulary(house.system, json=json)
        return
    book, allowed = house.system.rulebook, choices(house.system.options)
    settings = [(key, house.options[key], allowed[key]) for key in house.system.played_options]
    if json and options:
        print_json([{"name": key, "value": value, "allowed": may} for key, value, may in settings])
        return
    if json:
        print_json([{"id": rule.id, "text": rule.text, "basis": rule.basis} for rule in book])
        return
    if not options:
        print_table(("Rule", "Basis", "Text"), ((rule.id, rule.basis, rule.text) for rule in book))
        say()
    # As they are written in a file: true, not True.
    rows = (
        (key, str(value).lower() if isinstance(value, bool) else value, may)
        for key, value, may in settings
    )
    print_table(("Option", "Value", "May be"), rows)
    if house.terrain_costs:
        say()
        costs = (
            (kind, f"{cost:g}" if cost else "closed") for kind, cost in house.terrain_costs.items()
        )
        print_table(("Terrain", "House cost"), costs)


def _print_vocabulary(system: "RuleSystem", *, json: bool) -> None:
    from game.effects.glossary import words
    from game.effects.library import library_of

    library = library_of(system)
    if not library or not library.for_units:
        raise BadInput(f"{system.name} plays no abilities or traits. Name a role-playing system.")
    if json:
        print_json([word._asdict() for word in words(library)])
    else:
        print_table(("Sort", "Word", "Meaning"), words(library))
