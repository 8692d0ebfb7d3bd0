"""YAML as people type it, turned into a tree of text that knows its lines."""
