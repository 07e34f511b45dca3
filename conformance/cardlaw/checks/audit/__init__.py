"""Checking an engine by its logs."""
