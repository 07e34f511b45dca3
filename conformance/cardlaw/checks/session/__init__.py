"""Talking to an engine: learning its readings, sending it lines of play, and giving up on it."""
