"""Synthesises the game's sounds."""
