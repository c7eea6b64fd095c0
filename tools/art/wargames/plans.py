"""Plans with one letter a square, which `_LEGEND` spells out in `layout`'s two."""

import re
from collections.abc import Mapping

from game.grid.squares import square_name
from game.render.layout import Layout, Objective, Unit

# The ground and the thing on it. A space stands for whatever the map's things stand on.
_LEGEND = {
    **{ground: f"{ground}." for ground in "=~SfwBhHu+cie#-"},
    **{thing: f" {thing}" for thing in "RZKMJYto>GybWCLk*;"},
    "n": " N",
    "p": " P",
    "v": " V",
    "T": " E",
    "x": " c",
    "r": " %",
    "|": "~|",
    "@": "~@",
    "!": "o!",
    "O": "oo",
    "_": "=j",
    "$": "e$",
    "X": "ec",
    "D": "-b",
    "U": "cW",
    "Q": "+R",
    "%": "+%",
    "A": "+A",
    "I": "+I",
    "F": "+F",
}


def lay_out(
    name: str,
    title: str,
    summary: str,
    rules: Mapping[str, str | int],
    ground: str,
    plan: str,
    sides: Mapping[str, list[Unit]],
    *objectives: Objective,
) -> Layout:
    rows, hills = [], []
    footing = "i" if ground == "o" else ground
    for y, row in enumerate(plan.split()):
        pairs = [f"{ground}." if letter == "." else _LEGEND[letter] for letter in row]
        under, over = ("".join(letters) for letters in zip(*pairs, strict=True))
        rows.append(f"{under.replace(' ', footing)} {over}")
        for run in re.finditer("[hH]+", row):
            hills.append(f"{square_name((run.start(), y))}:{square_name((run.end() - 1, y))}")
    return Layout(
        name,
        title,
        summary,
        "5 ft",
        True,
        "\n".join(rows),
        sides,
        objectives=list(objectives),
        ground=[(area, {"level": 5}) for area in hills],
        rules=rules,
    )


def unit(name: str, kind: str, at: str, **more: str | int) -> Unit:
    return Unit(name, kind, at, more={key.rstrip("_"): it for key, it in more.items()})


def many(name: str, kind: str, at: str, **more: str | int) -> Unit:
    """A unit whose name is a plural."""
    return unit(name, kind, at, plural="true", **more)


def hold(name: str, area: str, rounds: int, *sides: str) -> list[Objective]:
    return [Objective(name, area, {"side": one, "goal": "hold", "rounds": rounds}) for one in sides]


def survive(side: str, rounds: int) -> Objective:
    return Objective("", "A1", {"side": side, "goal": "survive", "rounds": rounds})
