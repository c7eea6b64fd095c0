"""Which dice a move rolls, how the ground changes them, and who shares the result."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Rolled
from game.engine.previews import Note
from game.engine.unit import Unit
from game.grid.terrain import Terrain
from game.rules.wargame.sheet import DISORDERED, MOVING, ROUTING
from game.rules.wargame.throws import (
    AVERAGE,
    GREEN,
    Cast,
    Facts,
    Reading,
    Result,
    Throw,
    chance_of,
    faces_of,
    odds,
)
from game.rules.wargame.turn import Turn, in_inches
from game.rules.wargame.ways import Ahead

SHOOTING = "shooting"
"""In the state's tally, once a shot has been fired."""
_DRILLED = 3
_AIMED = frozenset(("downwind", "crosswind", "wall", "breach"))


def standing_facts(turn: Turn) -> Facts:
    """What is so of the unit, wherever it goes."""
    unit, radius = turn.unit, turn.options.supply_radius
    facts = {word for word in (MOVING, ROUTING, "line") if unit.has(word)}
    if turn.sheet.grade <= _DRILLED:
        facts.add("drilled")
    if radius and any(turn.inches_to(depot.at) <= radius for depot in depots(turn)):
        facts.add("supplied")
    return frozenset(facts)


def depots(turn: Turn) -> Iterator[Unit]:
    ours = (unit for unit in turn.state.standing() if unit.side == turn.unit.side)
    return (unit for unit in ours if turn.fight.sheets[unit.name].supplies)


def underfoot(turn: Turn) -> Facts:
    """What is so of a move that keeps to the kind of ground on which the unit stands."""
    by_ground = {Terrain.WOODS: {"woods", "slow"}, Terrain.ROAD: {"road"}, Terrain.CLIMB: {"slow"}}
    return frozenset(by_ground.get(turn.board.terrain_at(turn.unit.at), ()))


def own_throws(turn: Turn) -> tuple[Throw, ...]:
    """The dice for its ordinary move, leaving the march aside."""
    if turn.unit.has(ROUTING) and turn.sheet.rout_dice:
        return (Throw.read(turn.sheet.rout_dice, turn.speed),)
    return turn.fight.throws[turn.name]


def march(turn: Turn) -> Throw | None:
    gap, near = turn.options.march_gap, turn.enemies[:1]
    far = gap and all(turn.inches_to(enemy.at) > gap for enemy in near)
    return Throw(bonus=turn.speed) if far and not turn.unit.has(ROUTING) else None


def chosen(turn: Turn) -> Throw | None:
    number = int(turn.unit.count("dice"))
    # A rout since the choice leaves it fewer dice to have chosen from.
    among = own_throws(turn) if number else ()
    return among[number - 1] if 0 < number <= len(among) else None


def move_throws(turn: Turn) -> tuple[Throw, ...]:
    """The dice that the player has chosen; or else the march; or else any that it has."""
    throw = chosen(turn) or march(turn)
    if throw is None:
        return own_throws(turn)
    # Dice that hang on the route may not suit it, and then the others serve.
    others = own_throws(turn) if "road" in throw.needs | throw.unless else ()
    return (
        throw,
        *(other for other in others if other.needs & throw.unless or other.unless & throw.needs),
    )


def casts(turn: Turn, throws: Sequence[Throw], facts: Facts) -> list[Cast]:
    """Those that suit the facts, the smallest roll first."""
    suited = {str(throw): cast(turn, throw, facts) for throw in throws if throw.suits(facts)}
    return sorted(
        suited.values(), key=lambda option: (round(odds(option).mean, 6), odds(option).most)
    )


def at_hand(turn: Turn, throws: Sequence[Throw], *, chancy: bool = False) -> list[Cast]:
    """Its rolls where it stands, even those that it could avoid; failing any, its fixed move.

    With `chancy`, they are as for a move that gives up the road's picked faces.
    """
    facts = (standing_facts(turn) - {"supplied"}) | underfoot(turn)
    facts -= {"road"} if chancy and turn.options.road_picks else set()
    among = casts(turn, [throw._replace(needs=throw.needs - _AIMED) for throw in throws], facts)
    return [option for option in among if option.throw.dice] or among


def cast(turn: Turn, throw: Throw, facts: Facts) -> Cast:
    """Sharers each take the first so many dice of a sort, so a roll of two includes one of one."""
    options, known = turn.options, []
    kept = {die: _kept_faces(turn, die) for die in throw.dice}
    for die in throw.dice:
        picked = die == AVERAGE and options.road_picks and "road" in facts
        best = picked or "unseen" in facts
        known.append(faces_of(die)[-1] if best else next(kept[die], 0))
    return Cast(throw, tuple(known), _reading(turn, facts))


def on_ground(turn: Turn, cast: Cast, ahead: Ahead) -> Cast:
    """The cast for one route, whose woods and slopes count only if the roll gets to them."""
    reading = _reading(turn, ahead.facts)._replace(
        slow_from=ahead.slow_from, edge=ahead.edge, woods_from=ahead.woods_from
    )
    return cast._replace(reading=reading)


