"""Tells a misspelling of one of our words from a word that a map has for another program."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from game.errors import BadInput, quoted
from game.formats.tiled.habits import name_blocks
from game.formats.tiled.objects import Shape
from game.grid.board import Barrier
from game.grid.lengths import height
from game.grid.terrain import SURFACE_WORDS, Terrain

HUNG = {kind.word: kind for kind in Barrier if kind not in (Barrier.NONE, Barrier.WALL)}
HUNG |= {"secret_door": Barrier.SECRET_DOOR, "secret-door": Barrier.SECRET_DOOR}
"""The classes that are set in a wall, as a door is."""
PLACED = ("unit", "item", "objective", "note", "trigger", "lever")
"""The classes that stand on squares, and say nothing of the ground."""
CLASSES = (*PLACED, "wall", *HUNG)
GROUND_KEYS = ("terrain", "level")
_OWN_WORDS = ("lever", "bevel", "revel", "oven", "pen", "opens", "opener", "closet", "closer")
"""One letter from a word of ours, but no misspelling."""


def is_near(word: str, known: Iterable[str], cutoff: float = 0.8) -> bool:
    return bool(get_close_matches(word.strip().casefold(), list(known), cutoff=cutoff))


def is_surface(words: str) -> bool:
    return is_near(words.split(",")[0], SURFACE_WORDS)


def check_keys(properties: Mapping[str, str], keys: Iterable[str], *, ours: bool) -> None:
    """Another game's map is refused only if the value, too, is one that we would read."""
    unset = [key for key in keys if not properties.get(key, "").strip()]
    for word, value in properties.items():
        if not value.strip() or word in _OWN_WORDS:
            continue
        for key in unset:
            is_slip = _one_letter_out(word, key) or _one_letter_wrong(word, key)
            if ours:
                misspelt = is_slip or (is_near(word, [key], 0.75) and _suits(key, value))
            else:
                misspelt = is_slip and word != "levels" and _suits(key, value)
            if misspelt:
                raise BadInput(f"unknown property {quoted(word)}. Did you mean {key!r}?")


def check_shape(shape: Shape, *, ours: bool) -> str | None:
    """Refuses a sure misspelling. Returns why it is passed over, if it only may be meant for us."""
    kind, said = shape.kind, shape.properties
    if kind not in PLACED:
        more = ("open", "closed") if kind in HUNG else ()
        check_keys(said, (*GROUND_KEYS, "surface", *more), ours=ours)
    if kind in CLASSES or name_blocks(kind) is not None:
        return None
    if not kind and {"side", "kind"} <= said.keys():
        return "it has no class. If it is a unit, give it the class 'unit'."
    for meant in get_close_matches(kind, CLASSES, n=1, cutoff=0.75):
        is_barrier = meant in ("wall", "door") and kind != f"{meant}s"
        if _one_letter_out(kind, meant) and (ours or is_barrier or "side" in said):
            raise BadInput(f"unknown class {quoted(kind)}. Did you mean {meant!r}?")
        if ours or meant == "unit":
            return f"its class is {quoted(kind)}. Did you mean {meant!r}?"
    return None


def check_tile_class(kind: str) -> None:
    if kind != "walls" and _one_letter_out(kind, "wall"):
        raise BadInput(f"unknown class {quoted(kind)}. Did you mean 'wall'?")


def _suits(key: str, value: str) -> bool:
    if key == "terrain":
        return is_near(value, (kind.word for kind in Terrain))
    if key == "surface":
        return is_surface(value)
    if key == "level":
        try:
            height(value)
        except BadInput:
            return False
        return True
    return value.casefold() in ("true", "false")


def _one_letter_out(word: str, meant: str) -> bool:
    """Whether a letter is dropped, added or swapped with the next.

    >>> [_one_letter_out(word, "wall") for word in ("wal", "walll", "wlal", "well", "wall2")]
    [True, True, True, False, False]
    """
    if word == meant or not word.isalpha() or abs(len(word) - len(meant)) > 1:
        return False
    short, long = sorted((word, meant), key=len)
    dropped = (long[:at] + long[at + 1 :] for at in range(len(long)))
    swapped = (long[:at] + long[at : at + 2][::-1] + long[at + 2 :] for at in range(len(long)))
    return short in (*dropped, *swapped)


def _one_letter_wrong(word: str, meant: str) -> bool:
    return len(word) == len(meant) and sum(a != b for a, b in zip(word, meant, strict=True)) == 1
