"""Turns the units and objectives that a file lists into ones that stand on the board."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game import limits, rules
from game.effects.library import library_of, plays_abilities
from game.engine.habits import WAITING
from game.engine.scenario import TACTICS, Body, Objective, Unplayed
from game.engine.state import Item, Link, State
from game.engine.statuses import Status, Until
from game.engine.unit import ABSENT, HIDDEN, SURPRISED, Unit
from game.errors import BadInput, choose, quoted, unknown, within
from game.formats.files import check_units, printable
from game.formats.house import OBJECTIVE_FORM, House
from game.formats.other_systems import Gap
from game.formats.statistics import as_typed
from game.formats.tokens import token_of
from game.formats.unit_names import Namer
from game.grid.board import Board
from game.grid.squares import Square, footprint, square_name
from game.grid.steps import fits
from game.grid.terrain import SOLID
from game.tables import by_key, key_of, keys, read_table

_LONGEST_NAME = 60


class Entry(NamedTuple):
    """A table from a file, and where to say that it is."""

    place: str
    table: Mapping[str, object]


class Identity(Struct, frozen=True):
    at: str
    name: str = ""
    plural: bool = False
    side: str = "blue"
    kind: str = "human"
    tactic: str = ""
    hidden: bool = False
    surprised: bool = False
    waits: bool = False
    patrol: tuple[str, ...] = ()
    leads: bool = False
    note: str = ""
    wave: str = ""
    wounds: Annotated[int, Meta(ge=0, le=99_999)] = 0
    arrives: Annotated[int, Meta(ge=1, le=9999)] | Literal["never"] | None = None


class Lying(Struct, frozen=True):
    name: str
    at: str
    weight: Annotated[float, Meta(ge=0, le=99_999)] | None = None


class Goal(Struct, frozen=True):
    side: str
    goal: Literal["reach", "hold", "survive"]
    squares: tuple[str, ...] = ()
    rounds: Annotated[int, Meta(ge=1, le=9999)] = 1
    unit: str = ""
    name: str = ""


class Unclear(NamedTuple):
    """A value that could mean several things, such as a bare speed."""

    unit: str
    key: str
    value: object
    readings: tuple[str, ...]
    """Each in a plain spelling. The last is how it is played until one is chosen."""

    @property
    def question(self) -> str:
        return f"{as_typed(self.key, self.value)} could mean {' or '.join(self.readings)}"

    def refusal(self) -> BadInput:
        ways = " or ".join(f'{self.key} = "{reading}"' for reading in self.readings)
        return BadInput(f"{self.question}. Write {ways}.").about(self.key)


class Mustered(NamedTuple):
    start: State
    sheets: dict[str, Struct]
    unplayed: list[Unplayed]
    unclear: list[Unclear]


def muster(entries: Sequence[Entry], house: House, board: Board, square: int) -> Mustered:
    check_units(len(entries))
    units: dict[str, Unit] = {}
    sheets: dict[str, Struct] = {}
    namer = Namer()
    holders: dict[Square, Unit] = {}
    ties: list[tuple[str, Link]] = []
    carried: list[Item] = []
    unplayed: list[Unplayed] = []
    unclear: list[Unclear] = []
    for place, table in entries:
        with within(place):
            own = {
                word: value for word, value in table.items() if key_of(word) not in keys(Identity)
            }
            who = {word: value for word, value in table.items() if word not in own}
            # First, since a misspelt `at` is not a missing one.
            whole = house.laid_over(house.kind(_kind_of(who)), own, *keys(Identity))
            identity, kind = read_table(who, Identity), whole.name
            body = house.system.muster(kind, whole.stats, square)
            name = checked_name(identity.name.strip() or namer.name(kind))
            unplayed += [Unplayed(name, *gap) for gap in _idle_habits(house, identity)]
            if name.casefold() in units:
                raise BadInput(f"there is already a unit named {quoted(name)}. Rename one.")
            unit = Unit(
                name=name,
                plural=identity.plural,
                side=checked_name(identity.side).casefold(),
                kind=kind,
                **token_of(kind, whole.token, body)._asdict(),
                at=board.square(identity.at),
                span=body.span,
                elevation=_elevation(board, board.square(identity.at), body),
                facing=body.facing,
                hp=_health(body.hp, identity.wounds),
                max_hp=body.hp,
                slots_spent=body.slots_spent,
                statuses=_stealth(name, identity) + _statuses(house, body, identity),
            )
            _place(unit, board, {} if unit.has(ABSENT) else holders)
        units[name.casefold()], sheets[name] = unit, body.sheet
        ties += [(place, Link(tie, name, other)) for tie, other in body.links]
        unplayed += [Unplayed(name, *gap) for gap in (*whole.gaps, *body.unplayed)]
        if identity.surprised and not plays_abilities(house.system):
            unplayed.append(Unplayed(name, SURPRISED, f"{house.system.name} has no surprise."))
        for key, value in whole.stats.items():
            if readings := house.system.readings(key, value, square):
                unclear.append(Unclear(name, key, value, readings))
        carried += [Item(thing, holder=name, place=kept) for thing, kept in body.items]
    named = {unit.name: unit for unit in units.values()}
    start = State(units=named, links=_links(ties, named), items=tuple(carried))
    return Mustered(start, sheets, unplayed, unclear)


def _idle_habits(house: House, identity: Identity) -> list[Gap]:
    said = (key for key in ("waits", "patrol", "leads") if getattr(identity, key))
    return [] if plays_abilities(house.system) else [house.effects_gap("key", key) for key in said]


def _health(full: int, wounds: int) -> int:
    if wounds >= full:
        raise BadInput(
            f"wounds: {wounds} would leave none of its {full} hit points. Give up to {full - 1}."
        ).about("wounds")
    return full - wounds


def _stealth(name: str, identity: Identity) -> tuple[Status, ...]:
    hiding = (Status(HIDDEN, name),) if identity.hidden else ()
    return (*hiding, Status(SURPRISED)) if identity.surprised else hiding


def _statuses(house: House, body: Body, identity: Identity) -> tuple[Status, ...]:
    library = library_of(house.system)
    library = library and library.fetching(body.conditions)
    typed = library.starting(body.conditions) if library else map(Status, body.conditions)
    statuses = (*typed, *body.statuses)
    if (identity.waits or identity.patrol) and plays_abilities(house.system):
        statuses = (*statuses, Status(WAITING))
    arrives, wave = (
        identity.arrives,
        identity.wave.strip() and checked_name(identity.wave).casefold(),
    )
    if arrives is None and not wave:
        return statuses
    if library is None:
        raise BadInput(f"{house.system.name} has no late arrivals. Remove it.").about("arrives")
    due = Until(round=arrives) if isinstance(arrives, int) else None
    return *statuses, Status(ABSENT, wave or None, until=due)


def _kind_of(table: Mapping[str, object]) -> str:
    return str(by_key(table).get("kind", "human"))


def tactics(entries: Sequence[Entry], by_side: Mapping[str, str], state: State) -> dict[str, str]:
    """Each unit's own tactic, or else its side's. `entries` are those that `state` came from."""
    sides = {key_of(side): side for side in state.sides}
    with within("tactics"):
        shared = {
            sides[choose("side", key_of(side), sides)]: choose("tactic", word, TACTICS)
            for side, word in by_side.items()
        }
    found = {}
    for (place, table), unit in zip(entries, state.units.values(), strict=True):
        own = next((str(value) for word, value in table.items() if key_of(word) == "tactic"), "")
        with within(place):
            tactic = choose("tactic", own, TACTICS) if own.strip() else shared.get(unit.side)
        if tactic:
            found[unit.name] = tactic
    return found


def computer_sides(words: Sequence[str], drawn: Sequence[Entry], state: State) -> tuple[str, ...]:
    """`drawn` are the map's own units. A side of theirs may have been removed from the game."""
    sides = {key_of(side): side for side in state.sides}
    on_the_map = (key_of(str(by_key(table).get("side", "blue"))) for _, table in drawn)
    known = dict.fromkeys((*sides, *on_the_map))
    with within("computer"):
        chosen = [choose("side", key_of(word), known) for word in words]
    return tuple(side for key, side in sides.items() if key in chosen)


