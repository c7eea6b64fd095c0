"""The arguments that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

from game.errors import BadInput, choose, quoted, unknown, within

if TYPE_CHECKING:
    from game.engine.offers import Action, Decision
    from game.engine.scenario import Scenario
    from game.formats.drafts.draft import Draft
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
    list[str] | None,
    typer.Option(
        "--set", metavar="OPTION=VALUE", help="Change a rule option, UNIT.KEY or count.KIND."
    ),
]
RuleOptions = Annotated[
    list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="Change a rule option.")
]
ActionName = Annotated[str, typer.Option(metavar="NAME", help="Such as move, step or charge.")]
TacticNames = Annotated[
    list[str] | None,
    typer.Option(
        metavar="[SIDE=]TACTIC",
        help="reckless, tactical, cautious, expert or random, for all or one side.",
    ),
]
RoundCap = Annotated[
    int, typer.Option(metavar="N", min=1, help="A game that lasts longer is a draw.")
]
Party = Annotated[
    str | None, typer.Option(metavar="SIDE", help="The players' side. [default: the first]")
]
Rest = Annotated[
    str | None, typer.Option(metavar="short|none", help="Between a day's fights. [default: none]")
]
Seed = Annotated[int, typer.Option(metavar="N", help="Fixes every game.")]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Processes. [default: one a core]")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def open_scenario(name: str, rules: str | None, settings: list[str] | None) -> "Scenario":
    return read_scenario(name, rules, settings).scenario


def read_scenario(
    name: str, rules: str | None, settings: list[str] | None, *, across: bool = False
) -> "Assembled":
    """The scenario, with what had to be assumed in reading it."""
    from game.formats.scenario import read

    given = read_settings(settings)
    options = {word: value for word, value in given.items() if "." not in word}
    whole = read(name, rules=rules, options=options, across=across)
    if options == given:
        return whole
    from game.formats.drafts import variations

    with within(name):
        return variations.load(read_draft(name, rules, settings))


def read_draft(name: str, rules: str | None, settings: list[str] | None) -> "Draft":
    """With each of `settings` written into it."""
    from game.formats.drafts import variations

    return variations.draft_with(name, rules, read_settings(settings))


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


AsSide = Annotated[
    str | None, typer.Option("--as", metavar="SIDE", help="Tell only what this side knows.")
]


def side_named(sides: tuple[str, ...], side: str | None) -> str | None:
    with within("--as"):
        return None if side is None else choose("side", side, sides)


def read_terms(
    scenarios: list["Scenario"], tactics: list[str] | None, cap: int, party: str | None = None
) -> "Terms":
    from game.ai.computer import DEFAULT, RANDOM, Tactics
    from game.engine.scenario import TACTICS
    from game.lab.games import Terms

    known = dict.fromkeys(side for scenario in scenarios for side in scenario.start.sides)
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
    with within("--party"):
        for scenario in scenarios:
            party = party and choose("side", party, scenario.start.sides)
    return Terms(Tactics(chosen, default), cap, party)


def as_a_day(
    terms: "Terms", names: list[str], scenarios: list["Scenario"], rest: str | None
) -> tuple["Terms", list["Scenario"]]:
    """The terms and the encounters, for one party to play them in order."""
    from game.lab.day import later_in_the_day

    first = scenarios[0]
    day = [first]
    for name, scenario in zip(names[1:], scenarios[1:], strict=True):
        with within(name):
            day.append(later_in_the_day(first, scenario, terms.party_in(first)))
    with within("--rest"):
        short = choose("rest", rest or "none", ("short", "none")) == "short"
    return terms._replace(day="short" if short else "none", party=terms.party_in(first)), day


def rehearse(scenario: "Scenario", unit: str, action: str) -> tuple["Decision", "Action[object]"]:
    """The unit's decision as if its turn were starting, and one of its actions."""
    from game.engine.unseen import rehearsal

    name = choose("unit", unit, scenario.start.units)
    decision = rehearsal(scenario, scenario.start, name)
    found = decision.action(action.strip())
    if found is None:
        raise unknown("action", action, (offered.name for offered in decision.actions))
    return decision, found
