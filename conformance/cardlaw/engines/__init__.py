"""From requests to answers: starting engines, talking to them, and surviving them."""
