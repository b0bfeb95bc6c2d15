"""The page on which a lecturer puts her course file together."""
