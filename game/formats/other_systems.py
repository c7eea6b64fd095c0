"""Words that the system in play lacks and another has: who plays them, and what can stand in."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from game import rules
from game.engine.scenario import RuleSystem
from game.errors import BadInput, quoted
from game.grid.lengths import FOOT
from game.tables import as_table, squeezed

_SQUARE = 5 * FOOT


class Gap(NamedTuple):
    """Something that was typed, and that the system in play does without."""

    what: str
    why: str


class Foreign(BadInput):
    """The refusal of a word that playing across systems would do without."""

    played_by = ""


def asked_for(error: BaseException | None) -> str | None:
    """A system that plays the word, if that is why a file was refused."""
    if isinstance(error, Foreign):
        return error.played_by
    return asked_for(error.__cause__) if error else None


def having(plays: Callable[[RuleSystem], object]) -> list[RuleSystem]:
    return [system for system in rules.systems() if plays(system)]


def refusal(
    system: RuleSystem, what: str, word: str, players: list[RuleSystem], *, remedy: str = "Remove"
) -> BadInput:
    """`what` is the sort of word, such as "option"."""
    across = f'systems = ["{system.name}", "{players[0].name}"]'
    error = Foreign(
        f"{system.name} does not play the {what} {quoted(word)}; {_who(players)}. {remedy} it, or "
        f"play across systems without it by writing {across} at the top of the scenario."
    )
    error.played_by = players[0].name
    return error.about(word)


def no_such_kind(
    system: RuleSystem, word: str, players: list[RuleSystem], own: Iterable[str]
) -> BadInput:
    """For a kind that nothing can stand in for."""
    return BadInput(
        f"{system.name} does not play the kind {quoted(word)}; {_who(players)}. "
        f"Use one of: {', '.join(own)}."
    ).about(word)


def passed_over(system: RuleSystem, what: str, players: list[RuleSystem]) -> Gap:
    return Gap(what, f"{system.name} does not play it; {_who(players)}.")


def stood_in(system: RuleSystem, what: str, instead: str) -> Gap:
    return Gap(what, f"{system.name} lacks it, so {instead} stands in.")


def stand_in(key: str, word: str) -> str | None:
    """The common kind, weapon or armour that is nearest to one system's own."""
    return _stand_ins(key).get(squeezed(word))


def spells_the_same(key: str, word: str, common: str) -> bool:
    """Whether `word` is only another name for `common`, as "chain mail" is for "chain"."""
    if squeezed(word) == squeezed(common):
        return True
    lenders = having(lambda system: key in system.stand_ins)
    return any(
        (read := reading(system, key, word)) and read == reading(system, key, common)
        for system in lenders
    )


def reading(system: RuleSystem, key: str, value: object) -> tuple[object] | None:
    """What a system makes of one statistic of a human, or None if it refuses it."""
    if key not in system.statistics:
        return None
    try:
        body = system.muster("human", system.overlay(system.kinds["human"], {key: value}), _SQUARE)
    except BadInput:
        return None
    return (as_table(body.sheet).get(key),)


def _who(players: list[RuleSystem]) -> str:
    names = [system.name for system in players]
    families = list(dict.fromkeys(name.partition("/")[0] for name in names))
    *others, last = names if len(names) <= 4 else families
    return f"{', '.join(others)} and {last} do" if others else f"{last} does"


@cache
def _stand_ins(key: str) -> dict[str, str]:
    tables = (system.stand_ins.get(key, {}) for system in rules.systems())
    return {squeezed(word): common for table in tables for word, common in table.items()}
