"""Demos: recording a game, and making a lesson or a GIF of a stretch of it."""
