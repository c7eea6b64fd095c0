"""Programs for working on the project. The game never imports them."""
