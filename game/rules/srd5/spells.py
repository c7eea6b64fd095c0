"""A few plain spells: attack rolls, saving throws, areas and one that heals."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Burst
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.state import HIDDEN, Unit
from game.grid import areas
from game.grid.ruler import Space
from game.grid.sight import View, in_sight, view
from game.grid.squares import Box, Square, square, square_name
from game.mechanics.strike import count_targets, legal_targets
from game.rules.srd5 import wounds
from game.rules.srd5.attacks import enemies_for, need_line
from game.rules.srd5.blows import Blow
from game.rules.srd5.conditions import alive, sees
from game.rules.srd5.cover import cover
from game.rules.srd5.creature import Arm, Creature
from game.rules.srd5.d20 import D20Test, saving_throw
from game.rules.srd5.features import chosen
from game.rules.srd5.tables import TABLES, Spell, Weapon
from game.rules.srd5.turn import Turn

_AREAS = ("sphere", "cone", "line")


def slots_left(creature: Creature, unit: Unit) -> list[int]:
    """Of each level, from the first. The tally counts those spent."""
    return [has - int(unit.count(f"slot_{n}")) for n, has in enumerate(creature.slots, 1)]


@dataclass(frozen=True)
class Casting:
    """A spell that the unit is able to cast now, with the lowest slot that will serve."""

    turn: Turn
    name: str
    spell: Spell
    slot: int

    @property
    def shots(self) -> int:
        return self.spell.shots + (self.slot - self.spell.level) * (self.spell.shots > 1)

    @property
    def dice(self) -> Dice:
        spell, dice = self.spell, Dice.read(self.spell.dice)
        if not spell.level:
            return dice._replace(number=TABLES.at_level("cantrip", self.turn.creature.sheet.level))
        more = (self.slot - spell.level) * spell.more * (spell.shots == 1)
        bonus = self.turn.creature.casting if spell.form == "heal" else dice.bonus
        return Dice(dice.number + more, dice.sides, bonus)

    @property
    def hint(self) -> str:
        dice = f"{self.shots} × {self.dice}" if self.shots > 1 else str(self.dice)
        return f"{dice}, slot {self.slot}" if self.slot else f"{dice}, cantrip"

    def scope(self) -> Scope:
        turn = self.turn
        if self.spell.form in _AREAS:
            if not (squares := self._aims()):
                raise turn.book.refuse("spell.area", f"{turn.name} has no room.", "no room")
            return Scope(self.hint, squares=squares)
        if self.spell.form != "heal":
            return Scope(self.hint, enemies_for(turn, self._need_sight, "spell"))
        if not (names := tuple(it.name for it in self._hurt_friends())):
            raise turn.book.refuse("spell", "No friend in sight is hurt.", "nobody is hurt")
        return Scope(f"{self.dice}, {count_targets(names)}", names)

    def plan(self, order: Order) -> Plan:
        turn, form = self.turn, self.spell.form
        if form in _AREAS:
            return self._fill(order)
        if form == "heal":
            return self._heal(order)
        target = turn.fight.enemy(turn.state, turn.unit, order.target, "spell")
        self._need_sight(target)
        return (self._hurl if form == "attack" else self._smite)(order, target)

    def _need_sight(self, target: Unit) -> None:
        turn = self.turn
        need_line(turn, target, self.spell.range, "spell")
        if self.spell.form != "attack" and not sees(turn.unit, target):
            raise turn.book.refuse("spell", f"{turn.name} cannot see {target.name}.")

    def _hurt_friends(self) -> list[Unit]:
        units, side = self.turn.state.units, self.turn.unit.side
        hurt = (it for it in units.values() if it.side == side and alive(it) and it.hp < it.max_hp)
        return [units[name] for name in legal_targets(hurt, self._need_sight)]

    def _aims(self) -> dict[Square, float]:
        turn, fight = self.turn, self.turn.fight
        ruler, most = fight.scenario.ruler(turn.state), self._range
        if self.spell.form != "sphere":
            seen = in_sight(ruler.board, turn.unit.footprint, int(most))
            flat = {at: fight.geometry.distance(turn.unit.footprint, Box(*at)) for at in seen}
            return {at: far for at, far in flat.items() if 0 < far <= most}
        # One survey serves all its spheres, since sight is cached by radius.
        known = (TABLES.spell.get(name) for name in turn.creature.sheet.spells)
        farthest = max(it.range for it in known if it and it.form == "sphere")
        caster = fight.space(turn.unit)
        seen = ruler.in_sight(caster, max(1, int(fight.in_squares(farthest))))
        points = {at: ruler.on_ground(Box(*at)) for at in seen}
        for at, point in self._in_the_air().items():
            points.pop(at, None)
            if ruler.view(caster, point) != View.BLOCKED:
                points[at] = point
        ranges = {at: ruler.distance(caster, point) for at, point in points.items()}
        return {at: far for at, far in ranges.items() if far <= most}

    @property
    def _range(self) -> float:
        return max(1, self.turn.fight.in_squares(self.spell.range))

    def _in_the_air(self) -> dict[Square, Space]:
        """To name one of these squares is to aim at whoever is over it."""
        return {
            at: Space(Box(*at), unit.elevation)
            for unit in self.turn.state.standing()
            if unit.elevation is not None and not unit.has(HIDDEN)
            for at in unit.footprint.squares()
        }

    def _aimed_square(self, word: str) -> Square:
        if not (unit := self.turn.state.units.get(word)):
            return square(word)
        if self.spell.form == "sphere":
            return unit.at
        caster = self.turn.unit.footprint
        return min(unit.footprint.squares(), key=lambda at: sum(caster.gap(Box(*at))))

    def _area(self, at: Square) -> areas.Area:
        turn, fight = self.turn, self.turn.fight
        ruler, caster = fight.scenario.ruler(turn.state), fight.space(turn.unit)
        point = self._in_the_air().get(at) or ruler.on_ground(Box(*at))
        in_range = ruler.distance(caster, point) <= self._range
        if self.spell.form == "sphere":
            self._need_aim(at, ruler.view(caster, point), in_range=in_range)
            return areas.sphere(ruler, point, fight.in_squares(self.spell.radius))
        # The square gives only a direction: if it is too high or low, the aim is level.
        across = fight.geometry.distance(caster.box, point.box)
        seen = view(ruler.board, caster.box, point.box)
        self._need_aim(at, seen, in_range=0 < across <= self._range)
        aim = point if in_range else point._replace(base=caster.base)
        shape = areas.cone if self.spell.form == "cone" else areas.line
        return shape(ruler, caster, aim, self._range)

    def _need_aim(self, at: Square, seen: View, *, in_range: bool) -> None:
        turn = self.turn
        if not in_range:
            message = f"Aim {self.name} at another square within {self.spell.range} ft."
            raise turn.book.refuse("spell.area", message)
        if seen == View.BLOCKED:
            raise turn.book.refuse("cover", f"{turn.name} has no line to {square_name(at)}.")

    def _plan(self, preview: Preview, effect: Callable[[EventLog], None]) -> Plan:
        turn, slot = self.turn, f"slot_{self.slot}"

        def cast(log: EventLog) -> None:
            tally = {slot: turn.unit.count(slot) + 1, "slotted": 1} if self.slot else {}
            if self.spell.form == "heal":
                turn.spend_bonus(log, **tally)
            else:
                turn.spend_action(log, cast=1, **tally)
            effect(log)

        return Plan(preview, cast)

    def _preview(
        self, order: Order, chance: float | None, *notes: Note, squares: tuple[Square, ...] = ()
    ) -> Preview:
        title = f"{self.name.title()}: {order.target}"
        if self.slot:
            left = slots_left(self.turn.creature, self.turn.unit)[self.slot - 1]
            text = f"Spends a level {self.slot} slot, of {left} left."
            notes = (*notes, Note(text, self.turn.book.id("spell.slot")))
        damage = None if self.spell.form == "heal" else self.dice.average * self.shots
        return Preview(order, title, chance=chance, damage=damage, notes=notes, area=squares)

    def _hurl(self, order: Order, target: Unit) -> Plan:
        turn, spell, creature = self.turn, self.spell, self.turn.creature
        weapon = Weapon(spell.type, "", reach=0, range=(spell.range, spell.range))
        arm = Arm(self.name, creature.casting + creature.proficiency, self.dice, weapon, spell=True)
        verb = f"casts {self.name} at"
        blow = Blow(turn.fight, turn.state, turn.unit, target, arm, True, "spell", verb)

        def effect(log: EventLog) -> None:
            for _ in range(self.shots):
                if log[target.name].standing:
                    blow.land(log)

        each = [Note(f"{self.shots} rays, each rolled alone.", turn.book.id("spell"))]
        notes = *blow.notes(), *each * (self.shots > 1)
        return self._plan(self._preview(order, blow.chance, *notes), effect)

    def _smite(self, order: Order, target: Unit) -> Plan:
        """A spell with no attack roll: darts that cannot miss, or all or nothing on a save."""
        turn, dice, rule = self.turn, self.dice, self.turn.book.id("spell")
        dice = Dice(dice.number * self.shots, dice.sides, dice.bonus * self.shots)
        save = self._save(target, None) if self.spell.form == "save" else None

        def effect(log: EventLog) -> None:
            _, saved, told = save.roll(log) if save else (0, False, "")
            damage = 0 if saved else log.roll(turn.name, "damage", dice).total
            self._deal(log, target, damage, told and _verdict(told, saved), rule)

        chance = 1 - save.chance if save else 1
        odds = f"it saves on {save.odds} against DC {save.against}" if save else "it cannot miss"
        notes = [Note(f"{percent(chance)} for {dice}: {odds}.", rule)]
        notes += save.notes(ours=False) if save else []
        return self._plan(self._preview(order, chance, *notes), effect)

    def _fill(self, order: Order) -> Plan:
        turn, fight, aim = self.turn, self.turn.fight, self._aimed_square(order.target or "")
        area, rule = self._area(aim), turn.book.id("spell.area")
        caught, missed = [], []
        for unit in filter(alive, turn.state.units.values()):
            if area.catches(fight.space(unit)):
                caught.append((unit, self._save(unit, area.origin)))
            elif not unit.has(HIDDEN) and any(map(unit.footprint.holds, area.squares)):
                missed.append(unit)
        squares = tuple(
            at for at in area.squares if not any(unit.footprint.holds(at) for unit in missed)
        )

        def effect(log: EventLog) -> None:
            damage = log.roll(turn.name, "damage", self.dice).total
            text = f"{turn.name} casts {self.name} at {square_name(aim)}, rolling {damage}."
            cited = turn.book.ids("spell.area", "spell.shape")
            log.emit(Burst(unit=turn.name, area=squares, text=text, rules=cited))
            for unit, save in caught:
                _, saved, told = save.roll(log)
                amount = damage // 2 if saved else damage
                self._deal(log, unit, amount, _verdict(told, saved), rule, *save.cited)

        ability, dc = self.spell.save.capitalize(), turn.creature.spell_dc
        notes = [Note(f"{self.dice} {self.spell.type}; half on a {ability} save, DC {dc}.", rule)]
        for unit, save in caught:
            text = f"Catches {unit.name}, who saves {percent(save.chance)} of the time."
            notes.append(Note(text, None, "risk" if unit.side == turn.unit.side else "good"))
        for unit in missed:
            notes.append(Note(f"Passes over or under {unit.name}.", turn.book.id("height")))
        return self._plan(self._preview(order, None, *notes, squares=squares), effect)

    def _heal(self, order: Order) -> Plan:
        turn = self.turn
        name = chosen(turn, order, self._hurt_friends(), "spell").name

        def effect(log: EventLog) -> None:
            amount = log.roll(turn.name, "healing", self.dice).total
            wounds.heal(turn.fight, log, name, amount, f"{turn.name} casts {self.name}", "spell")

        note = Note(f"A bonus action that heals {self.dice}.", turn.book.id("spell"), "good")
        return self._plan(self._preview(order, None, note), effect)

    def _save(self, target: Unit, origin: Space | None) -> D20Test:
        """Cover counts from `origin`, for a spell that has one."""
        turn = self.turn
        shelter = cover(turn.fight, turn.state, origin, target) if origin else None
        return saving_throw(turn.fight, target, self.spell.save, turn.creature.spell_dc, shelter)

    def _deal(self, log: EventLog, target: Unit, rolled: int, save: str, *rules: str) -> None:
        fight, kind, before = self.turn.fight, self.spell.type, log[target.name]
        damage = wounds.suffered(fight, before, rolled, kind)
        log.emit(
            Attacked(
                unit=self.turn.name,
                target=target.name,
                hit=rolled > 0,
                damage=damage,
                hp=max(0, before.hp - damage),
                missile=True,
                text=f"{self.turn.name}'s {self.name} deals {damage} to {target.name}{save}.",
                rules=tuple(dict.fromkeys((*rules, *wounds.damage_rules(fight, before, kind)))),
            )
        )
        wounds.aftermath(fight, log, before, damage, kind)


def _verdict(told: str, saved: bool) -> str:
    return f", who {'saves' if saved else 'fails to save'}: {told}"


def _slot_for(turn: Turn, spell: Spell) -> int | None:
    left = enumerate(slots_left(turn.creature, turn.unit), 1)
    return next((n for n, has in left if has and n >= spell.level), None) if spell.level else 0


def _casting(name: str, turn: Turn) -> Casting:
    spell, book = TABLES.spell[name], turn.book
    if name not in turn.creature.sheet.spells:
        raise book.refuse("spell", f"{turn.name} does not know {name}.")
    if (slot := _slot_for(turn, spell)) is None:
        raise book.refuse("spell.slot", f"{turn.name} has no slot left for {name}.", "no slot")
    (turn.need_bonus if spell.form == "heal" else turn.need_action)()
    if slot and turn.unit.count("slotted"):
        raise book.refuse("spell.slot", f"{turn.name} has spent a slot this turn.", "one a turn")
    if spell.form != "heal" and turn.unit.count("cast"):
        raise book.refuse("feature.action-surge", "A surge cannot cast a spell.", "one a turn")
    return Casting(turn, name, spell, slot)


def _action(name: str, spell: Spell) -> Action[Turn]:
    casting, word = partial(_casting, name), name.replace(" ", "-")
    filling = spell.form in _AREAS
    return Action(
        f"cast-{word}",
        name.capitalize(),
        "spell.area" if filling else "spell",
        Shape.SQUARE if filling else Shape.CHOICE if spell.form == "heal" else Shape.UNIT,
        lambda turn: casting(turn).scope(),
        lambda turn, order: casting(turn).plan(order),
        lambda turn: name in turn.creature.sheet.spells and _slot_for(turn, spell) is not None,
        aliases=(word,),
        quick=not spell.level,
    )


SPELLS = tuple(_action(name, spell) for name, spell in TABLES.spell.items())
