"""The table of keys. It drives reading, advice and the JSON Schema."""
