"""Computer players. They know no rule system: they read offers, previews and what is on show."""
