"""Quick battles: generated maps, and the warbands that fight on them."""
