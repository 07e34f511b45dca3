"""The questions that the sources leave open, and how much each matters in play."""
