"""The smaller orders: choosing dice, rolling first, formations, doors, walls and ending a turn."""

from game.effects import dungeon
from game.engine.event_log import EventLog
from game.engine.events import Burst
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, likelihood, percent
from game.engine.unit import DONE
from game.errors import BadInput
from game.grid.squares import WAYS, Square, square_name
from game.grid.terrain import Terrain
from game.mechanics.actions import Act, untargeted
from game.mechanics.chores import paid_at_once
from game.mechanics.unit_turn import FREE
from game.rules.wargame import combat, crews, disorder, moves, rolls
from game.rules.wargame.sheet import (
    DISORDERED,
    FORMATIONS,
    MOVING,
    ROUTING,
    TABLES,
    formation_named,
)
from game.rules.wargame.throws import Cast, Throw, odds
from game.rules.wargame.turn import Turn, in_inches

_AUTO = "auto"


def _choices(turn: Turn) -> list[Cast]:
    facts = rolls.standing_facts(turn) | rolls.underfoot(turn)
    # Dice are worth choosing only for a move that leaves the road, and its picked faces, behind.
    facts -= {"road"} if turn.options.road_picks else set()
    return rolls.casts(turn, rolls.own_throws(turn), facts)


def _dice_scope(turn: Turn) -> Scope:
    turn.need_move()
    names, chosen = [str(cast.throw) for cast in _choices(turn)], rolls.chosen(turn)
    if not names:
        raise turn.book.refuse(
            "dice.choice", f"{turn.name}'s dice depend on its course.", "no choice"
        )
    return Scope(str(chosen) if chosen else "to suit the square", (*names, _AUTO))


def _dice(turn: Turn, order: Order) -> Plan:
    names, word = _dice_scope(turn).targets, (order.target or "").casefold()
    try:
        wanted = _AUTO if word == _AUTO else str(Throw.read(word, turn.speed))
    except BadInput as error:
        raise turn.book.refuse("dice.choice", str(error)) from None
    if wanted not in names:
        raise turn.refuse("dice.choice", f"may choose {', '.join(names)}")
    preview, number = Preview(order, "To suit the square"), 0
    if cast := next((cast for cast in _choices(turn) if str(cast.throw) == wanted), None):
        chances, number = odds(cast), rolls.own_throws(turn).index(cast.throw) + 1
        spread = "–".join(
            f"{inches:g}" for inches in dict.fromkeys((min(chances.rolls), chances.most))
        )
        risk = f", {likelihood(chances.mishap)} {moves.trouble(cast)}" if chances.mishap else ""
        mean = in_inches(chances.mean)
        note = Note(f"It goes {mean} on average.", turn.book.id("dice.choice"))
        title = f'{spread}"{risk}'
        preview = Preview(order, title, allowance=mean, notes=(note,), mishap=chances.mishap)
    return Plan(preview, lambda log: turn.spend(log, f"picks {wanted}", dice=number))


def _may_roll_first(turn: Turn) -> bool:
    return turn.options.roll_first and any(cast.throw.dice for cast in _choices(turn))


def _unrolled(turn: Turn) -> Cast:
    turn.need_move()
    if not turn.options.roll_first:
        raise turn.book.refuse("move", "These rules have the move declared before the roll.")
    chosen = rolls.chosen(turn)
    among = [cast for cast in _choices(turn) if chosen in (None, cast.throw)]
    if not among or among[-1].settled:
        raise turn.refuse("dice.first", "has no dice to roll", "nothing to roll")
    return among[-1]


def _roll(turn: Turn) -> Act:
    cast = _unrolled(turn)
    note = Note("See the dice before choosing where to go.", turn.book.id("dice.first"))

    def effect(log: EventLog) -> None:
        rolls.roll(turn, log, cast)

    return Act(str(cast.throw), f"Roll {cast.throw}", effect, (note,))


def _formation_scope(turn: Turn) -> Scope:
    if not turn.sheet.formation:
        raise turn.refuse("formation", "has no formations")
    turn.need_move()
    turn.need_nerve()
    now = next(name for name, shape in FORMATIONS.items() if turn.unit.has(shape))
    return Scope(now, tuple(name for name in FORMATIONS if name != now))


def _formation(turn: Turn, order: Order) -> Plan:
    scope, rule, name = _formation_scope(turn), turn.book.id("formation"), turn.name
    try:
        was, shape = FORMATIONS[scope.hint], formation_named(order.target or "")
    except BadInput as error:
        raise turn.book.refuse("formation", str(error)) from None
    if shape == was:
        raise turn.book.refuse("formation", f"{name} is in {scope.hint} already.")
    greek = next(word for word in FORMATIONS if FORMATIONS[word] == shape)

    def effect(log: EventLog) -> None:
        turn.spend(log, "changes formation", moved=1)
        log.lapse(name, was, rule)
        log.gain(name, shape, f"{name} forms {greek}, in {shape}.", rule)

    about = "slow, fights best" if shape == "line" else "fast, −1 to fight"
    return Plan(Preview(order, f"{shape}: {about}"), effect)


