"""The closed lists of words that abilities and traits are written in, each with its meaning."""

from typing import Literal, get_args

Score = Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
SCORES: tuple[Score, ...] = get_args(Score)

DAMAGE_KINDS = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"),
    *("piercing", "poison", "psychic", "radiant", "slashing", "thunder"),
)

Cost = Literal["action", "bonus", "reaction", "move", "free", "legendary"]
COSTS: dict[Cost, str] = {
    "action": "an action",
    "bonus": "a bonus action",
    "reaction": "a reaction",
    "move": "the turn's movement",
    "free": "free, once a turn",
    "legendary": "a legendary action",
}

Moment = Literal[
    "turn start",
    "turn end",
    "round start",
    "round end",
    "other turn end",
    "other turn start",
    "source turn start",
    "source turn end",
    "other hit",
    "other damaged",
    "missed",
    "healed",
    "wades",
    "enters space",
    "hit",
    "hits",
    "attacks",
    "fails",
    "damaged",
    "drops",
    "down",
    "fells",
    "casts",
    "other casts",
    "releases",
    "targeted",
    "struck",
    "hurts",
]
MOMENTS: dict[Moment, str] = {
    "turn start": "as its turn starts",
    "turn end": "as its turn ends",
    "round start": "as a round starts",
    "round end": "as a round ends",
    "other turn end": "as another unit's turn ends",
    "other turn start": "as another unit's turn starts",
    "source turn start": "as the turn starts of the one that caused it",
    "source turn end": "as the turn ends of the one that caused it",
    "other hit": "when an attack roll hits another unit, before the damage",
    "other damaged": "when another unit has taken damage",
    "wades": "for each square that it moves in water",
    "healed": "when it has regained hit points",
    "missed": "when an attack has missed it",
    "enters space": "when it first enters another unit's space in a turn",
    "hit": "when an attack roll hits it, before the damage",
    "hits": "when its attack has hit",
    "attacks": "when it has made an attack roll, whether that hit or missed",
    "fails": "when it has failed an attack roll, a save or a check",
    "damaged": "when it has taken damage",
    "drops": "when it reaches 0 hit points, before it falls",
    "down": "when it has fallen",
    "fells": "when it has felled another",
    "casts": "as it casts a spell that makes no attack roll",
    "other casts": "as another unit begins a spell",
    "releases": "as its spell is about to take effect",
    "targeted": "as a harmful spell with no area is about to fall on it",
    "struck": "when damage has been dealt to it, even if it took none",
    "hurts": "when it has damaged another",
}

ZoneMoment = Literal[
    "appear",
    "arrive",
    "enter",
    "step",
    "turn start",
    "turn end",
    "source turn start",
    "source turn end",
]
ZONE_MOMENTS: dict[ZoneMoment, str] = {
    "appear": "as it appears",
    "arrive": "as it moves onto a unit",
    "enter": "as a unit enters it",
    "step": "for each square that a unit moves in it",
    "turn start": "as a unit starts a turn in it",
    "turn end": "as a unit ends a turn in it",
    "source turn start": "as its user's turn starts",
    "source turn end": "as its user's turn ends",
}

Roll = Literal[
    "attack",
    "attacked",
    "defence",
    "damage",
    "critical",
    "save",
    "check",
    "initiative",
    "speed",
    "blocked",
    "spell damage",
    "healing",
    "healed",
    "dc",
    "spared",
]
ROLLS: dict[Roll, str] = {
    "attack": "its attacks",
    "attacked": "attacks against it",
    "defence": "its defence or armour class",
    "damage": "the damage of its attacks",
    "critical": "the lowest d20 on which its attacks are critical",
    "save": "its saves",
    "check": "its checks",
    "initiative": "its initiative",
    "speed": "its speed in feet",
    "blocked": "the damage that it turns aside from an attack",
    "spell damage": "one damage roll of each of its spells",
    "healing": "the healing that it gives",
    "healed": "the healing that it is given",
    "dc": "the DC of its spells",
    "spared": "the number of allies that the areas of its spells spare",
}

Deed = Literal["no advantage", "halve", "half anyway", "highest", "add the slot", "heal the user"]
DEEDS: dict[Deed, tuple[str, tuple[Roll, ...]]] = {
    "no advantage": ("ROLL cannot have advantage", ("attack", "attacked")),
    "halve": ("it takes half the damage of an attack", ("blocked",)),
    "half anyway": ("a spell does half damage on a miss or a save", ("spell damage",)),
    "highest": ("ROLL is the highest that its dice allow", ("spell damage", "healing", "healed")),
    "add the slot": ("adds the slot's level to ROLL", ("spell damage", "healing", "spared")),
    "heal the user": ("it regains 2 and the slot's level when it heals another", ("healing",)),
}
"""What a modifier `does`, and the rolls that it can do that to."""

Figure = Literal["level", "half level", "cantrip", "proficiency", "casting", "damage", Score]
FIGURES: dict[Figure, str] = {
    "level": "its level or hit dice",
    "half level": "half its level, rounded up",
    "cantrip": "one, and one more at levels 5, 11 and 17",
    "proficiency": "its proficiency bonus",
    "casting": "its casting modifier",
    "damage": "the damage just taken",
    **{score: f"its {score.capitalize()} modifier" for score in SCORES},
}


