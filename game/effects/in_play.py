"""The effects at work in one encounter: what a rule system asks about its units' traits."""

import math
from collections.abc import Collection, Mapping
from functools import cache
from typing import cast

from msgspec.structs import replace

from game.effects.abilities import Ability
from game.effects.amounts import Amount, Taking, scaled
from game.effects.durations import Duration
from game.effects.facts import UnitFacts
from game.effects.library import library_of
from game.effects.modifiers import NO_CHANGES, Changes, ExtraDamage, ExtraDice, Modify, UsedUp
from game.effects.resolver import Resolver
from game.effects.steps import Step, Use
from game.effects.targets import CANTRIP_LEVELS
from game.effects.traits import Trait, TraitKeys
from game.effects.unit_traits import Held, UnitTraits
from game.effects.vocabulary import SCORES, Faculty, Figure, Roll
from game.effects.worth import fitness, of_change
from game.engine.event_log import EventLog
from game.engine.events import Modifier, Spent
from game.engine.names import short
from game.engine.offers import Script
from game.engine.previews import Expected
from game.engine.state import State, Zone
from game.engine.statuses import Status, Until
from game.engine.unit import Unit
from game.mechanics import seeing
from game.mechanics.arena import Arena, Size
from game.mechanics.strike import total

_ENDLESS = Duration()


