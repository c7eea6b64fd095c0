"""Keeps a draft in step with a map that has shrunk, or lost a unit, since it was written."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from game.errors import BadInput, choose
from game.formats.amendments import amended, name_of
from game.formats.drafts.draft import Draft, Table, revised
from game.formats.scenario import Parts
from game.formats.scenario_file import EDGE_KEYS
from game.grid.squares import area, area_name, edge, square
from game.tables import key_of, read_words

AREA_KEYS = "paint", "level", "surface"
Rewrite = Callable[[str], Iterable[str]]
"""Gives what takes the place of one area or edge."""


def rewritten(draft: Draft, areas: Rewrite, edges: Rewrite) -> Draft:
    """With every area and edge that the file names put through these."""

    def renamed(name: str) -> Iterable[str]:
        with suppress(BadInput):
            return list(edges(name))
        return [name]

    table = draft.table
    for key in AREA_KEYS:
        if table.get(key):
            draft = draft.set_in(
                key, {word: _changed(names, areas) for word, names in table[key].items()}
            )
    draft = draft.set(**{key: _changed(table[key], edges) for key in EDGE_KEYS if key in table})
    if doors := table.get("door"):
        draft = draft.set(door={new: doors[old] for old in doors for new in renamed(old)})
    if cleared := table.get("remove", {}).get("edges"):
        draft = draft.set_in("remove", {"edges": _changed(cleared, edges)})
    for key in "objective", "light":
        for number, row in enumerate(draft.rows(key)):
            if "squares" in row:
                draft = draft.set_row(key, number, {"squares": _changed(row["squares"], areas)})
    return draft.set(exits=_changed(table["exits"], areas)) if "exits" in table else draft


def with_places(draft: Draft, areas: Rewrite, edges: Rewrite, squares: Rewrite) -> Draft:
    """Likewise for what triggers, keys and patrols name, which means too much to be cropped."""

    def one(value: object, rewrite: Rewrite) -> object:
        after = _changed(value, rewrite)
        return after[0] if isinstance(after, list) and after else value

    def in_steps(value: Any) -> Any:
        if isinstance(value, list):
            return [in_steps(part) for part in value]
        if not isinstance(value, Mapping):
            return value
        lists = dict.fromkeys(("open", "close", "toggle", "lock", "unlock"), edges) | {"at": areas}
        step = {a: _changed(b, lists[a]) if a in lists else in_steps(b) for a, b in value.items()}
        return step | ({"teleport": one(step["teleport"], squares)} if "teleport" in step else {})

    def patrol(unit: Table) -> Table:
        return {"patrol": _changed(unit["patrol"], squares)} if unit.get("patrol") else {}

    for number, row in enumerate(draft.rows("trigger")):
        values = {"area": _changed(row.get("area"), areas), "steps": in_steps(row.get("steps"))}
        if isinstance(when := row.get("when"), Mapping):
            cue = {"enter": _changed(when.get("enter"), areas)}
            cue |= {"open": one(when.get("open"), edges), "pull": one(when.get("pull"), squares)}
            values["when"] = dict(revised(when, cue))
        draft = draft.set_row("trigger", number, values)
    for number, row in enumerate(draft.rows("unit")):
        draft = draft.set_row("unit", number, patrol(row))
    changes, doors = draft.table.get("change", {}).items(), draft.table.get("door", {}).items()
    draft = draft.set_in("change", {name: {**said, **patrol(said)} for name, said in changes})
    units = {str(row.get("name")).casefold() for row in draft.rows("unit")}
    lying = {at: said for at, said in doors if str(said.get("key")).casefold() not in units}
    keys = {at: revised(said, {"key": one(said.get("key"), squares)}) for at, said in lying.items()}
    return draft.set_in("door", keys)


def _changed(words: object, rewrite: Rewrite) -> object:
    after: list[str] = []
    try:
        before = list(read_words(words or ()))
        for word in before:
            after += rewrite(word)
    except BadInput:  # Loading will say what is wrong with it.
        return words
    return words if after == before else after


def tidied(draft: Draft, parts: Parts) -> tuple[Draft, tuple[str, ...]]:
    """The draft without what has no place any more, and the names of those things."""
    board, dropped = parts.drawn.board.box, list[str]()

    def crop(name: str) -> list[str]:
        if (inside := area(name).clipped(board)) == area(name):
            return [name]
        dropped.append(name)
        return [area_name(inside)] if inside.area else []

    def stays(name: str, still: bool) -> bool:
        if not still:
            dropped.append(name)
        return still

    tidy = rewritten(
        draft, crop, lambda name: [name] if stays(name, board.holds(edge(name)[1])) else []
    )
    for key in "item", "note":
        for number, row in reversed(list(enumerate(tidy.rows(key)))):
            with suppress(BadInput):
                if not stays(str(row.get("name", key)), board.holds(square(str(row.get("at"))))):
                    tidy = tidy.set_row(key, number, None)
    for number, row in reversed(list(enumerate(tidy.rows("light")))):
        with suppress(BadInput):
            kept = board.holds(square(str(row["at"]))) if "at" in row else "squares" in row
            if not stays(str(row.get("kind", "light")), kept):
                tidy = tidy.set_row("light", number, None)
    roll = parts.roll()
    names = [name_of(entry) for entry in roll]
    changes = {a: b for a, b in parts.file.change.items() if stays(a, _among(a, names))}
    removed = [name for name in parts.removed.units if stays(name, _among(name, names))]
    cast = amended(roll, changes, removed).values()
    sides = {key_of(str(entry.table.get("side", "blue"))) for entry in cast}
    tactics = draft.table.get("tactics", {})
    tactics = {
        side: tactic for side, tactic in tactics.items() if stays(side, key_of(side) in sides)
    }
    seats = read_words(draft.table.get("computer", ()))
    if (seated := [side for side in seats if stays(side, key_of(side) in sides)]) != list(seats):
        tidy = tidy.set(computer=seated)
    if not dropped:
        return draft, ()
    tidy = tidy.set(tactics=tactics).set_in("remove", {"units": removed})
    return tidy.set_in("change", dict.fromkeys(parts.file.change.keys() - changes)), tuple(dropped)


def _among(name: str, names: list[str]) -> bool:
    with suppress(BadInput):
        return bool(choose("unit", name, names))
    return False
