"""`cardlaw explain`: replays a scenario or a table, with its arithmetic and under other rulings."""
