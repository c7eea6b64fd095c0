"""Plans with one letter a square, which `_LEGEND` spells out in `layout`'s two."""

from collections.abc import Mapping

from tools.art.layout import Layout, Objective, Unit

# The ground and the thing on it. A space stands for the map's own ground.
_LEGEND = {
    **{ground: f"{ground}." for ground in "=~SfhHu+cie#"},
    **{thing: f" {thing}" for thing in "Rto>GybWC*"},
    "n": " N",
    "p": " P",
    "v": " V",
    "T": " E",
    "x": " c",
    "r": " %",
    "_": "=j",
    "O": "io",
    "Y": "it",
    "M": "iR",
    "E": "iE",
    "Q": "+R",
    "%": "+%",
    "A": "+A",
    "I": "+I",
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
    hills: tuple[str, ...] = (),
) -> Layout:
    rows = []
    for row in plan.split():
        pairs = [_LEGEND.get(letter, " .") for letter in row]
        under, over = ("".join(it) for it in zip(*pairs, strict=True))
        rows.append(f"{under.replace(' ', ground)} {over}")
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


def hold(area: str, rounds: int, *sides: str) -> list[Objective]:
    return [Objective("", area, {"side": it, "goal": "hold", "rounds": rounds}) for it in sides]


def survive(side: str, rounds: int) -> Objective:
    return Objective("", "A1", {"side": side, "goal": "survive", "rounds": rounds})
