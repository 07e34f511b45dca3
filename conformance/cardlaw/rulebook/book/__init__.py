"""`cardlaw book`: the illustrated rulebook, as a static site."""
