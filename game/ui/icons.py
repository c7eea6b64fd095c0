"""The picture on an action's button. It is chosen by what the action does, never by its name."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.bundled import ASSETS
from game.engine.arms import Arms
from game.engine.offers import Decision, Offer, Shape
from game.engine.purposes import Purposes
from game.render import theme
from game.render.theme import Colour

FOLDER = ASSETS / "icons"
_ARCANE, _ICE, _FLAME = (198, 164, 255), (150, 214, 255), (255, 160, 84)


class Icon(NamedTuple):
    name: str
    colour: Colour = theme.INK


BY_NATURE = {
    "fire": Icon("fire", _FLAME),
    "cold": Icon("cold", _ICE),
    "lightning": Icon("lightning", theme.GOLD),
    "thunder": Icon("thunder", _ICE),
    "radiant": Icon("radiant", theme.GOLD),
    "psychic": Icon("psychic", _ARCANE),
    "cloud": Icon("cloud", theme.SOFT),
    "cone": Icon("cone", _ARCANE),
    "line": Icon("line", _ARCANE),
    "wall": Icon("wall", _ARCANE),
    "push": Icon("push", theme.GOLD),
    "hide": Icon("hide", _ICE),
    "reveal": Icon("search", _ICE),
    "temp_hp": Icon("guard", theme.GOOD),
    "harmful": Icon("bane", theme.RISK),
    "helpful": Icon("boon", theme.GOOD),
    **dict.fromkeys(("acid", "poison"), Icon("poison", theme.GOOD)),
    **dict.fromkeys(("necrotic", "drain"), Icon("necrotic", _ARCANE)),
    **dict.fromkeys(("force", "dispel", "counter", "banish"), Icon("magic", _ARCANE)),
    **dict.fromkeys(("heal", "cure", "restore", "raise_hp"), Icon("heal", theme.GOOD)),
    **dict.fromkeys(("sphere", "cube", "emanation"), Icon("burst", _ARCANE)),
    **dict.fromkeys(("teleport", "move", "approach"), Icon("leap", _ICE)),
    **dict.fromkeys(("summon", "split"), Icon("summon", _ARCANE)),
}
"""By the words of `Action.nature`."""

BY_PURPOSE = {
    "charge": ("charge", "pursue"),
    "guard": ("guard", "defend"),
    "wait": ("lie_in_wait", "hang_back", "keep_up"),
    "wrestle": ("wrestle", "batter"),
    "push": ("repel",),
    "heal": ("heal", "tend", "recover"),
    "boon": ("act_again", "assist"),
    "hide": ("hide",),
    "search": ("search",),
    "lever": ("pull",),
    "run": ("run",),
    "step": ("shift", "sidle"),
    "retreat": ("retreat",),
    "rise": ("get_ready", "rise", "climb", "fly", "mount", "emerge"),
    "descend": ("descend", "dismount", "tunnel"),
    "leap": ("scramble",),
    "turn": ("steer",),
    "dice": ("roll_first",),
    "shoot": ("move_and_fire",),
}
"""The fields of `Purposes` that each picture stands for."""

BY_SHAPE = {
    Shape.ROUTE: "walk",
    Shape.UNIT: "wrestle",
    Shape.DOOR: "door",
    Shape.CHOICE: "choice",
    Shape.SQUARE: "deed",
    Shape.NONE: "deed",
}
_CLOSE = 3
"""An ability that carries no more squares than this is pictured as a blow."""


def icon_for(decision: Decision, offer: Offer, purposes: Purposes, arms: Arms) -> Icon:
    name, action = offer.action, decision.by_name.get(offer.action)
    nature = action.nature() if action else ()
    for word in nature:
        if word == "damage":
            far = any(power.action == name and power.range > _CLOSE for power in arms.powers)
            return Icon("shoot" if far else "strike", theme.GOLD)
        if word in BY_NATURE:
            return BY_NATURE[word]
    ink = theme.GOLD if offer.ability else theme.INK
    if name in purposes.strike:
        # Where one action serves for blows and shots, it shows what the unit is better at.
        far = (arms.weapons or arms).shoots if name == purposes.strike[0] else not offer.ability
        return Icon("shoot" if far and arms.range else "strike", ink)
    for picture, fields in BY_PURPOSE.items():
        if any(name in getattr(purposes, field) for field in fields):
            return Icon(picture, ink)
    return Icon("magic" if offer.ability else BY_SHAPE[offer.shape], ink)


@lru_cache(maxsize=256)
def picture(icon: Icon, size: int) -> Surface:
    drawn = pygame.image.load(FOLDER / f"{icon.name}.png")
    scaled = pygame.transform.smoothscale(drawn, (size, size))
    scaled.fill((*icon.colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return scaled
