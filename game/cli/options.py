"""The arguments that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

from game.errors import BadInput, choose, quoted, unknown, within

if TYPE_CHECKING:
    from game.engine.offers import Action, Decision
    from game.engine.scenario import Scenario
    from game.formats.scenario import Assembled
    from game.lab.games import Terms

ScenarioName = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A .toml file, a Tiled map or a bundled name.")
]
UnitName = Annotated[str, typer.Argument(metavar="UNIT", help="A unit's name.")]
Rules = Annotated[
    str | None, typer.Option(metavar="SYSTEM|FILE", help="Play by this system or house-rules file.")
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="Change a rule option.")
]
ActionName = Annotated[str, typer.Option(metavar="NAME", help="Such as move, step or charge.")]
TacticNames = Annotated[
    list[str] | None,
    typer.Option(
        metavar="[SIDE=]TACTIC", help="reckless, tactical, cautious or random, for all or one side."
    ),
]
RoundCap = Annotated[
    int, typer.Option(metavar="N", min=1, help="A game that lasts longer is a draw.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def open_scenario(name: str, rules: str | None, settings: list[str] | None) -> "Scenario":
    return read_scenario(name, rules, settings).scenario


def read_scenario(
    name: str, rules: str | None, settings: list[str] | None, *, across: bool = False
) -> "Assembled":
    """The scenario, with what had to be assumed in reading it."""
    from game.formats.scenario import read

    return read(name, rules=rules, options=read_settings(settings), across=across)


def read_settings(settings: list[str] | None) -> dict[str, str]:
    from game.tables import key_of

    options: dict[str, str] = {}
    for setting in settings or ():
        option, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"--set {quoted(setting)} has no value. Write --set OPTION=VALUE.")
        if any(key_of(word) == key_of(option) and options[word] != value for word in options):
            raise BadInput(f"the option {quoted(option)} is given twice. Give it once.")
        options[option] = value
    return options


def read_terms(scenarios: list["Scenario"], tactics: list[str] | None, cap: int) -> "Terms":
    from game.ai.computer import DEFAULT, RANDOM, Tactics
    from game.engine.scenario import TACTICS
    from game.lab.games import Terms

    known = dict.fromkeys(side for it in scenarios for side in it.start.sides)
    chosen: dict[str, str] = {}
    with within("--tactic"):
        for text in tactics or ():
            side, _, tactic = text.rpartition("=")
            side = side and choose("side", side, known)
            tactic = choose("tactic", tactic, (*TACTICS, RANDOM))
            if chosen.setdefault(side, tactic) != tactic:
                raise BadInput(
                    f"{chosen[side]} and {tactic} are both given for {side or 'all sides'}. "
                    "Give each side one, as in --tactic red=reckless."
                )
    default = chosen.pop("", DEFAULT)
    return Terms(Tactics(chosen, default), cap)


def rehearse(scenario: "Scenario", unit: str, action: str) -> tuple["Decision", "Action[object]"]:
    """The unit's decision as if its turn were starting, and one of its actions."""
    name = choose("unit", unit, scenario.start.units)
    decision = scenario.rules.rehearse(scenario.start, name)
    found = decision.action(action.strip())
    if found is None:
        raise unknown("action", action, (it.name for it in decision.actions))
    return decision, found
