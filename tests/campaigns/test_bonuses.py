import pytest

import game
from game.campaigns.bonuses import BonusGoal, Game
from game.campaigns.file import Bonus
from game.engine.match import record_of

FIELD = """
grid = "......\\n......"
options = { initiative = "listed" }
unit = [
  { name = "Ada", kind = "fighter", at = "A1" },
  { name = "Brin", at = "A2", hp = 1 },
  { name = "Orc", kind = "orc", side = "red", at = "D2", hp = 1 },
]
"""
# Brin crosses the orc's front and is felled by its free attack. In round 2 Ada charges it down.
ORDERS = "Ada: end", "Brin: move E1 via B1 C1 D1", "Orc: strike", "Orc: end", "Ada: charge Orc"


@pytest.mark.parametrize(
    ("keys", "midway", "at_the_end"),
    [
        ({"within": 1}, "open", "failed"),
        ({"within": 2}, "open", "done"),
        ({"nobody_falls": True}, "failed", "failed"),
        ({"protect": ("ada",)}, "open", "done"),
        ({"free_attacks": 0}, "failed", "failed"),
        ({"free_attacks": 1}, "open", "done"),
        ({"down": ("Orc",)}, "open", "done"),
        ({"reach": ("B1",), "by": "Brin"}, "done", "done"),
        ({"reach": ("F1",)}, "open", "failed"),
        ({"use": "Charge"}, "open", "done"),
        ({"use": "charge", "by": "Brin"}, "open", "failed"),
        ({"rule": "charge"}, "open", "done"),
        ({"rule": "skirmish.charge", "times": 2}, "open", "failed"),
    ],
)
def test_each_kind_of_bonus_follows_a_game(tmp_path, keys, midway, at_the_end):
    (tmp_path / "field.toml").write_text(FIELD)
    match = game.Match(game.load(tmp_path / "field.toml"), dice=[19, 4, 19, 4])
    bonus, statuses = BonusGoal(Bonus(medal="Star", **keys), match.scenario, "blue", {}), []
    for order in ORDERS:
        match.submit(order)
        statuses.append(
            bonus.progress(Game(match.state, match.events, record_of(match).orders)).status
        )
    assert (statuses[2], statuses[-1]) == (midway, at_the_end)
