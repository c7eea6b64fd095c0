"""What `sim` prints."""

from collections import Counter
from collections.abc import Sequence

from game.cli.output import complain, print_table, say
from game.cli.sim_entries import Entry, Replay
from game.cli.unplayed import print_unplayed, unplayed_json
from game.engine.habits import BROKEN
from game.engine.previews import percent
from game.engine.scenario import side_name
from game.lab import difficulty
from game.lab.intervals import Estimate
from game.lab.summary import USE_HEADINGS, Summary, points, span

_FAILURES_TOLD = 5


def as_json(entry: Entry, summary: Summary) -> dict[str, object]:
    totals, xp = summary.totals, difficulty.experience(summary.scenario, summary.party)
    uses = Counter[str]()
    for means, count in totals.deeds.used.items():
        uses[means.name] += count

    def interval(estimate: Estimate) -> list[float]:
        return [round(estimate.low, 6), round(estimate.high, 6)]

    return {
        "scenario": entry.name,
        "varied": dict(setting.split("=", 1) for setting in entry.varied),
        "unplayed": unplayed_json(entry.scenario),
        "runs": totals.runs,
        "wins": {side: totals.wins[side] for side in summary.wins},
        "draws": totals.wins[None],
        "capped": totals.capped,
        "failures": [
            {"seed": seed, "error": error} for seed, error in sorted(totals.failures.items())
        ],
        "intervals": {side: interval(share) for side, share in summary.wins.items()},
        "differences": {
            side: {"value": change.value, "interval": interval(change)}
            for side, change in summary.changes.items()
        },
        "mean_rounds": summary.mean_rounds,
        "down": summary.downs,
        **{how: summary.broken(how) for how in BROKEN},
        "free_attacks": dict(sorted(totals.free_attacks.items())),
        "charges": dict(sorted(totals.charges.items())),
        "verdict": summary.verdict,
        "unused": summary.unused,
        "party": summary.losses._asdict(),
        "xp": xp._asdict() if xp else None,
        "budget": summary.budget or None,
        "uses": dict(sorted(uses.items())),
        "deeds": [
            {**use.means._asdict(), **dict(zip(use._fields[1:], use[1:], strict=True))}
            for use in summary.uses
        ],
        "felled_by": {
            name: {str(means): share for means, share in summary.felled_by(name)}
            for name in summary.downs
        },
        "skill": {
            tactic: {"runs": other.games, "wins": other.wins[other.party].value}
            | other.losses._asdict()
            for tactic, other in summary.skills.items()
        },
    }


def print_summaries(summaries: Sequence[Summary], replays: Sequence[Replay]) -> None:
    for number, (summary, replay) in enumerate(zip(summaries, replays, strict=True)):
        if number:
            say()
        print_unplayed(summary.scenario)
        say(f"{summary.label}: {summary.verdict}")
        if summary.budget:
            say(summary.budget)
        for sentence in summary.skill:
            say(sentence)
        if summary.games:
            _print_figures(summary, summaries[0])
            say()
            say(" ".join(summary.computer_limits))
            say()
            for example in summary.examples:
                say(f"{example.name}: {replay(example.seed)}")


def _print_figures(summary: Summary, first: Summary) -> None:
    totals, units = summary.totals, summary.scenario.start.units
    results = [(side_name(side), totals.wins[side], rate) for side, rate in summary.wins.items()]
    results.append((f"Drawn ({totals.capped} at the round cap)", totals.wins[None], summary.draws))
    say()
    print_table(
        ("Result", "Games", "Rate", "95% interval"),
        ((name, count, percent(rate.value), span(rate)) for name, count, rate in results),
    )
    for side, change in summary.changes.items():
        say(f"{side_name(side)}, against {first.label}: {points(change)}.")
    say(f"Games take {summary.length}.")
    if summary.is_for_a_party:
        say()
        print_table((side_name(summary.party), "Share", "95% interval"), summary.costs)
    say()
    print_table(
        ("Unit", "Side", "Goes down", "Mostly to"),
        (
            (name, side_name(units[name].side), percent(chance), summary.undoing(name))
            for name, chance in summary.downs.items()
        ),
    )
    if totals.broken:
        say()
        fled, yielded = map(summary.broken, BROKEN)
        shaken = (name for name in units if fled[name] or yielded[name])
        chances = ((name, percent(fled[name]), percent(yielded[name])) for name in shaken)
        print_table(("Unit", "Flees", "Yields"), chances)
    if summary.uses:
        say()
        rows = ((use.label, *use.figures) for use in summary.uses)
        print_table(("In an average game", *USE_HEADINGS), rows)
    _print_by_rule(summary, "Free attacks", totals.free_attacks)
    _print_by_rule(summary, "Charges", totals.charges)


def _print_by_rule(summary: Summary, what: str, counts: Counter[str]) -> None:
    if counts:
        say()
        rows = ((rule, f"{summary.a_game(n):.2f}") for rule, n in sorted(counts.items()))
        print_table((what, "A game"), rows)


def report_failures(summaries: Sequence[Summary], replays: Sequence[Replay]) -> None:
    for summary, replay in zip(summaries, replays, strict=True):
        failures = sorted(summary.totals.failures.items())
        for seed, error in failures[:_FAILURES_TOLD]:
            complain(f"{summary.label}: game {seed} failed ({error}). See: {replay(seed)}")
        if rest := [str(seed) for seed, _ in failures[_FAILURES_TOLD:]]:
            complain(f"{summary.label}: so did the games with seeds {', '.join(rest)}.")
