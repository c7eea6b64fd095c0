"""Campaigns: a company that fights battles in order, and a player's progress through them."""
