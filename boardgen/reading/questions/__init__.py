"""Questions from a file, as teachers really keep them. Every kind of file is first made into a RowTable."""

ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".gift", ".aiken", ".xlsx", ".xlsm", ".xls", ".ods", ".docx")
