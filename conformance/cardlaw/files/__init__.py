"""Reading and writing files, within limits, and checking their data against schemas."""
