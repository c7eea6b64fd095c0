"""Small actions that any fight may call for: standing up, doors, letting an enemy by."""

from game.mechanics.doors import door_action
from game.mechanics.unit_turn import FREE, Price, end_action
from game.rules.skirmish.deeds import Deed, begins, ends, has, simple
from game.rules.skirmish.turn import Turn


def _stand(turn: Turn) -> Deed:
    rise = ends(turn, "prone", "stands up", "stand")
    return Deed("Standing up", turn.whole_move(), "No longer prone.", rise, provokes=True)


def _stand_safely(turn: Turn) -> Deed:
    turn.need_both("stand.safely")
    rise = ends(turn, "prone", "stands up", "stand.safely")
    price = Price("takes both actions", (), turn.spend_both)
    return Deed("Standing up", price, "Takes both actions, and does not provoke.", rise)


def _let_by(turn: Turn) -> Deed:
    gain = "Until the next turn enemies may pass through, and provoke as they do."
    make_way = begins(turn, "yielding", "will let enemies by", "space.let-by")
    return Deed("Let enemies by", FREE._replace(hint="enemies may pass"), gain, make_way)


def _door_price(turn: Turn) -> Price:
    return turn.one_point("door")


def _could_let_by(turn: Turn) -> bool:
    return not turn.unit.has("yielding")


STAND = simple("stand", "stand", has("prone"), "is not prone", _stand, "move")
STAND_SAFELY = simple(
    "stand-safely", "stand.safely", has("prone"), "is not prone", _stand_safely, "move"
)
OPEN = door_action("open", _door_price, opening=True)
CLOSE = door_action("close", _door_price, opening=False)
LET_BY = simple("let-by", "space.let-by", _could_let_by, "is making way already", _let_by)
END = end_action("primary", "move")
