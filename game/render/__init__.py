"""Draws boards, overlays and tokens on a surface, with no window."""
