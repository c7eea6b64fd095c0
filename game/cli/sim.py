import shlex
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from game import limits
from game.cli import options
from game.cli.output import complain, print_json
from game.errors import BadInput, quoted, within
from game.formats import outputs

if TYPE_CHECKING:
    from game.cli.sim_output import Replay
    from game.engine.scenario import Scenario
    from game.lab.games import Terms
    from game.lab.simulate import Results
    from game.lab.summary import Summary

_MOST_ENCOUNTERS = 64
_INTERRUPTED = 130


class Entry(NamedTuple):
    """One of the encounters to compare."""

    name: str
    varied: list[str]
    """Its own OPTION=VALUE settings."""
    scenario: "Scenario"

    @property
    def label(self) -> str:
        return f"{self.name} ({', '.join(self.varied)})" if self.varied else self.name


@outputs.sparing_inputs()
def sim(
    scenarios: Annotated[
        list[str],
        typer.Argument(metavar="SCENARIO...", help="Several are compared with the first."),
    ],
    runs: Annotated[
        int,
        typer.Option("--runs", "-n", metavar="RUNS", min=1, max=limits.RUNS, help="Games each."),
    ] = 1000,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes every game.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes. [default: one a core]")
    ] = None,
    tactic: options.TacticNames = None,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="OPTION=A,B", help="Compare an option's values.")
    ] = None,
    round_cap: options.RoundCap = limits.ROUNDS,
    report: Annotated[Path | None, typer.Option(metavar="HTML", help="Write a report.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    rules: options.Rules = None,
    settings: options.Settings = None,
    json: options.Json = False,
) -> None:
    """Have the computer play an encounter many times, and say how it goes."""
    from game.cli import sim_output
    from game.lab.simulate import seeds_for
    from game.lab.summary import summarise

    entries = list(_entries(scenarios, vary or [], rules, settings or []))
    terms = options.read_terms([it.scenario for it in entries], tactic, round_cap)
    if report:
        outputs.check_output(report, outputs.HTML)
    results, stopped = _play(entries, terms, seeds_for(seed, runs), jobs, scheduler)
    summaries = summarise([(it.label, it.scenario) for it in entries], terms, results)
    replays = [_replay(it, rules, settings or [], tactic or [], round_cap) for it in entries]
    if report:
        _write_report(report, entries, summaries, replays, rules)
    if json:
        print_json(list(map(sim_output.as_json, entries, summaries)))
    else:
        sim_output.print_summaries(summaries, replays)
    sim_output.own_up_to_failures(summaries, replays)
    if stopped:
        complain(f"stopped after {summaries[0].totals.runs:,} of {runs:,} games.")
        raise typer.Exit(_INTERRUPTED)


def _entries(
    names: list[str], vary: list[str], rules: str | None, settings: list[str]
) -> Iterator[Entry]:
    from game.lab.simulate import need_a_contest

    choices = []
    for text in vary:
        option, _, values = text.partition("=")
        choices.append([f"{option.strip()}={it.strip()}" for it in values.split(",") if it.strip()])
        if len(choices[-1]) < 2:
            raise BadInput(f"--vary {quoted(text)} needs two values. Write --vary OPTION=A,B.")
    for number, (name, *varied) in enumerate(product(names, *choices)):
        if number == _MOST_ENCOUNTERS:
            raise BadInput(f"that is over {_MOST_ENCOUNTERS} encounters. Compare fewer at a time.")
        scenario = options.open_scenario(name, rules, [*settings, *varied])
        with within(name):
            need_a_contest(scenario)
        yield Entry(name, varied, scenario)


def _write_report(
    path: Path,
    entries: list[Entry],
    summaries: list["Summary"],
    replays: list["Replay"],
    rules: str | None,
) -> None:
    from game.formats.files import write_atomically
    from game.formats.scenario import assumptions
    from game.lab.report import Chapter, page

    assumed = (assumptions(it.name, rules=rules) for it in entries)
    write_atomically(path, page(list(map(Chapter, summaries, replays, assumed))).encode())


def _play(
    entries: list[Entry], terms: "Terms", seeds: range, jobs: int | None, scheduler: str | None
) -> tuple["Results", bool]:
    """Also says whether Ctrl-C cut it short."""
    from rich import progress
    from rich.console import Console

    from game.lab import pools
    from game.lab.simulate import BATCH, Results, simulate

    jobs = min(jobs or pools.cores(), -(-len(seeds) // BATCH), 4 * pools.cores())
    place = pools.processes(jobs) if jobs > 1 else pools.here()
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    bar = progress.Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    )
    results = Results.empty(len(entries))
    try:
        with pools.cluster(scheduler) if scheduler else place as pool, bar:
            task = bar.add_task("games", total=len(seeds))
            for batch in simulate([it.scenario for it in entries], terms, seeds, pool):
                with _undisturbed():
                    results.add(batch)
                bar.update(task, completed=results.totals[0].runs)
    except KeyboardInterrupt:
        return results, True
    return results, False


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Hold back Ctrl-C, so that no batch is left half counted."""
    pressed = []
    before = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        raise KeyboardInterrupt


def _replay(
    entry: Entry, rules: str | None, settings: list[str], tactics: list[str], cap: int
) -> "Replay":
    """The command works from any folder."""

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
            *flags("--round-cap", [str(cap)] if cap != limits.ROUNDS else []),
        ]
    )
    return lambda seed: f"{command} --seed {seed}"
