"""Generates battlefields from a seed, as Tiled maps."""

from game.battles.terrain.battlefield import LANDSCAPES, Battlefield, generate

__all__ = ["LANDSCAPES", "Battlefield", "generate"]
