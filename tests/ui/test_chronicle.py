import game
from game.engine.applying import fold
from game.ui import chronicle
from tests.positions import scenario


def test_an_earlier_state_is_the_same_whether_it_was_kept_or_not(monkeypatch):
    monkeypatch.setattr(chronicle, "_RECENT", 3)
    match = game.Match(scenario("A......E"), 1)
    for square in "B1", "C1", "D1", "C1", "B1":
        match.submit(f"A: move {square}")
    events, start, told = match.events, match.scenario.start, chronicle.Chronicle(match.scenario)
    for count in reversed(range(len(events) + 1)):
        assert told.state_after("blue", events[:count]) == fold(start, events[:count])
