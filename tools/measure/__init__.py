"""The simulation behind the measurements.json of each game: `python -m tools.measure`."""
