from game.cli.options import Json
from game.cli.output import print_json, print_table


def scenarios(json: Json = False) -> None:
    """List the bundled scenarios."""
    from game.formats.locating import bundled_scenarios
    from game.formats.scenario import load

    loaded = {name: load(path) for name, path in bundled_scenarios().items()}
    rows = [
        {
            "name": name,
            "title": scenario.title,
            "rules": scenario.system.name,
            "square": scenario.rules.measure(1),
        }
        for name, scenario in loaded.items()
    ]
    if json:
        print_json(rows)
    else:
        print_table(("Name", "Title", "Rules", "Square"), (list(row.values()) for row in rows))
