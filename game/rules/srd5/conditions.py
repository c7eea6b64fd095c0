"""What each condition stops a unit from doing."""

from game.engine.state import DOWN, Unit

DYING, STABLE, DEAD = "dying", "stable", "dead"

_LIMP = frozenset(("paralysed", "unconscious", "asleep", DOWN))
_HELPLESS = _LIMP | {"stunned"}
_INCAPACITATED = _HELPLESS | {"incapacitated"}
_ROOTED = _LIMP | {"grappled", "restrained"}
_BLIND = frozenset(("blinded", "unconscious", "asleep", DOWN))


def _first(unit: Unit, among: frozenset[str]) -> str | None:
    return next((it for it in unit.conditions if it in among), None) if unit.conditions else None


def limp(unit: Unit) -> str | None:
    """Any hit from beside it is critical."""
    return _first(unit, _LIMP)


def helpless(unit: Unit) -> str | None:
    """It is easier to hit, and fails Strength and Dexterity saves."""
    return _first(unit, _HELPLESS)


def incapacitated(unit: Unit) -> str | None:
    return _first(unit, _INCAPACITATED)


def rooted(unit: Unit) -> str | None:
    """Its Speed is 0."""
    return _first(unit, _ROOTED)


def sees(unit: Unit, other: Unit) -> bool:
    """As far as conditions go; walls are another matter."""
    return not _first(unit, _BLIND) and not other.has("invisible")


def dodging(unit: Unit) -> bool:
    return unit.has("dodging") and not incapacitated(unit) and not rooted(unit)


def alive(unit: Unit) -> bool:
    return not unit.has(DEAD)
