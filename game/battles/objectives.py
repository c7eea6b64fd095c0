"""The ways to win a quick battle. Each asks the same of both sides."""

from typing import NamedTuple

from game.battles.fields import Field
from game.formats.drafts.draft import Table
from game.grid.squares import Box, area_name

SIDES = "blue", "red"
LAST_STANDING = "last-standing"
_HOLDING_ROUNDS, _RAIDING_ROUNDS = 3, 3


class Objective(NamedTuple):
    title: str
    summary: str


OBJECTIVES = {
    LAST_STANDING: Objective("Last side standing", "Bring down every enemy."),
    "hold": Objective(
        "Hold the middle",
        f"Hold the marked ground alone for {_HOLDING_ROUNDS} rounds, or bring down every enemy.",
    ),
    "raid": Objective(
        "Raid the camp",
        f"Break through and hold the enemy's camp for {_RAIDING_ROUNDS} rounds, "
        "or bring down every enemy.",
    ),
}


def marked_ground(objective: str, field: Field) -> dict[str, Box]:
    """What each side must hold."""
    if objective == "hold":
        return dict.fromkeys(SIDES, field.middle)
    if objective == "raid":
        board = field.ends.board
        camps = (Box(*centre).grown(1).clipped(board.box) for centre in field.ends.centres[::-1])
        return dict(zip(SIDES, camps, strict=True))
    return {}


def objective_tables(objective: str, field: Field) -> list[Table]:
    rounds = _HOLDING_ROUNDS if objective == "hold" else _RAIDING_ROUNDS
    return [
        {"side": side, "goal": "hold", "squares": [area_name(box)], "rounds": rounds}
        for side, box in marked_ground(objective, field).items()
    ]
