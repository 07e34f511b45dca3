"""The games for people: explanations, the rulings, a match at the terminal, and the book."""
