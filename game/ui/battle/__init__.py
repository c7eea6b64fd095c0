"""Quick battle: choosing a map and two warbands, and deploying them."""
