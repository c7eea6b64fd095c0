"""The list of campaigns, and what `check` and `sim` do when they are given one."""

from collections.abc import Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from game.cli.options import Json
from game.cli.output import complain, print_json, print_table, say
from game.errors import BadInput

if TYPE_CHECKING:
    from game.campaigns.checking import Opened
    from game.campaigns.simulate import Figures
    from game.lab.games import Terms

RUNS = 20


def campaigns(json: Json = False) -> None:
    """List the bundled campaigns."""
    from game.campaigns.campaign import read_campaign
    from game.formats.locating import bundled_campaigns

    read = {name: read_campaign(path) for name, path in bundled_campaigns().items()}
    rows = [
        {"name": name, "title": one.title, "rules": one.rules, "battles": len(one.road)}
        for name, one in read.items()
    ]
    if json:
        print_json(rows)
    else:
        print_table(("Name", "Title", "Rules", "Battles"), (list(row.values()) for row in rows))


def refuse_flags(path: Path, flags: Mapping[str, object]) -> None:
    """Those that have been given, of the flags that apply only to a scenario."""
    if given := [flag for flag, value in flags.items() if value]:
        raise BadInput(
            f"{path}: a campaign takes no {' or '.join(given)}. Leave that out, or name one of "
            "its scenarios."
        )


def check_campaign(path: Path, json: bool) -> None:
    from game.campaigns.checking import open_campaign, problems
    from game.cli.unplayed import print_unplayed, unplayed_json
    from game.grid.squares import square_name

    opened = open_campaign(path)
    found = list(problems(opened))
    if json:
        listed = [
            problem._asdict() | {"squares": [*map(square_name, problem.squares)], "battle": name}
            for name, problem in found
        ]
        unplayed = [
            {**entry, "battle": name}
            for name, scenario in opened.grown.items()
            for entry in unplayed_json(scenario)
        ]
        print_json({"problems": listed, "unplayed": unplayed})
    else:
        for name, scenario in opened.grown.items():
            say(f"{name}: {scenario.title}")
            print_unplayed(scenario)
            if own := [problem[:3] for battle, problem in found if battle == name]:
                print_table(("Severity", "Kind", "Finding"), own)
            else:
                say("No flaws were found.")
            say()
    if any(problem.severity == "error" for _, problem in found):
        raise typer.Exit(1)


def sim_campaign(
    path: Path, seeds: range, jobs: int | None, tactics: list[str] | None, cap: int, json: bool
) -> None:
    from game.campaigns.checking import open_campaign
    from game.campaigns.simulate import Figures
    from game.cli import options, sim_running
    from game.lab.simulate import BATCH

    opened = open_campaign(path)
    scenarios = [opening.scenario for opening in opened.openings.values()]
    terms = options.read_terms(scenarios, tactics, cap)
    totals = {name: Figures() for name in opened.campaign.battles}
    finished = 0
    try:
        with (
            sim_running.pool_for(len(seeds) * BATCH, jobs, None) as pool,
            sim_running.progress_bar() as bar,
        ):
            task, play = bar.add_task("", total=len(seeds)), partial(_play_through, path, terms)
            stride = 1 if pool.width == 1 else 8 * pool.width
            for first in range(0, len(seeds), stride):
                for run in pool.executor.map(play, seeds[first : first + stride]):
                    with sim_running.undisturbed():
                        for name, figures in run.items():
                            totals[name].add(figures)
                        finished += 1
                    bar.update(task, completed=finished)
    except KeyboardInterrupt:
        complain(f"stopped after {finished:,} of {len(seeds):,} runs.")
    if json:
        print_json([_as_json(opened, name, figures) for name, figures in totals.items()])
    else:
        _print_figures(opened, totals)
    if finished < len(seeds):
        raise typer.Exit(sim_running.INTERRUPTED)


@lru_cache(maxsize=1)
def _opened(path: Path, changed: int) -> "Opened":
    from game.campaigns.checking import open_campaign

    return open_campaign(path)


def _play_through(path: Path, terms: "Terms", seed: int) -> dict[str, "Figures"]:
    from game.campaigns.simulate import play_through

    return play_through(_opened(path.resolve(), path.stat().st_mtime_ns), terms, seed)


def _as_json(opened: "Opened", name: str, figures: "Figures") -> dict[str, object]:
    from game.cli.unplayed import unplayed_json
    from game.lab.intervals import mean

    scenario, battle = opened.openings[name].scenario, opened.campaign.battles[name]
    return {
        "scenario": name,
        "runs": figures.wins.total(),
        "wins": {side: figures.wins[side] for side in scenario.start.sides},
        "draws": figures.wins[None],
        "mean_rounds": mean(figures.rounds),
        "fallen": dict(figures.fallen),
        "medals": {bonus.medal: figures.medals[bonus.medal] for bonus in battle.bonus},
        "unplayed": unplayed_json(opened.grown[name]),
    }


def _print_figures(opened: "Opened", totals: Mapping[str, "Figures"]) -> None:
    from game.lab.intervals import mean, rate

    rows = []
    for name, figures in totals.items():
        games, won = figures.wins.total(), figures.wins[opened.campaign.side]
        share, bonuses = rate(won, games), opened.campaign.battles[name].bonus
        medals = (f"{one.medal} {figures.medals[one.medal] / (won or 1):.0%}" for one in bonuses)
        cells = (
            f"{share.value:.0%} ({share.low:.0%} to {share.high:.0%})",
            f"{mean(figures.rounds):.1f}",
            f"{figures.fallen.total() / (won or 1):.1f}",
            ", ".join(medals),
        )
        rows.append((name, games, *(cells if games else ())))
    print_table(("Battle", "Games", "Won (95% interval)", "Rounds", "Fallen", "Medals"), rows)
    say("Fallen and medals are of the games that were won. Improvements were chosen at random.")
