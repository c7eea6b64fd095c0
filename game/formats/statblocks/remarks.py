"""Sentences that add a detail to an attack or a save, and have no clauses of their own."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from game.formats.statblocks.clauses import has_own_end
from game.formats.statblocks.parts import (
    Damage,
    Drain,
    Lasting,
)
from game.formats.statblocks.progress import Progress
from game.formats.statblocks.words import (
    count_of,
)

Found = re.Match[str]


def half(state: Progress, found: Found) -> str | None:
    if state.branch != "success":
        return None
    if not any(isinstance(effect, Damage) for effect in state.effects("failure")):
        return None
    state.mark(half=True)
    return found["unread"] or ""


def ends(ending: str) -> Callable[[Progress, Found], str | None]:
    def read(state: Progress, _: Found) -> str | None:
        branch = state.branch if state.branch in ("hit", "second_failure") else "failure"
        effects = state.effects(branch)
        lasting = [effect for effect in effects if has_own_end(effect)]
        if not lasting or (ending == "it saves" and not state.is_saving):
            return None
        state.put(
            branch,
            tuple(
                replace(effect, until=(*effect.until, *ending.split(" or ")))
                if isinstance(effect, Lasting) and effect in lasting
                else effect
                for effect in effects
            ),
        )
        return ""

    return read


def at_most(state: Progress, found: Found) -> str | None:
    return ends(found[1].lower())(state, found)


def lasts(state: Progress, found: Found) -> str | None:
    return ends(f"{found[1].lower()} of its next turn")(state, found)


def holds(state: Progress, found: Found) -> str | None:
    if not state.attack or not state.has("grappled"):
        return None
    state.attack = replace(state.attack, holds=count_of(found.groupdict().get("count") or "1"))
    return ""


def immune(state: Progress, _: Found) -> str | None:
    if not state.is_saving:
        return None
    state.mark(immune_after=True)
    return ""


def immune_on_success(state: Progress, found: Found) -> str | None:
    return immune(state, found) if state.branch == "success" else None


def about_drain(state: Progress, _: Found) -> str | None:
    effects = state.effects("hit") + state.effects("failure") + state.effects("either")
    return "" if any(isinstance(effect, Drain) for effect in effects) else None


def hit_then_save(state: Progress, found: Found) -> str | None:
    if state.branch != "hit":
        return None
    state.next_save_when = state.when
    return ""
