"""The steps by which one spell puts an end to another: light against darkness, or cast again."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game import limits
from game.effects.endings import end_concentration, end_zone
from game.effects.steps import Step, Use
from game.effects.targets import Length, millimetres
from game.engine.event_log import EventLog
from game.engine.lighting import light_of, zone_lamps
from game.engine.lights import Glow
from game.engine.names import short
from game.engine.state import State
from game.engine.statuses import Casting
from game.errors import within
from game.grid import areas
from game.grid.lengths import in_feet
from game.grid.light import Level
from game.grid.ruler import Space
from game.grid.squares import Box, Square


class Quench(Step, frozen=True, kw_only=True, dict=True):
    """Dispels each spell of up to this level whose light, or darkness, reaches into the area."""

    key: ClassVar = "quench"
    once: ClassVar = True
    quench: Literal["light", "darkness"]
    level: Annotated[int, Meta(ge=0, le=9)]
    radius: Length | None = None
    """In place of the ability's area: all within this length of its middle."""

    def __post_init__(self) -> None:
        if self.radius:
            with within("radius"):
                millimetres(self.radius, limits.AREA)

    def describe(self) -> str:
        far = f"within {in_feet(millimetres(self.radius, limits.AREA))}" if self.radius else "there"
        return f"any spell of level {self.level} or lower that makes {self.quench} {far} ends"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        effects, state = use.effects, log.state
        squares, casters = set(self._squares(state, use)), list[str]()
        for zone in state.zones:
            if self.quench == "darkness":
                meets = zone.darkens and not squares.isdisjoint(zone.squares)
            else:
                meets = any(
                    _shines_on(state, use, *lamp, squares)
                    for lamp in zone_lamps(effects.arena.scenario, state, zone)
                )
            if meets and self._is_lesser(zone.cast):
                end_zone(effects, log, zone, f"{zone.title} is dispelled.")
                casters += [zone.source] if zone.source and zone.until.concentration else []
        if self.quench == "light":
            for unit in state.standing():
                for status in unit.statuses:
                    trait, space = effects.trait_named(status.id), effects.arena.space(unit)
                    is_lesser = trait and trait.light and self._is_lesser(status.cast)
                    if is_lesser and _shines_on(state, use, space, trait.light.glow, squares):
                        text = f"{unit.name} is no longer {short(status.id)}: it is dispelled."
                        log.end(unit.name, status, text, use.cited)
                        if status.source and status.until and status.until.concentration:
                            casters.append(status.source)
        for caster in casters:
            end_concentration(effects, log, caster)

    def _is_lesser(self, cast: Casting | None) -> bool:
        return cast is not None and cast.level <= self.level

    def _squares(self, state: State, use: Use) -> tuple[Square, ...]:
        if not use.area:
            return ()
        scenario = use.effects.arena.scenario
        if not self.radius:
            return (*use.squares, *use.area.origin.box.squares())
        radius = millimetres(self.radius, limits.AREA) / scenario.square
        return areas.sphere(scenario.ruler(state), use.area.origin, radius).squares


def _shines_on(state: State, use: Use, source: Space, glow: Glow, squares: set[Square]) -> bool:
    alone = light_of(use.effects.arena.scenario, state, source, glow)
    return any(alone.on(Space(Box(*at))) > Level.DARK for at in squares)


class Supersede(Step, frozen=True, kw_only=True, dict=True):
    """Ends the zones and the statuses of these names that the user has made."""

    key: ClassVar = "supersede"
    once: ClassVar = True
    supersede: tuple[str, ...]

    @property
    def needs_a_user(self) -> str:
        return "it ends what the user has made"

    def describe(self) -> str:
        return "the user's last casting of it ends"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        for zone in log.state.zones:
            if zone.source == use.user and zone.name in self.supersede:
                end_zone(use.effects, log, zone, f"{zone.title} ends.")
        for unit in list(log.state.units.values()):
            for status in unit.statuses:
                if status.source == use.user and status.id in self.supersede:
                    text = f"{unit.name} is no longer {short(status.id)}."
                    log.end(unit.name, status, text, use.cited)
