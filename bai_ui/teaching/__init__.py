"""The Lessons page: the player, its address, and its tie to a live class."""
