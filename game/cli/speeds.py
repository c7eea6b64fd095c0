from game.cli.options import Json, Rules, ScenarioName, Settings, UnitName, open_scenario
from game.cli.output import print_json, print_table
from game.cli.unplayed import mention_unplayed
from game.errors import choose


def speeds(
    scenario: ScenarioName,
    unit: UnitName,
    rules: Rules = None,
    settings: Settings = None,
    json: Json = False,
) -> None:
    """Print a unit's movement card."""
    encounter = open_scenario(scenario, rules, settings)
    units = encounter.start.units
    card = encounter.rules.speeds(units[choose("unit", unit, units)])
    mention_unplayed(encounter)
    if json:
        print_json({line.key: line.value for line in card})
    else:
        rows = (
            ("" if number else line.label, text)
            for line in card
            for number, text in enumerate(line.text.split("\n"))
        )
        print_table(("Movement", "Distance"), rows)
