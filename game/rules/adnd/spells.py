"""Casting: the time that it takes, where a spell lands, and what the five spells do."""

from dataclasses import dataclass
from functools import partial

from game.engine.dice import D20, Dice
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Burst
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import HIDDEN, State, Unit
from game.errors import Refused
from game.grid.ruler import Space
from game.grid.sight import View
from game.grid.squares import Box, square, square_name
from game.grid.terrain import SOLID, Terrain
from game.mechanics.strike import count_targets, fell_if_spent, legal_targets
from game.rules.adnd.aims import Aims
from game.rules.adnd.areas import Area, bolt, nearest_part, sphere
from game.rules.adnd.combat import cover
from game.rules.adnd.fight import Fight, minute
from game.rules.adnd.tables import TABLES, Spell
from game.rules.adnd.tasks import Effect, Task
from game.rules.adnd.timed import onward, then_move, time_note
from game.rules.adnd.turn import Turn

_STRONGEST_SLEEPER = 4
_SLEEP_A_LEVEL = 5
_NO_HOLD_FOR_WEBS = (*SOLID, Terrain.WATER, Terrain.GAP, Terrain.CLIMB, Terrain.LADDER)


@dataclass(frozen=True)
class Casting:
    fight: Fight
    caster: Unit
    name: str

    @property
    def spell(self) -> Spell:
        return TABLES.spell[self.name]

    @property
    def rule(self) -> str:
        return f"spell.{self.name.replace(' ', '-')}"

    @property
    def level(self) -> int:
        return max(1, self.fight.sheets[self.caster.name].level)

    @property
    def range(self) -> float:
        return self.fight.ranged(self.spell.range + self.spell.a_level * self.level)

    @property
    def left(self) -> int:
        known = self.fight.sheets[self.caster.name].spells.count(self.name)
        return known - int(self.caster.count(self.name))

    @property
    def average(self) -> float | None:
        """The damage to each that it strikes, before any save."""
        if self.name == "magic missile":
            return (self.level + 1) // 2 * Dice(1, 4, 1).average
        return None if self.name in ("sleep", "web") else Dice(self.level, 6).average

    def aim_at(self, target: Unit) -> Space:
        return nearest_part(self.fight.space(target), self.fight.space(self.caster))

    def check_aim(self, state: State, aim: Space | Unit) -> None:
        fight = self.fight
        distance = fight.distance(self.caster, aim)
        if distance > self.range:
            away, most = fight.measure(distance), fight.measure(self.range)
            raise fight.book.refuse(self.rule, f"That is {away} away, and the range is {most}.")
        if not distance or fight.view(state, self.caster, aim) == View.BLOCKED:
            raise fight.book.refuse("grid.sight", f"{self.caster.name} cannot aim there.")

    def area(self, state: State, aim: Space) -> Area:
        if self.spell.line:
            return bolt(self.fight, state, self.fight.space(self.caster), aim, self.spell.line)
        if self.spell.radius:
            return sphere(self.fight, state, aim, self.spell.radius)
        return Area((), [])

    def release(self, log: EventLog, centre: Space, target: str | None) -> None:
        caster, book = self.caster.name, self.fight.book
        log.lose(caster, "casting", f"{caster} finishes casting.", book.id("cast"))
        if self.name == "magic missile" and target:
            for _ in range((self.level + 1) // 2):
                damage = log.roll(caster, "damage", Dice(1, 4, 1)).total
                self._wound(
                    log, log[target], damage, f"A magic missile hits {target} for {damage}."
                )
            fell_if_spent(self.fight, log, target)
            return
        board = self.fight.scenario.board_in(log.state)
        area, caught = self.area(log.state, centre)
        if self.name == "web":
            area = tuple(at for at in area if board.terrain_at(at) not in _NO_HOLD_FOR_WEBS)
        leaves = Terrain.WEB if self.name == "web" else None
        text = f"{caster} casts {self.name} at {square_name(centre.box[:2])}."
        log.emit(Burst(unit=caster, area=area, leaves=leaves, text=text, rules=book.ids(self.rule)))
        effect = {"sleep": self._put_to_sleep, "web": self._entangle}.get(self.name, self._blast)
        effect(log, caught, centre)

    def _put_to_sleep(self, log: EventLog, victims: list[Unit], centre: Space) -> None:
        fight, rule = self.fight, self.fight.book.id(self.rule)
        power: float = log.roll(self.caster.name, "sleep", Dice(2, 4)).total
        log.note(self.caster.name, f"It can lull {power} hit dice.", rule)
        for unit in sorted(victims, key=lambda victim: fight.sheets[victim.name].dice):
            sheet = fight.sheets[unit.name]
            dice = max(1, round(sheet.dice))
            if (
                dice <= min(power, _STRONGEST_SLEEPER)
                and not sheet.can("undead")
                and not unit.has("asleep")
            ):
                power -= dice
                wakes = minute(log.state) + _SLEEP_A_LEVEL * self.level
                fight.record(log, unit.name, "grows drowsy", self.rule, wakes=wakes)
                log.gain(unit.name, "asleep", f"{unit.name} falls asleep.", rule)

    def _entangle(self, log: EventLog, victims: list[Unit], centre: Space) -> None:
        for unit in victims:
            if not self.fight.sheets[unit.name].web:
                saved, told = self._save(log, unit, centre)
                log.note(unit.name, f"{unit.name} {told}.", *self.fight.book.ids(self.rule, "save"))
                if not saved:
                    log.gain(
                        unit.name,
                        "stuck",
                        f"{unit.name} is stuck fast.",
                        self.fight.book.id(self.rule),
                    )

    def _blast(self, log: EventLog, victims: list[Unit], centre: Space) -> None:
        full = log.roll(self.caster.name, "damage", Dice(self.level, 6)).total
        log.note(self.caster.name, f"It does {full} damage.", self.fight.book.id(self.rule))
        for unit in victims:
            saved, told = self._save(log, unit, centre)
            damage = full // 2 if saved else full
            self._wound(log, unit, damage, f"{unit.name} {told}, and takes {damage}.")
            fell_if_spent(self.fight, log, unit.name)

    def _save(self, log: EventLog, unit: Unit, centre: Space) -> tuple[bool, str]:
        source = self.caster if self.spell.line else centre
        view = self.fight.view(log.state, source, unit)
        bonus = 2 * bool(cover(self.fight, view, unit))
        face, needs = log.roll(unit.name, "save", D20).total, self.fight.sheets[unit.name].save
        sum_ = f"{face}{' + 2 for cover' * bool(bonus)} against {needs}"
        return (
            face + bonus >= needs,
            f"{'saves' if face + bonus >= needs else 'fails to save'} ({sum_})",
        )

    def _wound(self, log: EventLog, unit: Unit, damage: int, text: str) -> None:
        if unit.name == self.caster.name:
            self.fight.hurt(log, unit.name, damage, text, self.rule)
            return
        hp, rules = max(0, log[unit.name].hp - damage), self.fight.book.ids(self.rule)
        log.emit(
            Attacked(
                unit=self.caster.name,
                target=unit.name,
                hit=True,
                damage=damage,
                hp=hp,
                missile=True,
                text=text,
                rules=rules,
            )
        )


def _ready(name: str, turn: Turn) -> Casting:
    casting = Casting(turn.fight, turn.unit, name)
    if casting.left <= 0:
        raise turn.book.refuse("cast", f"{turn.name} has no {name} left to cast.", "none left")
    turn.need_dry("swim.hands")
    turn.need_footing()
    return casting


def _scope(name: str, turn: Turn) -> Scope:
    casting, fight, state = _ready(name, turn), turn.fight, turn.state
    time = f"{casting.spell.segments} seg"
    if name == "magic missile":
        names = legal_targets(state.enemies(turn.unit), partial(casting.check_aim, state))
        if not names:
            raise turn.book.refuse(casting.rule, "No enemy is in range and sight.", "no target")
        return Scope(f"{time}, {count_targets(names)}", names)
    squares = Aims(fight.scenario.ruler(state), fight.space(turn.unit), casting.range)
    if not any(at in squares for at in turn.unit.footprint.grown(1).squares()) and not squares:
        raise turn.book.refuse(casting.rule, "There is nowhere to aim.", "no target")
    return Scope(f"{time}, {fight.measure(casting.range)}", squares=squares)


def _cast(name: str, turn: Turn, order: Order) -> Plan:
    casting, fight, state, caster = _ready(name, turn), turn.fight, turn.state, turn.name
    target = state.units.get(order.target or "")
    if name == "magic missile" or (
        target and (target.side != turn.unit.side or not target.standing)
    ):
        target = fight.enemy(state, turn.unit, order.target, casting.rule)
    aim = casting.aim_at(target) if target else fight.space(Box(*square(order.target or "")))
    casting.check_aim(state, target or aim)
    area, caught = casting.area(state, aim)

    def begin(log: EventLog) -> None:
        spent = {name: turn.unit.count(name) + 1}
        fight.record(log, caster, f"uses up a {name}", "cast", **spent)
        log.gain(caster, "casting", f"{caster} begins casting.", turn.book.id("cast"))

    def finish(log: EventLog) -> Effect | None:
        if not log[caster].has("casting"):
            return None
        centre, mark = aim, None
        try:
            if target and log[target.name].standing:
                casting.check_aim(log.state, log[target.name])
                centre, mark = casting.aim_at(log[target.name]), target.name
        except Refused:
            pass  # It lands where the target was last seen.
        if name == "magic missile" and mark is None:
            return lambda log: log.lose(
                caster, "casting", f"{caster} has lost the target.", turn.book.id("round.dead")
            )
        return lambda log: casting.release(log, centre, mark)

    notes = [time_note(turn, casting.spell.segments, "cast")]
    for ours in False, True:
        names = [
            unit.name
            for unit in caught
            if (unit.side == turn.unit.side) == ours and not unit.has(HIDDEN)
        ]
        if names:
            text = f"As they stand, it catches {', '.join(names)}."
            notes.append(Note(text, turn.book.id(casting.rule), "risk" if ours else "good"))
    distance = fight.measure(fight.distance(turn.unit, target or aim))
    preview = Preview(
        order,
        f"Cast {name} at {order.target}",
        distance=distance,
        damage=casting.average,
        notes=tuple(notes),
        area=area,
    )
    return then_move(
        turn, Task("cast", delay=casting.spell.segments, begin=begin, deed=finish), preview
    )


def _knows(name: str, turn: Turn) -> bool:
    return name in turn.sheet.spells


def _after_a_spell(turn: Turn) -> Scope:
    if not turn.sheet.spells:
        raise turn.book.refuse("cast", f"{turn.name} has no spell to cast.")
    quickest = min(turn.sheet.spells, key=lambda name: TABLES.spell[name].segments)
    return Scope(f"after {quickest}", squares=onward(turn, TABLES.spell[quickest].segments))


def _unnamed(turn: Turn, order: Order) -> Plan:
    raise turn.book.refuse("cast", "Name the spell, as in 'cast sleep'.")


ANY_SPELL = Action("cast", "Cast", "cast", Shape.NONE, _after_a_spell, _unnamed, lambda _: False)
"""Only for asking where a caster could end the round. An order names its spell."""

SPELLS = tuple(
    Action(
        f"cast {name}",
        name.capitalize(),
        f"spell.{name.replace(' ', '-')}",
        Shape.SQUARE if spell.radius or spell.line else Shape.UNIT,
        partial(_scope, name),
        partial(_cast, name),
        partial(_knows, name),
        leaves_time=True,
    )
    for name, spell in TABLES.spell.items()
)
