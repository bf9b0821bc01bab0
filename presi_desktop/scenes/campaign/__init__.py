"""The career: its map, a run for President, and the newspaper that ends one."""
