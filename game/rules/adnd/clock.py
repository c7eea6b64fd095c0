"""The passing of time. A minute is a round, whether or not anybody fights in it."""

from game.effects import moments
from game.effects.triggers import without_asking
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Counted, Pushed
from game.engine.unit import Unit
from game.grid import search
from game.grid.squares import Square, footprint
from game.grid.steps import fits
from game.mechanics import seeing
from game.rules.adnd import meeting, wounds
from game.rules.adnd.fight import Fight, minute
from game.rules.adnd.moves import walking
from game.rules.adnd.rates import ROUNDS_A_TURN
from game.rules.adnd.turn import Turn


def round_starts(fight: Fight, log: EventLog) -> None:
    """Units have no turns of their own, so all of those start too."""
    if fight.options.explore:
        # A fight may break out in a minute that has started already.
        now = fight.effects.resolver.now(log.state)
        if log.state.tally.get("started") == now:
            return
        count(fight, log, "A minute starts.", started=now)
    before = log.state
    without_asking(moments.round_starts(fight.effects, log))
    for unit in log.state.standing():
        without_asking(moments.turn_starts(fight.effects, log, unit.name, fresh=None))
    wounds.take_effect(fight, log, before)


def round_ends(fight: Fight, log: EventLog) -> None:
    before = log.state
    for unit in log.state.standing():
        without_asking(moments.turn_ends(fight.effects, log, unit.name))
    without_asking(moments.round_ends(fight.effects, log))
    wounds.take_effect(fight, log, before)


def _live_through(fight: Fight, log: EventLog, until: float) -> None:
    """Play the start and the end of each minute that an exploring party uses up."""
    for ended in range(int(minute(log.state)) + 1, int(until) + 1):
        round_starts(fight, log)
        round_ends(fight, log)
        count(fight, log, "A minute has passed.", minute=ended)


def count(fight: Fight, log: EventLog, text: str, **tally: float) -> None:
    if any(log.state.tally.get(key, 0) != value for key, value in tally.items()):
        log.emit(Counted(tally=tally, text=text, rules=fight.book.ids("explore.clock")))


def pass_time(fight: Fight, log: EventLog, rounds: float, haste: int = 0) -> None:
    """For a party that explores without rounds of orders."""
    before = minute(log.state)
    _live_through(fight, log, round(before + rounds, 6))
    move_the_clock(fight, log, before, rounds, haste)


def move_the_clock(
    fight: Fight, log: EventLog, before: float, rounds: float, haste: int = 0
) -> None:
    now = round(before + rounds, 6)
    count(fight, log, f"{rounds:.1f} minutes pass.", minute=now, haste=haste)
    every = fight.options.wandering * ROUNDS_A_TURN
    for _ in range(int(now // every) - int(before // every) if every else 0):
        _check_for_wanderers(fight, log)


def _check_for_wanderers(fight: Fight, log: EventLog) -> None:
    if not (party := meeting.party(fight, log.state)):
        return
    leader, rule = party[0], fight.book.id("explore.wandering")
    face = log.roll(leader.name, "wandering monsters", Dice(1, 6)).total
    roaming = [
        unit
        for unit in log.state.standing()
        if unit.is_unmet and fight.effects.has(unit, "wandering")
    ]
    comes = face == 1 and roaming
    log.note(
        None,
        f"Wandering monsters: {face}. {'Something comes.' if comes else 'All is quiet.'}",
        rule,
    )
    for unit in (other for other in roaming if comes and other.kind == roaming[0].kind):
        if at := _entrance(fight, log, leader, unit):
            log.emit(
                Pushed(unit=unit.name, path=(at,), text=f"{unit.name} wanders in.", rules=(rule,))
            )


def _entrance(fight: Fight, log: EventLog, leader: Unit, unit: Unit) -> Square | None:
    """The farthest free square that the party can see and could walk to."""
    state = log.state
    walker = walking(Turn(fight, state, leader)).walker(fight, state, leader)
    costs = search.reach(
        walker.board, walker.mover, leader.at, 2 * fight.ranged(fight.options.light)
    ).costs()
    seen = seeing.seen_squares(fight, state, leader)
    for at in sorted(seen & costs.keys(), key=lambda at: (-costs[at], at)):
        body = footprint(at, unit.span)
        if fits(walker.board, at, unit.span) and all(
            body.apart(other.footprint) for other in state.standing()
        ):
            return at
    return None
