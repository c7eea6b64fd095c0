"""An ability that is `like` another: it has that one's keys, but for those that it gives."""

from collections.abc import Callable, Mapping
from typing import Any

from game import limits
from game.effects.abilities import Uses
from game.effects.names import slug
from game.errors import BadInput, quoted, within

Table = Mapping[str, Any]
_NOT_COPIED = ("order", "unlisted")
_OF_ITS_SUPPLY = ("more_at", "uses_per", "pool", "points")


def filled_in(
    tables: Mapping[str, Table], known: Callable[[str], Table | None]
) -> Mapping[str, Table]:
    """`known` finds an ability that is not among `tables`."""
    beside = {slug(name): table for name, table in tables.items()}

    def whole(table: Table, depth: int) -> Table:
        if not isinstance(table, Mapping) or "like" not in table:
            return table
        word = str(table["like"])
        model = beside.get(slug(word))
        model = known(word) if model is None or model is table else model
        if not isinstance(model, Mapping) or depth > limits.TRIGGER_DEPTH:
            raise BadInput(f"like: {quoted(word)} is no other ability. Name one.").about("like")
        return _laid_over(whole(model, depth + 1), table)

    found = {}
    for name, table in tables.items():
        with within(f"ability {quoted(name)}", heading=(f"ability.{name}", 1)):
            found[name] = whole(table, 0)
    return found


def _laid_over(model: Table, table: Table) -> Table:
    """`level` is the one that a spell is cast at."""
    dropped = (*_NOT_COPIED, *(_OF_ITS_SUPPLY if "uses" in table else ()))
    copied = {key: value for key, value in model.items() if key not in dropped}
    own = {key: value for key, value in table.items() if key not in ("like", "level")}
    if "level" in table:
        if not isinstance(table["level"], int):
            raise BadInput("level: give a spell level, from 1 to 9.").about("level")
        if slot := Uses.read(str(model.get("uses", ""))).slot:
            own["upcast"] = max(0, table["level"] - slot)
    return copied | own
