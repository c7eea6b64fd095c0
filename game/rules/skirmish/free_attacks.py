"""What a provoked enemy can do about it: spend its reaction on one blow."""

from collections.abc import Iterable

from game.engine.events import Spent
from game.engine.offers import Script
from game.engine.previews import Provocation
from game.engine.table import Table
from game.mechanics import reactions
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.turn import Turn


def answer(turn: Turn, table: Table, provocation: Provocation) -> Script | None:
    enemy = table[provocation.by]
    if not enemy.count("reaction"):
        return None
    blow = Blow(turn.fight, enemy, table[turn.name], reactions.RULE, "takes a free attack on")

    def strike(table: Table) -> None:
        text, rules = f"{enemy.name} spends its reaction.", turn.book.ids(reactions.RULE)
        table.emit(Spent(unit=enemy.name, tally={"reaction": 0}, text=text, rules=rules))
        blow.land(table, provocation.rule)

    notes = tuple(blow.notes())
    opening = reactions.Opening(turn.book, turn.name, provocation, blow.chance, notes, strike)
    return reactions.ask(table, opening)


def answer_all(turn: Turn, table: Table, provokes: Iterable[Provocation]) -> Script:
    """For something done on the spot."""
    for provocation in provokes:
        if table[turn.name].standing:
            yield from answer(turn, table, provocation) or ()
