"""Scripted demonstrations, puzzles and comparisons. All of them run on the real engine."""
