"""Laying a unit's typed statistics over its kind's, so that none of the kind's overrides them."""

from collections.abc import Mapping

from game.engine.scenario import Stats
from game.tables import squeezed


def laid_over(kind: Stats, typed: Stats, stands_for: Mapping[str, tuple[str, ...]]) -> Stats:
    """`stands_for` names each figure that replaces one worked out from other keys.

    The kind's own figure is dropped when one of those keys is typed differently.

    >>> troll = {"weapon": "club", "damage": "2d6"}
    >>> laid_over(troll, {"weapon": "dagger"}, {"damage": ("weapon",)})
    {'weapon': 'dagger'}
    """
    changed = {key for key in typed if squeezed(str(typed[key])) != squeezed(str(kind.get(key)))}
    kept = {
        key: value for key, value in kind.items() if changed.isdisjoint(stands_for.get(key, ()))
    }
    return {**kept, **typed}
