"""Looking for what the scenarios did not think of, in generated play."""
