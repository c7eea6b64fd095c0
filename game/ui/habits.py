"""What each side does about its reactions."""

from collections import defaultdict
from typing import Literal

from game.engine.offers import Decision
from game.engine.orders import Order

Habit = Literal["ask", "always", "never"]
HABITS: tuple[Habit, ...] = ("ask", "always", "never")


class Habits(defaultdict[str, Habit]):
    """By side."""

    def __init__(self) -> None:
        super().__init__(lambda: "ask")

    def answer(self, decision: Decision | None) -> Order | None:
        if decision is None or decision.decline is None or self[decision.side] == "ask":
            return None
        always = self[decision.side] == "always"
        return Order(decision.unit, decision.default if always else decision.decline)

    def after(self, side: str) -> Habit:
        return HABITS[(HABITS.index(self[side]) + 1) % len(HABITS)]
