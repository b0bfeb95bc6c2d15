"""Six guided lessons: a file each, and the engine that steps through them."""
