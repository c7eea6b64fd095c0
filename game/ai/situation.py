"""One decision as a player sees it, with no secret orders and no dice to come."""

import math
from collections.abc import Callable, Iterable
from operator import itemgetter
from random import Random

from msgspec.structs import replace

from game.ai.choices import Choices
from game.ai.combatants import Combatant
from game.ai.fields import Places
from game.ai.ground import THROUGH, ground_for
from game.ai.memory import Progress, Turn
from game.ai.trials import EVEN, Trial
from game.engine.arms import Arms
from game.engine.offers import Decision, Offer
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import ABSENT, Unit
from game.grid import sight
from game.grid.board import Board
from game.grid.ends import without
from game.grid.ruler import Ruler, Space
from game.grid.squares import Square, footprint, squares_within
from game.lazy import cached_property
from game.mechanics.zones import known_traps

PATIENCE = 3
"""After this many rounds with no blow struck, nobody waits for the other side any longer."""
_SHORTEST_FIGHT = 3
_HEEDED = 10
"""How many of the nearest enemies, and friends: weighing a whole army would change nothing."""
_A_TRAP = 0.3
"""The share of its health that a trap is taken to cost."""
_GAP, _BLOCKED = itemgetter(0), sight.View.BLOCKED


class Situation(Choices):
    def __init__(
        self,
        scenario: Scenario,
        state: State,
        decision: Decision,
        preview: Callable[[Order], Preview],
        tie_breaker: Random,
        progress: Progress,
        turn: Turn,
        *,
        wary: bool,
    ) -> None:
        super().__init__(decision, preview)
        self.scenario, self.state = scenario, state
        self.tie_breaker = tie_breaker
        """Breaks ties, so that no direction and no place in the list is favoured."""
        self.lull, self.dragging = progress.lull, progress.dragging
        self.progress = progress
        self.turn, self.has_struck = turn, turn.has_struck
        self.under_fire = turn.was_hurt
        self.wary = wary
        """Whether it minds danger."""
        self.unit = state.units[decision.unit]
        self.purposes = scenario.system.purposes
        self.ground = ground_for(scenario, state, self.unit.side)
        self.space = scenario.space
        self._combatants = progress.combatants
        self.me = self.combatant(self.unit)
        if self.me.shoots and not self.me.weapons.shoots and self._would_shoot_in_vain():
            self.me.give_up_shooting()
        self.mine, self.weapons = self.me.arms, self.me.weapons
        self.left = self.mine.stride - self.unit.moved
        """How far it can still walk this turn."""
        self.simple = self.mine.simple or not wary
        """Whether it goes for whoever is nearest."""
        self._seen = {self.unit.name: True}
        self._places: dict[tuple[str, bool], Places] = {}

    def combatant(self, unit: Unit) -> Combatant:
        """For a unit of this state."""
        known = self._combatants.get(unit.name)
        if known is None or (known.unit is not unit and not known.follow(unit)):
            known = self._combatants[unit.name] = Combatant(unit, self.scenario, self.ground)
        return known

    def _would_shoot_in_vain(self) -> bool:
        """Whether its abilities are all seen to do no damage to any enemy near by."""
        shots = (power for power in self.me.arms.powers if power.damage and power.cost == "action")
        for power in shots:
            for _, enemy in self.nearest:
                trial = self.trial(power.action, enemy, 2)
                if trial is None or trial.expected.damage:
                    return False
        return bool(self.nearest)

    def arms(self, unit: Unit) -> Arms:
        return self.ground.arms(unit)

    @cached_property
    def board(self) -> Board:
        return self.scenario.board_in(self.state)

    @cached_property
    def ruler(self) -> Ruler:
        return self.scenario.ruler(self.state)

    @cached_property
    def enemies(self) -> list[Unit]:
        return self.state.enemies(self.unit)

    @cached_property
    def nearest(self) -> list[tuple[int, Combatant]]:
        """The nearest few enemies, each with the squares to it, the very nearest first."""
        return self._nearest_of(self.enemies)

    def _nearest_of(self, units: list[Unit]) -> list[tuple[int, Combatant]]:
        apart = self.me.footprint.apart
        if len(units) > _HEEDED:
            units = sorted(units, key=lambda unit: apart(unit.footprint))[:_HEEDED]
        return sorted([(apart(one.footprint), one) for one in map(self.combatant, units)], key=_GAP)

    @cached_property
    def in_melee(self) -> set[str]:
        """The names of those near it on its side that are hand to hand with an enemy."""
        return {one.name for _, one in self.side if one.standing and self.is_in_melee(one)}

    @cached_property
    def melee_is_on(self) -> bool:
        """Whether there are any such."""
        return any(one.standing and self.is_in_melee(one) for _, one in self.side)

    def is_in_melee(self, friend: Combatant) -> bool:
        return any(gap <= enemy.arms.reach for gap, enemy in self._within_reach_of(friend))

    def _within_reach_of(self, friend: Combatant) -> list[tuple[int, Combatant]]:
        body, reach = friend.footprint, friend.arms.reach
        around = squares_within(body, reach)
        return [
            (gap, enemy)
            for _, enemy in self.nearest
            if (enemy.at in around or enemy.unit.span > 1)
            and (gap := body.apart(enemy.footprint)) <= reach
        ]

    @cached_property
    def may_walk(self) -> float:
        """How far it would walk for the sake of a deed."""
        stays = self.decision.reaction or self.turn.settled or (self.unit.steps and self.toe_to_toe)
        return 0 if stays or self.left < 1 else self.left

    @cached_property
    def concentrates(self) -> bool:
        """On something that still bears on the fight."""
        name = self.unit.name
        if not self.state.zones and name not in self.state.census.concentrating:
            return False
        return any(
            zone.source == name and zone.until.concentration for zone in self.state.zones
        ) or any(
            status.source == name and status.until and status.until.concentration
            for unit in self.state.units.values()
            if unit.statuses and unit.standing
            for status in unit.statuses
        )

    @cached_property
    def quickest_enemy_spell(self) -> float:
        """The least delay of any that could hurt it from afar."""
        powers = (power for _, enemy in self.nearest for power in enemy.arms.powers)
        return min((one.delay for one in powers if one.damage and one.range > 1), default=math.inf)

    def trial(self, action: str, target: Combatant, gap: int = 1) -> Trial | None:
        return self.ground.trials.of(self.me.part, action, target.part, gap)

    @cached_property
    def damage_coming(self) -> dict[str, float]:
        """To each enemy, from the orders that its friends have already been given."""
        coming: dict[str, float] = {}
        for name, intent in self.state.intents.items():
            if intent.target:
                arms = self.arms(self.state.units[name])
                damage = EVEN * (arms.shot if arms.shoots else arms.blow)
                coming[intent.target] = coming.get(intent.target, 0) + damage
        return coming

    @cached_property
    def friends(self) -> list[Unit]:
        return self.state.friends(self.unit)

    @cached_property
    def side(self) -> list[tuple[int, Combatant]]:
        """Itself and its nearest friends, with the fallen, who may yet be healed."""
        side, units = self.unit.side, self.state.units.values()
        return self._nearest_of(
            [unit for unit in units if unit.side == side and ABSENT not in unit.conditions]
        )

    @cached_property
    def rounds_to_go(self) -> float:
        """A guess at how long the fight will last, made afresh each round and as enemies fall."""
        known, key = self.progress.rounds_to_go, (self.state.round, len(self.enemies))
        if key not in known:
            known[key] = self._guess_rounds()
        return known[key]

    def _guess_rounds(self) -> float:
        def to_beat(losers: list[Combatant], winners: list[Combatant]) -> float:
            damage = sum(max(one.arms.blow, one.arms.shot) for one in winners)
            return sum(one.hp for one in losers) / max(1, EVEN * damage)

        ours = [friend for _, friend in self.side if friend.standing]
        theirs = [enemy for _, enemy in self.nearest]
        return max(_SHORTEST_FIGHT, min(to_beat(ours, theirs), to_beat(theirs, ours)))

    @property
    def hurt(self) -> bool:
        """Whether it is down to two fifths of its health."""
        return self.unit.hp * 5 <= self.unit.max_hp * 2

    @cached_property
    def beset_by(self) -> list[Combatant]:
        """The enemies that could strike it without moving."""
        return [
            enemy
            for gap, enemy in self.nearest
            if gap <= enemy.arms.reach and self.reaches(enemy, enemy.space, self.me.space)
        ]

    @cached_property
    def parting_blows(self) -> float:
        """The damage to expect from walking away."""
        total = 0.0
        for enemy in self.beset_by:
            if self.draws_a_blow(self.me, enemy, toward=False) and not enemy.arms.helpless:
                total += enemy.arms.blow
        return EVEN * total

    def draws_a_blow(self, mover: Combatant, other: Combatant, *, toward: bool) -> bool:
        """By walking up to the other, or else by walking away from beside it."""
        return self.ground.trials.provokes(mover.part, other.part, toward)

    @cached_property
    def toe_to_toe(self) -> bool:
        """Whether it stands where it can fight, so that moving would gain nothing."""
        far = (self.mine.close or self.mine.reach) if self.has_struck else 1
        for gap, enemy in self.nearest:
            if gap > far:
                break
            if self.reaches(self.me, self.me.space, enemy.space):
                return True
        return False

    def has_used_up(self, name: str) -> bool:
        """Whether it is an ability, and not among those that it still has a use of."""
        action = self.decision.by_name.get(name)
        return bool(action and action.ability) and all(
            name != power.action for power in self.mine.powers
        )

    def preview_from(self, at: Square, order: Order) -> Preview | None:
        """As if it stood on that square. None if the order would be refused."""
        if at == self.unit.at:
            return self.try_order(order.action, order.target)
        return self.preview_as(replace(self.unit, at=at), order)

    def preview_as(self, changed: Unit, order: Order) -> Preview | None:
        """Likewise, were it changed in any way."""
        if self.decision.supposing is None:
            return None
        units = {**self.state.units, changed.name: changed}
        decision = self.decision.supposing(replace(self.state, units=units))
        action = decision.by_name.get(order.action)
        preview = decision.plan(action, order).preview if action else None
        return preview if preview and preview.allowed else None

    def places(self, offer: Offer, *, within_band: bool = False) -> Places:
        """Where an offer lets it stop with a square to itself."""
        key = offer.action, within_band
        if key not in self._places:
            free, most = without(offer.squares, self._taken), offer.band if within_band else None
            self._places[key] = Places(free, self.board.box, most)
        return self._places[key]

    def has_place(self, offer: Offer, at: Square) -> bool:
        """Whether it is one of `places` within the band."""
        cost = offer.squares.get(at)
        return cost is not None and at not in self._taken and cost <= (offer.band or cost)

    def is_unclaimed(self, at: Square) -> bool:
        """Whether no friend is there or on its way there, nor any enemy near by."""
        return at not in self._taken and at not in self._held

    @cached_property
    def _held(self) -> set[Square]:
        return {at for _, enemy in self.nearest for at in enemy.footprint.squares()}

    @cached_property
    def _taken(self) -> set[Square]:
        """Friends' squares, and those that they have been told to go to."""
        span = self.unit.span
        taken = {at for intent in self.state.intents.values() for at in intent.area}
        for friend in self.friends:
            intent = self.state.intents.get(friend.name)
            at = intent.path[-1] if intent and intent.path else friend.at
            if span == friend.span == 1:
                taken.add(at)
            else:
                taken.update(footprint(at, friend.span).touched_by(span).squares())
        return taken

    def space_at(self, at: Square) -> Space:
        """Where it would be after a move to that square."""
        return self.ruler.at_height(footprint(at, self.unit.span), self.unit.elevation)

    def reaches(self, who: Combatant, striker: Space, target: Space) -> bool:
        return self.ruler.can_strike(striker, who.arms.reach, target)

    def clear_shot(self, who: Combatant, shooter: Space, target: Space) -> float:
        """1 for a plain shot, less for a screened one, and 0 for none."""
        most = who.arms.range
        if not most or self.ruler.distance(shooter, target) > most:
            return 0
        return THROUGH.get(self.ruler.view(shooter, target), 0)

    def in_view(self, eye: Space, target: Space, within: float = math.inf) -> bool:
        ruler = self.ruler
        far = within < math.inf and ruler.distance(eye, target) > within
        return not (far and ruler.apart(eye, target) > 1) and ruler.view(eye, target) != _BLOCKED

    def sees(self, other: Combatant) -> bool:
        """Whether nothing on the map hides the other from it."""
        if (seen := self._seen.get(other.name)) is None:
            seen = self._seen[other.name] = self.in_view(self.me.space, other.space)
        return seen

    def runs_into_a_spell(self, preview: Preview) -> bool:
        """One that a friend has been told to cast."""
        squares = set(preview.route.squares if preview.route else ())
        return any(not squares.isdisjoint(intent.area) for intent in self.state.intents.values())

    def risk(self, preview: Preview) -> float:
        """The damage to expect from the free attacks that an order draws, and from zones."""
        chances = {provocation.by: provocation.chance for provocation in preview.provokes}
        units = self.state.units
        blows = sum(chance * self.arms(units[by]).blow for by, chance in chances.items())
        return blows + (self.zone_harm(*preview.route.squares) if preview.route else 0)

    @cached_property
    def hazards(self) -> list[tuple[float, Iterable[Square]]]:
        """The harmful zones and the known traps, each as its damage and its squares."""
        if not (self.state.zones or self.state.traps):
            return []
        unit, level = self.unit, self.unit.elevation
        zones = (zone for zone in self.state.zones if zone.harm and zone.bears_on(unit.name, level))
        traps = known_traps(self.state, unit, level)
        return [
            *((zone.harm, zone.reach) for zone in zones),
            *((_A_TRAP * unit.max_hp, trap.squares) for trap in traps),
        ]

    def zone_harm(self, *places: Square) -> float:
        """Of being in any of these places."""
        if not self.hazards:
            return 0
        under = {at for place in places for at in footprint(place, self.unit.span).squares()}
        return sum(harm for harm, squares in self.hazards if not under.isdisjoint(squares))
