"""Things to pick up, get out, draw, drink, throw, catch and pull."""

from game.effects.carrying_out import carry_out
from game.effects.steps import Forecast, Use, describe
from game.engine.event_log import EventLog
from game.engine.events import ItemMoved
from game.engine.offers import Script, Shape
from game.engine.previews import Expected
from game.engine.state import Item
from game.engine.wording import sentence
from game.grid.lengths import FOOT
from game.grid.sight import View
from game.grid.squares import Box, Edge, edge_name
from game.mechanics import doors
from game.mechanics.unit_turn import FREE, Price
from game.rules.skirmish.deeds import Deed, aimed, ends, simple, written
from game.rules.skirmish.sheet import DRAWN, HANDY, HELD, LEVER, PACKED, POTION, THROWN
from game.rules.skirmish.turn import Turn

LONGEST_THROW = 30 * FOOT
LEVER_RANGE = 60 * FOOT


def _kept(turn: Turn, *places: str) -> dict[str, Item]:
    """Its own things by name; of two alike, the one in the earlier place."""
    own = [item for item in turn.state.items if item.holder == turn.name]
    return {item.name: item for place in reversed(places) for item in own if item.place == place}


def _lying_near(turn: Turn) -> dict[str, Item]:
    lying = [item for item in turn.state.items if not item.holder]
    near = turn.fight.reached_from(turn.state, turn.unit, 1) if lying else ()
    return {item.name: item for item in lying if item.at in near}


def _shift(
    turn: Turn, log: EventLog, was: Item | None, now: Item | None, verb: str, rule: str
) -> None:
    text, rules = f"{turn.name} {verb}.", turn.book.ids(rule)
    log.emit(ItemMoved(unit=turn.name, was=was, now=now, text=text, rules=rules))


def _take(turn: Turn, item: Item, title: str, verb: str, rule: str, price: Price) -> Deed:
    def effect(log: EventLog) -> None:
        for held in _kept(turn, HELD).values():
            stowed = Item(held.name, holder=turn.name, place=HANDY)
            _shift(turn, log, held, stowed, f"tucks the {held.name} away", "item")
        now = Item(item.name, holder=turn.name, place=HELD)
        _shift(turn, log, item, now, f"{verb} the {item.name}", rule)

    return Deed(title, price, "It is then in hand.", effect)


def _pick_up(turn: Turn, name: str) -> Deed:
    price = turn.one_point("item.pick-up")
    return _take(
        turn, _lying_near(turn)[name], f"Pick up the {name}", "picks up", "item.pick-up", price
    )


def _grab(turn: Turn, name: str) -> Deed:
    item = _kept(turn, HANDY, PACKED)[name]
    price = turn.one_point("item.grab") if item.place == HANDY else turn.whole_move()
    return _take(
        turn, item, f"{item.place.capitalize()}: {price.hint}", "gets out", "item.grab", price
    )


def _catchable(turn: Turn) -> list[Item]:
    return [item for item in _kept(turn, THROWN).values() if item.at == turn.unit.at]


def _catch(turn: Turn) -> Deed:
    price = turn.one_point("item.catch")
    item = _catchable(turn)[0]
    return _take(turn, item, f"Catch the {item.name}", "catches", "item.catch", price)


def let_fall(turn: Turn, log: EventLog) -> None:
    """What was thrown to it and not caught. One that is down drops all that it had about it."""
    for item in turn.state.items:
        if item.holder == turn.name and (item.place == THROWN or not turn.unit.standing):
            lying = Item(item.name, item.at or turn.unit.at)
            _shift(turn, log, item, lying, f"lets the {item.name} fall", "item")


def _drop(turn: Turn, name: str) -> Deed:
    item, lying = _kept(turn, HELD)[name], Item(name, turn.unit.at)
    return Deed(
        f"Drop the {name}",
        FREE,
        "Anyone beside it can pick it up.",
        lambda log: _shift(turn, log, item, lying, f"drops the {name}", "item"),
    )


def _catchers(turn: Turn) -> list[str]:
    if not _kept(turn, HELD):
        return []
    fight, unit = turn.fight, turn.unit
    return [
        friend.name
        for friend in turn.state.friends(unit)
        if fight.distance(unit, friend) <= fight.squares(LONGEST_THROW)
        and fight.view(turn.state, unit, friend) != View.BLOCKED
    ]


def _throw(turn: Turn, to: str) -> Deed:
    item = next(iter(_kept(turn, HELD).values()))
    flying = Item(item.name, turn.state.units[to].at, to, THROWN)
    verb = f"throws the {item.name} to {to}"
    return Deed(
        f"Throw the {item.name} to {to}",
        turn.primary(),
        f"{to} can catch it on the next turn.",
        lambda log: _shift(turn, log, item, flying, verb, "item.catch"),
    )