def _reading(turn: Turn, facts: Facts) -> Reading:
    options = turn.options
    return Reading(
        less=options.slow_ground if "slow" in facts else 0,
        slowed=options.disorder_slows if turn.unit.has(DISORDERED) else 0,
        pace=turn.sheet.pace,
        bad=options.mishap_face,
        bad_in_woods=max(options.mishap_face, options.mishap_face_woods if "woods" in facts else 0),
        trips=0 if options.mishap == "none" else turn.sheet.trips,
        falls=options.mishap == "fall",
    )


def compulsory(turn: Turn, throw: Throw) -> bool:
    """Whether it must go the whole distance."""
    started = turn.options.shooting_started or turn.state.tally.get(SHOOTING)
    when = turn.sheet.compulsory
    bound = when == "always" or (when == "shooting" and started) or turn.unit.has(ROUTING)
    return bool(bound and throw.dice)


def pick(turn: Turn, among: Sequence[Cast], inches: float, *, charging: bool) -> Cast:
    """The smallest roll with the best chance; or, if it must go it all, the nearest on average."""
    able = [option for option in among if chance_of(option, inches)]
    if not able:
        return among[-1]
    if compulsory(turn, able[0].throw) and not charging:
        return min(able, key=lambda option: abs(odds(option).mean - inches))
    return max(able, key=lambda option: round(chance_of(option, inches), 9))


def explain(turn: Turn, cast: Cast, facts: Facts) -> list[Note]:
    """What changes the roll."""
    options, reading, dice = turn.options, cast.reading, cast.throw.dice
    picked = options.road_picks and "road" in facts and AVERAGE in dice
    ground = "Woods" if "woods" in facts and reading.woods_from <= reading.slow_from else "Uphill"
    slow = f'{ground}: −{reading.less}" a die'
    if reading.edge:
        enters, edge = in_inches(reading.slow_from), in_inches(reading.edge)
        slow += f" on a roll of {enters} or more, which still goes at least {edge}"
    supply = "In supply." if "supplied" in facts else "Out of supply."
    notes = (
        ("unseen" in facts, "Out of sight all the way, so no roll.", "dice.unseen"),
        (picked, "All on the road, so each average die is a 5.", "dice.road"),
        (reading.less and dice, f"{slow}.", "dice.slow"),
        (reading.slowed, f'Disordered: −{reading.slowed}".', "disordered"),
        (cast.throw == march(turn), "No enemy is near, so it marches.", "march"),
        (options.supply_radius, supply, "supply"),
        (not facts.isdisjoint(("downwind", "crosswind")), _wind(facts), "wind"),
        ("breach" in cast.throw.needs, "It is bound for a breach.", "siege"),
        ("wall" in cast.throw.needs, "It charges the wall.", "siege"),
        (
            dice and turn.roll_number and "unseen" not in facts,
            "Friends with its number share the roll.",
            "dice.shared",
        ),
    )
    return [Note(text, turn.book.id(rule)) for holds, text, rule in notes if holds]


def roll(turn: Turn, log: EventLog, cast: Cast, notes: Sequence[Note] = ()) -> Result:
    """Roll the dice whose faces are not yet known, and leave them for others to use."""
    dice, reading = cast.throw.dice, cast.reading
    wanted = Counter(die for die, known in zip(dice, cast.known, strict=True) if not known)
    fresh = {
        die: iter(log.roll(turn.name, "move", Dice(count, die or 6), average=not die).faces)
        for die, count in wanted.items()
    }
    faces = [known or next(fresh[die]) for die, known in zip(dice, cast.known, strict=True)]
    inches, bad = result = cast.result(faces)
    if wanted:
        own = turn.book.ids(turn.fight.rule, *("dice.average" for die in wanted if not die))
        cited = (*own, *(note.rule for note in notes if note.rule))
        shown = f"{inches:g}" if turn.fight.sailing else in_inches(inches)
        log.emit(
            Rolled(
                unit=turn.name,
                result=shown,
                good=(GREEN,) if reading.greens else (),
                bad=bad if len(bad) >= reading.trips else (),
                kept=bool(turn.roll_number) or turn.options.roll_first,
                text=f"{turn.name} rolls {cast.throw}: {', '.join(map(str, faces))} for {shown}.",
                rules=tuple(dict.fromkeys(cited)),
            )
        )
    return result


def _kept_faces(turn: Turn, die: int) -> Iterator[int]:
    """Those that it, or a friend that shares its roll, has rolled on such a die this round."""
    for roll in turn.state.kept:
        ours = turn.state.units[roll.by].side == turn.unit.side
        shared = ours and turn.fight.roll_numbers.get(roll.by) == turn.roll_number
        if (shared or roll.by == turn.name) and die == (AVERAGE if roll.average else roll.sides):
            yield from roll.faces


def _wind(facts: Facts) -> str:
    return "Downwind." if "downwind" in facts else "Across the wind."
