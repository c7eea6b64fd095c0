"""A press that was meant for what has just ended must not give the next unit's order."""

_SETTLING = 0.5
"""Seconds that a person needs to see that the turn has come round."""
_HABIT = 1.5
"""Seconds in which one who is used to ending each turn may still reach for the key."""


class LatePresses:
    def __init__(self) -> None:
        self._settling = self._habit = 0.0
        self._ended = ""

    @property
    def just_asked(self) -> bool:
        return self._settling > 0

    def tick(self, seconds: float, *, changing: bool, busy: bool) -> None:
        """`changing` is whether the turn is on its way to another unit."""
        self._settling = (_SETTLING if changing else self._settling) - seconds
        self._habit = (_HABIT if busy and self._habit > 0 else self._habit) - seconds

    def expect_an_end(self, unit: str | None) -> None:
        """Its turn has ended by itself. With None, play has moved on from that."""
        self._ended, self._habit = unit or "", _HABIT if unit else 0

    def take_the_end(self) -> str:
        """The unit for which a press of End turn is taken to be meant, if any. Only once."""
        ended, self._habit = self._ended if self._habit > 0 else "", 0
        return ended
