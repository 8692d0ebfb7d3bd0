"""Turn a short YAML file into a board game to print."""