def _walls(turn: Turn) -> dict[Square, float]:
    if not turn.sheet.batters:
        raise turn.refuse("siege.batter", "has no ram")
    turn.need_action()
    turn.need_nerve()
    board, (x, y) = turn.board, turn.unit.at
    beside = filter(board.box.holds, ((x + dx, y + dy) for dx, dy in WAYS[:4]))
    if walls := {at: 1.0 for at in beside if board.terrain_at(at) is Terrain.WALL}:
        return walls
    raise turn.refuse("siege.batter", "is not at a wall", "not at a wall")


def _batter(turn: Turn, order: Order) -> Plan:
    at = next((at for at in _walls(turn) if square_name(at) == order.target), None)
    if at is None:
        raise turn.book.refuse("siege.batter", f"{order.target} is not a wall beside {turn.name}.")
    needs, rules = turn.options.breach_on, turn.book.ids("siege.batter")
    chance = (7 - max(1, min(6, needs + disorder.points(turn.unit)))) / 6

    def effect(log: EventLog) -> None:
        turn.spend(log, "batters the wall", fought=1)
        if combat.check(turn, log, "siege.batter", needs, ("breaks through", "is held")):
            text, rubble = f"The wall at {order.target} is breached.", Terrain.DIFFICULT
            log.emit(Burst(unit=turn.name, area=(at,), leaves=rubble, text=text, rules=rules))

    note = Note(f"{percent(chance)} to make a breach.", rules[0])
    title = f"Batter the wall at {order.target}"
    return Plan(Preview(order, title, chance=chance, notes=(note,), area=(at,)), effect)


def _end(turn: Turn, order: Order) -> Plan:
    unit, book, notes = turn.unit, turn.book, []
    if unit.count("must_fire"):
        notes.append(Note("It must fire, and picks the nearest enemy.", book.id("move-and-fire")))
    if unit.has(ROUTING) and not unit.count("moved"):
        notes.append(Note("It flees, then tries to rally.", book.id("rout"), "risk"))
    elif not unit.count("moved") and (disorder.points(unit) or unit.has(DISORDERED)):
        notes.append(Note("Standing still sheds disorder.", book.id("disorder.shed"), "good"))

    def estimate() -> dict[str, Expected]:
        blow = _forced_shot(turn)
        return blow.outcomes(turn) if blow else {}

    preview = Preview(order, "End turn", notes=tuple(notes), estimate=estimate)
    return Plan(preview, lambda log: _finish(turn, log))


def _forced_shot(turn: Turn) -> combat.Blow | None:
    names = combat.targets(turn) if turn.unit.count("must_fire") else ()
    return combat.aim(turn, names[0]) if names else None


def _finish(turn: Turn, log: EventLog) -> None:
    name, unit, book = turn.name, turn.unit, turn.book
    if blow := _forced_shot(turn):
        combat.deal(turn, log, blow)
    elif unit.count("must_fire"):
        log.note(name, f"{name} must fire, and shoots at nothing.", book.id("move-and-fire"))
        combat.open_fire(turn, log)
    if unit.has(ROUTING):
        moves.flee(turn, log)
        needs, words = turn.options.rally_on, ("rallies", "runs on")
        if log[name].standing and combat.check(turn.now(log), log, "rout", needs, words):
            log.lapse(name, ROUTING, book.id("rout"))
    moved = log[name].count("moved")
    if not moved:
        shed = 2 if turn.sheet.grade == 1 else 1
        disorder.change(turn.fight, log, name, -shed, "disorder.shed")
        log.lose(name, DISORDERED, f"{name} is in order again.", book.id("disorder.shed"))
        log.lapse(name, MOVING, book.id("dice.choice"))
    elif any(MOVING in throw.needs | throw.unless for throw in turn.fight.throws[name]):
        log.gain(name, MOVING, f"{name} is under way.", book.id("dice.choice"))
    crews.release(turn.now(log), log)
    turn.spend(log, "ends its turn", **{DONE: 1})


DICE = Action.named(
    "dice",
    Shape.CHOICE,
    _dice_scope,
    _dice,
    lambda turn: len(rolls.own_throws(turn)) > 1 and len(_choices(turn)) > 1,
    rule="dice.choice",
)
ROLL = untargeted("roll", "dice.first", _roll, _may_roll_first, label="Roll first")
FORMATION = Action.named(
    "formation",
    Shape.CHOICE,
    _formation_scope,
    _formation,
    lambda turn: bool(turn.sheet.formation),
    aliases=("form",),
)
BATTER = Action.named(
    "batter",
    Shape.SQUARE,
    lambda turn: Scope("make a breach", squares=_walls(turn)),
    _batter,
    lambda turn: turn.sheet.batters,
    rule="siege.batter",
)
_LABOUR = paid_at_once(lambda turn: FREE, dungeon.once_a_turn)
CHORES = [one for one in dungeon.actions(_LABOUR) if one.name in TABLES.orders]
END = Action("end", "End turn", "turn", Shape.NONE, lambda turn: Scope("on to the next"), _end)
