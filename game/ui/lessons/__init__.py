"""Lessons on the screen, and as pictures to share."""
