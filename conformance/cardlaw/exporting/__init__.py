"""The suite as one JSON file, for a harness in any language. export.md specifies it."""
