"""Draws the tileset, the token glyphs and the bundled maps. Run `python -m tools.art`."""
