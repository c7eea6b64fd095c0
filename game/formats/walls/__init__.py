"""Fits walls that were drawn freely to the edges between squares. Lengths are in squares."""