def item_names() -> list[str]:
    return [name for system in rules.systems() for name in system.items]


def items(entries: Sequence[Entry], house: House, board: Board) -> tuple[list[Item], list[Gap]]:
    """The things that lie about, and those that only another system knows."""
    system, found, gaps = house.system, [], []
    for place, table in entries:
        with within(place):
            lying = read_table(table, Lying)
            try:
                name = choose("item", lying.name, item_names())
            except BadInput:
                raise unknown("item", lying.name, system.items) from None
            item = Item(name, board.square(lying.at), weight=lying.weight)
            if name in system.items:
                found.append(item)
            else:
                gaps.append(house.gap("item", name, attrgetter("items")))
    return found, gaps


def objective(entry: Entry, board: Board, state: State) -> Objective:
    with within(entry.place):
        if odd := [word for word in entry.table if key_of(word) not in keys(Goal)]:
            raise BadInput(f"unknown key {quoted(odd[0])}. {OBJECTIVE_FORM}").about(odd[0])
        goal = read_table(entry.table, Goal)
        side = choose("side", goal.side, state.sides)
        ours = (unit.name for unit in state.units.values() if unit.side == side)
        unit = choose(f"{side} unit", goal.unit, ours) if goal.unit else None
        if goal.goal != "survive" and not goal.squares:
            raise BadInput(f'it has no ground to {goal.goal}. Add squares = ["B2:C4"].')
        areas = () if goal.goal == "survive" else tuple(map(board.area, goal.squares))
        name = printable(" ".join(goal.name.split()))
        return Objective(side, goal.goal, areas, goal.rounds, unit, name)


