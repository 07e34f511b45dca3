"""The illustrated rulebook: a static site made from the specification and the reference."""
