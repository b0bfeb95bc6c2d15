"""What is known of the population that the decision is for, typed or from a file."""
