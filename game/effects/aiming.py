"""From an ability and what an order names to one use of it: who is in range, and who is caught."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from game import limits
from game.effects import casting, walls
from game.effects.changes import title
from game.effects.concentration import foresee_giving_up
from game.effects.ranging import Ranging
from game.effects.steps import Forecast, Use
from game.effects.targets import Area, Length, millimetres
from game.engine.offers import Shape
from game.engine.previews import Note
from game.engine.unit import ABSENT, Unit
from game.errors import Refused
from game.grid.ruler import Space
from game.grid.sight import View
from game.grid.squares import Box, Square, square, square_name
from game.mechanics.strike import legal_targets


class Aiming(Ranging):
    """A unit about to use an ability. Nothing here asks whether it can pay."""

    def units(self) -> tuple[str, ...]:
        """Those that it can be aimed at."""
        units: Iterable[Unit] = self.state.units.values()
        if not self.aim.zone:
            apart, most = self.unit.footprint.apart, self.range
            units = [unit for unit in units if apart(unit.footprint) <= most]
        return legal_targets(filter(self._may_affect, units), self._need_unit)

    def at(self, words: Sequence[str]) -> Use:
        """The use that these targets mean: units' names, a square's, or none. Raises `Refused`."""
        if self.shape is Shape.NONE:
            return self._over(self.effects.arena.space(self.unit), None)
        if self.shape is Shape.SQUARE:
            return self._at_several(words) if words[1:] else self._at_a_square(words[0])
        most = self.aim.count or 1
        if (len(set(words)) < len(words) and not self.aim.split) or len(words) > most:
            once = "" if self.aim.split else ", each named once"
            raise self._refuse(f"{self._title} takes up to {most}{once}.")
        first, *others = named = [self._named(word) for word in words]
        self._need_near(first, others)
        use = self._use(tuple(dict.fromkeys(unit.name for unit in named)))
        return replace(use, shared_among=tuple(words)) if others and self.aim.split else use

    def _need_near(self, first: Unit, others: Sequence[Unit]) -> None:
        arena, typed = self.effects.arena, self.aim.near_first
        if typed:
            for other in others:
                if arena.distance(first, other) > arena.paces(millimetres(typed, limits.AREA)):
                    raise self._refuse(f"{other.name} is not within {typed} of {first.name}.")

    def _at_several(self, words: Sequence[str]) -> Use:
        uses = [self._at_a_square(word) for word in words]
        points = [use.square or self.unit.at for use in uses]
        parts = [use.area for use in uses if use.area]
        if self.aim.shape == "wall":
            parts = self._wall_through(points)
        elif self.aim.joined and not walls.all_touch(parts):
            raise self._refuse(f"Each part of {title(self.name)} must touch an earlier one.")
        elif self.aim.near_first:
            self._need_neighbours(points, self.aim.near_first)
        return self._filling(walls.Several(tuple(parts)), points[0])

    def _need_neighbours(self, points: Sequence[Square], typed: Length) -> None:
        arena = self.effects.arena
        far = arena.paces(millimetres(typed, limits.AREA))
        for at in points:
            gaps = [arena.distance(Box(*at), Box(*other)) for other in points if other != at]
            if min(gaps, default=0) > far:
                raise self._refuse(f"{square_name(at)} is not within {typed} of another part.")

    def _wall_through(self, points: Sequence[Square]) -> list[Area]:
        arena, legs = self.effects.arena, list(pairwise(points))
        long = 1 + sum(arena.distance(Box(*start), Box(*end)) for start, end in legs)
        if long > (most := arena.paces(self.aim.size)):
            lengths = f"{arena.measure(long)} long, and the most is {arena.measure(most)}"
            raise self._refuse(f"That wall would be {lengths}.")
        ruler = arena.scenario.ruler(self.state)
        return [walls.between(ruler, arena.space(Box(*start)), end) for start, end in legs]

    def at_space(self, space: Space) -> Use:
        """For an aim that was checked when its order was given."""
        return self._over(space, space.box[:2])

    def at_best(self, other: str | None = None) -> Use | None:
        """Where nobody chooses: at the `other` unit in the matter, or else at the nearest."""
        arena, most = self.effects.arena, self.aim.count or 1
        if self.shape is Shape.NONE:
            return self.at(())
        if self.ability.travel and self.ability.picks:
            near_by = self.unit.footprint.grown(1).squares()
            choices = [[square_name(at)] for at in near_by if self.distance_to(at) is not None]
        elif other is not None:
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

    def forecast(self, use: Use, *, explains: bool = True) -> Forecast:
        """Of those that its user knows to be there."""
        forecast = Forecast(self.state, explains=explains)
        known = [name for name in use.targets if self._knows(self.state.units[name])]
        replace(use, stopped=set()).estimate(forecast, self.ability.steps, known)
        for unit in use.passed_over:
            text, rule = f"Passes over or under {unit.name}.", self.effects.arena.book.id("height")
            forecast.notes.append(Note(text, rule))
        if self.ability.concentration:
            foresee_giving_up(self.effects, self.state, self.unit.name, forecast)
        return forecast

    def _passed_over(self, area: Area) -> tuple[Unit, ...]:
        space, scenario = self.effects.arena.space, self.effects.arena.scenario
        level = scenario.ruler(self.state).floor is None and not area.origin.base
        if level and self.state.census.all_grounded:
            return ()
        return tuple(
            unit
            for unit in self.state.standing()
            if any(map(area.shows_on, unit.footprint.squares()))
            if self._knows(unit) and not area.catches(space(unit))
        )

    @property
    def _title(self) -> str:
        return title(self.name).capitalize()

    def _enemies(self) -> list[str]:
        return [enemy.name for enemy in self.state.enemies(self.unit)]

    def _suits(self, unit: Unit) -> bool:
        who, friend = self.ability.who, unit.side == self.unit.side
        if who != "any" and friend != (who == "ally"):
            return False
        present = self.effects.resolver.is_present(unit) != self.aim.dead and not unit.has(ABSENT)
        return present and not self.unit.kept_from(unit, harming=self.ability.harmful)

    def _catches(self, area: Area, unit: Unit) -> bool:
        """An emanation also catches whoever shares its user's space."""
        arena = self.effects.arena
        if area.catches(arena.space(unit)):
            return True
        spreads = self.aim.shape == "emanation" and unit.name != self.unit.name
        return spreads and not arena.apart(self.unit, unit)

    def _is_meant(self, unit: Unit) -> bool:
        only = self.aim.only
        return not only or only.holds(self.effects.facts(self.state, self.unit, unit))

    def _may_affect(self, unit: Unit) -> bool:
        fallen_enemy = unit.side != self.unit.side and not unit.standing
        return (not fallen_enemy or self.aim.dead) and self._suits(unit) and self._knows(unit)

    def _may_finish_off(self, unit: Unit) -> bool:
        """An enemy that lies dying is on no offer, but an order may name it."""
        return self.ability.harmful and not self.ability.answers and self._suits(unit)

    def _named(self, word: str) -> Unit:
        target = self.state.units.get(word)
        if target is None or not self._knows(target):
            raise self._refuse(f"{self.unit.name} sees nobody at {word}.")
        if why := self.unit.kept_from(target, harming=self.ability.harmful):
            raise self._refuse(f"{why}.")
        if not self._may_affect(target) and not self._may_finish_off(target):
            whom = self.aim.describe(self.ability.who)
            why = f"it is for {whom}" if target.standing else f"{word} is down"
            raise self._refuse(f"{self._title} cannot be used on {word}: {why}.")
        self._need_unit(target)
        return target

    def _need_unit(self, target: Unit) -> None:
        arena, unit = self.effects.arena, self.unit
        if self.ability.only_heals and target.hp == target.max_hp:
            raise self._refuse(f"{target.name} is unhurt.")
        if not self._is_meant(target):
            raise self._refuse(f"{self._title} can be used only if {self.aim.only}.")
        if target.name == unit.name:
            return
        if self.aim.melee:
            if not arena.can_strike(self.state, unit, int(self.range), target):
                raise arena.out_of_reach(unit, target, int(self.range))
            return
        if arena.distance(self.source, target) > self.range:
            far = arena.measure(self.range)
            if self.aim.zone:
                raise self._refuse(f"{target.name} is over {far} from the {self.aim.zone}.")
            raise self._refuse(f"{arena.how_far(unit, target)}, and the range is {far}.")
        # An attack may be made at the unseen, at a disadvantage.
        if not self.ability.attacks and (
            unseen := self.effects.why_unseen(self.state, unit, target)
        ):
            raise self._refuse(
                f"{unit.name} cannot see {target.name} ({unseen.why}).", "grid.sight"
            )
        if arena.view(self.state, unit, target) == View.BLOCKED:
            raise self._refuse(f"{unit.name} cannot see {target.name}.", "grid.sight")

    def _at_a_square(self, word: str) -> Use:
        arena, aim, named = self.effects.arena, self.aim, self.state.units.get(word)
        if named and (not self._knows(named) or named.has(ABSENT)):
            raise self._refuse(f"{self.unit.name} sees nobody at {word}.")
        at = self._square_of(named) if named else square(word)
        if named and aim.only_a_direction and not self.ability.travel:
            allowed = not self.unit.footprint.holds(at)
        elif named and not (self.ability.travel or aim.ground):
            near = arena.distance(self.source, named) <= self.range
            allowed = near and arena.view(self.state, self.unit, named) != View.BLOCKED
        else:
            allowed = self.distance_to(at) is not None
        if not allowed:
            free = " free" if self.ability.travel else ""
            raise self._refuse(
                f"{self._title} cannot be aimed at {square_name(at)}. "
                f"Pick another{free} square in sight, within {arena.measure(self.range)}."
            )
        return self._over(self._point(at), at)

    def _over(self, space: Space, at: Square | None) -> Use:
        """On all that its area catches; or, with no area, on its user."""
        if not self.aim.shape:
            return replace(self._use((self.unit.name,)), square=at)
        return self._filling(self.effects.resolver.area(self.state, self.unit, self.aim, space), at)

    def _filling(self, area: Area, at: Square | None) -> Use:
        aim, arena = self.aim, self.effects.arena
        caught = [
            other
            for other in self.state.units.values()
            if self._catches(area, other) and self._suits(other) and self._is_meant(other)
        ]
        if aim.count:
            caught = sorted(caught, key=lambda other: arena.distance(area.origin, other))[
                : aim.count
            ]
        use = self._use(tuple(other.name for other in caught))
        if self.ability.steps[0].key == "save":
            use = replace(use, targets=casting.but_for_the_spared(self.state, use))
        return replace(use, area=area, square=at, passed_over=self._passed_over(area))

    def _use(self, targets: tuple[str, ...]) -> Use:
        ability = self.ability
        use = Use(
            self.effects,
            title(self.name),
            self.rule,
            self.unit.name,
            targets,
            ranged=self.aim.reach is None and not self.aim.close,
            aim=self.aim,
            spell=ability.spell,
            casting=casting.facts_of(
                ability, ability.limit.slot and ability.limit.slot + self.upcast
            ),
            concentration=ability.concentration,
            upcast=self.upcast,
            level=self.effects.abilities.get(self.name, ability).level + self.upcast,
        )
        if not (self.unit.statuses and (status := self.effects.granting(self.unit, self.name))):
            return use
        if ability.by_source and status.source in self.state.units:
            use = replace(use, user=status.source)
        # What a spell's status lets a unit do is more of that spell.
        held = status.source == use.user and status.until and status.until.concentration
        return replace(use.as_cast(status.cast), concentration=bool(held or ability.concentration))
