"""What these maps have in common."""

from game.render.layout import Mark

Keys = dict[str, str | int]

WAITS: Keys = {"waits": "true"}
LURKS: Keys = {"hidden": "true", **WAITS}
TORCH: Keys = {"light": "torch"}


def lights(kind: str, squares: str, **keys: str) -> list[Mark]:
    return [Mark("light", at, {"kind": kind, **keys}) for at in squares.split()]
