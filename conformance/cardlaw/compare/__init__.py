"""`cardlaw compare`: the reports of several engines, side by side."""
