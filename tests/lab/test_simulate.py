import os
from collections import Counter

import pytest

from game.ai.computer import Computer, Tactics
from game.lab import intervals, pools
from game.lab.games import Terms, Totals, played
from game.lab.simulate import Results, seeds_for, simulate
from game.lab.summary import Summary, summarise
from tests.positions import scenario

DUEL = "A....E/......"


def results_of(scenarios, runs, place=None, terms=None):
    results = Results.empty(len(scenarios))
    with place or pools.here() as pool:
        for batch in simulate(scenarios, terms or Terms(), seeds_for(0, runs), pool):
            results.add(batch)
    return results


def test_wilson_intervals_match_newcombes_worked_examples():
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
    assert intervals.rate(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert intervals.rate(1, 29)[1:] == pytest.approx((0.0061, 0.1718), abs=5e-5)


def test_a_paired_interval():
    # With half a game added to each cell: 20/102 ± 1.96 × √(41 − 400/102) / 102.
    assert intervals.change(30, 10, 100) == pytest.approx((0.2, 0.0791, 0.3131), abs=1e-4)


def test_totals_are_those_of_the_games_played_one_by_one():
    duel = scenario(DUEL)
    (totals,) = results_of([duel], 13).totals
    games = [played(duel, Terms(), seed)[0] for seed in range(13)]
    assert totals.wins == Counter(it.outcome.winner for it in games)
    assert totals.rounds == Counter(it.state.round for it in games)
    assert totals.downs == Counter(
        name for it in games for name in "AE" if not it.state.units[name].hp
    )


def test_results_do_not_depend_on_where_games_are_played():
    fight = [scenario("A.~...E/F.#...G", rules="srd5", options={"initiative": "rolled"})]
    assert results_of(fight, 25, pools.processes(2)) == results_of(fight, 25)


def test_a_cluster_plays_the_same_games():
    distributed = pytest.importorskip("distributed")
    duel = [scenario(DUEL)]
    local = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp"}
    with distributed.LocalCluster(n_workers=1, processes=False, **local) as cluster:
        assert results_of(duel, 25, pools.cluster(cluster.scheduler_address)) == results_of(
            duel, 25
        )


def test_a_game_at_the_cap_is_a_draw():
    (totals,) = results_of([scenario("A#E")], 3, terms=Terms(cap=5)).totals
    assert (totals.wins, totals.capped, totals.rounds) == ({None: 3}, 3, {5: 3})


def test_a_game_that_fails_is_kept_with_its_seed(monkeypatch):
    order = Computer.order
    monkeypatch.setattr(Computer, "order", lambda it: order(it) if it._game.seed != 2 else 1 / 0)
    (totals,) = results_of([scenario(DUEL)], 5).totals
    assert totals.failures == {2: "ZeroDivisionError: division by zero"}
    assert totals.runs == 5


def test_games_lost_with_a_worker_are_kept_too():
    with pools.processes(1) as pool:
        pool.executor.submit(os._exit, 1)
        batches = list(simulate([scenario(DUEL)], Terms(), range(45), pool))
    assert sorted(seed for it in batches for seed in it.totals[0].failures) == list(range(45))


def test_encounters_are_compared_seed_for_seed():
    duels = [scenario(DUEL), scenario(DUEL), scenario(DUEL, A={"hp": 999})]
    first, same, giant = summarise([("", it) for it in duels], Terms(), results_of(duels, 20))
    assert same.changes["blue"].value == 0
    assert giant.changes["blue"].value == pytest.approx(1 - first.wins["blue"].value)


def test_free_attacks_are_counted_by_rule_and_square():
    # The only way to the objective is along the top row, past the enemy, and it takes a dash.
    goal = [{"side": "blue", "goal": "reach", "squares": ["L1"], "unit": "A"}]
    run = scenario("A.........../##E#########", rules="srd5", A={"hp": 999}, objective=goal)
    (totals,) = results_of([run], 4, terms=Terms(Tactics())).totals
    assert totals.free_attacks == {"srd5.threat.leave": 4}
    assert totals.provoked == {(2, 0): 4}


@pytest.mark.parametrize(
    ("blue", "red", "draws", "verdict"),
    [
        (520, 480, 0, "A fair fight: Blue wins 52% of 1,000 games."),
        (250, 750, 0, "An uneven fight: Red wins 75% of 1,000 games."),
        (990, 10, 0, "A rout: Blue wins 99% of 1,000 games."),
        (62, 38, 0, "Probably a fair fight: Blue wins 62% of 100 games."),
        (3, 1, 0, "Too few games to tell: Blue wins 75% of 4 games."),
        (10, 10, 80, "A stalemate: 80% of 100 games are drawn."),
    ],
)
def test_the_verdict(blue, red, draws, verdict):
    totals = Totals(wins=Counter({"blue": blue, "red": red, None: draws}))
    assert Summary("", scenario(DUEL), Terms(), totals).verdict == verdict
