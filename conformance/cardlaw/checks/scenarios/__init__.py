"""`cardlaw run`: checking an engine against scenarios."""
