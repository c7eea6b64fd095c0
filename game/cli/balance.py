from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import limits
from game.cli import options
from game.cli.output import complain, print_json, print_table, say
from game.errors import BadInput, within
from game.formats import outputs

if TYPE_CHECKING:
    from game.lab.balance import Balance
    from game.lab.summary import Summary


@outputs.sparing_inputs()
def balance(
    scenario: options.ScenarioName,
    count: Annotated[str, typer.Option(metavar="KIND", help="The kind whose number may change.")],
    wins: Annotated[
        float, typer.Option(metavar="PERCENT", min=1, max=100, help="The party's share of wins.")
    ] = 80,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the encounter.")
    ] = None,
    runs: Annotated[
        int,
        typer.Option(
            "--runs", "-n", metavar="RUNS", min=1, max=limits.RUNS // 2, help="Games to confirm it."
        ),
    ] = 400,
    seed: options.Seed = 0,
    jobs: options.Jobs = None,
    party: options.Party = None,
    tactic: options.TacticNames = None,
    round_cap: options.RoundCap = limits.ROUNDS,
    scheduler: options.Scheduler = None,
    rules: options.Rules = None,
    settings: options.Settings = None,
    json: options.Json = False,
) -> None:
    """Find how many of a kind bring the party nearest to a share of wins."""
    from game.cli import sim_output, sim_running
    from game.formats.drafts.writer import as_toml
    from game.formats.files import write_atomically
    from game.lab.balance import Balance
    from game.lab.simulate import need_a_contest

    encounter = options.open_scenario(scenario, rules, settings)
    terms = options.read_terms([encounter], tactic, round_cap, party)
    with within(scenario):
        need_a_contest(encounter)
        search = Balance(options.read_draft(scenario, rules, settings), count, wins / 100, terms)
    if output:
        if output.suffix.casefold() != ".toml":
            raise BadInput(f"{output}: a scenario is a TOML file. Give a name that ends in .toml.")
        outputs.check_output(output, outputs.TOML)
    with sim_running.pool_for(runs, jobs, scheduler) as pool, sim_running.progress_bar() as bar:
        task = bar.add_task("", total=None)
        for _ in search.play(seed, runs, pool):
            latest = search.confirmed or search.tried[next(reversed(search.tried))]
            bar.update(task, description=latest.label, completed=latest.totals.runs)
    assert search.confirmed
    if output:
        draft = search.draft(search.count).moved_to(output.absolute())
        write_atomically(output, as_toml(draft).encode())
    if json:
        print_json(_as_json(search, search.confirmed))
    else:
        _print(search, search.confirmed)
    if search.is_out_of_reach:
        tried = f"from {search.fewest} to {search.most}"
        complain(f"no number {tried} comes to {wins:g}%. Try another kind, or other figures.")
    for summary in (*search.tried.values(), search.confirmed):
        sim_output.report_failures([summary], [lambda seed: f"seed {seed}"])


def _as_json(search: "Balance", confirmed: "Summary") -> dict[str, object]:
    from game.cli.unplayed import unplayed_json

    wins, low, high = search.wins(confirmed)
    return {
        "count": search.count,
        "wins": wins,
        "interval": [round(low, 6), round(high, 6)],
        "runs": confirmed.totals.runs,
        "party": confirmed.losses._asdict(),
        "tried": [
            {"count": count, "wins": search.wins(summary).value, "runs": summary.totals.runs}
            for count, summary in sorted(search.tried.items())
        ],
        "unplayed": unplayed_json(confirmed.scenario),
    }


def _print(search: "Balance", confirmed: "Summary") -> None:
    from game.cli.unplayed import print_unplayed
    from game.engine.previews import percent
    from game.lab.summary import span

    print_unplayed(confirmed.scenario)
    wins = search.wins(confirmed)
    say(f"{confirmed.label}: {percent(wins.value)} of wins ({span(wins)}), on fresh seeds.")
    say(confirmed.verdict)
    say()
    rates = {count: search.wins(summary) for count, summary in sorted(search.tried.items())}
    print_table(
        ("Tried", "Games", "Wins", "95% interval"),
        ((n, search.tried[n].games, percent(rate.value), span(rate)) for n, rate in rates.items()),
    )
