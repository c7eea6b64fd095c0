"""From an ability and what an order names to one use of it: who is in range, and who is caught."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from game.effects.abilities import Ability, Forecast, Use, all_steps
from game.effects.changes import title
from game.effects.in_play import Effects
from game.effects.places import Lay, Teleport, has_room
from game.effects.targets import Area, Target
from game.engine.event_log import EventLog
from game.engine.events import Burst
from game.engine.offers import Script, Shape
from game.engine.previews import Expected, Note
from game.engine.state import ABSENT, HIDDEN, State, Unit
from game.errors import Refused
from game.grid.lengths import FOOT
from game.grid.ruler import Space
from game.grid.sight import View
from game.grid.squares import Box, Square, square, square_name
from game.lazy import cached_property
from game.mechanics.strike import legal_targets


def _teleports(ability: Ability) -> int:
    """How far it takes its user, in millimetres."""
    steps = (step for step in all_steps(ability.steps) if isinstance(step, Teleport))
    return max((step.distance or 0 for step in steps), default=0)


def shape_of(ability: Ability) -> Shape:
    aim = ability.aim
    if _teleports(ability):
        return Shape.SQUARE
    if aim.needs_no_aim:
        return Shape.NONE
    only_ground = all(isinstance(step, Lay) for step in ability.steps)
    return Shape.SQUARE if aim.shape or only_ground else Shape.UNIT


@dataclass(frozen=True)
class Aiming:
    """A unit about to use an ability. Nothing here asks whether it can pay."""

    effects: Effects
    state: State
    unit: Unit
    name: str
    ability: Ability
    rule: str

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.ability)

    @cached_property
    def range(self) -> float:
        """In squares."""
        aim = self.ability.aim
        if (far := _teleports(self.ability)) and aim.range is None:
            aim = Target(range=far / FOOT)
        return self.effects.resolver.range(self.unit, aim)

    def units(self) -> tuple[str, ...]:
        """Those that it can be aimed at."""
        return legal_targets(filter(self._may_affect, self.state.units.values()), self._need_unit)

    def squares(self) -> Mapping[Square, float]:
        return _Squares(self)

    def at(self, words: Sequence[str]) -> Use:
        """The use that these targets mean: units' names, a square's, or none. Raises `Refused`."""
        if self.shape is Shape.NONE:
            return self._over(self.effects.arena.space(self.unit), None)
        if self.shape is Shape.SQUARE:
            return self._at_a_square(words[0])
        most = self.ability.aim.count or 1
        if len(set(words)) < len(words) or len(words) > most:
            raise self._refuse(f"{self._title} takes up to {most}, each named once.")
        return self._use(tuple(self._named(word).name for word in words))

    def at_space(self, space: Space) -> Use:
        """For an aim that was checked when its order was given."""
        return self._over(space, space.box[:2])

    def at_best(self, other: str | None = None) -> Use | None:
        """Where nobody chooses: at the `other` unit in the matter, or else at the nearest."""
        arena, most = self.effects.arena, self.ability.aim.count or 1
        if self.shape is Shape.NONE:
            return self.at(())
        if other is not None:
            choices = [[other]]
        else:
            names = self.units() if self.shape is Shape.UNIT else self._enemies()
            near = sorted(names, key=lambda name: arena.distance(self.unit, self.state.units[name]))
            choices = [near[:most]] if self.shape is Shape.UNIT else [[name] for name in near]
        for words in filter(None, choices):
            try:
                use = self.at(words)
            except Refused:
                continue
            if use.targets:
                return use
        return None

    def forecast(self, use: Use) -> Forecast:
        """Of those that its user knows to be there."""
        forecast = Forecast(self.state)
        known = [name for name in use.targets if not self.state.units[name].has(HIDDEN)]
        use.estimate(forecast, self.ability.steps, known)
        for unit in use.passed_over:
            text, rule = f"Passes over or under {unit.name}.", self.effects.arena.book.id("height")
            forecast.notes.append(Note(text, rule))
        if self.ability.concentration:
            self._give_up_concentration(forecast)
        return forecast

    def _give_up_concentration(self, forecast: Forecast) -> None:
        """Count the loss of what it is holding. Where it would renew that, it gains nothing."""
        for unit in self.state.standing():
            for status in unit.statuses:
                if status.source == self.unit.name and status.until and status.until.concentration:
                    lost = self.effects.worth(self.state, unit, status).likely(status.id, -1)
                    renewed = status.id in forecast.outcomes.get(unit.name, Expected()).statuses
                    forecast.add(unit, lost._replace(statuses={}) if renewed else lost)

    def _passed_over(self, area: Area) -> tuple[Unit, ...]:
        space = self.effects.arena.space
        return tuple(
            unit
            for unit in self.state.standing()
            if not unit.has(HIDDEN) and not area.catches(space(unit))
            if any(map(unit.footprint.holds, area.squares))
        )

    def distance_to(self, at: Square) -> float | None:
        """None for a square that it cannot be aimed at."""
        arena, aim = self.effects.arena, self.ability.aim
        if not arena.scenario.board.box.holds(at):
            return None
        point = self._point(at)
        distance = arena.distance(self.unit, point)
        if distance > self.range or (aim.only_a_direction and self.unit.footprint.holds(at)):
            return None
        if _teleports(self.ability) and not self._is_free(at):
            return None
        return None if arena.view(self.state, self.unit, point) == View.BLOCKED else distance

    @cached_property
    def in_the_air(self) -> dict[Square, Space]:
        """To aim an area at one of these squares is to aim at whoever is over it."""
        if not self.ability.aim.shape or _teleports(self.ability):
            return {}
        return {
            at: Space(Box(*at), unit.elevation)
            for unit in self.state.standing()
            if unit.elevation is not None and not unit.has(HIDDEN)
            for at in unit.footprint.squares()
        }

    def _point(self, at: Square) -> Space:
        """Where a square gives only a direction, and is too high or low, the aim is level."""
        arena = self.effects.arena
        point = self.in_the_air.get(at) or arena.space(Box(*at))
        if self.ability.aim.only_a_direction and arena.distance(self.unit, point) > self.range:
            return point._replace(base=arena.space(self.unit).base)
        return point

    def _square_of(self, target: Unit) -> Square:
        """A cone or a line goes toward the nearest part of a big unit."""
        if not self.ability.aim.only_a_direction:
            return target.at
        body = self.unit.footprint
        return min(target.footprint.squares(), key=lambda at: sum(body.gap(Box(*at))))

    def _is_free(self, at: Square) -> bool:
        return at != self.unit.at and has_room(self.effects.arena, self.state, self.unit, at)

    @property
    def _title(self) -> str:
        return title(self.name).capitalize()

    def _refuse(self, message: str, rule: str = "") -> Refused:
        return self.effects.arena.book.refuse(rule or self.rule, message)

    def _enemies(self) -> list[str]:
        return [enemy.name for enemy in self.state.enemies(self.unit)]

    def _suits(self, unit: Unit) -> bool:
        who, friend = self.ability.who, unit.side == self.unit.side
        present = self.effects.resolver.is_present(unit) and not unit.has(ABSENT)
        return present and (who == "any" or friend == (who == "ally"))

    def _is_meant(self, unit: Unit) -> bool:
        only = self.ability.aim.only
        return not only or only.holds(self.effects.facts(self.state, self.unit, unit))

    def _may_affect(self, unit: Unit) -> bool:
        fallen_enemy = unit.side != self.unit.side and not unit.standing
        return self._suits(unit) and not unit.has(HIDDEN) and not fallen_enemy

    def _named(self, word: str) -> Unit:
        target = self.state.units.get(word)
        if target is None or target.has(HIDDEN):
            raise self._refuse(f"{self.unit.name} sees nobody at {word}.")
        if not self._may_affect(target):
            whom = self.ability.aim.describe(self.ability.who)
            why = f"it is for {whom}" if target.standing else f"{word} is down"
            raise self._refuse(f"{self._title} cannot be used on {word}: {why}.")
        self._need_unit(target)
        return target

    def _need_unit(self, target: Unit) -> None:
        arena, unit = self.effects.arena, self.unit
        if self.ability.only_heals and target.hp == target.max_hp:
            raise self._refuse(f"{target.name} is unhurt.")
        if target.name == unit.name:
            return
        if not self._is_meant(target):
            raise self._refuse(f"{self._title} can be used only if {self.ability.aim.only}.")
        if self.ability.aim.melee:
            if not arena.can_strike(self.state, unit, int(self.range), target):
                raise arena.out_of_reach(unit, target, int(self.range))
            return
        if arena.distance(unit, target) > self.range:
            far = arena.measure(self.range)
            raise self._refuse(f"{arena.how_far(unit, target)}, and the range is {far}.")
        # An attack may be made at the unseen, at a disadvantage.
        unseen = not self.effects.sees(unit, target) and not self.ability.attacks
        if unseen or arena.view(self.state, unit, target) == View.BLOCKED:
            raise self._refuse(f"{unit.name} cannot see {target.name}.", "grid.sight")

    def _at_a_square(self, word: str) -> Use:
        arena, aim, named = self.effects.arena, self.ability.aim, self.state.units.get(word)
        if named and (named.has(HIDDEN) or named.has(ABSENT)):
            raise self._refuse(f"{self.unit.name} sees nobody at {word}.")
        at = self._square_of(named) if named else square(word)
        if named and aim.only_a_direction and not _teleports(self.ability):
            allowed = not self.unit.footprint.holds(at)
        elif named and not _teleports(self.ability):
            near = arena.distance(self.unit, named) <= self.range
            allowed = near and arena.view(self.state, self.unit, named) != View.BLOCKED
        else:
            allowed = self.distance_to(at) is not None
        if not allowed:
            free = " free" if _teleports(self.ability) else ""
            raise self._refuse(
                f"{self._title} cannot be aimed at {square_name(at)}. "
                f"Pick another{free} square in sight, within {arena.measure(self.range)}."
            )
        return self._over(self._point(at), at)

    def _over(self, space: Space, at: Square | None) -> Use:
        """On all that its area catches; or, with no area, on its user."""
        aim, arena, unit = self.ability.aim, self.effects.arena, self.unit
        if not aim.shape:
            return replace(self._use((unit.name,)), square=at)
        area = self.effects.resolver.area(self.state, unit, aim, space)
        caught = [
            other
            for other in self.state.units.values()
            if self._suits(other) and area.catches(arena.space(other)) and self._is_meant(other)
        ]
        if aim.count:
            caught = sorted(caught, key=lambda other: arena.distance(area.origin, other))[
                : aim.count
            ]
        use = self._use(tuple(other.name for other in caught))
        return replace(use, area=area, square=at, passed_over=self._passed_over(area))

    def _use(self, targets: tuple[str, ...]) -> Use:
        ability = self.ability
        slot = self.effects.slot_for(self.unit, ability) if ability.limit.slot else None
        return Use(
            self.effects,
            title(self.name),
            self.rule,
            self.unit.name,
            targets,
            ranged=ability.aim.reach is None,
            aim=ability.aim,
            spell=ability.spell,
            concentration=ability.concentration,
            upcast=slot - ability.limit.slot if slot else ability.upcast,
        )


def carry_out(log: EventLog, ability: Ability, use: Use, *, announce: bool = True) -> Script:
    """Run a use that has been paid for."""
    user, book = use.user or "", use.effects.arena.book
    if ability.concentration:
        end_concentration(log, user, book.id("concentration"))
    text = f"{user} {'casts' if ability.spell else 'uses'} {use.name}"
    if use.area:
        where = f" at {square_name(use.square)}" if use.square else ""
        rules = book.ids(use.rule, ability.area_rule or use.rule)
        log.emit(Burst(unit=user, area=use.squares, text=f"{text}{where}.", rules=rules))
    elif announce and not ability.attacks:
        others = [name for name in use.targets if name != user]
        log.note(user, f"{text} on {', '.join(others)}." if others else f"{text}.", use.cited)
    # Each playing of a plan rolls afresh.
    use = replace(use, rolled={}, began=log.state if use.area else None)
    yield from use.run(log, ability.steps, use.targets)


def end_concentration(log: EventLog, caster: str, rule: str) -> None:
    for unit in list(log.state.units.values()):
        for status in unit.statuses:
            if status.source == caster and status.until and status.until.concentration:
                text = f"{unit.name} is no longer {status.id}: {caster} has stopped concentrating."
                log.end(unit.name, status, text, rule)


class _Squares(Mapping[Square, float]):
    """The squares to aim at, with their ranges. Mostly only a few are ever asked about."""

    def __init__(self, aiming: Aiming) -> None:
        self._aiming = aiming

    def __getitem__(self, at: Square) -> float:
        if (distance := self._aiming.distance_to(at)) is None:
            raise KeyError(at)
        return distance

    def __iter__(self) -> Iterator[Square]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __bool__(self) -> bool:
        near = self._aiming.unit.footprint.grown(1).squares()
        return any(at in self for at in near) or bool(self._all)

    @cached_property
    def _all(self) -> list[Square]:
        aiming = self._aiming
        seen = aiming.effects.arena.squares_in_range(aiming.state, aiming.unit, aiming.range)
        if _teleports(aiming.ability):
            return [at for at in seen if at in self]
        if aiming.ability.aim.only_a_direction:
            return self._directions(seen)
        over = aiming.in_the_air
        return [at for at in seen if at not in over] + [at for at in over if at in self]

    def _directions(self, seen: list[Square]) -> list[Square]:
        aiming, board = self._aiming, self._aiming.effects.arena.scenario.board
        body = aiming.unit.footprint
        if board.level is None and not aiming.in_the_air:
            return [at for at in seen if not body.holds(at)]
        near = body.grown(int(aiming.range)).clipped(board.box)
        return [at for at in near.squares() if at in self]
