"""An encounter with one thing changed: how many there are of a kind, or one key of a unit."""

import os
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

from game.engine.scenario import Scenario
from game.engine.unit import Unit
from game.errors import BadInput, choose, quoted, within
from game.formats import scenario as scenarios
from game.formats.drafts import cast
from game.formats.drafts.draft import Draft, Table, begin
from game.formats.drafts.reading import Piece, Reading, read
from game.formats.files import check_units
from game.formats.unit_names import names_for
from game.grid import api
from game.grid.squares import Square, footprint, square_name
from game.grid.terrain import Terrain
from game.tables import key_of

COUNT = "count."
_FIRM = Terrain.OPEN, Terrain.ROAD, Terrain.WOODS, Terrain.DIFFICULT
_FARTHEST = 24
"""Squares of walking from one of its kind, within which a unit is added."""
_MOST_TRIES = 40
"""Squares tried for a unit that has grown."""
_NOT_COPIED = "name", "plural", "at", "engaged", "note"


def draft_of(name: str, rules: str | None, options: Mapping[str, object]) -> Draft:
    """With the rules and options that a command line gave written into it."""
    draft, _ = begin(name, Path.cwd())
    if rules:
        own = read(draft).scenario.system.name
        other = scenarios.read(name, rules=rules).scenario.system.name
        file = Path(os.path.abspath(rules))  # noqa: PTH100 (a link's neighbours are its own)
        systems = dict.fromkeys((*draft.table.get("systems", ()), own, other))
        named = draft.name_for(file) if file.is_file() else other
        draft = draft.set(rules=named, systems=list(systems))
    return draft.set_in("options", {key_of(word): _typed(options[word]) for word in options})


def draft_with(name: str, rules: str | None, settings: Mapping[str, str]) -> Draft:
    """Each of the `settings` is of a rule option, or of something that can be `varied`."""
    options = {word: value for word, value in settings.items() if "." not in word}
    draft = draft_of(name, rules, options)

    def turn(what: str) -> tuple[bool, bool, str]:
        """Counts are first, so that a change reaches the units that they add. Squares are last."""
        return not is_count(what), key_of(what).endswith(".at"), what

    for what in sorted(settings.keys() - options, key=turn):
        draft = varied(draft, what.strip(), settings[what])
    return draft


def load(draft: Draft) -> scenarios.Assembled:
    """As strictly as its file would be read."""
    parts = scenarios.gather(draft.home, draft.table)
    whole = scenarios.assemble(parts, list(parts.cast().values()), parts.goals())
    if whole.unclear:
        raise whole.unclear[0].refusal()
    return whole


def is_count(what: str) -> bool:
    return what.strip().casefold().startswith(COUNT)


def varied(draft: Draft, what: str, value: str) -> Draft:
    """`what` is `count.KIND`, `UNIT.KEY`, or `KIND.KEY` for every unit of that kind."""
    with within(f"{what}={value}"):
        if is_count(what):
            if not value.strip().isdecimal():
                raise BadInput("a count is a whole number. Write count.goblin=4.")
            check_units(int(value[:12]))
            return counted(draft, what[len(COUNT) :], int(value))
        whom, _, key = what.rpartition(".")
        for number in [piece.number for piece in _named(read(draft), whom)]:
            reading = read(draft)
            if piece := reading.piece(number):
                draft = cast.changed(reading, piece, {key_of(key): _typed(value)})
                if key_of(key) in ("kind", "size"):
                    draft = _with_room(read(draft), piece, reading.scenario)
        return draft


def _with_room(reading: Reading, was: Piece, before: Scenario) -> Draft:
    """A unit that has grown too big for its place stands on the nearest one that it fits."""
    piece = reading.piece(was.number)
    if not piece or (span := _span(reading, piece)) <= was.unit.span:
        return reading.draft
    others = (other.unit for other in reading.pieces if other is not piece)
    taken = {at for unit in others for at in unit.footprint.squares()}
    near = _places(before, was.unit)
    free = (at for at in near if taken.isdisjoint(footprint(at, span).squares()))
    for at in islice(free, _MOST_TRIES):
        draft = cast.changed(reading, piece, {"at": square_name(at)})
        if (moved := read(draft).piece(was.number)) and not moved.fault:
            return draft
    return reading.draft


def _span(reading: Reading, piece: Piece) -> int:
    """From its statistics, since a piece that does not fit is shown on one square."""
    size = {key: value for key, value in piece.table.items() if key == "size"}
    with suppress(BadInput):
        return reading.parts.house.body(piece.unit.kind, size, reading.parts.square).span
    return piece.unit.span


