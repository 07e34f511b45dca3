"""The scenarios as tests in a user's own pytest run."""
