"""Scenarios: reading, checking, choosing and writing them."""
