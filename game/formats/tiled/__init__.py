"""Tiled maps, read through pytmx into our own types."""
