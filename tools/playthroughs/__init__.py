"""Recorded games, which show whether a change to the code has changed play."""
