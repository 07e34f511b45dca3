"""`cardlaw fuzz`: looking in generated play for what the scenarios did not think of."""
