"""Grappling and shoving, each in place of one attack, and getting free."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.effects import freeing
from game.effects.resolver import Struggle
from game.effects.vocabulary import Score
from game.engine.event_log import EventLog
from game.engine.events import Contested, Pushed
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, percent
from game.engine.statuses import Escape, Status
from game.engine.unit import GRAPPLED, Unit
from game.grid.board import LEDGE_FEET
from game.grid.geometry import Geometry
from game.grid.squares import COMPASS, Box, Square, bearing, footprint, square_name
from game.grid.steps import Mover, survey
from game.grid.terrain import price_list
from game.mechanics.actions import Act, untargeted
from game.mechanics.unit_turn import Price
from game.rules.srd5 import falling, holds, wounds
from game.rules.srd5.attacks import enemies_for, need_reach
from game.rules.srd5.d20 import (
    D20Test,
    athletics_or_acrobatics,
    d20_test,
    saving_throw,
    skill_check,
)
from game.rules.srd5.ground import Manner, prices
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Turn, captives, holders, others

Outcome = Callable[[EventLog], None]


@dataclass(frozen=True)
class Move:
    """One use of an unarmed strike. `result` refuses a target, or gives what success does."""

    verb: str
    rule: str
    result: Callable[[Turn, Unit], Outcome]
    leaves: str = ""
    """The condition that success leaves the target in."""
    aliases: tuple[str, ...] = ()

    def aim(self, turn: Turn, target: Unit) -> Outcome:
        need_reach(turn, target, 1)
        if turn.fight.of(target).size > turn.creature.size + 1:
            raise turn.book.refuse(self.rule, f"{target.name} is too big to {self.verb}.")
        if turn.fight.effects.is_immune(target, self.leaves):
            raise turn.book.refuse(self.rule, f"{target.name} cannot be {self.leaves}.")
        return self.result(turn, target)

    def scope(self, turn: Turn) -> Scope:
        turn.need_attack()
        return enemies_for(turn, partial(self.aim, turn), self.rule)

    def plan(self, turn: Turn, order: Order) -> Plan:
        target = turn.enemy(order.target, self.rule)
        turn.need_attack()
        return self.attempt(turn, target, turn.spend_attack, order)

    def attempt(self, turn: Turn, target: Unit, pay: Outcome, order: Order) -> Plan:
        fight, dc, rule = turn.fight, turn.creature.wrestling_dc, turn.book.id(self.rule)
        outcome = self.aim(turn, target)
        scores: tuple[Score, ...] = "strength", "dexterity"
        saves = (saving_throw(fight, turn.state, target, score, dc, turn.unit) for score in scores)
        save = max(saves, key=lambda test: test.chance)

        def effect(log: EventLog) -> None:
            pay(log)
            _, saved, told = save.roll(log)
            verdict = "saves" if saved else "fails to save"
            log.emit(
                Contested(
                    unit=turn.name,
                    target=target.name,
                    won=not saved,
                    modifiers=save.changes.added,
                    text=f"{turn.name} tries to {self.verb} {target.name}, who {verdict}: {told}.",
                    rules=tuple(dict.fromkeys((rule, *save.cited))),
                )
            )
            if not saved:
                outcome(log)

        chance = 1 - save.chance
        odds = f"{percent(chance)} to {self.verb}. Its save: {save.terms}."
        notes = Note(odds, rule), *save.notes(ours=False)
        title = f"{self.verb.capitalize()} {target.name}"

        def estimate() -> dict[str, Expected]:
            if not self.leaves:
                return _pushed(turn, target, chance)
            worth = fight.effects.worth(turn.state, target, Status(self.leaves))
            return {target.name: worth.likely(self.leaves, chance)}

        preview = Preview(order, title, chance=chance, notes=notes, estimate=estimate)
        return Plan(preview, effect)

    def action(self) -> Action[Turn]:
        label, shape = self.verb.capitalize(), Shape.UNIT
        return Action.named(
            self.verb,
            shape,
            self.scope,
            self.plan,
            _close,
            rule=self.rule,
            label=label,
            aliases=self.aliases,
        )


def _close(turn: Turn) -> bool:
    return any(turn.fight.apart(turn.unit, enemy) <= 1 for enemy in turn.state.enemies(turn.unit))


def _grapple(turn: Turn, target: Unit) -> Outcome:
    if held := captives(turn.state, turn.unit):
        raise turn.refuse("grapple", f"already has hold of {held[0].name}")
    hold, text = Status(GRAPPLED, turn.name), f"{turn.name} has hold of {target.name}."
    return lambda log: turn.fight.effects.afflict(
        log, target.name, hold, text, turn.book.id("grapple")
    )


def _trip(turn: Turn, target: Unit) -> Outcome:
    if target.has("prone"):
        raise turn.book.refuse("shove", f"{target.name} is prone already.")
    return lambda log: wounds.knock_prone(turn.fight, log, target.name, "falls prone", "shove")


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


def _pushed(turn: Turn, target: Unit, chance: float) -> dict[str, Expected]:
    """What a fall from where it is pushed to would do."""
    fight, body = turn.fight, footprint(_pushed_along(turn, target)[-1], target.span)
    dice = falling.fall_dice(fight.space(target).base - fight.space(body).base)
    if dice.number < 1 or falling.stays_aloft(fight, target):
        return {}
    return {target.name: Expected(chance * dice.average, statuses={"prone": chance})}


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


def struggle(turn: Turn, escape: Escape) -> Struggle:
    """A thing that has hit points takes attacks; anything else an action, and perhaps a check."""
    if not escape.hp:
        turn.need_action()
        check = _check(turn, escape) if escape.dc else None
        notes = tuple(check.notes()) if check else ()
        return Struggle(Price("the action", notes, turn.spend_action), check)
    turn.need_attack()
    arm = turn.armed.melee
    changes = turn.fight.effects.changes(turn.state, turn.unit, "attack", None, ("melee",))
    test = d20_test(turn.fight, turn.unit, "attack", arm.to_hit, escape.ac, changes)
    return Struggle(Price("an attack", tuple(test.notes()), turn.spend_attack), test, arm.damage)


def _check(turn: Turn, escape: Escape) -> D20Test:
    fight, state, unit = turn.fight, turn.state, turn.unit
    if escape.skill == "strength":
        changes = fight.effects.changes(state, unit, "check", None, ("strength",))
        might = turn.creature.modifier("strength")
        return d20_test(fight, unit, "check", might, escape.dc, changes)
    if escape.skill:
        return skill_check(fight, state, unit, escape.skill, escape.dc)
    return athletics_or_acrobatics(fight, state, unit, escape.dc)


def _tie(turn: Turn) -> freeing.Bond | None:
    """With no grapple to break: something else that holds it fast, and that it could end."""
    lacks = turn.fight.effects.traits(turn.unit).lacks.get("move", ())
    if turn.unit.has(GRAPPLED):
        return None
    for status in turn.unit.statuses:
        if (escape := freeing.escape_of(status)) and any(one.name == status.id for one, _ in lacks):
            return freeing.Bond(turn.unit, status, escape)
    return None


def _escape(turn: Turn) -> Act:
    if tie := _tie(turn):
        return tie.attempt(turn)
    if not turn.unit.has(GRAPPLED):
        raise turn.refuse("grapple.end", "is not grappled")
    turn.need_action()
    source = holders(turn.unit)[0]
    holder = turn.fight.creatures.get(source or "")
    dc = holder.wrestling_dc if holder else FIGURES.loose_grapple_dc
    test = athletics_or_acrobatics(turn.fight, turn.state, turn.unit, dc)
    hold = next(status for status in turn.unit.statuses if status.id == GRAPPLED)
    if (escape := freeing.escape_of(hold)) and escape.dc:
        test = _check(turn, escape)
    name, rule = turn.name, turn.book.id("grapple.end")

    def effect(log: EventLog) -> None:
        turn.spend_action(log)
        _, free, told = test.roll(log)
        log.note(name, f"{name} struggles: {told} {'succeeds' if free else 'fails'}.", rule)
        if free:
            text = f"{name} escapes {source}." if source else f"{name} escapes."
            holds.let_go(turn.fight, log, source, name, text)

    notes = Note(f"Takes the action: {test.terms}.", rule), *test.notes()
    outcomes = {name: Expected(statuses={GRAPPLED: -test.chance})}
    hint = f"{percent(test.chance)}, action"
    return Act(hint, "Escape", effect, notes, test.chance, lambda: outcomes)


def _release(turn: Turn) -> Act:
    if not (names := [unit.name for unit in captives(turn.state, turn.unit)]):
        raise turn.refuse("grapple.end", "has hold of nobody")

    def effect(log: EventLog) -> None:
        for name in names:
            holds.let_go(turn.fight, log, turn.name, name, f"{turn.name} lets go of {name}.")

    return Act(", ".join(names), f"Release {', '.join(names)}", effect)


MOVES = (
    Move("grapple", "grapple", _grapple, GRAPPLED),
    Move("shove", "shove", _push, aliases=("push",)),
    Move("trip", "shove", _trip, "prone", ("shove-prone",)),
)
GRAPPLE, SHOVE, TRIP = (move.action() for move in MOVES)
ESCAPE = untargeted(
    "escape",
    "grapple.end",
    _escape,
    lambda turn: turn.unit.has(GRAPPLED) or bool(turn.unit.statuses and _tie(turn)),
)
RELEASE = untargeted(
    "release", "grapple.end", _release, lambda turn: bool(captives(turn.state, turn.unit))
)
