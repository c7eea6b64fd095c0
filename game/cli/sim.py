from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import limits
from game.cli import campaigns, options
from game.cli.output import complain, print_json
from game.cli.sim_entries import Entry, Replay, read_entries, replay_command
from game.errors import BadInput
from game.formats import outputs

if TYPE_CHECKING:
    from game.lab.games import Terms
    from game.lab.pools import Pool
    from game.lab.simulate import Results
    from game.lab.summary import Summary

_RUNS = 1000


@outputs.sparing_inputs()
def sim(
    scenarios: Annotated[
        list[str],
        typer.Argument(metavar="SCENARIO...", help="Several are compared with the first."),
    ],
    runs: Annotated[
        int | None,
        typer.Option(
            *("--runs", "-n"),
            metavar="RUNS",
            min=1,
            max=limits.RUNS,
            help="Games each. [default: 1,000; 20 of a campaign; or as --within needs]",
        ),
    ] = None,
    within: Annotated[
        float | None,
        typer.Option(metavar="POINTS", min=0.1, max=50, help="Stop once wins are known so well."),
    ] = None,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    party: options.Party = None,
    tactic: options.TacticNames = None,
    skill: Annotated[
        bool, typer.Option("--skill", help="Also play the party recklessly, and expertly.")
    ] = False,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHAT=A,B", help="Compare values of an option, UNIT.KEY or count.KIND."
        ),
    ] = None,
    day: Annotated[
        bool, typer.Option("--day", help="Play the scenarios in order, with one party.")
    ] = False,
    rest: options.Rest = None,
    round_cap: options.RoundCap = limits.ROUNDS,
    report: Annotated[Path | None, typer.Option(metavar="HTML", help="Write a report.")] = None,
    scheduler: options.Scheduler = None,
    rules: options.Rules = None,
    settings: options.Settings = None,
    json: options.Json = False,
) -> None:
    """Have the computer play an encounter or a campaign many times, and say how it goes."""
    from game.campaigns.campaign import find_campaign
    from game.cli import sim_output, sim_running
    from game.lab import skills
    from game.lab.simulate import Results, seeds_for
    from game.lab.summary import summarise

    if campaign := find_campaign(scenarios[0]):
        flags: dict[str, object] = {"other scenario": scenarios[1:], "--within": within}
        flags |= {"--skill": skill, "--vary": vary, "--day": day, "--rest": rest, "--set": settings}
        flags |= {"--report": report, "--scheduler": scheduler, "--rules": rules, "--party": party}
        campaigns.refuse_flags(campaign, flags)
        seeds = seeds_for(seed, runs or campaigns.RUNS)
        campaigns.sim_campaign(campaign, seeds, jobs, tactic, round_cap, json)
        return
    if rest and not day:
        raise BadInput("--rest is taken between the fights of a day. Add --day.")
    if day and vary:
        raise BadInput("--vary compares encounters, and --day plays them in a row. Use --set.")
    entries = read_entries(scenarios, vary or [], rules, settings or [])
    fights = [entry.scenario for entry in entries]
    terms = options.read_terms(fights, tactic, round_cap, party)
    if day:
        terms, fights = options.as_a_day(terms, scenarios, fights, rest)
        entries = [one._replace(scenario=fight) for one, fight in zip(entries, fights, strict=True)]
    labelled = [(entry.label, entry.scenario) for entry in entries]
    if report:
        outputs.check_output(report, outputs.HTML)
    seeds = seeds_for(seed, runs or (limits.RUNS if within else _RUNS))
    results = Results.empty(len(entries))
    by_skill: dict[str, tuple[Terms, Results]] = {}
    stopped = False
    try:
        with sim_running.pool_for(len(seeds), jobs, scheduler) as pool:
            _play(entries, terms, seeds, pool, results, within)
            [first, *_] = summarise(labelled, terms, results)
            for trial in skills.worth_trying(first, wanted=skill, shown=bool(report) or not json):
                by_skill[trial.tactic] = trial.terms, Results.empty(len(entries))
                _play(entries, trial.terms, seeds[: trial.games], pool, by_skill[trial.tactic][1])
    except KeyboardInterrupt:
        stopped = True
    others = {name: summarise(labelled, *played) for name, played in by_skill.items()}
    summaries = [
        replace(summary, skills={name: others[name][number] for name in others})
        for number, summary in enumerate(summarise(labelled, terms, results))
    ]
    replays = [
        replay_command(entry, rules, settings or [], tactic or [], terms, entries[:number])
        for number, entry in enumerate(entries)
    ]
    if report:
        _write_report(report, entries, summaries, replays)
    if json:
        print_json(list(map(sim_output.as_json, entries, summaries)))
    else:
        sim_output.print_summaries(summaries, replays)
    sim_output.report_failures(summaries, replays)
    if stopped:
        complain(f"stopped after {summaries[0].totals.runs:,} of {len(seeds):,} games.")
        raise typer.Exit(sim_running.INTERRUPTED)


def _write_report(
    path: Path, entries: list[Entry], summaries: list["Summary"], replays: list[Replay]
) -> None:
    from game.formats.files import write_atomically
    from game.lab.report import Chapter, page

    assumed = (entry.assumed for entry in entries)
    write_atomically(path, page(list(map(Chapter, summaries, replays, assumed))).encode())


def _play(
    entries: list[Entry],
    terms: "Terms",
    seeds: range,
    pool: "Pool",
    results: "Results",
    within: float | None = None,
) -> None:
    """Add the games to `results`, which so holds those that are finished at a Ctrl-C."""
    from game.cli.sim_running import progress_bar, undisturbed
    from game.lab.simulate import simulate

    with progress_bar() as bar:
        task = bar.add_task("", total=None if within else len(seeds))
        for batch in simulate([entry.scenario for entry in entries], terms, seeds, pool):
            with undisturbed():
                results.add(batch)
            bar.update(task, completed=results.totals[0].runs)
            if within and results.is_within(within):
                return
