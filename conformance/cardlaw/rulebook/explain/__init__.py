"""A scenario or a table, replayed with its arithmetic and under other rulings."""
