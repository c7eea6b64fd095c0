"""Referee mode: the desk at which units are changed, and the prompts for waivers and dice."""
