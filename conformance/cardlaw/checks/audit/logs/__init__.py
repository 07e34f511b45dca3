"""Reading game logs from files and pipes, and writing the log of a game that was played."""
