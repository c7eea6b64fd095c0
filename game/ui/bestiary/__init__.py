"""Kinds as stat cards: a list to search and filter, and the card of the one that is lit."""
