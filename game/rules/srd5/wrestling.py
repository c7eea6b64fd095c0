"""Grappling and shoving, each in place of one attack, and getting free."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.engine.dice import Dice
from game.engine.events import Contested, Pushed
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.state import Unit
from game.engine.table import Table
from game.grid.board import LEDGE_FEET
from game.grid.geometry import Geometry
from game.grid.squares import COMPASS, Box, Square, bearing, square_name
from game.grid.steps import Mover, survey
from game.grid.terrain import price_list
from game.mechanics.strike import count_targets
from game.rules.srd5 import holds, wounds
from game.rules.srd5.attacks import enemies_for, need_reach
from game.rules.srd5.d20 import D20Test, saving_throw, skill_check
from game.rules.srd5.ground import prices
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Turn, others

Outcome = Callable[[Table], None]


@dataclass(frozen=True)
class _Move:
    """One use of an unarmed strike. `result` refuses a target, or gives what success does."""

    verb: str
    rule: str
    result: Callable[[Turn, Unit], Outcome]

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
        fight, dc, rule = turn.fight, turn.creature.wrestling_dc, turn.book.id(self.rule)
        target = fight.enemy(turn.state, turn.unit, order.target, self.rule)
        turn.need_attack()
        outcome = self.aim(turn, target)
        saves = (saving_throw(fight, target, it, dc) for it in ("strength", "dexterity"))
        save = max(saves, key=lambda it: it.chance)

        def effect(table: Table) -> None:
            turn.spend_attack(table)
            _, saved, told = save.roll(table)
            verdict = "saves" if saved else "fails to save"
            table.emit(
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
                outcome(table)

        chance = 1 - save.chance
        odds = f"{percent(chance)} to {self.verb}: it saves on {save.odds} against DC {dc}."
        notes = Note(odds, rule), *save.notes(ours=False)
        title = f"{self.verb.capitalize()} {target.name}"
        return Plan(Preview(order, title, chance=chance, notes=notes), effect)

    def action(self, *aliases: str) -> Action[Turn]:
        label, shape = self.verb.capitalize(), Shape.UNIT
        return Action(self.verb, label, self.rule, shape, self.scope, self.plan, _close, aliases)


def _close(turn: Turn) -> bool:
    body = turn.unit.footprint
    return any(body.apart(it.footprint) <= 1 for it in turn.state.enemies(turn.unit))


def _grapple(turn: Turn, target: Unit) -> Outcome:
    if held := holds.captive(turn.state, turn.unit):
        raise turn.book.refuse("grapple", f"{turn.name} already has hold of {held.name}.")
    return lambda table: holds.seize(turn.fight, table, turn.name, target.name)


def _trip(turn: Turn, target: Unit) -> Outcome:
    name = target.name
    if target.has("prone"):
        raise turn.book.refuse("shove", f"{name} is prone already.")
    return lambda table: table.gain(name, "prone", f"{name} falls prone.", turn.book.id("shove"))


def _push(turn: Turn, target: Unit) -> Outcome:
    fight, name = turn.fight, target.name
    to, drop = _pushed_to(turn, target)

    def outcome(table: Table) -> None:
        text = f"{name} is pushed to {square_name(to)}."
        table.emit(Pushed(unit=name, path=(to,), text=text, rules=turn.book.ids("shove")))
        if number := min(drop // FIGURES.fall_a_die, FIGURES.most_fall_dice):
            dice = Dice.read(FIGURES.falling)._replace(number=number)
            fall = table.roll(name, "fall", dice).total
            if wounds.hurt(fight, table, name, fall, "bludgeoning", "fall"):
                table.gain(name, "prone", f"{name} lands prone.", turn.book.id("fall"))

    return outcome


def _pushed_to(turn: Turn, target: Unit) -> tuple[Square, int]:
    """The square straight behind the target, and how many feet lower it is."""
    fight, here = turn.fight, target.at
    dx, dy = COMPASS[bearing(turn.unit.footprint, target.footprint)]
    to, board = (here[0] + dx, here[1] + dy), fight.scenario.board_in(turn.state)
    bodies = tuple(it.footprint for it in others(turn.state, target))
    goings = price_list(prices(fight, fight.of(target), "walk"))
    mover = Mover(Geometry(corners=fight.geometry.corners), target.span, goings, bodies)
    drop = board.level_at(here) - board.level_at(to) if board.box.holds(to) else 0
    if drop > LEDGE_FEET:
        board = replace(board, level=None)
    if drop < -LEDGE_FEET or not survey(board, mover, Box.around(here, to)).allows(here, to):
        raise turn.book.refuse("shove", f"There is no room behind {target.name}. Try trip.")
    return to, 0 if fight.speed(target, "fly") else max(0, drop)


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

    def effect(table: Table) -> None:
        turn.spend_action(table)
        _, free, told = test.roll(table)
        table.note(name, f"{name} struggles: {told} {'succeeds' if free else 'fails'}.", rule)
        if free and holder:
            holds.let_go(turn.fight, table, holder.name, name, f"{name} escapes {holder.name}.")
        elif free:
            table.lose(name, "grappled", f"{name} escapes.", rule)

    odds = Note(f"Takes the action: {test.odds} against DC {test.against}.", rule)
    return Plan(Preview(order, "Escape", chance=test.chance, notes=(odds, *test.notes())), effect)


def _held(turn: Turn) -> str:
    if held := holds.captive(turn.state, turn.unit):
        return held.name
    raise turn.book.refuse("grapple.end", f"{turn.name} has hold of nobody.")


def _plan_release(turn: Turn, order: Order) -> Plan:
    name = _held(turn)
    text = f"{turn.name} lets go of {name}."
    preview = Preview(order, f"Release {name}")
    return Plan(preview, lambda table: holds.let_go(turn.fight, table, turn.name, name, text))


GRAPPLE = _Move("grapple", "grapple", _grapple).action()
SHOVE = _Move("shove", "shove", _push).action("push")
TRIP = _Move("trip", "shove", _trip).action("shove-prone")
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
    lambda turn: bool(holds.captive(turn.state, turn.unit)),
)