def _links(ties: Sequence[tuple[str, Link]], units: Mapping[str, Unit]) -> tuple[Link, ...]:
    """Each once, though both its units may name it."""
    links: dict[tuple[str, frozenset[str]], Link] = {}
    for place, tie in ties:
        with within(place):
            other = choose("unit", tie.other, (name for name in units if name != tie.unit))
        links.setdefault((tie.kind, frozenset((tie.unit, other))), Link(tie.kind, tie.unit, other))
    return tuple(links.values())


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if (
        not 0 < len(name) <= _LONGEST_NAME
        or name != printable(name)
        or ":" in name
        or name[0] == "#"
    ):
        raise BadInput(
            f"{quoted(text)} cannot be written in an order. Use a name of 1 to {_LONGEST_NAME} "
            "characters that has no colon and does not begin with #."
        )
    return name


def _elevation(board: Board, at: Square, body: Body) -> int | None:
    if not body.altitude:
        return None
    return int(board.levels(footprint(at, body.span)).max()) + body.altitude


def _place(unit: Unit, board: Board, holders: dict[Square, Unit]) -> None:
    where, ground = square_name(unit.at), board.terrain_at(unit.at)
    if ground in SOLID:
        raise BadInput(
            f"{where} is inside a solid {ground.word}. Move the unit to open ground."
        ).about(where)
    if unit.span > 1 and (unit.span > limits.UNIT_SPAN or not fits(board, unit.at, unit.span)):
        raise BadInput(
            f"it takes {unit.span} by {unit.span} squares from {where}, and a wall or the "
            "map's edge is in the way. Move it to where it fits."
        )
    for at in unit.footprint.squares():
        other = holders.setdefault(at, unit)
        if other.side != unit.side:
            raise BadInput(
                f"its enemy {other.name} is also on {square_name(at)}. Move one of them."
            )
