"""The encounter lab: checks of a map, many simulated games, and a report on both."""
