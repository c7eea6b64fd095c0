"""Campaigns in the window: the list of them, one run of one, and its battles."""
