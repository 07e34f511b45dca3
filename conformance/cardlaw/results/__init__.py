"""What every check hands back: its findings, their causes, and what it covered."""
