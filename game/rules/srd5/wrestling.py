"""Grappling and shoving, each in place of one attack, and getting free."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.event_log import EventLog
from game.engine.events import Contested, Pushed
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.state import Unit
from game.grid.board import LEDGE_FEET
from game.grid.geometry import Geometry
from game.grid.squares import COMPASS, Box, Square, bearing, footprint, square_name
from game.grid.steps import Mover, survey
from game.grid.terrain import price_list
from game.mechanics.strike import count_targets
from game.rules.srd5 import falling, holds
from game.rules.srd5.attacks import enemies_for, need_reach
from game.rules.srd5.d20 import D20Test, saving_throw, skill_check
from game.rules.srd5.ground import Manner, prices
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Turn, captive, others

Outcome = Callable[[EventLog], None]


@dataclass(frozen=True)
class Move:
    """One use of an unarmed strike. `result` refuses a target, or gives what success does."""

    verb: str
    rule: str
    result: Callable[[Turn, Unit], Outcome]
    aliases: tuple[str, ...] = ()

    def aim(self, turn: Turn, target: Unit) -> Outcome:
        need_reach(turn, target, 1)
        if turn.fight.of(target).size > turn.creature.size + 1:
            raise turn.book.refuse(self.rule, f"{target.name} is too big to {self.verb}.")
        return self.result(turn, target)

    def scope(self, turn: Turn) -> Scope:
        turn.need_attack()
        targets = enemies_for(turn, lambda it: self.aim(turn, it), self.rule)
        return Scope(count_targets(targets), targets)

    def plan(self, turn: Turn, order: Order) -> Plan:
        target = turn.fight.enemy(turn.state, turn.unit, order.target, self.rule)
        turn.need_attack()
        return self.attempt(turn, target, turn.spend_attack, order)

    def attempt(self, turn: Turn, target: Unit, pay: Outcome, order: Order) -> Plan:
        fight, dc, rule = turn.fight, turn.creature.wrestling_dc, turn.book.id(self.rule)
        outcome = self.aim(turn, target)
        saves = (saving_throw(fight, target, it, dc) for it in ("strength", "dexterity"))
        save = max(saves, key=lambda it: it.chance)

        def effect(log: EventLog) -> None:
            pay(log)
            _, saved, told = save.roll(log)
            verdict = "saves" if saved else "fails to save"
            log.emit(
                Contested(
                    unit=turn.name,
                    target=target.name,
                    won=not saved,
                    modifiers=save.modifiers,
                    text=f"{turn.name} tries to {self.verb} {target.name}, who {verdict}: {told}.",
                    rules=tuple(dict.fromkeys((rule, *save.cited))),
                )
            )
            if not saved:
                outcome(log)

        chance = 1 - save.chance
        odds = f"{percent(chance)} to {self.verb}: it saves on {save.odds} against DC {dc}."
        notes = Note(odds, rule), *save.notes(ours=False)
        title = f"{self.verb.capitalize()} {target.name}"
        return Plan(Preview(order, title, chance=chance, notes=notes), effect)

    def action(self) -> Action[Turn]:
        label, shape = self.verb.capitalize(), Shape.UNIT
        return Action(
            self.verb, label, self.rule, shape, self.scope, self.plan, _close, self.aliases
        )


def _close(turn: Turn) -> bool:
    return any(turn.fight.apart(turn.unit, enemy) <= 1 for enemy in turn.state.enemies(turn.unit))


def _grapple(turn: Turn, target: Unit) -> Outcome:
    if held := captive(turn.state, turn.unit):
        raise turn.book.refuse("grapple", f"{turn.name} already has hold of {held.name}.")
    return lambda log: holds.seize(turn.fight, log, turn.name, target.name)


def _trip(turn: Turn, target: Unit) -> Outcome:
    name = target.name
    if target.has("prone"):
        raise turn.book.refuse("shove", f"{name} is prone already.")
    return lambda log: log.gain(name, "prone", f"{name} falls prone.", turn.book.id("shove"))


def _push(turn: Turn, target: Unit) -> Outcome:
    fight, name = turn.fight, target.name
    path, level = _pushed_along(turn, target), fight.space(target).base
    ground = fight.space(footprint(path[-1], target.span)).base
    if target.elevation is None:
        in_the_air = level - ground > LEDGE_FEET
    else:
        in_the_air = level > ground or (fight.flying(target) and level == ground)

    def outcome(log: EventLog) -> None:
        text, rules = f"{name} is pushed to {square_name(path[-1])}.", turn.book.ids("shove")
        elevation = level if in_the_air else None
        log.emit(Pushed(unit=name, path=path, elevation=elevation, text=text, rules=rules))
        if in_the_air and not falling.stays_aloft(fight, target):
            falling.fall(fight, log, name)

    return outcome


def _pushed_along(turn: Turn, target: Unit) -> tuple[Square, ...]:
    """The square straight behind the target, or those that tip a big one clear of a brink."""
    fight, (x, y), span = turn.fight, target.at, target.span
    dx, dy = COMPASS[bearing(turn.unit.footprint, target.footprint)]
    board, level = fight.scenario.board_in(turn.state), fight.space(target).base
    bodies = tuple(other.footprint for other in others(turn.state, target))
    manner: Manner = "fly" if fight.flying(target) else "walk"
    goings = price_list(prices(fight, fight.of(target), manner))
    mover = Mover(Geometry(corners=fight.geometry.corners), span, goings, bodies)
    for length in sorted({1, span}):
        path = tuple((x + dx * step, y + dy * step) for step in range(1, length + 1))
        drop = level - fight.space(footprint(path[-1], span)).base
        over_the_edge = drop > LEDGE_FEET
        if drop < -LEDGE_FEET or (length > 1 and not over_the_edge):
            break
        ground = board.flat if over_the_edge or target.elevation is not None else board
        if survey(ground, mover, Box.around(target.at, *path)).trace(target.at, path):
            return path
    raise turn.book.refuse("shove", f"There is no room behind {target.name}. Try trip.")


def _struggle(turn: Turn) -> tuple[Unit | None, D20Test]:
    if not turn.unit.has("grappled"):
        raise turn.book.refuse("grapple.end", f"{turn.name} is not grappled.")
    turn.need_action()
    holder = next(iter(holds.holders(turn.state, turn.unit)), None)
    dc = turn.fight.of(holder).wrestling_dc if holder else FIGURES.loose_grapple_dc
    skill = max(("athletics", "acrobatics"), key=turn.creature.skill)
    return holder, skill_check(turn.fight, turn.unit, skill, dc)


def _plan_escape(turn: Turn, order: Order) -> Plan:
    holder, test = _struggle(turn)
    name, rule = turn.name, turn.book.id("grapple.end")

    def effect(log: EventLog) -> None:
        turn.spend_action(log)
        _, free, told = test.roll(log)
        log.note(name, f"{name} struggles: {told} {'succeeds' if free else 'fails'}.", rule)
        if free and holder:
            holds.let_go(turn.fight, log, holder.name, name, f"{name} escapes {holder.name}.")
        elif free:
            log.lose(name, "grappled", f"{name} escapes.", rule)

    odds = Note(f"Takes the action: {test.odds} against DC {test.against}.", rule)
    return Plan(Preview(order, "Escape", chance=test.chance, notes=(odds, *test.notes())), effect)


def _held(turn: Turn) -> str:
    if held := captive(turn.state, turn.unit):
        return held.name
    raise turn.book.refuse("grapple.end", f"{turn.name} has hold of nobody.")


def _plan_release(turn: Turn, order: Order) -> Plan:
    name = _held(turn)
    text = f"{turn.name} lets go of {name}."
    preview = Preview(order, f"Release {name}")
    return Plan(preview, lambda log: holds.let_go(turn.fight, log, turn.name, name, text))


MOVES = (
    Move("grapple", "grapple", _grapple),
    Move("shove", "shove", _push, ("push",)),
    Move("trip", "shove", _trip, ("shove-prone",)),
)
GRAPPLE, SHOVE, TRIP = (move.action() for move in MOVES)
ESCAPE: Action[Turn] = Action(
    "escape",
    "Escape",
    "grapple.end",
    Shape.NONE,
    lambda turn: Scope(f"{percent(_struggle(turn)[1].chance)}, action"),
    _plan_escape,
    lambda turn: turn.unit.has("grappled"),
)
RELEASE: Action[Turn] = Action(
    "release",
    "Release",
    "grapple.end",
    Shape.NONE,
    lambda turn: Scope(_held(turn)),
    _plan_release,
    lambda turn: bool(captive(turn.state, turn.unit)),
)