def of_kind(scenario: Scenario, word: str) -> list[Unit]:
    """Those on one side: `red.orc`. A bare `orc` is not the first side's, if another has any."""
    start, (side, _, kind) = scenario.start, word.partition(".")
    if side.casefold() not in start.sides:
        side, kind = "", word
    units = [unit for unit in start.units.values() if side.casefold() in ("", unit.side)]
    kinds = dict.fromkeys(unit.kind for unit in units)
    if (
        kind.strip().casefold() not in kinds
        and kind.strip().casefold() in scenario.system.all_kinds
    ):
        raise BadInput(f"there is no {quoted(kind)} here. Place one, to show where the rest go.")
    kind = choose("kind", kind, kinds)
    units = [unit for unit in units if unit.kind == kind]
    units = [unit for unit in units if unit.side != start.sides[0]] or units
    if len({unit.side for unit in units}) > 1:
        raise BadInput(f"several sides have one. Name the side, as in {units[0].side}.{kind}.")
    return units


def counted(draft: Draft, kind: str, number: int) -> Draft:
    """The last are taken away; or copies are placed beside those that there are."""
    reading = read(draft)
    names = [unit.name for unit in of_kind(reading.scenario, kind)]
    for name in reversed(names[number:]):
        [piece] = _named(reading, name)
        reading = read(cast.removed(reading, piece))
    models = [piece for piece in reading.pieces if piece.unit.name in names]
    return reading.draft.add_rows("unit", list(_copies(reading, models, number - len(models))))


def _copies(reading: Reading, models: Sequence[Piece], wanted: int) -> Iterator[Table]:
    if wanted <= 0:
        return
    start, kind = reading.scenario.start, models[0].unit.kind
    taken = {at for unit in start.units.values() for at in unit.footprint.squares()}
    used = {str(entry.table["name"]).casefold() for entry in reading.roll}
    names = (name for name in names_for(kind) if name.casefold() not in used)
    places = {model.number: iter(_places(reading.scenario, model.unit)) for model in models}
    placed = 0
    for model in cycle(models):
        if placed == wanted:
            return
        if not places:
            raise NoRoom(kind, len(models) + placed)
        span, near = model.unit.span, places.get(model.number, ())
        at = next((at for at in near if taken.isdisjoint(footprint(at, span).squares())), None)
        if at is None:
            places.pop(model.number, None)
            continue
        taken.update(footprint(at, span).squares())
        placed += 1
        same = {key: value for key, value in model.table.items() if key not in _NOT_COPIED}
        yield {"name": next(names), **same, "at": square_name(at)}


class NoRoom(BadInput):
    def __init__(self, kind: str, most: int) -> None:
        super().__init__(
            f"there is room for only {most} of {quoted(kind)} where they stand. Ask for fewer."
        )
        self.most = most


def _places(scenario: Scenario, model: Unit) -> list[Square]:
    """The nearest first, on its own level; and of those, any that are no nearer to an enemy."""
    board, start = scenario.board_in(scenario.start), scenario.start
    enemies = [unit.footprint for unit in start.standing() if unit.side != model.side]
    costs = api.reach(board, model.at, _FARTHEST, size=model.span).costs()
    ground = *_FIRM, board.terrain_at(model.at)

    def gap(at: Square) -> int:
        return min((footprint(at, model.span).apart(enemy) for enemy in enemies), default=0)

    def level(at: Square) -> int:
        return int(board.levels(footprint(at, model.span)).max())

    own = gap(model.at)
    places = (at for at in costs if board.terrain_at(at) in ground and level(at) == level(model.at))
    return sorted(places, key=lambda at: (costs[at] + 2 * max(0, own - gap(at)), at))


def _named(reading: Reading, word: str) -> list[Piece]:
    """The unit of this name, or else all of this kind."""
    by_kind: dict[str, list[Piece]] = {}
    for piece in reading.pieces:
        by_kind.setdefault(piece.unit.kind.casefold(), []).append(piece)
    known = by_kind | {piece.unit.name.casefold(): [piece] for piece in reading.pieces}
    return known[choose("unit", word, known)]


def _typed(value: object) -> object:
    """A number, `true` or a list, where the text reads as one in a file."""
    with suppress(tomllib.TOMLDecodeError):
        # The closing bracket is lost after a #, whose text would otherwise be dropped.
        table = tomllib.loads(f"value = [{value}]")
        if len(table) == len(table["value"]) == 1:
            return table["value"][0]
    return value