class Effects:
    def __init__(self, arena: Arena, resolver: Resolver) -> None:
        library = library_of(arena.scenario.system)
        assert library
        self.arena, self.resolver, self.library = arena, resolver, library
        self.abilities = library.abilities
        self._sheets = cast(Mapping[str, TraitKeys], arena.scenario.sheets)
        self._traits: dict[str, UnitTraits] = {}
        self._fixed: dict[tuple[str, Held, int], Changes] = {}
        self._gaining: dict[tuple[UnitTraits, str], UnitTraits] = {}
        """What each set of traits becomes with one more status."""
        self._fitness = cache(fitness)
        self._bright = arena.scenario.lighting.is_bright

    def traits(self, unit: Unit) -> UnitTraits:
        try:
            return self._traits[unit.make_up]
        except KeyError:
            sheet = self._sheets[unit.sheet]
            traits = self._traits[unit.make_up] = UnitTraits(self.library, sheet, unit.conditions)
            return traits

    def has(self, unit: Unit, trait: str) -> bool:
        """For a trait whose `text` says that the system's code plays it."""
        return trait in self.traits(unit).names

    def cannot(self, unit: Unit, faculty: Faculty, about: Collection[str] = ()) -> Held | None:
        """The condition or trait that stops it, if any does."""
        for held, when in self.traits(unit).lacks.get(faculty, ()):
            if when is None or when.holds(self.facts(self.arena.scenario.start, unit, None, about)):
                return held
        return None

    def cannot_toward(self, state: State, unit: Unit, faculty: Faculty, other: Unit) -> bool:
        """For a lack that may hold only where some other unit is concerned."""
        return any(
            when is None or when.holds(UnitFacts(self, state, unit, other, (), held.name))
            for held, when in self.traits(unit).lacks.get(faculty, ())
        )

    def need(self, unit: Unit, faculty: Faculty) -> None:
        """Refuses a unit that cannot."""
        if faculty in self.traits(unit).lacks and (stopped := self.cannot(unit, faculty)):
            message = f"{unit.name} is {short(stopped.name)}, and cannot {faculty}."
            raise self.arena.book.refuse(stopped.rule, message, stopped.name)

    def sees(self, state: State, unit: Unit, other: Unit) -> bool:
        """As far as light, traits and zones go. Walls are another matter."""
        return self.why_unseen(state, unit, other) is None

    def why_unseen(self, state: State, unit: Unit, other: Unit) -> seeing.Unseen | None:
        # Every attack asks, and in most games nothing is ever unseen.
        is_clear = self.is_clear(state) and "see" not in self.traits(unit).lacks
        if is_clear and "be seen" not in self.traits(other).lacks:
            return None
        return seeing.why_unseen(self.arena, state, unit, other)

    def is_clear(self, state: State) -> bool:
        """Whether only their own traits can keep units from seeing each other."""
        return self._bright and state.ambient is None and not state.zones

    def rolls_changed(self, unit: Unit) -> Collection[str]:
        return self.traits(unit).modifiers

    def evades(self, unit: Unit) -> bool:
        return self.traits(unit).evasion and not self.cannot(unit, "act")

    def saves_anyway(self, unit: Unit) -> int:
        return self.traits(unit).saves_anyway

    def trait_named(self, status: str) -> Trait | None:
        return self.library.traits.get(status)

    def sheet(self, unit: Unit) -> TraitKeys:
        return self._sheets[unit.sheet]

    def own(self, unit: Unit, name: str) -> Ability:
        """An ability as this unit uses it."""
        return self.traits(unit).own.get(name) or self.abilities[name]

    def facts(
        self, state: State, unit: Unit, target: Unit | None = None, about: Collection[str] = ()
    ) -> UnitFacts:
        return UnitFacts(self, state, unit, target, about)

    def size(self, unit: Unit) -> Size:
        return self.traits(unit).size

    def changes(
        self,
        state: State,
        unit: Unit,
        roll: Roll,
        target: Unit | None = None,
        about: Collection[str] = (),
    ) -> Changes:
        """What its traits do to one roll. `about` are the predicates that hold of the roll."""
        found, raised = NO_CHANGES, 0
        for held, modify in self.traits(unit).modifiers.get(roll, ()):
            if modify.once and held.name in unit.used and state.active in (unit.name, None):
                continue
            when = modify.when
            if when is None or when.holds(UnitFacts(self, state, unit, target, about, held.name)):
                whose = self._source(state, unit, held, modify) if modify.from_source else unit
                found = found.joined(self._change(whose, held, modify))
                if modify.least and (more := self._short_of(unit, modify) - raised) > 0:
                    why, rule = modify.why or held.name, self.arena.book.id(held.rule)
                    found = found.joined(Changes(added=(Modifier(more, why, rule),)))
                    raised += more
                if modify.used_up:
                    found = found.joined(Changes(used_up=self._used_up(unit, held, target)))
        return found

    def _source(self, state: State, unit: Unit, held: Held, modify: Modify) -> Unit:
        """Of those that have given it the status, the one whose figure is the best."""
        names = (status.source for status in unit.statuses if status.id == held.name)
        givers = [state.units[name] for name in names if name in state.units] or [unit]
        return max(givers, key=lambda giver: total(self._change(giver, held, modify).added))

    def _short_of(self, unit: Unit, modify: Modify) -> int:
        least = modify.least + (self.figure(unit, modify.plus) if modify.plus else 0)
        return least - self.arena.plain_armour(unit)

    def _used_up(self, unit: Unit, held: Held, other: Unit | None) -> tuple[UsedUp, ...]:
        """Where several have given it the status, the other unit in the roll spends its own."""
        statuses = [status for status in unit.statuses if status.id == held.name]
        own = [status for status in statuses if other and status.source == other.name]
        rule = self.arena.book.id(held.rule)
        return tuple(UsedUp(unit.name, status, rule) for status in own or statuses)

    def attack_changes(
        self, state: State, by: Unit, target: Unit, about: Collection[str]
    ) -> Changes:
        """From the traits of both."""
        found, ours, theirs = NO_CHANGES, self.traits(by), self.traits(target)
        if "attack" in ours.modifiers:
            found = self.changes(state, by, "attack", target, about)
        if "attacked" in theirs.modifiers:
            found = found.joined(self.changes(state, target, "attacked", by, about))
        if ours.sees_and_shows and theirs.sees_and_shows and self.is_clear(state):
            return found
        if unseen := self.why_unseen(state, by, target):
            why = f"{target.name} is unseen ({unseen.why})"
            found = found.joined(self._lent(state, by, target, "blind to its target", why))
        if unseen := self.why_unseen(state, target, by):
            why = f"unseen by {target.name} ({unseen.why})"
            found = found.joined(self._lent(state, by, target, "unseen by its target", why))
        return found

    def _lent(self, state: State, by: Unit, target: Unit, name: str, why: str) -> Changes:
        """What a trait that the attacker has only for this roll does to it."""
        trait, found = self.library.traits[name], NO_CHANGES
        for modify in trait.modify:
            if modify.when is None or modify.when.holds(self.facts(state, by, target)):
                held = Held(why, self.library.rule_of(name, trait))
                found = found.joined(self._work_out(by, held, modify))
        return found

    def speed(self, unit: Unit, feet: float, about: Collection[str] = ()) -> float:
        traits = self.traits(unit)
        if "move" in traits.lacks and self.cannot(unit, "move", about):
            return 0
        if "speed" not in traits.modifiers or not feet:
            return feet
        return self.changes(self.arena.scenario.start, unit, "speed", None, about).applied_to(feet)

    def _change(self, unit: Unit, held: Held, modify: Modify) -> Changes:
        if modify.takes_a_figure:
            return self._work_out(unit, held, modify)
        # The library holds every `modify`, so its id is safe.
        key = unit.name, held, id(modify)
        if (found := self._fixed.get(key)) is None:
            found = self._fixed[key] = self._work_out(unit, held, modify)
        return found

    def _work_out(self, unit: Unit, held: Held, modify: Modify) -> Changes:
        theirs = modify.roll in ("attacked", "defence")
        why = modify.why.replace("NAME", unit.name)
        why = why or (f"{unit.name}: {short(held.name)}" if theirs else short(held.name))
        reason = Modifier(0, why, self.arena.book.id(held.rule))
        added: tuple[Modifier, ...] = ()
        if modify.add is not None and not modify.dice:
            typed = modify.add
            value = typed if isinstance(typed, int) else self.figure(unit, cast(Figure, typed))
            added = (Modifier(value, why, reason.rule),)
        times, once = self.figure(unit, modify.per) if modify.per else 1, modify.once
        extra = [Amount(scaled(part.dice, times), part.kind) for part in modify.dice]
        dice: tuple[ExtraDice, ...] = ()
        if extra and (modify.roll != "damage" or modify.takes_away):
            sign = -1 if modify.takes_away else 1
            dice, extra = tuple(ExtraDice(part.dice, sign, why, reason.rule) for part in extra), []
        return Changes(
            added,
            (reason,) if modify.advantage else (),
            (reason,) if modify.disadvantage else (),
            reason if modify.fail else None,
            reason if modify.critical else None,
            tuple(
                ExtraDamage(part, why, reason.rule, held.name if once else None) for part in extra
            ),
            1 if modify.times is None else modify.times,
            modify.becomes,
            dice,
            does=(modify.does,) if modify.does else (),
            forgone=modify.forgo,
        )

    def figure(self, unit: Unit, figure: Figure) -> int:
        level, proficiency, casting, _, modifiers = self.resolver.figures(unit)
        if figure in SCORES:
            return modifiers[SCORES.index(figure)]
        return {
            "level": level,
            "half level": max(1, (level + 1) // 2),
            "cantrip": 1 + sum(level >= rise for rise in CANTRIP_LEVELS),
            "proficiency": proficiency,
            "casting": casting,
            "damage": 0,
        }[figure]

    def suffered(self, unit: Unit, damage: int, kind: str) -> int:
        """What is left of this damage after immunity, resistance and vulnerability."""
        if damage >= 0 and kind not in self.traits(unit).minded:
            return damage
        return self.taking(unit, kind).of(damage)

    def taking(self, unit: Unit, kind: str) -> Taking:
        traits = self.traits(unit)
        return Taking(kind in traits.immune, kind in traits.resistant, kind in traits.vulnerable)

    def damage_rules(self, unit: Unit, kind: str) -> tuple[str, ...]:
        """The rule to cite, if `suffered` changes this kind."""
        return self.arena.book.ids("damage") if kind in self.traits(unit).minded else ()

    def zone_step(self, zone: Zone) -> Step:
        steps = self.library.zones
        return steps.get((zone.ability, zone.name)) or steps["", zone.name]

    def granting(self, unit: Unit, name: str) -> Status | None:
        """The status that gives it an ability, or that a trigger of this name is in."""
        for status in reversed(unit.statuses):
            trait = self.library.traits.get(status.id)
            if trait and (status.id == name or name in trait.abilities):
                return status
        return None

    def status_named(self, word: str) -> str:
        return self.library.status_named(word)

    def usual_duration(self, status: str) -> Duration:
        trait = self.library.traits.get(status)
        return trait.duration if trait else _ENDLESS

    def until(self, name: str, status: Status) -> Until:
        """When a unit's status ends: as it was applied, or else as its trait says."""
        return status.until or self.usual_duration(status.id).whenever(name)

    def cited(self, status: Status) -> str:
        trait = self.library.traits.get(status.id)
        return self.arena.book.id(self.library.rule_of(status.id, trait) if trait else "trigger")

    def is_immune(self, unit: Unit, status: str) -> bool:
        return status in self.traits(unit).immune

    def worth(self, state: State, unit: Unit, status: Status) -> Expected:
        """To a unit, of a status beside its others: so nothing, if they do as much already."""
        others = [one for one in unit.statuses if one is not status]
        rest = replace(unit, statuses=tuple(others)) if len(others) < len(unit.statuses) else unit
        traits = self.traits(rest)
        if (traits, status.id) not in self._gaining:
            self._gaining[traits, status.id] = self.traits(rest.with_condition(status.id))
        before, after = self._fitness(traits), self._fitness(self._gaining[traits, status.id])
        return of_change(before, after, self.until(unit.name, status), self.resolver.now(state))

    def afflict(self, log: EventLog, name: str, status: Status, text: str, *rules: str) -> None:
        """Give a unit a status and whatever that brings, unless it is immune."""
        if self.is_immune(log[name], status.id):
            return
        log.give(name, status, text, *rules)
        if not (trait := self.library.traits.get(status.id)):
            return
        for word in map(self.status_named, trait.brings):
            if not log[name].has(word):
                self.afflict(log, name, Status(word), f"{name} is {short(word)}.", *rules)

    def slots_left(self, unit: Unit) -> list[int]:
        """Of each spell level, from the first."""
        slots, spent = self.resolver.figures(unit).slots, unit.slots_spent
        return [count - spent.count(level) for level, count in enumerate(slots, 1)]

    def slot_for(self, unit: Unit, ability: Ability) -> int | None:
        """The lowest that it has left and that will serve."""
        left = enumerate(self.slots_left(unit), 1)
        return next((level for level, count in left if count and level >= ability.limit.slot), None)

    def uses_left(self, unit: Unit, name: str, ability: Ability | None = None) -> float:
        ability = ability or self.own(unit, name)
        limit = ability.limit
        if not limit.times and not limit.slot:
            return math.inf
        if limit.slot and self.resolver.figures(unit).slots:
            return sum(self.slots_left(unit)[limit.slot - 1 :])
        # A unit that has no slots casts each spell once.
        count = max(1, limit.times) * max(1, self.traits(unit).abilities[name])
        if ability.uses_per:
            count *= max(1, self.figure(unit, ability.uses_per))
        for level in ability.more_at:
            count += self.resolver.figures(unit).level >= level
        left = count - unit.uses_spent.get(ability.pool or name, 0)
        return max(0, left) // ability.points

    def spend_use(
        self, log: EventLog, name: str, word: str, ability: Ability | None = None
    ) -> None:
        unit, ability = log[name], ability or self.own(log[name], word)
        rules = self.arena.book.ids("uses")
        if ability.limit.slot and (slot := self.slot_for(unit, ability)):
            text = f"{name} spends a level {slot} slot."
            log.emit(Spent(unit=name, slot=slot, text=text, rules=rules))
        elif ability.limit.times or ability.limit.slot:
            word = ability.pool or word
            self.set_spent(log, name, word, unit.uses_spent.get(word, 0) + ability.points)

    def set_spent(self, log: EventLog, name: str, word: str, count: int) -> None:
        text, rules = f"{name} has spent {count} of {short(word)}.", self.arena.book.ids("uses")
        log.emit(Spent(unit=name, uses={word: count}, text=text, rules=rules))

    def mark_used(self, log: EventLog, name: str, word: str) -> None:
        """For something that it may do once a turn."""
        text, rules = f"{name} has used {short(word)} this turn.", self.arena.book.ids("uses")
        log.emit(Spent(unit=name, used=word, text=text, rules=rules))

    def run_python(self, step: str, log: EventLog, use: Use, name: str) -> Script | None:
        return self.resolver.python[step](log, use, name)
