"""The bundled battles cannot be had without the rule that each is built round."""

from game.campaigns.checking import open_campaign
from game.engine.orders import Order
from game.engine.unseen import rehearsal


def test_the_company_starts_beset_in_the_churchyard_and_must_swim_against_the_tide():
    openings = open_campaign("drowned-bell").openings
    yard = openings["churchyard"].scenario
    for unit in yard.start.standing():
        if unit.side == "blue":
            assert len(unit.near(yard.start.enemies(unit), 1)) >= 2
    decision = rehearsal(yard, yard.start, "Quill")
    for action, drawn in ("move", 2), ("disengage", 0):
        plan = decision.plan(decision.action(action), Order("Quill", action, "M7"))
        assert (plan.preview.allowed, plan.preview.free_attacks) == (True, drawn)
    goals = {(one.side, one.goal) for one in openings["low-town"].scenario.objectives}
    assert goals == {("blue", "hold"), ("red", "survive")}
