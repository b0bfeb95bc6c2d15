"""What any page is made of: text, charts, tables, pictures and progress."""