def times(figure: Figure | None) -> str:
    """What follows an amount that the figure multiplies."""
    if figure == "cantrip":
        return " (doubled at level 5, tripled at 11 and quadrupled at 17)"
    return f", times {FIGURES[figure]}" if figure else ""


Faculty = Literal[
    "act",
    "react",
    "move",
    "see",
    "be seen",
    "be heard",
    "provoke",
    "heal",
    "bonus",
    "cast",
    "teleport",
    "act twice",
    "act and move",
    "harm source",
    "near source",
    "be invisible",
    "miss the invisible",
    "be hindered",
    "make free attacks",
    "attack twice",
    "stand",
    "speak",
    "be drained",
    "be slain",
    "be swayed",
    "elude",
]
FACULTIES: dict[Faculty, str] = {
    "act": "take actions or reactions",
    "react": "take reactions",
    "move": "move",
    "see": "see",
    "be seen": "be seen",
    "be heard": "be placed by an enemy that has no clear view of it",
    "be invisible": "gain anything from being invisible",
    "miss the invisible": "fail to see the invisible",
    "be hindered": "be slowed by zones or, in fifth edition, by difficult terrain",
    "make free attacks": "make opportunity attacks",
    "provoke": "provoke free attacks by moving",
    "heal": "regain hit points",
    "bonus": "take bonus actions",
    "cast": "cast spells",
    "teleport": "teleport",
    "attack twice": "make more than one attack with an action",
    "stand": "stand up",
    "speak": "cast spells that need words",
    "be drained": "have its hit point maximum lowered",
    "be slain": "be killed outright, which ends this instead",
    "be swayed": "be charmed, frightened or possessed",
    "elude": "hide from another, or gain anything against it from being invisible",
    "act twice": "take both an action and a bonus action",
    "act and move": "both move and take an action",
    "harm source": "attack or harm the one that charmed it",
    "near source": "move nearer the one that caused it, while that is in sight",
}

ABOUT_A_ROLL = {
    "melee": "it is a melee attack",
    "ranged": "it is a ranged attack",
    "spell": "it is a spell",
    "finesse": "the weapon is a finesse or ranged one",
    "advantage": "the roll has advantage",
    "disadvantage": "the roll has disadvantage",
    "critical": "the hit is critical",
    "flying": "it is flying",
    "weapon": "it is made with a weapon or a fist",
    "unarmed": "it is made with a fist",
    "missed": "the attack has missed",
    "cantrip": "it is a cantrip",
    "slot": "it is cast with a slot",
    "high slot": "its slot is of level 6 or more",
    "evocation": "it is an evocation",
    **{roll: f"the roll is its {roll}" for roll in ("attack", "save", "check")},
    "was bloodied": "the one that was hit had half its hit points or fewer already",
    "opportunity": "it is an opportunity attack",
    "failed by 5": "the save is failed by 5 or more",
    "death": "it is a death save",
    "damaging": "the spell deals damage",
    "bloodies": "the damage has left it with half its hit points or fewer, and it had more",
    "unharmed": "it took none of the damage",
    **{score: f"it tests {score.capitalize()}" for score in SCORES},
    **{
        skill: f"it tests {skill.capitalize()}"
        for skill in (
            "athletics",
            "acrobatics",
            "medicine",
            "stealth",
            "perception",
            "sleight of hand",
        )
    },
    **{kind: f"the damage is {kind}" for kind in DAMAGE_KINDS},
}
"""Predicates that the rule system vouches for when it makes a roll."""

ABOUT_UNITS = {
    "hurt": "it is hurt",
    "bloodied": "it has half its hit points or fewer",
    "can act": "it can act",
    "can move": "it can move",
    "own turn": "it is its own turn",
    "beside target": "it is beside the target",
    "sees target": "it can see the target",
    "ally beside target": "an ally who can act is beside the target",
    "target is enemy": "the target is an enemy",
    "target is source": "the target caused this status",
    "target bloodied": "the target has half its hit points or fewer",
    "target hurt": "the target is hurt",
    "target sees it": "the target can see it",
    "target senses it": "the target has it within its blindsight or truesight",
    "in line of sight": "no wall or zone is between it and the target",
    "out of armour": "it has no armour",
    "shares space": "the target is in its space",
    "target is other": "the target is not itself",
    "target has moved": "the target has moved in this turn, which is its own",
    "target without strength": "all the target's Strength has been sapped",
    "target armed": "the target has a weapon in hand",
    "target in armour": "the target has armour on",
    "target in metal": "the target has metal armour on",
    "ally can act": "one of its allies can act",
    "target holds it": "the target has it grappled",
    "in sunlight": "it is in sunlight",
    "in bright light": "it is in bright light",
    "in darkness": "it is in darkness",
    "in water": "it is in water",
    "unmoved": "it has not moved this turn",
    "unarmoured": "it has no armour or shield",
    "in heavy armour": "it is in heavy armour",
    "about to strike": "it has yet to attack this turn, and can",
    "first round": "it is the first round",
    "bolstered": "it has temporary hit points",
    "beside its weapon": "the weapon that it has dropped is within a square",
    "target newly dead": "the target died within the last minute",
}
"""The target is the other unit: the one that it aims at, or the one that attacks it."""

PREDICATES = ABOUT_UNITS | ABOUT_A_ROLL
