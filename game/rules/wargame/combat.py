"""The one d6 procedure for fire, melee, suppression and rout, and the charge that leads to it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import comb
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Counted, Modifier, Rolled
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, percent
from game.engine.unit import Unit
from game.grid.sight import View
from game.grid.squares import Box, Square, angle, bearing
from game.mechanics import strike
from game.rules.wargame import crews, disorder, moves, rolls
from game.rules.wargame.courses import Course, Planner
from game.rules.wargame.sheet import DISORDERED, DP, MOST_DP, PRONE, ROUTING, SUPPRESSED
from game.rules.wargame.turn import Turn, in_inches

D6 = Dice(1, 6)
_CARDS = "an Ace", *(f"a {n}" for n in range(2, 8)), "an 8", "a 9", "a 10"
_CARDS += "a Jack", "a Queen", "a King"
_RIGGING = "a Jack", "a Queen"


class Blow(NamedTuple):
    target: Unit
    missile: bool
    dice: int
    needs: int
    """The lowest face that hits."""
    modifiers: tuple[Modifier, ...]

    @property
    def chance(self) -> float:
        return 1 - ((self.needs - 1) / 6) ** self.dice

    def notes(self, turn: Turn) -> tuple[Note, ...]:
        dice = "1 die" if self.dice == 1 else f"{self.dice} dice"
        text = f"{percent(self.chance)} to hit: {dice}, each needing {self.needs} or more."
        notes = [Note(text, turn.book.id("fight")), *map(strike.explain, self.modifiers)]
        if gunner := crews.gunner(turn):
            notes.append(Note(f"It takes {gunner.name}'s attack.", turn.book.id("crew.serve")))
        return tuple(notes)

    def damage(self, turn: Turn, hits: int) -> int:
        return hits * turn.sheet.weapon_damage if self.missile else hits

    def outcomes(self, turn: Turn, struck: float = 1) -> dict[str, Expected]:
        """`struck` is the chance that the blow is struck at all."""
        target, options, each = self.target, turn.options, (7 - self.needs) / 6
        mean = shaken = tested = 0.0
        for hits in range(1, self.dice + 1):
            chance = struck * comb(self.dice, hits) * each**hits * (1 - each) ** (self.dice - hits)
            damage = self.damage(turn, hits)
            mean += chance * damage
            if damage < target.hp:
                shaken += chance
                if _tests_nerve(turn, target, target.hp - damage):
                    tested += chance
        dp, statuses = disorder.points(target), {}
        if options.shock == "dp" and dp < MOST_DP:
            dp, statuses[DP] = dp + 1, shaken
        elif options.shock not in ("dp", "none") and not target.has(options.shock):
            statuses[options.shock] = shaken
        if tested:
            statuses[ROUTING] = tested * min(5, options.rout_on + dp) / 6
        return {target.name: Expected(mean, statuses=statuses)}


def aim(turn: Turn, name: str | None) -> Blow:
    _need_attack(turn)
    target, book = turn.enemy(name, "fight"), turn.book
    if target in turn.in_contact:
        return _blow(turn, target, turn.unit.at, _melee_modifiers(turn, target, turn.unit.at))
    reach, inches = turn.sheet.weapon_range, turn.inches_to(target.at)
    if turn.in_contact:
        raise book.refuse("fight", f"{turn.name} is in melee with {turn.in_contact[0].name}.")
    if inches > reach:
        limit = f"shoots {in_inches(reach)}" if reach else "fights only hand to hand"
        away = turn.fight.how_far(turn.unit, target)
        rule = "height" if _only_too_high(turn, target) else "fight"
        raise book.refuse(rule, f"{away}, and {turn.name} {limit}.")
    if turn.options.move_or_fire and turn.unit.count("ran"):
        raise book.refuse("move-and-fire", f"{turn.name} has moved, and so cannot fire.")
    way, facing = bearing(turn.unit.footprint, target.footprint), turn.unit.facing
    if turn.fight.sailing and facing is not None and angle(way, facing) in (0, 4):
        raise book.refuse("ships.broadside", f"No gun of {turn.name}'s bears on {target.name}.")
    view = turn.fight.view(turn.state, turn.unit, target)
    if view is View.BLOCKED:
        raise book.refuse("grid.sight", f"{turn.name} cannot see {target.name}.")
    hindrances = {"cover": view is not View.CLEAR, "long range": inches > reach / 2}
    return _blow(turn, target, None, [(-1, why) for why, holds in hindrances.items() if holds])


def deal(turn: Turn, log: EventLog, blow: Blow) -> None:
    name, target, book, fight = turn.name, blow.target.name, turn.book, turn.fight
    turn.spend(log, "attacks", fought=1, fired=1 if blow.missile else 0, must_fire=0)
    if gunner := crews.gunner(turn):
        turn.now(log, gunner.name).spend(
            log, f"serves {name}", fought=1, fired=log[name].count("fired")
        )
    if blow.missile:
        open_fire(turn, log)
    if not turn.fight.sailing:
        fight.face(log, name, bearing(log[name].footprint, blow.target.footprint))
    faces = log.roll(name, "attack", Dice(blow.dice, 6)).faces
    hits = sum(1 for face in faces if face >= blow.needs)
    damage = blow.damage(turn, hits)
    told = f"{', '.join(map(str, faces))}, needing {blow.needs}, and"
    result = f"hits for {damage}" if hits else "misses"
    verb = "fires at" if blow.missile else "fights"
    log.emit(
        Attacked(
            unit=name,
            target=target,
            hit=hits > 0,
            damage=damage,
            hp=max(0, blow.target.hp - damage),
            modifiers=blow.modifiers,
            missile=blow.missile,
            means=turn.sheet.weapon,
            text=f"{name} {verb} {target} with {told} {result}.",
            rules=book.ids("fight"),
        )
    )
    strike.fell_if_spent(fight, log, target)
    crews.release(turn.now(log, target), log)
    if hits and log[target].standing:
        _shake(turn.now(log, target), log)


def open_fire(turn: Turn, log: EventLog) -> None:
    if not log.state.tally.get(rolls.SHOOTING):
        text, rules = "The shooting has started.", turn.book.ids("dice.compulsory")
        log.emit(Counted(tally={rolls.SHOOTING: 1}, text=text, rules=rules))


def targets(turn: Turn) -> tuple[str, ...]:
    near = (enemy for enemy in turn.enemies if turn.inches_to(enemy.at) <= turn.sheet.weapon_range)
    return strike.legal_targets(turn.in_contact or near, lambda enemy: aim(turn, enemy.name))


def check(turn: Turn, log: EventLog, what: str, needs: int, words: tuple[str, str]) -> bool:
    """A d6 test, at −1 a DP. `words` are for passing it and for failing."""
    dp = disorder.points(turn.unit)
    face = log.roll(turn.name, what, D6).total
    passed = face == 6 or face - dp >= needs
    word, sum_ = words[0] if passed else words[1], strike.told_sum(face, -dp)
    log.emit(
        Rolled(
            unit=turn.name,
            result=word,
            good=(face,) if passed else (),
            bad=() if passed else (face,),
            text=f"{turn.name} rolls {sum_} against {needs}, and {word}.",
            rules=turn.book.ids(what),
        )
    )
    return passed


def _need_attack(turn: Turn) -> None:
    turn.need_action()
    if not turn.sheet.fight_dice:
        raise turn.refuse("fight", "has no dice to fight with", "cannot fight")
    if turn.unit.count("fell"):
        raise turn.refuse("fall", "has just fallen over", "fallen")
    turn.need_nerve()
    crews.gunner(turn)


def _only_too_high(turn: Turn, target: Unit) -> bool:
    """Whether a target that is out of range would be within it on level ground."""
    fight, here, there = turn.fight, turn.unit.footprint, target.footprint
    if here.apart(there) == 1 and fight.apart(turn.unit, target) > 1:
        return True
    return fight.inches(fight.geometry.distance(here, there)) <= turn.sheet.weapon_range


def _blow(turn: Turn, target: Unit, at: Square | None, more: Iterable[tuple[int, str]]) -> Blow:
    """`at` is where it strikes from in a melee; with None, it shoots."""
    unit, rule, dp = turn.unit, turn.book.id("fight.modifiers"), disorder.points(turn.unit)
    hindrances = [(-1, word) for word in (DISORDERED, SUPPRESSED, PRONE) if unit.has(word)]
    if dp:
        hindrances.append((-dp, "disorder points"))
    if turn.sheet.formation and not unit.has("line"):
        hindrances.append((-1, "not in line"))
    modifiers = tuple(Modifier(value, why, rule) for value, why in (*more, *hindrances))
    base = turn.options.fire_on if at is None else turn.options.melee_on
    needs = max(2, min(6, base - strike.total(modifiers)))
    return Blow(target, at is None, turn.sheet.fight_dice, needs, modifiers)


def _melee_modifiers(turn: Turn, target: Unit, at: Square) -> Iterator[tuple[int, str]]:
    if at != turn.unit.at:
        yield 1, "charging"
    headed = turn.options.headings and target.facing is not None
    if headed and angle(target.facing or 0, bearing(target.footprint, Box(*at))) > 1:
        yield 1, "flank or rear"


def _shake(victim: Turn, log: EventLog) -> None:
    """What a hit does besides the damage."""
    name, options, book, unit = victim.name, victim.options, victim.book, victim.unit
    if options.shock == "dp":
        disorder.change(victim.fight, log, name, 1, "fight.shock")
    elif options.shock != "none":
        text = f"{name} is {options.shock}."
        victim.fight.afflict(log, name, options.shock, text, "fight.shock")
    if victim.fight.sailing:
        card = _CARDS[log.roll(name, "card", Dice(1, len(_CARDS))).total - 1]
        harm = ": rigging falls, and its Speed is 1 worse" if card in _RIGGING else ""
        log.note(name, f"{name} draws {card}{harm}.", book.id("ships.damage"))
        if harm:
            victim.spend(log, "keeps the card", cards=unit.count("cards") + 1)
    shaken, needs = _tests_nerve(victim, unit, unit.hp), options.rout_on + 1
    if shaken and not check(victim.now(log), log, "rout", needs, ("holds", "breaks")):
        log.gain(name, ROUTING, f"{name} routs.", book.id("rout"))


def _tests_nerve(turn: Turn, unit: Unit, hp: int) -> bool:
    """Whether a hit that leaves it this strength calls for a roll against rout."""
    return bool(turn.options.rout_on) and hp * 2 <= unit.max_hp and not unit.has(ROUTING)


def _attack_scope(turn: Turn) -> Scope:
    _need_attack(turn)
    if names := targets(turn):
        return Scope(strike.count_targets(names), names)
    if turn.options.move_or_fire and turn.unit.count("ran"):
        raise turn.refuse("move-and-fire", "has moved, and so cannot fire", "moved instead")
    raise turn.refuse("fight", "has nobody to attack", "no target")


def _attack(turn: Turn, order: Order) -> Plan:
    blow = aim(turn, order.target)
    title = f"{'Fire at' if blow.missile else 'Fight'} {blow.target.name}"
    preview = Preview(
        order,
        title,
        chance=blow.chance,
        notes=blow.notes(turn),
        estimate=lambda: blow.outcomes(turn),
    )
    return Plan(preview, lambda log: deal(turn, log, blow))


def _run_up(turn: Turn, name: str | None) -> tuple[Unit, Course]:
    turn.need_move()
    _need_attack(turn)
    crews.haulers(turn)
    target = turn.enemy(name, "charge")
    most = turn.options.charge_range
    if turn.in_contact or turn.inches_to(target.at) > most:
        message = f"A charge starts out of melee, and within {in_inches(most)} of the enemy."
        raise turn.book.refuse("charge", message)
    throws = (chosen,) if (chosen := rolls.chosen(turn)) else rolls.own_throws(turn)
    planner = Planner(turn, throws, charging=True)
    anyhow = planner.ground.anyhow
    beside = turn.fight.reached_from(turn.state, target, 1)
    ends = sorted(at for at in beside - turn.taken if at in anyhow.costs)
    route = anyhow.route(min(ends, key=anyhow.costs.__getitem__)) if ends else None
    if not (route and (course := planner.along(route)) and course.chance):
        raise turn.book.refuse("charge", f"No roll would bring {turn.name} to {target.name}.")
    return target, course


def _charge_scope(turn: Turn) -> Scope:
    turn.need_move()
    _need_attack(turn)
    if names := strike.legal_targets(turn.enemies, lambda enemy: _run_up(turn, enemy.name)):
        return Scope(strike.count_targets(names), names)
    raise turn.refuse("charge", "has nobody to charge", "no target")


def _charge(turn: Turn, order: Order) -> Plan:
    target, course = _run_up(turn, order.target)
    end = course.route.end
    blow = _blow(turn, target, end, _melee_modifiers(turn, target, end))
    run = moves.describe(course, order, f"Charge {target.name}")
    chance, notes = course.chance * blow.chance, (*run.notes, *blow.notes(turn))

    def effect(log: EventLog) -> None:
        turn.spend(log, "charges", moved=1, fought=1)
        arrived = moves.go(log, course, "charges", "charge")
        # A trap on the way may have hurt the target, or moved it.
        if arrived and (now := log[target.name]).standing and now.at == target.at:
            deal(turn, log, blow._replace(target=now))

    def estimate() -> dict[str, Expected]:
        return {**run.outcomes, **blow.outcomes(turn, course.chance)}

    return Plan(replace(run, chance=chance, notes=notes, estimate=estimate), effect)


ATTACK = Action.named(
    "attack",
    Shape.UNIT,
    _attack_scope,
    _attack,
    rule="fight",
    aliases=("fire", "shoot"),
    quick=True,
)
CHARGE = Action.named(
    "charge",
    Shape.UNIT,
    _charge_scope,
    _charge,
    lambda turn: turn.options.charge_range > 0,
    quick=True,
)
