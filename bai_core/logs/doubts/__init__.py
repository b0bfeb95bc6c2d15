"""What the numbers say against a reading, whatever the columns are called."""
