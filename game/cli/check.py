import typer

from game.cli.campaigns import check_campaign, refuse_flags
from game.cli.options import Json, Rules, ScenarioName, Settings, read_scenario
from game.cli.output import print_json, print_table, say
from game.cli.unplayed import print_unplayed, unplayed_json


def check(
    scenario: ScenarioName, rules: Rules = None, settings: Settings = None, json: Json = False
) -> None:
    """Find the flaws in an encounter or a campaign. The status is 1 if one is an error."""
    from game.campaigns.campaign import find_campaign
    from game.grid.squares import square_name
    from game.lab.check import check as find

    if campaign := find_campaign(scenario):
        refuse_flags(campaign, {"--rules": rules, "--set": settings})
        check_campaign(campaign, json)
        return
    encounter, _, assumed = read_scenario(scenario, rules, settings)
    problems = find(encounter, assumed)
    if json:
        found = [
            problem._asdict() | {"squares": list(map(square_name, problem.squares))}
            for problem in problems
        ]
        print_json({"problems": found, "unplayed": unplayed_json(encounter)})
    else:
        print_unplayed(encounter)
        if problems:
            print_table(("Severity", "Kind", "Finding"), (problem[:3] for problem in problems))
        else:
            say("No flaws were found.")
    if any(problem.severity == "error" for problem in problems):
        raise typer.Exit(1)
