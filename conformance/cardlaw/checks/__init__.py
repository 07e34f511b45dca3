"""The checks. Each makes positions and actions, and asks the referee about the answers."""
