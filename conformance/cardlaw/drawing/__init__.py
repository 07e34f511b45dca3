"""Drawing a table: as text for a terminal, and as HTML for the report and the rulebook."""
