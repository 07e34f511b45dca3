"""Files as plain data and back, within limits and against schemas."""
