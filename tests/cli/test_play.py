import game
from game.cli.starting import start
from game.ui import launch


def test_a_units_key_and_a_count_can_be_set(monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "open_window", opened.append)
    start("ford", settings={"Orc.hp": "3", "count.goblin": "4", "diagonal": "exact"})
    [match] = opened
    assert match.state.units["Orc"].hp == 3
    assert sum(unit.kind == "goblin" for unit in match.state.units.values()) == 4
    assert match.scenario.options["diagonal"] == "exact"
    assert match.scenario.picture == game.load("ford").picture


def test_where_only_rule_options_can_be_set_the_message_says_so(footwork):
    assert "Change the unit in its scenario" in footwork("edit ford --set Orc.hp=3", status=2)
