"""Large print: sheets are laid out for a smaller page, with no small type on it, and then enlarged."""
