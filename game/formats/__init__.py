"""Reading and writing files: scenarios, Tiled maps, orders and saves."""
