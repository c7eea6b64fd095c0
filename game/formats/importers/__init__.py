"""Maps that were made in other programs: Universal VTT, Watabou dungeons and plain pictures."""
