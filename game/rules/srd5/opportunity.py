"""Opportunity attacks: which steps provoke them, and walking a route past those who may strike."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.engine.events import Halted
from game.engine.offers import Script
from game.engine.previews import Provocation, Reprieve
from game.engine.state import State, Unit
from game.engine.table import Table
from game.grid.board import Mask
from game.grid.squares import square_name
from game.grid.steps import Route
from game.mechanics import reactions, threat
from game.mechanics.passing import Excuse, Passing, reprieves
from game.mechanics.threat import Strides, Zone
from game.rules.srd5 import holds
from game.rules.srd5.blows import Blow
from game.rules.srd5.conditions import incapacitated, rooted, sees
from game.rules.srd5.ground import Footing
from game.rules.srd5.turn import Fight, Turn

_LEAVING = "threat.leave"


def _leaves(step: Strides) -> Mask:
    return step.was_inside & ~step.ends_inside


def _excuse(turn: Turn, enemy: Unit) -> tuple[str, str] | None:
    """Why this enemy can make no opportunity attack on the unit, and the rule."""
    held = holds.captive(turn.state, turn.unit)
    if why := incapacitated(enemy):
        return f"{enemy.name} is {why}.", "condition"
    if enemy.count("reacted"):
        return f"{enemy.name} has spent its reaction.", reactions.RULE
    if not sees(enemy, turn.unit):
        return f"{enemy.name} cannot see {turn.name}.", _LEAVING
    if held and held.name == enemy.name:
        return f"{enemy.name} is dragged along.", "grapple.drag"
    return None


def zones(turn: Turn) -> dict[str, Zone]:
    """The zone of each enemy that could strike."""
    fight, found, rules = turn.fight, {}, ((_LEAVING, _leaves),)
    for enemy in turn.state.enemies(turn.unit):
        if not _excuse(turn, enemy):
            squares = fight.reached_from(turn.state, enemy.footprint, fight.reach(enemy))
            found[enemy.name] = threat.zone(enemy.footprint, squares, turn.unit.span, rules)
    return found


def provoked(
    turn: Turn, mover: Unit, route: Route, watched: Mapping[str, Zone]
) -> tuple[Provocation, ...]:
    """`mover` is the unit as it will be on the way: prone, if it is to crawl."""
    found = []
    for step, here, there, name, rule in threat.provoking_steps(route, watched):
        passing = replace(mover, at=here)
        state = replace(turn.state, units=turn.state.units | {mover.name: passing})
        chance = _blow(turn.fight, state, name, mover.name).chance
        why = f"{square_name(here)} → {square_name(there)} leaves its reach."
        found.append(Provocation(name, step, here, there, turn.book.id(rule), why, chance))
    return tuple(found)


def why_safe(turn: Turn, route: Route, safe: Excuse | None = None) -> tuple[Reprieve, ...]:
    """`safe` is whatever keeps the whole move from provoking."""

    def excuse(passing: Passing) -> Excuse:
        name = passing.enemy.name
        if safe:
            return f"{safe[0]}, so {name} is not provoked.", safe[1]
        way = "within" if passing.posts[0].exposed else "into"
        staying = f"Moving {way} {name}'s reach does not provoke.", _LEAVING
        return _excuse(turn, passing.enemy) or staying

    return reprieves(turn.fight, turn.state, turn.unit, route, turn.fight.reach, excuse)


def travel(
    turn: Turn,
    table: Table,
    footing: Footing,
    route: Route,
    wording: tuple[str, str],
    provokes: Sequence[Provocation],
) -> Script:
    """Go along the route, unless a blow on the way fells, trips or seizes the mover."""
    fight, name, done = turn.fight, turn.name, 0
    upright = not table[name].has("prone")

    def go(until: int) -> int:
        part = route.part(done, until)
        footing.walker.advance(table, part, *wording)
        if part.squares:
            holds.drag(fight, table, name, part.steps()[-1][0])
        return until

    for provocation in provokes:
        if table[provocation.by].count("reacted"):
            continue
        done = go(provocation.step)
        yield from _offer(fight, table, name, provocation)
        unit = table[name]
        if not unit.standing:
            return
        # Over a gap it is carried on by its own speed.
        if (rooted(unit) or (upright and unit.has("prone"))) and footing.can_land(unit.at):
            text = f"{name} is stopped at {square_name(unit.at)}."
            table.emit(Halted(unit=name, text=text, rules=turn.book.ids(reactions.RULE)))
            return
    go(len(route.squares))


def _blow(fight: Fight, state: State, by: str, target: str) -> Blow:
    enemy, verb = state.units[by], "makes an opportunity attack on"
    arm = fight.of(enemy).melee
    return Blow(fight, state, enemy, state.units[target], arm, rule=reactions.RULE, verb=verb)


def _offer(fight: Fight, table: Table, mover: str, provocation: Provocation) -> Script:
    by = provocation.by
    blow = _blow(fight, table.state, by, mover)

    def strike(table: Table) -> None:
        fight.count(table, by, f"{by} spends its reaction.", reactions.RULE, {"reacted": 1})
        blow.land(table, provocation.rule)

    notes = tuple(blow.notes())
    opening = reactions.Opening(fight.book, mover, provocation, blow.chance, notes, strike)
    return reactions.ask(table, opening)
