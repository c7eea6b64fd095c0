"""Small positions written as the rulebooks write them.

Rows are split by `/`. `A` is the mover and `F` its friend; `E`, `G` and `J` are enemies; `*` is
where `A` is going. Units play in that order.
"""

import json
import tempfile
from pathlib import Path

import pytest

import game
from game.grid.squares import square_name

SIDES = {"A": "blue", "F": "blue", "E": "red", "G": "red", "J": "red"}


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value)


def load(**file):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "position.toml")
        path.write_text("\n".join(f"{key} = {toml(value)}" for key, value in file.items()))
        return game.load(path)


def marks(picture):
    rows = picture.split("/")
    return {it: square_name((x, y)) for y, row in enumerate(rows) for x, it in enumerate(row)}


def scenario(picture, **settings):
    """Keywords named for a unit give its keys; the rest are the scenario file's."""
    at = marks(picture)
    units = [
        {"name": name, "side": side, "at": at[name], **settings.pop(name, {})}
        for name, side in SIDES.items()
        if name in at
    ]
    grid = "".join("." if it in "AFEGJ*" else it for it in picture).replace("/", "\n")
    by_side = settings.get("rules", "").startswith(("adnd", "wargame"))
    options = {**({} if by_side else {"initiative": "listed"}), **settings.pop("options", {})}
    return load(grid=grid, unit=units, options=options, **settings)


def start(picture, dice=(), **settings):
    return game.Match(scenario(picture, **settings), seed=1, dice=dice)


def move(picture, how="", action="move", **settings):
    """The preview of A's move to the star."""
    return start(picture, **settings).preview(f"A: {action} {marks(picture)['*']} {how}")


def play(match, *orders):
    return [event for order in orders for event in match.submit(order)]


def refusal(match, order):
    """The rule that refuses an order, without its system's name."""
    with pytest.raises(game.Refused) as caught:
        match.submit(order)
    return caught.value.rule.split(".", 1)[1]


def provoked(preview):
    return [
        (it.by, square_name(it.start), square_name(it.end), it.rule.split(".", 1)[1])
        for it in preview.provokes
    ]


def unit(match, name):
    return match.state.units[name]


def where(match, name):
    return square_name(unit(match, name).at)


def offer(match, action):
    return next((it for it in match.pending.offers if it.action == action), None)


def told(events, kind):
    return [event for event in events if event.type == kind]
