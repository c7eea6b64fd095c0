"""Checks a referee's ruling, changing nothing, and gives the events that carry it out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol, runtime_checkable

from msgspec.structs import replace

from game.engine.dice import Roll
from game.engine.event_log import EventLog
from game.engine.events import (
    Confided,
    DiceTyped,
    Event,
    Gained,
    Healed,
    Hurt,
    Lost,
    Pushed,
    Ruled,
    Withdrawn,
)
from game.engine.offers import Script
from game.engine.rulings import Condition, Health, Improvised, Place, Rewound
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import DOWN, Unit
from game.errors import BadInput, Refused, choose
from game.grid.squares import Square, footprint, square_name
from game.grid.steps import fits
from game.tables import as_table

RULE = "order.referee"
MARK = "Referee:"
"""How the log begins each thing that the referee does."""


@runtime_checkable
class HeedsRulings(Protocol):
    """A system with bookkeeping that its usual play would not put right after a ruling."""

    def after_ruling(self, log: EventLog, was: Unit) -> None:
        """Bring the state into line with a unit that the referee has changed from `was`."""


class Caught(NamedTuple):
    """A unit in an area that the referee is about to drop."""

    unit: str
    saves: float | None
    """Its chance to, if there is a save."""
    damage: float
    """On average."""


class Call(NamedTuple):
    effect: Callable[[EventLog], Script | None]
    upsets: Callable[[set[str]], bool] = lambda involved: False
    """Whether an order that is half done, among these units, can no longer go on as planned."""
    interrupts: bool = True
    """Whether it can be made while a reaction is awaited. If so, it asks nobody anything."""
    area: Sequence[Square] = ()
    caught: Callable[[], Sequence[Caught]] = tuple


@runtime_checkable
class Improvises(Protocol):
    """Rules that play what the referee makes up."""

    def improvise(self, state: State, ruling: Improvised) -> Call:
        """Raises `Refused` or `BadInput`, and changes nothing."""


def call(
    scenario: Scenario, state: State, ruling: Place | Health | Condition | Rewound | Improvised
) -> Call:
    if isinstance(ruling, Improvised):
        if not isinstance(scenario.rules, Improvises):
            raise refuse(scenario, f"{scenario.system.title} cannot play that ruling.")
        return scenario.rules.improvise(state, ruling)
    if isinstance(ruling, Rewound):
        count = "1 order is" if ruling.orders == 1 else f"{ruling.orders} orders are"
        return Call(lambda log: tell(scenario, log, f"{count} taken back."))
    unit = state.units[choose("unit", ruling.unit, state.units)]
    if isinstance(ruling, Place):
        at = scenario.board.square(ruling.square)
        if at == unit.at:
            raise refuse(scenario, f"{unit.name} is there already.")
        need_room(scenario, state, unit, at)
        return Call(lambda log: place(scenario, log, unit.name, at), lambda involved: True)
    if isinstance(ruling, Health):
        return _health(scenario, state, unit, ruling.hp)
    return _condition(scenario, unit, ruling)


def conditions_for(scenario: Scenario, unit: Unit) -> list[str]:
    """Those that the referee may give it or lift. Health alone puts a unit down."""
    system, words = scenario.system, []
    sheet = scenario.sheets[unit.sheet]
    typed = {key: value for key, value in as_table(sheet).items() if value is not None}
    for word in system.vocabulary.get("conditions", ()):
        # Some words are only a scenario file's way of spelling another, or of setting a statistic.
        with suppress(BadInput):
            marked = system.muster(unit.kind, typed | {"conditions": [word]}, scenario.square)
            plain = replace(marked.sheet, conditions=sheet.conditions) == sheet
            if word in marked.conditions and plain and word == system.usual_spelling(word):
                words.append(word)
    held = (word for word in unit.conditions if word not in (DOWN, scenario.markings(unit).stance))
    return list(dict.fromkeys((*words, *held)))


def is_referees(event: Event) -> bool:
    return any(rule.endswith(RULE) for rule in event.rules)


def tell(scenario: Scenario, log: EventLog, text: str, unit: str | None = None) -> None:
    """To every side, or to those that know of the unit."""
    log.emit(Ruled(unit=unit, text=f"{MARK} {text}", rules=_cited(scenario)))


def confide(scenario: Scenario, log: EventLog, text: str) -> None:
    """To no side. The players learn only what comes of it."""
    log.emit(Confided(text=f"{MARK} {text}", rules=_cited(scenario)))


def type_dice(scenario: Scenario, log: EventLog, dice: Sequence[tuple[int, Roll]]) -> None:
    if dice:
        told = (f"{roll.by}'s {roll.purpose}, {' '.join(map(str, roll.faces))}" for _, roll in dice)
        text = f"{MARK} real dice for {'; '.join(told)}."
        faces = {n: roll.faces for n, roll in dice}
        log.emit(DiceTyped(faces=faces, text=text, rules=_cited(scenario)))


def refuse(scenario: Scenario, message: str) -> Refused:
    return scenario.system.rulebook.refuse(RULE, message)


def need_room(scenario: Scenario, state: State, unit: Unit, at: Square) -> None:
    body, board = footprint(at, unit.span), scenario.board_in(state)
    if not board.box.holds(at) or not fits(board, at, unit.span):
        raise refuse(scenario, f"There is no room for {unit.name} at {square_name(at)}.")
    for other in state.standing():
        if other.side != unit.side and not body.apart(other.footprint):
            where = square_name(at)
            raise refuse(scenario, f"{other.name} is at {where}. Move one of the two elsewhere.")


def place(scenario: Scenario, log: EventLog, name: str, at: Square) -> None:
    was = log[name]
    text = _about(was, f" is moved from {square_name(was.at)} to {square_name(at)}")
    log.emit(Pushed(unit=name, path=(at,), text=text, rules=_cited(scenario)))
    settle(scenario, log, was)


def _health(scenario: Scenario, state: State, unit: Unit, hp: int) -> Call:
    name, rules = unit.name, _cited(scenario)
    if not 0 <= hp <= unit.max_hp:
        raise refuse(scenario, f"{name}'s health runs from 0 to {unit.max_hp}.")
    turns_over = bool(hp) != unit.standing
    if hp == unit.hp and not turns_over:
        raise refuse(scenario, f"{name}'s health is {hp} already.")
    if hp and turns_over:
        need_room(scenario, state, unit, unit.at)

    def effect(log: EventLog) -> None:
        text = _about(unit, f"'s health goes from {unit.hp} to {hp}")
        if hp < unit.hp:
            log.emit(Hurt(unit=name, damage=unit.hp - hp, hp=hp, text=text, rules=rules))
        else:
            log.emit(Healed(unit=name, amount=hp - unit.hp, hp=hp, text=text, rules=rules))
        if hp:
            log.lose(name, DOWN, _about(unit, " is back in the fight"), *rules)
        else:
            log.gain(name, DOWN, _about(unit, " is down"), *rules)
        settle(scenario, log, unit, withdraw=turns_over)

    return Call(effect, lambda involved: turns_over)


def _condition(scenario: Scenario, unit: Unit, ruling: Condition) -> Call:
    name, word = unit.name, choose("condition", ruling.condition, conditions_for(scenario, unit))
    if unit.has(word) == ruling.on:
        raise refuse(scenario, f"{name} is {f'{word} already' if ruling.on else f'not {word}'}.")

    def effect(log: EventLog) -> None:
        text = _about(unit, f" is {'now' if ruling.on else 'no longer'} {word}")
        change = Gained if ruling.on else Lost
        held = next((status.id for status in unit.statuses if status.label == word), word)
        log.emit(change(unit=name, condition=held, text=text, rules=_cited(scenario)))
        settle(scenario, log, unit)

    return Call(effect, lambda involved: name in involved)


def settle(scenario: Scenario, log: EventLog, was: Unit, *, withdraw: bool = True) -> None:
    name = was.name
    if withdraw and name in log.state.intents:
        text = f"{MARK} {name}'s order is withdrawn."
        log.emit(Withdrawn(unit=name, text=text, rules=_cited(scenario)))
    if isinstance(scenario.rules, HeedsRulings):
        scenario.rules.after_ruling(log, was)


def _about(unit: Unit, what: str) -> str:
    return f"{MARK} {unit.name}{what}."


def _cited(scenario: Scenario) -> tuple[str, ...]:
    return scenario.system.rulebook.ids(RULE)
