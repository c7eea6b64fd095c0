"""What the log says as a status runs out."""

from tests.effects.encounters import begin, every_system, until_round

DAZZLE = """
[trait.dazzled]
ending = "NAME can see again."

[[trigger]]
when = { round = 1 }
area = ["A1"]
steps = [{ apply = "dazzled", until = "1 round" }]
"""


@every_system
def test_a_trait_words_its_own_ending(system):
    events = until_round(begin(system, "A......E", DAZZLE), 3)
    assert [event.text for event in events if event.type == "lost"] == ["A can see again."]
