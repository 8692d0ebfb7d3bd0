"""Tables from the files of spreadsheet programs and of Word."""
