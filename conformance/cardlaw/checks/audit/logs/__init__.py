"""Game logs: from files to the `Log`s that the referee follows, and from play to lines of a log."""
