"""What the panel and `footwork speeds` say of a unit."""

from game.engine.arms import Arms
from game.engine.cards import Card, Gauge, Speed
from game.engine.previews import likelihood
from game.grid.lengths import plain
from game.mechanics.usual import unit_card
from game.rules.wargame import crews, joust, moves, rolls, ships
from game.rules.wargame.sheet import FORMATIONS
from game.rules.wargame.throws import Cast, Throw, odds
from game.rules.wargame.turn import Turn, in_inches


def choices(turn: Turn, *, chancy: bool = False) -> list[Cast]:
    if turn.fight.preset == "joust":
        return [joust.greens(turn)]
    return rolls.at_hand(turn, rolls.own_throws(turn), chancy=chancy)


def card(turn: Turn) -> Card:
    unit, sheet, options = turn.unit, turn.sheet, turn.options
    gauges = []
    among = choices(turn, chancy=True)
    among = [cast for cast in among if cast.throw == rolls.chosen(turn)] or among
    if not turn.fight.sailing and turn.fight.preset != "joust":
        holding = rolls.standing_facts(turn) | rolls.underfoot(turn)
        now = rolls.casts(turn, rolls.move_throws(turn), holding)
        # On the march or in supply, the dice that it would otherwise roll are beside the point.
        among = now if now and not any(cast.throw.dice for cast in now) else among
    extremes = (cast.throw for cast in (*among[:1], *among[-1:]))
    ends = dict.fromkeys(str(throw) if throw.dice else f'{throw}"' for throw in extremes)
    dice = f"Move {' to '.join(ends) or 'none'}"
    if turn.fight.sailing:
        chance, dice = ships.move_chance(turn), f"Speed {ships.target_number(turn)}"
        gauges.append(Gauge("Makes way", chance, 1, likelihood(chance)))
    elif among and options.mishap != "none":
        risk = odds(among[-1]).mishap
        gauges.append(Gauge(f"Risk of {options.mishap}", risk, 1, likelihood(risk)))
    elif among:
        chances, label = odds(among[-1]), "Move" if among[-1].settled else "Mean move"
        gauges.append(Gauge(label, chances.mean, chances.most, in_inches(chances.mean)))
    reach = f" to {in_inches(turn.sheet.weapon_range)}" if turn.sheet.weapon_range else ""
    greek = {shape: name for name, shape in FORMATIONS.items()}
    status = [greek.get(word, word) for word in unit.conditions]
    if options.supply_radius:
        status.append("in supply" if "supplied" in rolls.standing_facts(turn) else "out of supply")
    if turn.fight.sailing:
        status.append(f"Captain Points: {ships.captain_points(turn)}")
    status += crews.status(turn)
    if turn.roll_number:
        status.append(f"shares roll {turn.roll_number}")
    kit = [f"class {sheet.grade}", sheet.weapon] if options.mishap == "disorder" else [sheet.weapon]
    facts = dice, f"Attack {sheet.fight_dice}d6{reach}"
    return unit_card(unit, kit, facts, status, *gauges, health="Strength")


def arms(turn: Turn) -> Arms:
    """Its stride is an average roll."""
    fight, sheet, dice = turn.fight, turn.sheet, turn.sheet.fight_dice
    mean = max((odds(cast).mean for cast in choices(turn, chancy=True)), default=0)
    stride = 1 if fight.sailing else fight.in_squares(mean)
    charge, reach = map(fight.in_squares, (turn.options.charge_range, sheet.weapon_range))
    shot = dice * sheet.weapon_damage if reach else 0
    return Arms(1, dice, stride, charge, reach, shot, rolled=True, abeam=fight.sailing)


def movement_card(turn: Turn) -> list[Speed]:
    options, sheet = turn.options, turn.sheet
    if turn.fight.sailing:
        chance, needs = ships.move_chance(turn), ships.target_number(turn)
        return [
            Speed("speed", "Speed", needs, f"{needs} or more"),
            Speed("move_chance", "Chance to move", chance, likelihood(chance)),
        ]
    among = choices(turn)
    told = "\n".join(_told(cast) for cast in among)
    lines = [Speed("choices", "Dice", [_plain(cast) for cast in among], told)]
    if sheet.fire_dice and turn.sheet.handy:
        firing = rolls.cast(turn, Throw.read(sheet.fire_dice, turn.speed), rolls.underfoot(turn))
        lines.append(Speed("move_and_fire", "Move and fire", _plain(firing), _told(firing)))
    fixed = (
        ("march", "March", turn.speed if options.march_gap else 0),
        ("supplied", "In supply, off road", turn.speed if options.supply_radius else 0),
        ("reposition", "Reposition", options.reposition),
        ("back_water", "Back water", sheet.back_water),
    )
    return lines + [
        Speed(key, label, plain(inches), in_inches(inches))
        for key, label, inches in fixed
        if inches
    ]


def _plain(cast: Cast) -> dict[str, object]:
    chances = odds(cast)
    by_inches = {f"{inches:g}": chance for inches, chance in chances.rolls.items()}
    return {"dice": str(cast.throw), "odds": by_inches, "mishap": chances.mishap}


def _told(cast: Cast) -> str:
    chances = odds(cast)
    spread = f"{min(chances.rolls):g} to {in_inches(chances.most)}, mean {in_inches(chances.mean)}"
    return f"{moves.brief(cast)}: {spread}"
