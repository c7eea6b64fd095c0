"""State, events, offers, orders, dice and the match. Knows no turn order."""
