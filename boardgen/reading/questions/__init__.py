"""Questions from a CSV, TSV or xlsx file, as teachers really keep them."""
