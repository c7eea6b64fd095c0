"""The step that makes a zone: an area that lasts, and does things to whoever is in them."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game import limits
from game.effects import walls
from game.effects.durations import Duration, read_duration
from game.effects.places import NOT_COVERED, nearest_room
from game.effects.steps import Forecast, InPlay, Known, Step, Use, describe
from game.effects.targets import Length, Who, millimetres
from game.effects.vocabulary import FIGURES, ZONE_MOMENTS, Figure, ZoneMoment
from game.engine.event_log import EventLog
from game.engine.events import Pushed
from game.engine.names import short
from game.engine.offers import Script
from game.engine.previews import Expected
from game.engine.state import State, Zone
from game.engine.statuses import Status
from game.engine.unit import HIDDEN, Unit
from game.engine.zone_events import ZoneLaid, ZoneStruck
from game.errors import BadInput, choose, within
from game.grid.lengths import FOOT, in_feet
from game.grid.squares import Box, Square, square_name
from game.grid.terrain import SOLID, Terrain
from game.lazy import cached_property
from game.mechanics.lamps import Shining

Colour = Literal["white", "grey", "black", "green", "yellow", "orange", "blue", "purple"]

_GROUND = "ground"
_POINTS_A_TURN = 5
"""What a lost turn counts as, where a zone's harm must be one number."""


class ZoneTrigger(Struct, frozen=True, kw_only=True):
    on: tuple[ZoneMoment, ...]
    steps: tuple[Step, ...]
    near: bool = False
    """It also falls on those who are only near the zone."""
    once: bool = True
    """It spares a unit that the zone has already struck this turn. Steps are never spared."""
    most: Annotated[int, Meta(ge=1, le=limits.TARGETS)] = limits.TARGETS

    def __str__(self) -> str:
        each = " or ".join(ZONE_MOMENTS[moment] for moment in self.on)
        before, subject, after = each.partition("as a unit ")
        moments = before + subject + after.replace(" or as a unit ", " or ")
        terms = [f"{moments}{' (or near it)' if self.near else ''}"]
        terms += ["once a turn"] if self.once and self.on != ("step",) else []
        terms += [f"for at most {self.most}"] if self.most < limits.TARGETS else []
        return f"{', '.join(terms)}: {describe(self.steps)}"


