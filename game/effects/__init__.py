"""Abilities, traits, statuses and triggers as data, for every rule system to play."""
