"""The encounters that `sim` is asked to compare."""

import shlex
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game import limits
from game.cli.options import read_scenario
from game.errors import BadInput, quoted, within

if TYPE_CHECKING:
    from game.engine.scenario import Scenario
    from game.lab.games import Terms

Replay = Callable[[int], str]
"""Gives the command that opens the game with a seed."""

_MOST_ENCOUNTERS = 64
_FORMS = "Write --vary OPTION=A,B, or count.goblin=2,4, or Ada.hp=10,20."


class Entry(NamedTuple):
    """One of the encounters to compare."""

    name: str
    varied: list[str]
    """Its own OPTION=VALUE settings."""
    scenario: "Scenario"
    assumed: Sequence[str]

    @property
    def label(self) -> str:
        return f"{self.name} ({', '.join(self.varied)})" if self.varied else self.name


def read_entries(
    names: list[str], vary: list[str], rules: str | None, settings: list[str]
) -> list[Entry]:
    """Each scenario with each combination of values, all checked before any is played."""
    from game.lab.simulate import need_a_contest

    entries: list[Entry] = []
    for name, *varied in product(names, *map(_choices, vary)):
        if len(entries) == _MOST_ENCOUNTERS:
            raise BadInput(f"that is over {_MOST_ENCOUNTERS} encounters. Compare fewer at a time.")
        scenario, _, assumed = read_scenario(name, rules, [*settings, *varied])
        entry = Entry(name, varied, scenario, assumed)
        with within(name):
            need_a_contest(scenario)
            _need_a_difference(entry, entries)
        entries.append(entry)
    return entries


def _choices(text: str) -> list[str]:
    option, _, values = text.partition("=")
    choices = [f"{option.strip()}={value.strip()}" for value in values.split(",") if value.strip()]
    if len(choices) < 2:
        raise BadInput(f"--vary {quoted(text)} needs two values. {_FORMS}")
    return choices


def _need_a_difference(entry: Entry, earlier: list[Entry]) -> None:
    """Else the same games would be played twice, and the option said to make no difference."""
    from game.formats.packed import as_bytes
    from game.tables import key_of

    scenario = entry.scenario
    for setting in entry.varied:
        option = setting.partition("=")[0]
        if "." not in option and key_of(option) not in scenario.system.played_options:
            raise BadInput(
                f"--vary {quoted(option)} would compare identical games: {scenario.system.name} "
                f"has no such option. See: footwork rules {scenario.system.name} --options"
            )
    for other in earlier:
        same = entry.varied and other.name == entry.name
        if same and as_bytes(other.scenario) == as_bytes(scenario):
            raise BadInput(
                f"--vary would compare identical games: {', '.join(entry.varied)} is the same as "
                f"{', '.join(other.varied)}. Give each value once."
            )


def replay_command(
    entry: Entry,
    rules: str | None,
    settings: list[str],
    tactics: list[str],
    terms: "Terms",
    earlier: Sequence[Entry],
) -> Replay:
    """The command works from any folder. The `earlier` entries count only in a day."""
    cap, day = terms.cap, earlier if terms.day else ()

    def anywhere(name: str) -> str:
        return str(Path(name).resolve()) if Path(name).is_file() else name

    def flags(flag: str, values: Iterable[str]) -> list[str]:
        return [word for value in values for word in (flag, value)]

    command = shlex.join(
        [
            *("footwork", "replay", anywhere(entry.name)),
            *flags("--rules", [anywhere(rules)] if rules else []),
            *flags("--set", [*settings, *entry.varied]),
            *flags("--tactic", tactics),
            *flags("--after", (anywhere(other.name) for other in day)),
            *(["--rest", str(terms.day), "--party", str(terms.party)] if day else []),
            *flags("--round-cap", [str(cap)] if cap != limits.ROUNDS else []),
        ]
    )
    return lambda seed: f"{command} --seed {seed}"
