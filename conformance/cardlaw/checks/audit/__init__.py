"""`cardlaw audit`: checking an engine by the logs of its games."""
