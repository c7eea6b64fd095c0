"""Orders to go to a square, outside melee: walking, running, crawling, flying and the like."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.grid.terrain import Terrain
from game.rules.adnd import stamina
from game.rules.adnd.declaring import Journey, checked, declare
from game.rules.adnd.rates import in_inches
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import Gait, Mode

Going = tuple[Journey, Task, tuple[Note, ...]]
"""How a unit would go, the rest of its task, and what to say of it."""


def going_action(
    name: str,
    label: str,
    rule: str,
    check: Callable[[Turn], object],
    going: Callable[[Turn], Going],
    *,
    hint: str = "{}",
    applies: Callable[[Turn], bool] = lambda turn: True,
    quick: bool = False,
    amend: Callable[[Turn, Task, Preview], tuple[Task, Preview]] = lambda _, task, preview: (
        task,
        preview,
    ),
) -> Action[Turn]:
    """An action aimed at a square. `amend` adds what depends on the route."""

    def scope(turn: Turn) -> Scope:
        check(turn)
        journey = going(turn)[0]
        text = hint.format(turn.fight.measure(journey.allowance), in_inches(turn.rates.inches))
        return Scope(text, squares=journey.scope_ends(), band=journey.allowance)

    def plan(turn: Turn, order: Order) -> Plan:
        return checked(partial(check, turn), partial(set_out, turn, order))

    def set_out(turn: Turn, order: Order) -> Plan:
        journey, task, notes = going(turn)
        preview = journey.preview(order, f"{label} to {order.target}", *notes)
        task = replace(task, gait=journey.gait, route=preview.route, delay=journey.delay)
        return declare(turn, *amend(turn, task, preview)) if preview.allowed else Plan(preview)

    return Action(name, label, rule, Shape.ROUTE, scope, plan, applies, quick=quick)


def need_ground(turn: Turn) -> None:
    """It has something to walk on."""
    turn.need_dry("swim")
    turn.need_mobility()
    turn.need_footing()
    turn.need_landed()
    if turn.fight.touches(turn.unit.footprint, Terrain.GAP):
        raise turn.refuse("climb", "must climb or fly out", "must climb out")
    if not turn.rates.inches:
        raise turn.refuse("rate.load", "cannot move at all", "cannot move")


def need_able_to_walk(turn: Turn) -> None:
    turn.need_free()
    turn.need_upright()
    need_ground(turn)


def walking(turn: Turn) -> Gait:
    return Gait("move", "moves", turn.rates.round)


def usual_gait(turn: Turn, rule: str, verb: str) -> Gait:
    """How it closes or leaves melee: on the wing if that is faster, through water, or on foot."""
    rates, unit = turn.rates, turn.unit
    if unit.has("underwater"):
        mode: Mode = "bottom" if rates.walks_the_bottom else "swim"
        return Gait(rule, verb, rates.underwater, mode, under=True)
    if unit.has("swimming"):
        return Gait(rule, verb, rates.swim, "swim")
    if turn.fight.flies(unit) and (rates.fly > rates.round or turn.fight.airborne(unit)):
        return Gait(rule, verb, rates.fly, "fly")
    return Gait(rule, verb, rates.round)


def need_mobile(turn: Turn) -> None:
    """It can set off in its own element."""
    turn.need_upright()
    gait = usual_gait(turn, "move", "")
    if gait.mode == "walk" or not gait.distance:
        need_ground(turn)


def _move(turn: Turn) -> Going:
    return Journey(turn, walking(turn)), Task("move"), ()


def need_able_to_run(turn: Turn) -> None:
    need_able_to_walk(turn)
    stamina.need_unwearied(turn, "run")


def running(turn: Turn) -> Going:
    begin, arrive = partial(stamina.start_running, turn), partial(stamina.after_running, turn)
    journey = Journey(turn, Gait("run", "runs", turn.rates.charge))
    return journey, Task("run", begin=begin, arrive=arrive), tuple(stamina.run_notes(turn))


def _check_crawl(turn: Turn) -> None:
    turn.need_free()
    need_ground(turn)


def _crawl(turn: Turn) -> Going:
    def drop(log: EventLog) -> None:
        log.gain(turn.name, "prone", f"{turn.name} drops prone.", turn.book.id("crawl"))

    return Journey(turn, Gait("crawl", "crawls", turn.rates.crawl)), Task("crawl", begin=drop), ()


def own_gait(turn: Turn, mode: Mode) -> Gait:
    verb = {"fly": "flies", "burrow": "burrows"}.get(mode, "scuttles")
    return Gait("modes", verb, turn.rates.by_way(mode), mode)


def _own_way(name: str, label: str, mode: Mode) -> Action[Turn]:
    def check(turn: Turn) -> None:
        if not applies(turn):
            raise turn.refuse("modes", f"has no {mode} rate")
        turn.need_free()
        turn.need_upright()
        if mode != "fly":
            turn.need_landed()
        if turn.unit.has("underwater"):
            turn.need_dry("modes")

    def going(turn: Turn) -> Going:
        return Journey(turn, own_gait(turn, mode)), Task(name), ()

    def applies(turn: Turn) -> bool:
        return turn.fight.flies(turn.unit) if mode == "fly" else bool(getattr(turn.sheet, mode))

    return going_action(name, label, "modes", check, going, applies=applies, quick=True)


MOVE = going_action("move", "Move", "move", need_able_to_walk, _move, hint="{1}: {0}", quick=True)
RUN = going_action(
    "run", "Run", "run", need_able_to_run, running, hint="{}, no attack", applies=Turn.is_free
)
CRAWL = going_action(
    "crawl", "Crawl", "crawl", _check_crawl, _crawl, hint="{}, prone", applies=Turn.is_free
)
FLY = _own_way("fly", "Fly", "fly")
BURROW = _own_way("burrow", "Burrow", "burrow")
WEB_WALK = _own_way("web-walk", "Walk the web", "web")
