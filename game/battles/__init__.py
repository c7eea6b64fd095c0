"""Quick battles: generated maps, and the warbands that fight on them.

Setting one up takes these steps:

- `prices.price_list` gives a system's recruits, with `specimens` for their stat cards.
- `fields.generated_field`, `field_on` or `named_field` gives the ground.
- `warbands.ready_warbands` spends a budget, on the `battle.kinds_that_fit`.
- `battle.new_battle` deploys two warbands, or `pairing.fair_battle` chooses them too. The
  `Battle` has the zones, checks and moves units, and swaps sides for a rematch.
- `writing.write_battle` makes it a scenario file, which is played like any other.
"""
