"""What players mean by the words for actions. A system that uses them can be played at once."""

GET_READY = ("pull-up", "drop-and-roll", "stand", "escape", "reload", "string")
"""Nothing useful can be done until these are."""

STRIKE = ("attack", "shoot", "off-hand")
CAST = "cast"
"""How the name of every spell begins."""

MORE_ACTION = ("action-surge",)
HEAL = ("second-wind", "drink")
CHARGE = ("charge",)
SIDLE = "shift"
"""Moving round an enemy and striking it, in one order."""

PURSUE = ("throw", "close")
"""Going after a unit that moves at the same time."""

FLY = "fly"
RISE, DESCEND = "rise", "descend"
WALK = (FLY, "move", "web-walk", "burrow")
RUN = ("double-move", "dash")
"""Going farther, at the price of the attack."""

CLIMB = "climb"
SCRAMBLE = ("swim", "jump", CLIMB, "crawl", "dive")
"""For where walking gets no nearer."""

EXPLORE = ("cautious",)
OPEN = ("open",)
GUARD = ("brace", "set")
"""Against a charge."""

SLIP_AWAY = ("step", "move", "withdraw", "fall-back", "disengage")
"""Ways out of melee, those that give up least first."""

ROLL_FIRST = ("roll",)
MOVE_AND_FIRE = "move-and-fire"
"""Where there is such an action, an ordinary move gives up the shot."""

SHIFT = ("reposition", "back-water")
"""Short moves that need no roll, and leave the attack free."""

FORM = "formation"
BATTER = ("batter",)
HELM = "turn"
SPUR = ("captain",)
"""Lets a ship both move and turn."""

HANG_BACK = "canter"
