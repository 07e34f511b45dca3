"""The baseline: a checked-in record of what an engine does, to which later runs are held."""
