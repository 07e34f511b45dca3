"""Works out what the rules make of a line of play, and compares an engine's reports with that.

Nothing here does input or output. A report or a step is *due* if it is the one that the rules
require. An *own ruling* is one that the engine may answer in its own way, within its bounds.
"""
