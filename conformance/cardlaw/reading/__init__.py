"""Reading what others wrote: YAML and JSON files, the specification, and its schemas."""
