"""Where a step's gains show in a position of Flanga."""

GAINED_IN = {"took": "reserves"}
