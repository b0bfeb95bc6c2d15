"""The colours and the meanings of symbols, which every picture shares."""
