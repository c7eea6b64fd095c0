import game
from game.engine.goals import Goal, goals
from game.engine.view import view
from tests.ui.bounds import as_long_as
from tests.ui.player import Player

FIELD = """
rules = "skirmish"
grid = '''
.........
.........
'''
unit = [
  { name = "Ada", side = "blue", at = "A1" },
  { name = "Orc", side = "red", at = "I1" },
  { name = "Imp", side = "red", at = "I2", hidden = true },
]
"""


def started(tmp_path, objectives=""):
    file = tmp_path / "field.toml"
    file.write_text(FIELD + objectives)
    return game.Match(game.load(file), seed=1)


def shown(match, side="blue"):
    return [(one.text, one.progress) for one in goals(match.scenario, view(match.state, side))]


def end_round(match):
    number = match.state.round
    for _ in as_long_as(lambda: match.pending and match.state.round == number):
        match.submit(f"{match.pending.unit}: end")


def test_holding_and_surviving_count_rounds_until_one_side_wins(tmp_path):
    match = started(
        tmp_path,
        """objective = [
          { side = "blue", goal = "hold", squares = ["A1"], rounds = 2, name = "The well" },
          { side = "red", goal = "survive", rounds = 6 },
        ]""",
    )
    assert shown(match) == [("Hold the well", "0 of 2 rounds"), ("Survive", "round 1 of 6")]
    end_round(match)
    assert shown(match) == [("Hold the well", "1 of 2 rounds"), ("Survive", "round 2 of 6")]
    end_round(match)
    assert [goal.status for goal in goals(match.scenario, match.state)] == ["done", "failed"]


def test_a_goal_to_reach_gives_the_distance_left(tmp_path):
    goal = 'objective = [{ side = "blue", goal = "reach", squares = ["E1"], unit = "Ada" }]'
    assert shown(started(tmp_path, goal))[0] == ("Get Ada to the marked ground", "20 ft away")


def test_the_count_of_enemies_leaves_out_one_that_is_hidden(tmp_path):
    match = started(tmp_path)
    assert shown(match)[0] == ("Defeat Red", "0 of 1 down")
    assert shown(match, "red")[0] == ("Defeat Red", "0 of 2 down")


def test_the_window_shows_further_goals_that_it_is_handed(written):
    player = Player(game.Match(game.load("ford"), seed=1))
    player.screen.goals.more = lambda seen: [Goal("Lose nobody", "so far", about="For a medal.")]
    player.hover("A2")
    player.hover("Lose nobody")
    assert {"Defeat Blue", "so far"} <= set(written)
    assert "For a medal." in player.tip()
