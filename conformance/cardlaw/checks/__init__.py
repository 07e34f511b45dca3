"""The checks. Each makes lines of play, asks the referee about them, and returns a `Result`."""
