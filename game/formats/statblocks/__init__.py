"""Reading pasted stat blocks into descriptions that belong to no rule system.

`read_blocks` reads fifth edition's layouts into the types of `blocks` and `parts`, and `read_adnd`
reads AD&D's. Neither guesses: what is not understood is kept in its own words.
"""

from game.formats.statblocks.adnd import AdndBlock, read_adnd
from game.formats.statblocks.blocks import Entry, StatBlock
from game.formats.statblocks.layout import read_blocks

__all__ = ["AdndBlock", "Entry", "StatBlock", "read_adnd", "read_blocks"]
