"""What the rules make of a line of play, and of an engine's reports. No input or output."""
