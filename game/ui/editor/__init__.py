"""The editor, in which a game master sets up an encounter."""