class MakeZone(Step, frozen=True, kw_only=True, dict=True):
    """Makes the ability's area, or the squares in `at`, a zone that lasts `until` something."""

    key: ClassVar = "zone"
    once: ClassVar = True
    zone: Annotated[str, Meta(pattern=r"^[\w'’ -]{1,40}$")]
    until: tuple[str, ...] = ()
    per: Figure | None = None
    """What a number of rounds is multiplied by."""
    at: tuple[str, ...] = ()
    beside: bool = False
    """It is one square, beside the target."""
    height: Length = "20 ft"
    """Or "ground", so that it touches nobody in the air."""
    lays: str = ""
    """A kind of terrain."""
    slows: Annotated[float, Meta(ge=1, le=20)] = 1
    """What the cost of moving in it is multiplied by."""
    obscures: bool = False
    darkens: bool = False
    """It is magical darkness, which obscures except to some senses."""
    light: Shining | None = None
    """What its middle gives."""
    near: Length | None = None
    far_side: bool = False
    """Only the side away from its user counts as near."""
    who: Who = "any"
    spares_user: bool = False
    follows: bool = False
    drifts: Length | None = None
    """How far it moves away from its user, as each of the user's turns starts."""
    tether: Length | None = None
    """It loses each square that is farther than this from its user."""
    gives: str = ""
    """A status that a unit has while it is inside."""
    holds: tuple[str, ...] = ()
    """Statuses from it that end when a unit is no longer inside."""
    deals: Annotated[int, Meta(ge=1, le=limits.AMOUNT)] | None = None
    """It ends when it has dealt this much."""
    triggers: tuple[ZoneTrigger, ...] = ()
    colour: Colour = "purple"
    sort: str = ""
    """A word by which a `disperse` step finds it, such as "gas"."""
    burns: tuple[Step, ...] = ()
    """What is done over squares that it loses to fire."""

    def __post_init__(self) -> None:
        _ = self.duration, self.ground
        for key in "near", "drifts", "tether", "height":
            if (typed := getattr(self, key)) not in (None, _GROUND):
                with within(key):
                    millimetres(typed, limits.AREA)
        if self.duration.saves or self.duration.damage or self.duration.held:
            raise BadInput('a zone ends only with time. Write until = "1 minute".').about("until")
        if self.near is None and any(trigger.near for trigger in self.triggers):
            raise BadInput('it does not say how far is near. Add near = "5 ft".').about("near")

    @cached_property
    def duration(self) -> Duration:
        with within("until"):
            return read_duration(self.until)

    @cached_property
    def ground(self) -> Terrain | None:
        return Terrain.named(self.lays) if self.lays else None

    @property
    def inner(self) -> tuple[Step, ...]:
        return *(step for trigger in self.triggers for step in trigger.steps), *self.burns

    @property
    def names(self) -> tuple[str, ...]:
        return (self.gives,) if self.gives else ()

    @property
    def needs_a_user(self) -> str:
        placed = self.follows or self.drifts or self.tether or self.beside or self.far_side
        return "the zone's place or side depends on its user" if placed or self.who != "any" else ""

    def check(self, known: Known) -> None:
        for word in (*self.names, *self.holds):
            choose("condition or trait", word, known.traits)
        if known.board and sum(known.board.area(name).area for name in self.at) > limits.LAID:
            raise BadInput(f"it covers over {limits.LAID:,} squares. Name fewer.").about("at")

    def describe(self) -> str:
        def far(typed: Length | None) -> str:
            return in_feet(millimetres(typed, limits.AREA)) if typed else ""

        each = f", times {FIGURES[self.per]}" if self.per else ""
        side = " on its far side" if self.far_side else ""
        clauses = (
            (self.who != "any", f"only for an {self.who}"),
            (self.spares_user, "not for the user"),
            (self.ground, f"{self.lays} terrain"),
            (self.slows > 1, f"moving in it costs {self.slows:g} times as much"),
            (self.obscures, "nobody sees into, out of or through it"),
            (self.darkens, "it is magical darkness"),
            (self.light, f"it gives {self.light}"),
            (self.follows, "it follows the user"),
            (self.drifts, f"it drifts {far(self.drifts)} a round away from the user"),
            (self.tether, f"any part over {far(self.tether)} from the user vanishes"),
            (self.gives, f"a unit in it is {short(self.gives or '')}"),
            (self.near, f"near is within {far(self.near)}{side}"),
            (self.deals, f"it ends when it has dealt {self.deals}"),
            (self.sort, f"it is {self.sort}"),
            (self.burns, f"a square that fire touches is lost, with {describe(self.burns)}"),
        )
        told = "; ".join((*(text for given, text in clauses if given), *map(str, self.triggers)))
        place = " beside it" if self.beside else ""
        opening = f"a zone of {self.zone}{place} {self.duration}".strip() + each
        return f"{opening} ({told})" if told else opening

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        zone = self._made(log.state, use, name)
        if not zone.squares:
            return
        zone = replace(zone, harm=self._harm(log.state, use, zone))
        text = f"{zone.title[:1].upper()}{zone.title[1:]} appears."
        log.emit(ZoneLaid(zone=zone, text=text, rules=(use.cited,)))
        clear_the_way(log, use, zone)
        yield from self.strike(log, use, zone.id, "appear", log.state.units.values())

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        zone = self._made(forecast.state, use, target.name)
        self.foresee(forecast, use, zone, "appear", chance)
        self.foresee_staying(forecast, use, zone, chance)

    def caught(self, zone: Zone, trigger: ZoneTrigger, units: Iterable[Unit]) -> list[str]:
        inside = (unit for unit in units if zone.holds(unit, near=trigger.near))
        return [unit.name for unit in inside if unit.name not in zone.spared]

    def strike(
        self, log: EventLog, use: Use, number: int, moment: ZoneMoment, units: Iterable[Unit]
    ) -> Script:
        """Fire its triggers for this moment on those of the units, as given, that are in it."""
        units = [unit for unit in units if use.effects.resolver.is_present(unit)]
        for trigger in self.triggers:
            if moment not in trigger.on or not (zone := log.state.zone(number)):
                continue
            names = self.caught(zone, trigger, units)
            if trigger.most < len(names):
                names = sorted(names, key=lambda name: not log[name].standing)[: trigger.most]
            turn = use.effects.resolver.now(log.state), log.state.active
            struck = zone.struck if zone.turn == turn else ()
            if trigger.once and moment != "step":
                names = [name for name in names if name not in struck]
                struck = (*struck, *names)
            if not names:
                continue
            health = sum(log[name].hp + log[name].temp_hp for name in names)
            yield from replace(use, rolled={}).run(log, trigger.steps, names)
            lost = health - sum(log[name].hp + log[name].temp_hp for name in names)
            text, dealt = f"{zone.title} has struck.", zone.dealt + max(0, lost)
            rules = (use.cited,)
            log.emit(
                ZoneStruck(
                    zone=number, turn=turn, struck=struck, dealt=dealt, text=text, rules=rules
                )
            )

    def foresee(
        self, forecast: Forecast, use: Use, zone: Zone, moment: ZoneMoment, chance: float
    ) -> None:
        known = forecast.state.standing()
        for trigger in self.triggers:
            if moment in trigger.on:
                names = self.caught(zone, trigger, known)[: trigger.most]
                use.estimate(forecast, trigger.steps, names, chance)

    def foresee_staying(self, forecast: Forecast, use: Use, zone: Zone, chance: float) -> None:
        """What it will do in the next round to those who are in it, as worth and not as damage."""
        state = forecast.state
        ahead, known = Forecast(state), [one for one in state.standing() if not one.has(HIDDEN)]
        for trigger in self.triggers:
            if set(trigger.on) - {"appear", "arrive", "enter"}:
                names = self.caught(zone, trigger, known)[: trigger.most]
                # Getting out takes about two steps.
                for _ in range(2 if "step" in trigger.on else 1):
                    use.estimate(ahead, trigger.steps, names)
        if self.gives:
            for unit in known:
                if zone.holds(unit) and unit.name not in zone.spared:
                    status = Status(use.effects.status_named(self.gives))
                    ahead.add(unit, use.effects.worth(state, unit.without(status.id), status))
        for name, expected in ahead.outcomes.items():
            later = expected.later + expected.healing - expected.damage
            forecast.add(state.units[name], Expected(turns=chance * expected.turns))
            forecast.add(state.units[name], Expected(later=chance * later))

    def placed(self, state: State, use: Use, zone: Zone, squares: Sequence[Square]) -> Zone:
        """The zone on these squares."""
        arena = use.effects.arena
        bare = replace(state, zones=tuple(one for one in state.zones if one.id != zone.id))
        board = arena.scenario.board_in(bare)
        squares = [at for at in squares if board.box.holds(at)]
        squares = [at for at in squares if board.terrain_at(at) is not Terrain.WALL]
        if not squares:
            return replace(zone, squares=(), fringe=(), laid=())
        kept = SOLID if self.ground in SOLID else NOT_COVERED
        laid = [at for at in squares if self.ground and board.terrain_at(at) not in kept]
        base = use.area.origin.base if use.area else arena.space(Box(*squares[0])).base
        feet = None if self.height == _GROUND else millimetres(self.height, limits.AREA) // FOOT
        return replace(
            zone,
            squares=tuple(squares),
            fringe=self._fringe(bare, use, squares),
            laid=tuple(laid),
            top=None if feet is None else base + feet,
        )

    def aimed(self, state: State, use: Use, name: str, start: Box | None = None) -> list[Square]:
        """The squares that a use puts it on. One `beside` its target comes from `start`."""
        arena = use.effects.arena
        if self.at:
            return [at for word in self.at for at in arena.scenario.board.area(word).squares()]
        if use.area:
            own = state.units[use.user].footprint.squares() if self.follows and use.user else ()
            return [*use.area.squares, *own]
        if use.square or not name:
            return [use.square] if use.square else []
        target = state.units[name]
        if not self.beside:
            return list(target.footprint.squares())
        start = start or state.units[use.user or name].footprint
        board = arena.scenario.board_in(state)
        ring = sorted(arena.reached_from(state, target, 1))
        ring = [at for at in ring if board.box.holds(at) and not state.standing_on(at)]
        free = [at for at in ring if board.terrain_at(at) not in SOLID] or [target.at]
        return [min(free, key=lambda at: sum(gap * gap for gap in start.gap(Box(*at))))]

    def _made(self, state: State, use: Use, name: str) -> Zone:
        duration, user = self.duration, state.units.get(use.user or "")
        if self.per:
            duration = duration._replace(rounds=duration.rounds * use.multiplier(state, self.per))
        until = duration.from_now(
            state, use.effects.resolver.now(state), use.user or name, use.user
        )
        zone = Zone(
            id=1 + max((zone.id for zone in state.zones), default=0),
            name=self.zone,
            ability=use.name,
            rule=use.rule,
            source=use.user,
            until=replace(until, concentration=use.concentration),
            cast=use.cast,
            spared=tuple(one.name for one in state.units.values() if self._spares(user, one)),
            follows=bool(self.follows),
            terrain=self.ground,
            slows=self.slows,
            obscures=self.obscures or self.darkens,
            darkens=self.darkens,
            glow=self.light.glow if self.light else None,
            colour=self.colour,
            radius=use.aim.size / use.effects.arena.scenario.square if use.aim else 0,
        )
        return self.placed(state, use, zone, self.aimed(state, use, name))

    def _spares(self, user: Unit | None, unit: Unit) -> bool:
        if user is None:
            return False
        if self.spares_user and unit.name == user.name:
            return True
        return self.who == ("enemy" if unit.side == user.side else "ally")

    def _harm(self, state: State, use: Use, zone: Zone) -> float:
        """To one of those whom it is meant for."""
        side = state.units[use.user].side if use.user else None
        victims = [unit for unit in state.standing() if unit.name not in zone.spared]
        worst = 0.0
        for unit in sorted(victims, key=lambda unit: unit.side == side)[:3]:
            for trigger in self.triggers:
                if trigger.on != ("appear",):
                    trial = Forecast(state)
                    replace(use, area=None).estimate(trial, trigger.steps, [unit.name])
                    outcome = trial.outcomes.get(unit.name, Expected())
                    worst = max(worst, outcome.damage - _POINTS_A_TURN * outcome.turns)
        return round(worst, 2)

    def _fringe(self, state: State, use: Use, squares: Sequence[Square]) -> tuple[Square, ...]:
        if self.near is None:
            return ()
        arena = use.effects.arena
        far = arena.paces(millimetres(self.near, limits.AREA))
        near = {at for own in squares for at in arena.squares_in_range(state, Box(*own), far)}
        if self.far_side and use.user:
            (x, y), (end_x, end_y) = min(squares), max(squares)

            def side(at: Square) -> int:
                return (end_x - x) * (at[1] - y) - (end_y - y) * (at[0] - x)

            user = state.units[use.user]
            if use.aim and use.aim.ring:
                inside = walls.encloses(squares, user.at)
                near = {at for at in near if walls.encloses(squares, at) != inside}
            elif len(squares) > 1:
                near = {at for at in near if side(at) * (side(user.at) or 1) < 0}
            else:
                own = arena.distance(user, Box(x, y))
                near = {at for at in near if arena.distance(user, Box(*at)) > own}
        return tuple(sorted(near.difference(squares)))


def clear_the_way(log: EventLog, use: Use, zone: Zone) -> None:
    """Whoever is where a solid zone appears is put beside it."""
    arena = use.effects.arena
    if zone.terrain in SOLID:
        for unit in list(log.state.units.values()):
            buried = not zone.filled.isdisjoint(unit.footprint.squares())
            if buried and use.effects.resolver.is_present(unit):
                at = nearest_room(arena, log.state, unit, unit.at)
                if at:
                    text = f"{unit.name} is pushed aside to {square_name(at)}."
                    log.emit(Pushed(unit=unit.name, path=(at,), text=text, rules=(use.cited,)))
                    use.effects.resolver.displaced(log, unit)


def at_work(effects: InPlay, zone: Zone) -> tuple[MakeZone, Use]:
    """The step that made a zone, and the use under which its triggers run."""
    step = effects.zone_step(zone)
    assert isinstance(step, MakeZone)
    use = Use(effects, zone.name, zone.rule, zone.source, concentration=zone.until.concentration)
    return step, use.as_cast(zone.cast)
