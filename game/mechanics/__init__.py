"""Walking, threat, charges, blows, doors and victory, as rule systems share them."""
