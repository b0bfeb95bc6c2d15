"""What a table's columns and rows mean."""
