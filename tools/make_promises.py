"""Adds today's public names to tests/promises.txt, which a test holds every later version to."""

import inspect
import json
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import typer
from msgspec import Struct
from typer.testing import CliRunner

import game
from game.campaigns import file as campaign
from game.cli.commands import app
from game.effects.library import library_of
from game.engine.scenario import RuleSystem
from game.formats import house, scenario_file, units
from game.lessons import file as lesson
from game.rules import systems
from game.tables import keys

PROMISES = Path(__file__).parent.parent / "tests" / "promises.txt"

Names = dict[str, set[str]]
"""By what they name."""

_FILES: dict[str, type[Struct]] = {
    "scenario": scenario_file.ScenarioFile,
    "unit": units.Identity,
    "item": units.Lying,
    "objective": units.Goal,
    "house rules": house._HouseFile,
    "lesson": lesson._File,
    "lesson step": lesson._Step,
    "puzzle": lesson.Limits,
    "campaign": campaign.CampaignFile,
    "campaign battle": campaign.Battle,
    "campaign bonus": campaign.Bonus,
    "campaign member": campaign.Member,
    "campaign improvement": campaign.Improvement,
}
_ANSWERS = (
    *("scenarios", "rules", "rules srd5", "rules srd5 --options", "lessons", "campaigns"),
    *("reach ford Ada", "path ford Orc I9", "check ford", "sim ford -n 1"),
)
_KEYED_BY_NAME = {
    "felled_by",
    "fled",
    "uses",
    "yielded",
    "squares",
    "wins",
    "intervals",
    "down",
    "free_attacks",
    "charges",
}


def today() -> Names:
    names: Names = {"python": set(game.__all__)}
    methods = (getattr(game.Match, name) for name in ("preview", "submit", "undo", "redo"))
    functions: list[Callable[..., object]] = [game.load, game.save, game.resume, game.reach]
    functions += game.route, game.Match, game.Board.from_text, *methods
    names |= {
        f"python {function.__qualname__}": set(_arguments(function)) for function in functions
    }
    for name, command in typer.main.get_command(app).commands.items():  # type: ignore[attr-defined]
        names[f"command {name}"] = {flag for param in command.params for flag in param.opts}
    names |= {f"file {name}": set(keys(kind)) for name, kind in _FILES.items()}
    for system in systems():
        # A family's presets share their names, so it is the preset that is promised.
        family = system.name.partition("/")[0]
        for what, words in {
            "system": [system.name],
            "rules": (rule.id for rule in system.rulebook),
            "options": keys(system.options),
            "unit keys": system.statistics,
            "kinds": system.kinds,
            "actions": _actions(system),
        }.items():
            names.setdefault(f"{family} {what}", set()).update(words)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "orders").write_text("")
        lines = {line: line.split() for line in _ANSWERS}
        lines["run"] = ["run", "ford", f"{folder}/orders"]
        for name in "skirmish", "adnd", "hack100", "srd5":
            lines[f"speeds {name}"] = ["speeds", "ford", "Ada", "--rules", name]
        for name, line in lines.items():
            answer = CliRunner().invoke(app, [*line, "--json"], catch_exceptions=False).stdout
            names[f"json {name}"] = set(_keys(json.loads(answer)))
    return names


def _arguments(function: Callable[..., object]) -> Iterator[str]:
    """Those that can be given by position have it in their names."""
    for place, argument in enumerate(inspect.signature(function).parameters.values()):
        yield (
            argument.name if argument.kind is argument.KEYWORD_ONLY else f"{place}:{argument.name}"
        )


def _keys(answer: object, above: str = "") -> Iterator[str]:
    if isinstance(answer, list):
        for item in answer:
            yield from _keys(item, above)
    elif isinstance(answer, dict):
        for key, item in answer.items():
            yield above + key
            if key not in _KEYED_BY_NAME:
                yield from _keys(item, f"{above}{key}.")


def promised() -> Names:
    lines = (line.split(" = ") for line in PROMISES.read_text("utf-8").splitlines())
    return {what: set(filter(None, words.split(", "))) for what, words in lines}


def _actions(system: RuleSystem) -> tuple[str, ...]:
    """With the orders for its spells, which are read only when a unit has them."""
    if library := library_of(system):
        system = library.fetching(system.vocabulary.get("spells", ())).installed(system)
    return tuple(word for word in system.actions if not word.startswith("use-"))


def main() -> None:
    names = promised() if PROMISES.exists() else {}
    for what, words in today().items():
        names[what] = names.get(what, set()) | words
    lines = (f"{what} = {', '.join(sorted(words))}\n" for what, words in names.items() if words)
    PROMISES.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
