"""From scenarios and an engine to verdicts."""
