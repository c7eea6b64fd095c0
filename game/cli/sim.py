import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import limits
from game.cli import options
from game.cli.output import complain, print_json
from game.cli.sim_entries import Entry, Replay, read_entries, replay_command
from game.formats import outputs

if TYPE_CHECKING:
    from game.lab.games import Terms
    from game.lab.simulate import Results
    from game.lab.summary import Summary

_INTERRUPTED = 130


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

    entries = read_entries(scenarios, vary or [], rules, settings or [])
    terms = options.read_terms([it.scenario for it in entries], tactic, round_cap)
    if report:
        outputs.check_output(report, outputs.HTML)
    if scheduler and jobs:
        complain("--jobs has no effect with --scheduler. The cluster sets how many play at once.")
    results, stopped = _play(entries, terms, seeds_for(seed, runs), jobs, scheduler)
    summaries = summarise([(it.label, it.scenario) for it in entries], terms, results)
    replays = [replay_command(it, rules, settings or [], tactic or [], round_cap) for it in entries]
    if report:
        _write_report(report, entries, summaries, replays)
    if json:
        print_json(list(map(sim_output.as_json, entries, summaries)))
    else:
        sim_output.print_summaries(summaries, replays)
    sim_output.own_up_to_failures(summaries, replays)
    if stopped:
        complain(f"stopped after {summaries[0].totals.runs:,} of {runs:,} games.")
        raise typer.Exit(_INTERRUPTED)


def _write_report(
    path: Path, entries: list[Entry], summaries: list["Summary"], replays: list[Replay]
) -> None:
    from game.formats.files import write_atomically
    from game.lab.report import Chapter, page

    assumed = (entry.assumed for entry in entries)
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
        with place if scheduler is None else pools.cluster(scheduler) as pool, bar:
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