def _weapons(turn: Turn) -> list[str]:
    return [name for name in _kept(turn, HELD, HANDY) if name in turn.sheet.weapons]


def _wield(turn: Turn, name: str, price: Price) -> Deed:
    item, old = _kept(turn, HELD, HANDY)[name], turn.sheet.weapon
    stowed = Item(old, holder=turn.name, place=HANDY) if turn.sheet.weapons[old].carried else None

    def effect(log: EventLog) -> None:
        _shift(turn, log, item, stowed, f"draws the {name}", "item.draw")
        tally = {DRAWN: list(turn.sheet.weapons).index(name) + 1.0, "drew": 1}
        turn.fight.record(log, turn.name, f"fights with the {name}", "item.draw", **tally)
        ends(turn, "braced", "is no longer braced", "item.draw")(log)

    return Deed(f"Draw the {name}", price, f"It does {turn.sheet.weapons[name].damage}.", effect)


def _draw(turn: Turn, name: str) -> Deed:
    on_the_move = turn.unit.steps and not turn.unit.count("drew")
    return _wield(turn, name, FREE if on_the_move else turn.one_point("item.draw"))


def _quick_draw(turn: Turn, name: str) -> Deed:
    if not turn.unit.count("reaction"):
        raise turn.refuse("item.draw", "has no reaction left", "reaction spent")
    price = Price("burns the reaction", (), lambda log: turn.spend(log, "its reaction", reaction=0))
    return _wield(turn, name, price)


def _drink(turn: Turn) -> Deed:
    effects, name = turn.fight.effects, turn.name
    potion = effects.abilities[POTION]
    use = Use(effects, POTION, effects.library.rule_of(POTION, potion), name, (name,))

    def effect(log: EventLog) -> Script:
        _shift(turn, log, _kept(turn, HELD, HANDY)[POTION], None, "drinks a potion", "potion")
        yield from carry_out(log, potion, use, announce=False)

    def estimate() -> dict[str, Expected]:
        forecast = Forecast(turn.state)
        use.estimate(forecast, potion.steps, use.targets)
        return forecast.outcomes

    gain, provokes = sentence(describe(potion.steps)), not effects.has(turn.unit, "quick drinker")
    return Deed("Drinking a potion", turn.whole_move(), gain, effect, None, provokes, estimate)


def _worked_by_lever(turn: Turn) -> list[Edge]:
    """The door nearest to a lever that the unit stands by, if there is one to move."""
    lever = _lying_near(turn).get(LEVER)
    if not lever or not lever.at:
        return []
    post, board = Box(*lever.at), turn.fight.scenario.board
    near = doors.known_doors(
        board, turn.state, turn.unit.side, post.grown(turn.fight.paces(LEVER_RANGE))
    )
    nearest = sorted(near, key=lambda door: post.apart(Box.around(*door)))[:1]
    return [door for door in nearest if not doors.in_doorway(turn.state, door)]


def _interact(turn: Turn, name: str) -> Deed:
    (door,) = _worked_by_lever(turn)
    opening = door not in turn.state.open_doors
    return Deed(
        "Pull the lever",
        turn.one_point("item.interact"),
        f"{'Opens' if opening else 'Closes'} the door at {edge_name(door)}.",
        lambda log: doors.swing(turn.fight, log, turn.name, door, opening=opening),
    )


ACTIONS = (
    *written("reload", "string"),
    simple(
        "catch", "item.catch", lambda turn: bool(_catchable(turn)), "has nothing to catch", _catch
    ),
    simple(
        "drink",
        "potion",
        lambda turn: POTION in _kept(turn, HELD, HANDY),
        "has no potion handy",
        _drink,
    ),
    aimed(
        "pick-up",
        "item.pick-up",
        Shape.CHOICE,
        lambda turn: [name for name in _lying_near(turn) if name != LEVER],
        _pick_up,
    ),
    aimed(
        "interact",
        "item.interact",
        Shape.CHOICE,
        lambda turn: [LEVER] if _worked_by_lever(turn) else [],
        _interact,
    ),
    aimed("draw", "item.draw", Shape.CHOICE, _weapons, _draw),
    aimed("quick-draw", "item.draw", Shape.CHOICE, _weapons, _quick_draw),
    aimed("grab", "item.grab", Shape.CHOICE, lambda turn: list(_kept(turn, HANDY, PACKED)), _grab),
    aimed("throw", "item.catch", Shape.UNIT, _catchers, _throw),
    aimed("drop", "item", Shape.CHOICE, lambda turn: list(_kept(turn, HELD)), _drop),
)
