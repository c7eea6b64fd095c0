"""What a wound does besides its damage."""

from game.engine.state import State
from game.engine.table import Table
from game.rules.adnd import climbing, falling, water
from game.rules.adnd.fight import Fight


def take_effect(fight: Fight, table: Table, before: State) -> None:
    if table.state is before:
        return
    for name in table.state.units:
        falling.fall_if_helpless(fight, table, name)
    for unit in list(table.state.standing()):
        name = unit.name
        if unit.hp >= before.units[name].hp:
            continue
        table.lose(name, "casting", f"{name}'s spell is spoiled.", fight.book.id("cast.spoiled"))
        table.lose(name, "asleep", f"{name} wakes.", fight.book.id("spell.sleep"))
        if unit.has("climbing"):
            climbing.hold_on(fight, table, name)
        elif unit.has("swimming"):
            water.keep_afloat(fight, table, name)
